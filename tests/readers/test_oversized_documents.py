"""Small transcripts and plans that would unpack to gigabytes, read under a cap on memory."""

import json

import pytest

from tests.capped import run_capped
from tests.readers.documents import BODY, SHEET, after_cells, changed, excel, pdf, png, repeating, word

MEGABYTE = 1 << 20
ENTITIES = b'<!DOCTYPE x [<!ENTITY a0 "aaaaaaaaaa">%s]>' % b"".join(
    b'<!ENTITY a%d "%s">' % (n + 1, b"&a%d;" % n * 10) for n in range(9)
)


UNPACKS, CELLS, READ = "unpacks to far more", "100,000 cells", "was read"
# For each file: how to make it, and what is said of it as a plan and as a transcript.
FILES = {
    "bomb.xlsx": (lambda: after_cells(b" " * 51 * MEGABYTE), UNPACKS, UNPACKS),
    "understated.xlsx": (lambda: changed(excel(), SHEET, {b"Hello": b" " * MEGABYTE}, 999), UNPACKS, UNPACKS),
    "understated.docx": (lambda: changed(word(), BODY, {b"Hello": b" " * MEGABYTE}, 999), UNPACKS, None),
    "elements.docx": (lambda: changed(word(), BODY, {b"<w:p>": b"<a/>" * 6_000_000}), UNPACKS, None),
    "named as a picture.docx": (
        lambda: changed(word(png(9)), "word/media/image1.png", {png(9): b"<a/>" * 600_000}),
        UNPACKS,
        None,
    ),
    "styles.xlsx": (
        lambda: changed(excel(), "xl/styles.xml", {b"</cellXfs>": b"<xf/>" * 4_000_000 + b"</cellXfs>"}),
        UNPACKS,
        UNPACKS,
    ),
    "entities.docx": (
        lambda: changed(word(), BODY, {b"<w:document": ENTITIES + b"<w:document", b"Hello": b"&a9;"}),
        "damaged",
        None,
    ),
    "entities.xlsx": (
        lambda: changed(excel(), SHEET, {b"<worksheet": ENTITIES + b"<worksheet", b"Hello": b"&a9;"}),
        "damaged",
        "not a readable",
    ),
    "deep.docx": (
        lambda: changed(word(), BODY, {b"<w:p>": b"<a>" * 5000 + b"</a>" * 5000 + b"<w:p>"}),
        "damaged",
        None,
    ),
    "last cell.xlsx": (lambda: excel([(1 << 20, 1 << 14)]).getvalue(), READ, READ),
    "diagonal.xlsx": (lambda: excel((n, n) for n in range(70, 5000)).getvalue(), CELLS, READ),
    "merged.xlsx": (
        lambda: after_cells(b"<mergeCells><mergeCell ref='A3:XFD99999'/></mergeCells>"),
        CELLS,
        READ,
    ),
    "linked.xlsx": (
        lambda: after_cells(b'<hyperlinks><hyperlink ref="A1:XFD99999"/></hyperlinks>'),
        CELLS,
        READ,
    ),
    "shared.xlsx": (lambda: repeating("a" * 30_000, 1000), "200,000 characters", "20 million characters"),
    "picture.png": (lambda: png(60_000), "megapixels", None),
    "picture.docx": (lambda: word(png(60_000)).getvalue(), "megapixels", None),
    "picture.pdf": (lambda: pdf(b"600 0 0 600 0 0 cm /I Do", picture=60_000), "megapixels", None),
    "pages.pdf": (lambda: pdf(pages=5000), "60 pages", None),
    "giant page.pdf": (lambda: pdf(size=b"100000000 100000000"), READ, None),
    "thin page.pdf": (lambda: pdf(size=b"100000000 0.01"), READ, None),
    "giant letters.pdf": (lambda: pdf(letter=30_000), READ, None),
    "strokes.pdf": (lambda: pdf(b"1 1 m 9 9 l S " * 2_000_000, packed=True), "far more drawn", None),
    "deep.yaml": (lambda: b"[" * 500_000, "nesting depth", None),
    "deep.md": (lambda: b"> " * 20_000 + b"a\n\n" + b"<table><tr><td>" * 5000, READ, None),
    "spans.md": (lambda: b"<table>" + b"<tr><td colspan=999999999 rowspan=999>a" * 1000, READ, None),
    "lines.md": (lambda: b"a\n" * 500_000, "5,000 lines", None),
    "deep.json": (lambda: b'{"a":' * 400_000, None, "not a transcript"),
    "lists.json": (lambda: b"[" + b"[]," * 5_000_000 + b"[]]", None, "50,000"),
    "words.json": (lambda: b'[{"text":"a","words":[' + b"1," * 2_000_000 + b"1]}]", None, "words.0"),
    "commas.csv": (lambda: b"T,a" + b"," * 4_000_000, None, "3,000,000 cells"),
}
IMPORTS = """
import json, pathlib
import docx, markdown_it, openpyxl, pi_heif, mmtba.design.formats.pdf
from mmtba.design.reading import open_plan
from mmtba.lesson import InputError
from mmtba.speech.formats import read_transcript
"""
READ_ALL = f"""
def outcome(read, path):
    try:
        read(path)
    except InputError as error:
        return "out of memory" if isinstance(error.__cause__, MemoryError) else str(error)
    return "{READ}"

readers = dict(plan=lambda path: open_plan([path]), transcript=read_transcript)
cases = json.loads(sys.argv[2])
print(json.dumps([outcome(readers[kind], pathlib.Path(sys.argv[1], name)) for name, kind in cases]))
"""
EXPECTED = {
    (name, kind): said
    for name, (_, *both) in FILES.items()
    for kind, said in zip(("plan", "transcript"), both, strict=True)
    if said
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    for name, (make, *_) in FILES.items():
        (folder / name).write_bytes(make())
    printed = run_capped(IMPORTS, READ_ALL, folder, json.dumps(list(EXPECTED)))
    return dict(zip(EXPECTED, json.loads(printed), strict=True))


@pytest.mark.parametrize("case", EXPECTED, ids=" as ".join)
def test_it_is_refused_for_its_size_or_read_in_little_memory(outcomes, case):
    assert EXPECTED[case] in outcomes[case]
