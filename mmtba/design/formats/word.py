"""Word documents. python-docx only opens them: its text omits numbers, formulae and insertions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mmtba.design.document import MAX_NESTING, Block, Cell, Document, Paragraph, Photo, Row, Table, tidy
from mmtba.design.formats.pictures import embedded_photo
from mmtba.design.formats.plain import typed_paragraph
from mmtba.design.formats.word_numbering import Element, Numbering, W, setting
from mmtba.lesson import InputError
from mmtba.lesson.office import require_office_file

_FORMULA_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_PICTURES = ("{http://schemas.openxmlformats.org/drawingml/2006/main}blip", "{*}imagedata")
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_GONE = ("del", "moveFrom")  # in tracked changes
_UNSEEN = {_FALLBACK, *(W + tag for tag in (*_GONE, "pPr", "rt"))}
_CHARACTERS = {W + "tab": " ", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_OFF = {None, "0", "false", "off"}
_MOST_INHERITED = 12  # styles, which may be based on each other in a circle
_MOST_ELEMENTS = 200_000  # a plan of ten pages has about 5,000
_SAVE_AGAIN = "Open it in Word or WPS and save it again as .docx"
_BODY_LEVEL = 9  # Word's outline level for ordinary text


def read_word(path: Path) -> Document:
    import docx

    require_office_file(path)
    try:
        document = docx.Document(str(path))
        links = document.part.rels.values()
        numbering = next(
            (link.target_part.element for link in links if link.reltype.endswith("/numbering")), None
        )
        body = document.element.body
        if body.xpath("count(.//*)") > _MOST_ELEMENTS:
            problem = f"over the limit of {_MOST_ELEMENTS:,} XML elements"
            raise InputError(path, problem, "Copy one lesson's plan into a new document")
        if next(body.iter(W + "altChunk"), None) is not None:  # as some websites save a plan
            raise InputError(path, "its text is an attached web page or other file", _SAVE_AGAIN)
        reader = _Reader(path, document.styles.element, Numbering(numbering))
        blocks: list[Block] = []
        photos: list[Photo | None] = []
        for element in _within(body, W + "p", W + "tbl"):
            blocks += reader.blocks_of(element, 0)
            photos += [_photo(path, document.part, one, len(blocks)) for one in _within(element, *_PICTURES)]
    except InputError:
        raise
    except Exception as error:  # a damaged document raises whatever its zip or XML happens to trip
        raise InputError(path, "damaged, or not a Word document", _SAVE_AGAIN) from error
    return Document(tuple(blocks), len(photos), tuple(filter(None, photos)))


def _photo(path: Path, part: Element, picture: Element, at: int) -> Photo | None:
    link = part.rels.get(picture.get(_LINK + "embed") or picture.get(_LINK + "id"))
    if link is None or link.is_external:
        return None
    # Read whole, however it is cropped: writers trim the head of a form, and the title with it.
    return embedded_photo(path, link.target_part.blob, at)


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The nearest visible descendants with these tags, through content controls, links and insertions."""
    wanted = set(parent.iterchildren(*tags))
    for child in parent:
        if child in wanted:
            yield child
        elif child.tag not in _UNSEEN and len(child):
            yield from _within(child, *tags)


class _Reader:
    def __init__(self, path: Path, styles: Element, numbering: Numbering) -> None:
        self._path = path
        self._styles = {style.get(W + "styleId"): style for style in styles.iter(W + "style")}
        self._numbering = numbering

    def blocks(self, parent: Element, nesting: int) -> Iterator[Block]:
        if nesting > MAX_NESTING:
            problem = f"tables or text boxes are nested more than {MAX_NESTING} deep"
            raise InputError(self._path, problem, "Copy the plan's text into a new document")
        for element in _within(parent, W + "p", W + "tbl"):
            yield from self.blocks_of(element, nesting)

    def blocks_of(self, element: Element, nesting: int) -> Iterator[Block]:
        if element.tag == W + "tbl":
            yield Table(tuple(self._row(row, nesting + 1) for row in _within(element, W + "tr")))
        else:
            yield from self._lines(element)
            for box in _within(element, W + "txbxContent"):
                yield from self.blocks(box, nesting + 1)

    def _row(self, row: Element, nesting: int) -> Row:
        column, cells = int(setting(row, "trPr", "gridBefore") or 0), []
        for cell in _within(row, W + "tc"):
            span = int(setting(cell, "tcPr", "gridSpan") or 1)
            merged_up = setting(cell, "tcPr", "vMerge") in {"", "continue"}
            cells.append(Cell(tuple(self.blocks(cell, nesting)), column, span, merged_up))
            column += span
        return tuple(cells)

    def _lines(self, paragraph: Element) -> list[Paragraph]:
        styles = self._style_chain(setting(paragraph, "pPr", "pStyle"))
        style_name = (setting(styles[0], "name") or "").lower() if styles else ""
        if style_name.startswith("toc"):  # a table of contents repeats the headings
            return []

        def inherited(*path: str) -> str | None:
            return next(
                (found for at in (paragraph, *styles) if (found := setting(at, *path)) is not None), None
            )

        text, bold = self._text(paragraph, inherited("rPr", "b"))
        lines = [typed_paragraph(line.strip()) for line in text.split("\n") if tidy(line)]
        if not lines and any(setting(paragraph, "pPr", "rPr", gone) is not None for gone in _GONE):
            return []  # unlike an empty item of a list, it takes no number
        level = int(inherited("pPr", "numPr", "ilvl") or 0)
        label = self._numbering.next_label(inherited("pPr", "numPr", "numId") or "", level)
        if not lines:
            return []
        prefix = label + " " * label[-1].isascii() if label else ""
        bold = tidy(bold.strip().split("\n")[0])[: len(lines[0].text)]
        lines[0] = Paragraph(
            prefix + lines[0].text,
            heading=_heading_level(style_name, inherited("pPr", "outlineLvl")),
            bold=bold and prefix + bold,
            bullet=label == "" or lines[0].bullet,
            depth=level,
        )
        return [lines[0], *(replace(line, heading=None) for line in lines[1:])]

    def _text(self, paragraph: Element, bold_by_default: str | None) -> tuple[str, str]:
        """All of the text, and its bold beginning."""
        text = bold = ""
        for piece in _within(paragraph, W + "t", _FORMULA_TEXT, W + "txbxContent", *_CHARACTERS):
            run = piece.getparent()
            if piece.tag == W + "txbxContent" or setting(run, "rPr", "vanish") not in _OFF:
                continue
            characters = _CHARACTERS.get(piece.tag) or piece.text or ""
            if len(bold) == len(text) and (not characters.strip() or self._is_bold(run, bold_by_default)):
                bold += characters
            text += characters
        return text, bold

    def _is_bold(self, run: Element, by_default: str | None) -> bool:
        values = [setting(at, "rPr", "b") for at in (run, *self._style_chain(setting(run, "rPr", "rStyle")))]
        return next((value for value in values if value is not None), by_default) not in _OFF

    def _style_chain(self, style_id: str | None) -> list[Element]:
        chain: list[Element] = []
        while style_id in self._styles and len(chain) < _MOST_INHERITED:
            chain.append(self._styles[style_id])
            style_id = setting(chain[-1], "basedOn")
        return chain


def _heading_level(style_name: str, outline_level: str | None) -> int | None:
    if style_name == "title":
        return 0
    if named := re.fullmatch(r"(?:heading|标题) ?(\d)", style_name):
        return int(named[1])
    return int(outline_level) + 1 if outline_level and int(outline_level) < _BODY_LEVEL else None
