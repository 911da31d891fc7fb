"""Ever shorter versions of a handout. The program's words go first, and the trainer's last."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from mmtba.lesson.columns import width_of
from mmtba.report.handback.content import Entry, Handout, Passage, Section
from mmtba.report.wording import Wording

CUT = "[…]"  # not a bare ellipsis, which a writer may have typed
_LONGER = {"overall": 4, "scores": 2}  # where the trainer's words matter most


@dataclass(frozen=True)
class Room:
    """Lengths are in half-width characters. These defaults are already more than two pages can hold."""

    points: float = 10  # the type's size
    spacious: bool = True
    quotes: int = 3
    program: int = 4000  # the length of one passage
    listed: int = 100  # entries of a section, besides the trainer's
    trainer: int = 20_000
    trainers_listed: int = 100
    line_breaks: bool = True
    dimensions: int = 100
    name: int = 200  # the length of a title or a head


def _rooms() -> Iterator[Room]:
    """Each takes less of the page than the one before, and the last fits whatever it is given."""
    room = Room()
    changes: list[Mapping[str, Any]] = [
        {},
        {"points": 9.5},
        {"spacious": False},
        {"points": 9},
        {"points": 8.5},
        {"quotes": 2},
        {"quotes": 1},
        {"points": 8},
        *({"listed": most} for most in (40, 28, 20, 16, 13)),
        {"name": 120},
        *({"program": most} for most in (1000, 600, 400, 320, 260)),
        *({"listed": most} for most in (11, 9, 7, 6)),
        *({"program": most} for most in (210, 170, 130)),
        {"line_breaks": False},
        {"name": 80},
        *({"listed": most} for most in (5, 4, 3, 2)),
        {"program": 80},
        {"quotes": 0},
        {"listed": 1},
        {"program": 0},
        {"listed": 0},
        *({"trainer": round(16_000 * 0.88**step)} for step in range(38)),
        *({"trainers_listed": most, "name": 50} for most in (80, 60, 50, 44, 38, 32, 26, 20, 15, 10, 6, 3)),
        *({"dimensions": most, "trainers_listed": 2, "trainer": 60} for most in (24, 16, 12, 8, 4)),
    ]
    for change in changes:
        yield (room := replace(room, **change))


ROOMS = tuple(_rooms())


def shortened(handout: Handout, room: Room) -> Handout:
    say = Wording(handout.language)
    warnings = tuple(cut(each, max(room.program, 120)) for each in handout.warnings[: max(room.listed, 1)])
    if more := len(handout.warnings) - len(warnings):
        warnings += (f"{CUT} {say('page.more_warnings', n=more)}",)
    short = handout.model_copy(
        update={
            **{name: cut(getattr(handout, name), room.name) for name in ("title", "trainee")},
            "facts": cut(handout.facts, 2 * room.name),
            "warnings": warnings,
            "opening": tuple(_section(each, room, say) for each in handout.opening),
            "closing": tuple(_section(each, room, say) for each in handout.closing),
        }
    )
    return short if short == handout else short.model_copy(update={"shortened": say("handback.shortened")})


def _section(section: Section, room: Room, say: Wording) -> Section:
    left = {True: room.trainers_listed, False: room.listed}
    kept: list[Entry] = []
    for entry in section.entries:
        left[entry.by_trainer] -= 1
        if len(kept) < room.dimensions if section.id == "scores" else left[entry.by_trainer] >= 0:
            kept.append(_entry(entry, replace(room, trainer=room.trainer * _LONGER.get(section.id, 1))))
    more = len(section.entries) - len(kept)
    return section.model_copy(
        update={
            "entries": tuple(kept),
            "note": cut(section.note, max(room.program, 260)) if kept else "",
            "left_out": f"{CUT} {say('handback.left_out', n=more)}" if more else "",
        }
    )


def _entry(entry: Entry, room: Room) -> Entry:
    passages: list[Passage] = []
    for passage in entry.passages:
        if passage.kind == "quote" and sum(each.kind == "quote" for each in passages) >= room.quotes:
            continue
        text = passage.text if room.line_breaks else passage.text.replace("\n", " ")
        most = room.trainer if passage.kind == "trainer" else room.program
        if most or passage.label or not passages:  # one mark is enough for passages that go whole
            passages.append(passage.model_copy(update={"text": cut(text, most)}))
    return entry.model_copy(update={"head": cut(entry.head, room.name), "passages": tuple(passages)})


def cut(text: str, most: int) -> str:
    """At the end of a sentence where one is near, and else between words."""
    widths = accumulate(map(width_of, text))
    fitting = next((index for index, width in enumerate(widths) if width > most), None)
    if fitting is None or len(text) - fitting <= len(CUT):
        return text
    start = text[:fitting]
    for ends in (("。", "！", "？", ". ", "! ", "? ", "\n"), (" ", "，", "；", "、")):
        if (end := max(map(start.rfind, ends)) + 1) > 0.75 * fitting:
            return f"{start[:end].rstrip()} {CUT}"
    return f"{start} {CUT}".lstrip()
