"""Files that cannot be a plan get one line with the remedy."""

import zipfile

import docx
import pytest
from docx.oxml.ns import qn

from mmtba.design import read_plan
from mmtba.lesson import InputError

FILES = {
    "plan.doc": (b"\xd0\xcf\x11\xe0", "save it as .docx"),
    "plan.wps": (b"\xd0\xcf\x11\xe0", "save it as .docx"),
    "renamed.docx": (b"\xd0\xcf\x11\xe0", "older format"),
    "plan.pdf": (b"%PDF-1.7", "again as PDF"),
    "pdf.txt": (b"%PDF-1.7", "again as PDF"),
    "page.JPG": (b"\xff\xd8\xff\xe0", "again as JPEG"),
    "slides.pptx": (b"PK", ".docx, .pdf, .xlsx"),
    "plan.xls": (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
    "plan.xlsx": (b"PK", "save it again as .xlsx"),
    "other.yaml": (b"steps: [a]", "format_version"),
    "newer.yaml": (b"format_version: 2", "Upgrade"),
    "minutes.yaml": (b"format_version: 1\nsteps:\n- {title: a, planned_minutes: soon}", "planned_minutes"),
    "colon.yaml": ("format_version: 1\nsteps:\n- title：导入\n  planned_minutes：5".encode(), "half-width"),
    "no mark.txt": ("教学过程\n一、导入".encode("utf-16-le"), "encoding"),
    "wide.txt": (b"a\tb\tc\n" + b"a\t" * 501, "500 columns"),
    "empty.md": (b"", "empty"),
    "binary.txt": (bytes(range(256)), "not a text file"),
    "large.txt": (b"word " * 300_000, "limit of 1 MB"),
    "long.txt": (b"word\n" * 5001, "5,000 lines"),
    "many.txt": (b"Procedure\n" + b"Practice (5 min)\n" * 61, "limit is 60"),
}


@pytest.mark.parametrize("name", FILES)
def test_the_message_names_file_and_remedy(tmp_path, name):
    content, remedy = FILES[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=remedy) as refusal:
        read_plan([tmp_path / name])
    assert name in str(refusal.value)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="Check the name"):
        read_plan([tmp_path / "plan.docx"])


def test_a_docx_far_too_long_is_refused_unread(tmp_path):
    document = docx.Document()
    body = document.element.body
    body.extend(body.makeelement(qn("w:p")) for _ in range(200_000))
    document.save(tmp_path / "plan.docx")
    with pytest.raises(InputError, match="200,000 XML elements"):
        read_plan([tmp_path / "plan.docx"])


@pytest.mark.parametrize("part", ["word/document.xml", "[Content_Types].xml", "word/styles.xml"])
@pytest.mark.parametrize("content", [None, b"<cut"])
def test_a_docx_with_a_lost_or_broken_part(tmp_path, part, content):
    docx.Document().save(tmp_path / "whole.docx")
    with (
        zipfile.ZipFile(tmp_path / "whole.docx") as whole,
        zipfile.ZipFile(tmp_path / "plan.docx", "w") as plan,
    ):
        for name in whole.namelist():
            if name != part or content:
                plan.writestr(name, content if name == part else whole.read(name))
    with pytest.raises(InputError, match="save it again"):
        read_plan([tmp_path / "plan.docx"])
