"""A handout as a Word file to edit. Nothing is shortened."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime

from docx.document import Document
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu
from docx.table import _Cell
from docx.text.paragraph import Paragraph
from PIL import Image, ImageDraw, ImageFont

from mmtba.report.handback.content import Handout, Passage, Section, SectionId, Strip, StripRow
from mmtba.report.handback.word_styles import TABLE, TEXT_WIDTH, styled_document
from mmtba.report.wording import Wording

_STYLES = {"program": "Normal", "trainer": "Trainer", "quote": "Quote", "note": "Note"}
# Shares of the text's width. The column of 0 takes what is left.
_WIDTHS: dict[SectionId, tuple[float, ...]] = {
    "scores": (0.18, 0.11, 0.07, 0.14, 0),
    "items": (0.22, 0.14, 0),
    "notes": (0.12, 0),
    "classroom": (0.12, 0),
    "limits": (0.33, 0),
}
_STRIP_NAMES = 0.12
_STRIP_PIXELS = (1800, 48)
_PROPERTY_LENGTH = 255
_UNBROKEN = 500  # characters. Word would cut off an unbreakable row that is taller than a page


def write_word(handout: Handout) -> bytes:
    document = styled_document(handout.language)
    _frame(document, handout)
    document.add_paragraph(handout.title, "Title")
    document.add_paragraph(" · ".join(filter(None, (handout.trainee, handout.facts))), "Subtitle")
    _mark(document.add_paragraph(), handout)
    for warning in handout.warnings:
        document.add_paragraph(warning, "Warning")
    say = Wording(handout.language)
    for part in (*handout.opening, handout.strip, *handout.closing):
        if part is None:
            continue
        document.add_paragraph(part.heading, "Heading 1")
        if isinstance(part, Strip):
            _strip(document, part)
        elif part.id in ("overall", "strengths", "changes"):
            _prose(document, part)
        else:
            _table(document, part, say)
        if part.note:
            document.add_paragraph(part.note, "Note")
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _frame(document: Document, handout: Handout) -> None:
    properties = document.core_properties
    properties.title, properties.author, properties.comments = handout.title[:_PROPERTY_LENGTH], "mmtba", ""
    properties.created = properties.modified = datetime.now(UTC)
    header, footer = (
        part.paragraphs[0] for part in (document.sections[0].header, document.sections[0].footer)
    )
    header.add_run(f"{handout.kind}  ·  ")
    _mark(header, handout)
    footer.paragraph_format.tab_stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT)
    footer.add_run(f"{handout.footer}\t")
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))


def _mark(paragraph: Paragraph, handout: Handout) -> None:
    if handout.draft:
        paragraph.add_run(f"{handout.draft}  ", "Draft Mark")
    paragraph.add_run(handout.standing)


def _prose(document: Document, section: Section) -> None:
    for entry in section.entries:
        if entry.head:
            document.add_paragraph(entry.head, "Heading 2")
        _passages(document, entry.passages)


def _passages(place: Document | _Cell, passages: Sequence[Passage]) -> None:
    for passage in passages:
        for number, line in enumerate(passage.text.split("\n")):
            paragraph = place.add_paragraph(style=_STYLES[passage.kind])
            if passage.label and not number:
                paragraph.add_run(
                    f"{passage.label} ", "Strong" if passage.kind in ("trainer", "quote") else None
                )
            paragraph.add_run(line)


def _grid(document: Document, rows: int, shares: Sequence[float]) -> list[tuple[_Cell, ...]]:
    table = document.add_table(0, len(shares))
    table.autofit = False
    table.style = TABLE
    for column, share in zip(table.columns, shares, strict=True):
        column.width = Emu(round(TEXT_WIDTH * (share or 1 - sum(shares))))
    return [table.add_row().cells for _ in range(rows)]


def _set_row(cell: _Cell, flag: str) -> None:
    cell._tc.getparent().get_or_add_trPr().append(OxmlElement(flag))


def _table(document: Document, section: Section, say: Wording) -> None:
    shares = _WIDTHS.get(section.id) or (0, *[0.14] * (len(section.columns) - 2), 0.2)
    rows = _grid(document, len(section.entries) + bool(section.columns), shares)
    if section.columns:
        header = rows.pop(0)
        _set_row(header[0], "w:tblHeader")
        for cell, name in zip(header, (*section.columns, say("handback.column.comment")), strict=False):
            cell.paragraphs[0].text, cell.paragraphs[0].style = name, "Note"
            cell.paragraphs[0].paragraph_format.keep_with_next = True
    for cells, entry in zip(rows, section.entries, strict=True):
        if sum(len(passage.text) for passage in entry.passages) < _UNBROKEN:
            _set_row(cells[0], "w:cantSplit")
        cells[0].paragraphs[0].add_run(entry.head, None if section.id in ("steps", "limits") else "Strong")
        for cell, figure in zip(cells[1:], entry.figures, strict=False):
            cell.paragraphs[0].add_run(figure)
        if entry.passages:
            _passages(cells[-1], entry.passages)
            cells[-1]._tc.remove(cells[-1].paragraphs[0]._p)  # the empty one that a new cell has


def _strip(document: Document, strip: Strip) -> None:
    width = TEXT_WIDTH * (1 - _STRIP_NAMES - 0.015)  # less the cell's margin
    *rows, (_, axis) = _grid(document, len(strip.rows) + 1, (_STRIP_NAMES, 0))
    for (name, lane), row in zip(rows, strip.rows, strict=True):
        name.paragraphs[0].text = row.name
        picture = lane.paragraphs[0].add_run().add_picture(_drawn(row), width=Emu(round(width)))
        picture._inline.docPr.set("descr", f"{strip.heading}: {row.name}")
        for cell in (name, lane):
            cell.paragraphs[0].style = "Strip"
            cell.paragraphs[0].paragraph_format.keep_with_next = True
    labels = axis.paragraphs[0]
    labels.style, labels.text = "Strip", "\t".join(tick.label for tick in strip.ticks)
    for tick in strip.ticks[1:]:
        alignment = WD_TAB_ALIGNMENT.RIGHT if tick.place > 0.95 else WD_TAB_ALIGNMENT.CENTER
        labels.paragraph_format.tab_stops.add_tab_stop(Emu(round(width * tick.place)), alignment)


def _drawn(row: StripRow) -> io.BytesIO:
    """Only digits are drawn, so it needs no font but Pillow's own."""
    width, height = _STRIP_PIXELS
    picture = Image.new("RGB", _STRIP_PIXELS, "#f1efe9")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(0.65 * height)
    for bar in row.bars:
        left, right = width * bar.left, width * (bar.left + bar.width)
        pen.rectangle((left, height * (1 - bar.height), right, height), row.colour)
        if bar.label:
            pen.line((left, 0, left, height), "white", 4)
            pen.text(((left + right) / 2, height / 2), bar.label, "white", font, "mm")
    saved = io.BytesIO()
    picture.save(saved, "PNG")
    return saved
