"""When to look at the class. The budget is a number of looks, so that every machine gives the same report."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from mmtba.classroom.plugin import Plugin
from mmtba.classroom.states.cues import timed_lines
from mmtba.classroom.states.edunet import window_spans
from mmtba.classroom.states.seconds import Span, covered
from mmtba.lesson import Frozen, Transcript

EVERY_SECONDS = 20
_SLOW_MODEL_SECONDS = 20
# Each block has a budget of its own, so a corrected sentence moves no look outside its block.
_BLOCK_SECONDS, _LOOKS_A_BLOCK = 40, 2
_HANDS_UP = 2.0, 4.5  # seconds after a question's end
_WAIT_ENOUGH = 3.0
_STANDS_IN_WITHIN = 8  # seconds
_KEY_FRAME_WITHIN = 4.0
_EDGE = 0.3  # a cut's time is known to a sampled frame


class Glance(Frozen):
    """One picture to take, on the main recording's clock."""

    time: float
    early: float = 0  # so many seconds before will do
    after: int | None = None  # the question's id


def glances(talk: Transcript, spans: Sequence[Span]) -> list[Glance]:
    """In order. A look after a question stands in for a regular one close to it."""
    asked = list(after_questions(talk, spans))
    taken = covered(
        ((each.time - _STANDS_IN_WITHIN, each.time + _STANDS_IN_WITHIN) for each in asked),
        math.ceil(max((end for _, end in spans), default=0)),
    )
    usual = [each for each in regular(spans) if not taken[int(each.time)]]
    return sorted(usual + asked, key=lambda glance: glance.time)


def regular(spans: Sequence[Span]) -> Iterator[Glance]:
    """One in each interval that shows the class: in the middle of its longest view of it."""
    every = EVERY_SECONDS
    pieces = (
        (slot, max(start, slot * every), min(end, (slot + 1) * every))
        for start, end in spans
        for slot in range(int(start // every), math.ceil(end / every))
    )
    for _, shown in groupby(pieces, key=lambda piece: piece[0]):
        _, start, end = max(shown, key=lambda piece: piece[2] - piece[1])
        if end - start > 2 * _EDGE:
            early = min(_KEY_FRAME_WITHIN, (end - start) / 2 - _EDGE)
            yield Glance(time=round((start + end) / 2, 2), early=round(early, 2))


def after_questions(talk: Transcript, spans: Sequence[Span]) -> Iterator[Glance]:
    """Where there are too many, those that give the class most time to answer come first."""
    asked = []
    lines = list(timed_lines(talk))
    for (span, line), following in zip(lines, [*lines[1:], None], strict=False):
        if not line.is_question:
            continue
        wait = _WAIT_ENOUGH
        if following and following[1].speaker != "student" and "inviting" not in following[1].moves:
            wait = min(following[0][0] - span[1], _WAIT_ENOUGH)
        asked.append((span[1], wait + ("open_question" in line.moves), line.id))
    for _, block in groupby(sorted(asked), key=lambda question: question[0] // _BLOCK_SECONDS):
        ranked, taken = sorted(block, key=lambda question: -question[1]), list[Glance]()
        for delay in _HANDS_UP:
            for end, _, question in ranked:
                time = round(2 * (end + delay)) / 2
                in_view = any(start + _EDGE <= time <= until - _EDGE for start, until in spans)
                if in_view and len(taken) < _LOOKS_A_BLOCK and all(abs(time - g.time) >= 2 for g in taken):
                    taken.append(Glance(time=time, early=0.2, after=question))
        yield from sorted(taken, key=lambda glance: glance.time)


def for_model(model: Plugin, shown: Sequence[Span], duration: float) -> list[Span]:
    """The windows to ask a user's model about: those whose middle shows someone."""
    spans = window_spans(duration, _SLOW_MODEL_SECONDS) if model.slow else window_spans(duration)
    seen = covered(shown, math.ceil(duration))
    return [(start, end) for start, end in spans if seen[int((start + end) / 2)]]
