"""The smallest docx, xlsx, PNG and PDF files, to be altered."""

import struct
import zipfile
import zlib
from io import BytesIO

import docx
import openpyxl
import xlsxwriter

BODY, SHEET = "word/document.xml", "xl/worksheets/sheet1.xml"


def _saved(document):
    document.save(file := BytesIO())
    return file


def word(picture=None):
    document = docx.Document()
    document.add_paragraph("Hello")
    if picture:
        document.add_picture(BytesIO(picture), 100, 100)
    return _saved(document)


def excel(cells=()):
    workbook = openpyxl.Workbook()
    for row in (["speaker", "text"], ["T", "Hello"]):
        workbook.active.append(row)
    for row, column in cells:
        workbook.active.cell(row, column, 1)
    return _saved(workbook)


def repeating(text, rows):
    """The text is stored once, as Excel stores it."""
    with xlsxwriter.Workbook(file := BytesIO()) as workbook:
        workbook.add_worksheet().write_column(0, 0, [text] * rows)
    return file.getvalue()


def changed(file, part, replacements, stated_size=None):
    result = BytesIO()
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, True, 1) as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in replacements.items() if name == part else ():
                assert before in content
                content = content.replace(before, after, 1)
            new.writestr(name, content)
        new.getinfo(part).file_size = stated_size or new.getinfo(part).file_size
    return result.getvalue()


def after_cells(xml):
    return changed(excel(), SHEET, {b"</sheetData>": b"</sheetData>" + xml})


def png(side):
    """Its header alone."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0), b"IDAT", b"IEND")
    framed = (struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def pdf(drawing=b"", size=b"600 600", pages=1, letter=12, picture=1, packed=False):
    content = b"BT /F %d Tf 50 0 Td (Hello) Tj ET 1 1 m 300 1 l S " % letter + drawing
    content, packing = (zlib.compress(content, 1), b"/Filter/FlateDecode") if packed else (content, b"")
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, b"3 0 R " * pages),
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %s]/Contents 4 0 R/Resources<</XObject<</I 5 0 R>>" % size
        + b"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        b"<<%s/Length %d>>\nstream\n%s\nendstream" % (packing, len(content), content),
        b"<</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceGray/BitsPerComponent 8" % (picture, picture)
        + b"/Length 1>>\nstream\n0\nendstream",
    ]
    numbered = b"".join(b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(objects, 1))
    return b"%PDF-1.4\n" + numbered + b"trailer<</Root 1 0 R>>"
