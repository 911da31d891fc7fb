"""A handout on two pages, set by Typst. Its words reach the template as data, never as markup."""

import json
import time
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import asdict
from functools import cache

import typst

from mmtba.lesson import StageError
from mmtba.report.handback import fonts
from mmtba.report.handback.content import Handout
from mmtba.report.handback.shortening import CUT, ROOMS, Room, shortened
from mmtba.report.wording import TEMPLATES, Wording

PAGES = 2
_NAMED = 8  # undrawable characters in a note


def write_pdf(handout: Handout) -> tuple[bytes, tuple[str, ...]]:
    """The file, and what its maker should know of it."""
    missing = fonts.undrawable(handout.model_dump_json() + CUT)
    codes = {ord(character): f"[U+{ord(character):04X}]" for character in missing}
    if codes:
        handout = Handout.model_validate_json(handout.model_dump_json().translate(codes))
    template = TEMPLATES / "handback" / "report.typ"
    families = fonts.families(handout.language)

    @cache
    def setting(room: Room) -> typst.Compiler:
        data = shortened(handout, room).model_dump() | asdict(room) | {"fonts": families}
        return typst.Compiler(
            template, font_paths=fonts.available(), sys_inputs={"handout": json.dumps(data)}
        )

    @cache
    def fits(room: Room) -> bool:
        return int(setting(room).query("<pages>", field="value", one=True)) <= PAGES

    try:
        room = _roomiest(fits)
        data = setting(room).compile(format="pdf", pdf_standards=fonts.STANDARD, timestamp=int(time.time()))
    except typst.TypstError as error:
        raise StageError(
            f"the PDF could not be set ({error.message}). Export the Word file instead"
        ) from error
    assert isinstance(data, bytes)
    say = Wording(handout.language)
    notes = [say("handback.note.shortened")] if shortened(handout, room).shortened else []
    if codes:
        notes.append(say("handback.note.no_font", characters=" ".join([*codes.values()][:_NAMED])))
    return data, tuple(notes)


def _roomiest(fits: Callable[[Room], bool]) -> Room:
    """Most reports fit at once or nearly, so the search doubles its stride before it halves it."""
    low, high = 0, 0
    while not fits(ROOMS[high]):
        if high == len(ROOMS) - 1:
            raise StageError("this report cannot be set on two pages. Export the Word file instead")
        low, high = high + 1, min(2 * high + 1, len(ROOMS) - 1)
    return ROOMS[bisect_left(ROOMS, True, low, high, key=fits)]
