"""What a trainee is handed, already in words. The PDF and the Word file only lay it out."""

import re
import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator

from mmtba.lesson import Frozen, Language

SectionId = Literal[
    "scores", "overall", "strengths", "changes", "notes", "items", "steps", "classroom", "limits"
]
# XML cannot hold these, and a font has nothing to draw for them. Direction marks would reorder our own words.
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def _printable(text: str) -> str:
    lines = (_UNPRINTABLE.sub("", line).split() for line in text.splitlines())
    return unicodedata.normalize("NFC", "\n".join(" ".join(words) for words in lines if words))


Words = Annotated[str, AfterValidator(_printable)]


class Passage(Frozen):
    kind: Literal["program", "trainer", "quote", "note"]
    text: Words
    label: Words = ""  # a quote's time, or whose words these are. Shortening never takes it


class Entry(Frozen):
    head: Words = ""
    figures: tuple[Words, ...] = ()  # short, and one for each of the section's columns after the first
    passages: tuple[Passage, ...] = ()
    by_trainer: bool = False  # the trainer wrote, scored or confirmed something here


class Section(Frozen):
    id: SectionId
    heading: Words
    entries: tuple[Entry, ...]
    columns: tuple[Words, ...] = ()
    note: Words = ""
    left_out: Words = ""  # says how many entries found no room


class Bar(Frozen):
    """Places are fractions of the strip's width."""

    left: float
    width: float
    height: float = 1
    label: str = ""  # a step's number


class StripRow(Frozen):
    name: Words
    colour: str
    bars: tuple[Bar, ...]


class Tick(Frozen):
    place: float
    label: str


class Strip(Frozen):
    heading: Words
    note: Words
    rows: tuple[StripRow, ...]
    ticks: tuple[Tick, ...]


class Handout(Frozen):
    language: Language
    kind: Words
    title: Words
    trainee: Words
    facts: Words
    draft: Words  # the word that marks every page; empty once signed
    standing: Words  # who signed and when, or why it is a draft
    warnings: tuple[Words, ...]
    opening: tuple[Section, ...]
    strip: Strip | None
    closing: tuple[Section, ...]
    footer: Words
    shortened: Words = ""  # says so, when anything was
