"""Checks a docx or xlsx before a library unpacks it into memory."""

import re
import zipfile
from collections.abc import Iterator
from copy import copy
from functools import partial
from itertools import chain
from pathlib import Path

from mmtba.lesson.errors import InputError
from mmtba.lesson.files import MEGABYTE, require_file

_MAX_BYTES = 500 * MEGABYTE
_MAX_XML_BYTES = 50 * MEGABYTE
_MOST_ELEMENTS = 500_000  # in one part; a workbook with all the styles that Excel allows has 300,000
_ROW_OR_STRING = re.compile(rb"[<:](?:row|si)[ />]")
_BEFORE_XML = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"


def require_office_file(path: Path) -> None:
    """Refuse one that is no zip, or that would unpack to more than any lesson needs."""
    require_file(path, _MAX_BYTES)
    try:
        with zipfile.ZipFile(path) as archive:
            fits = _fits(archive)
    except Exception as error:  # a damaged zip raises whatever it happens to trip
        remedy = f"Open it and save it again as {path.suffix}, without a password"
        raise InputError(path, "damaged, encrypted or in an older format", remedy) from error
    if not fits:
        raise InputError(path, "unpacks to far more than a lesson needs", "Copy the lesson into a new file")


def _fits(archive: zipfile.ZipFile) -> bool:
    if sum(part.file_size for part in archive.infolist()) > _MAX_BYTES:
        return False
    xml_bytes = 0
    for part in archive.infolist():
        chunks = _chunks(archive, part)
        first = next(chunks, b"")
        is_xml = first.lstrip(_BEFORE_XML)[:1] in b"<"  # whatever its name
        xml_bytes += is_xml * part.file_size
        size = elements = 0
        for chunk in chain([first], chunks):
            size += len(chunk)
            elements += is_xml and chunk.count(b"<") - chunk.count(b"</")
            if size > part.file_size or xml_bytes > _MAX_XML_BYTES or elements > _MOST_ELEMENTS:
                return False
            if part.filename.startswith("xl/") and _ROW_OR_STRING.search(chunk):
                elements = 0  # a workbook's rows and strings are read one at a time
    return True


def _chunks(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """To the part's true end. Read whole, one that understates its size is still unpacked whole."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("Office uses no other compression, and others cannot be read in pieces")
    unbounded = copy(part)
    unbounded.file_size = 2 * _MAX_BYTES
    with archive.open(unbounded) as file:
        yield from iter(partial(file.read, MEGABYTE), b"")
