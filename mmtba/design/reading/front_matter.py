"""What a plan says before its steps: title, objectives, key and difficult points."""

import re

from mmtba.design.document import folded
from mmtba.design.reading.lines import LONGEST_TITLE, width
from mmtba.design.reading.markers import split_marker
from mmtba.design.reading.sections import Part
from mmtba.design.reading.vocabulary import Section, names_kind_of_objective

_FORM_NAME = re.compile(
    r"\w{0,12}(?:教案|教学设计|导学案)(?:表|模板|方案)?|(?:\w+ )?lesson plan(?: template)?"
)
_NEXT_ITEM = re.compile(r"(?<=[。；;])\s*(?=\d[.．、]\D|[(（]\d[)）])|(?=[①-⑳])")
_AND_DIFFICULT = r"[，,；;。\s]{1,9}(?:教学|学习)?难点[是为：:].*"
_IN_A_SENTENCE = {"key": "重点", "difficult": "难点"}


def title_of(parts: list[Part], step_titles: set[str]) -> str | None:
    named = next((items[0] for part in parts if part.section == "title" and (items := _items(part))), None)
    top = [line for line in parts[0].lines[:3] if line.role == "text"]
    if len(top) > 1 and _FORM_NAME.fullmatch(folded(top[0].text)) and top[1].style:
        top = top[1:]
    if named or not top or top[0].heading.title in step_titles or width(top[0].text) > 1.5 * LONGEST_TITLE:
        return named
    subtitle = top[1].text if len(top) > 1 and top[1].text.startswith("—") else ""
    return top[0].text + subtitle


def listed(parts: list[Part], section: Section) -> tuple[str, ...]:
    items = [item for part in parts if part.section == section for item in _items(part)]
    if not items and section in _IN_A_SENTENCE:
        front = [part for part in parts if part.section not in {None, "process", "end"}]
        text = "\n".join(line.text for part in front for line in (part.label, *part.lines) if line)
        items = re.findall(rf"(?<![重和与、]){_IN_A_SENTENCE[section]}[是为：:]：?\s*([^。\n]+)", text)
    if section == "key":
        items = [re.sub(_AND_DIFFICULT, "", item) for item in items] or [*listed(parts, "key and difficult")]
    return tuple(dict.fromkeys(items))


def _items(part: Part) -> list[str]:
    texts = [part.label.labelled[1] if part.label else "", *(line.text for line in part.lines)]
    if part.section == "title":
        return [text for text in texts if text]
    pieces = [split_marker(piece.strip())[1] for text in texts for piece in _NEXT_ITEM.split(text)]
    return [
        piece
        for piece in pieces
        if piece and not piece.endswith((":", "：")) and not names_kind_of_objective(piece)
    ]
