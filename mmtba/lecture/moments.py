"""Choose the lines worth quoting, and the part of each to quote."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from mmtba.lecture.lines import Line
from mmtba.lecture.moves import MOVE_NAMES, Span
from mmtba.lecture.phrases import Phrase
from mmtba.lesson import Text, Utterance
from mmtba.lesson.talk import QUESTIONS
from mmtba.lesson.text import language_of, spoken_minutes

_BEST_SECONDS = (4.5, 11.0)  # long enough to stand alone, short enough to take in at a glance
_QUOTE_CHARACTERS = {"zh": 70, "en": 220}
_STUMBLE = re.compile(
    r"[嗯呃唉噢]|([\u4e00-\u9fff]{1,3})\1|\b(?:um|uh|inaudible)\b|\w-(?: |$)|\.\.\.|\b(\w{1,12}) \2\b", re.I
)
_WHOLE_SENTENCE = re.compile(r"^[^a-z].{0,999}[.?!。？！]$")
_SPARES = 12
_SAYING_LITTLE = ("transition", *QUESTIONS, "inviting", "task", "praise")
_KINDS_OF_QUESTION = ("bloom_", "ask_", "press_")
_CLAUSE_END = re.compile(r"[，。？！；]|[,.?!;]\s")


@dataclass(frozen=True, eq=False)
class Moment:
    """Evidence before it is put into the report's language."""

    note: Text | Phrase
    said: Utterance | None = None
    quote: str | None = None
    stretch: tuple[float, float] | None = None  # seconds; where the claim is about more than the line
    share: float = 0.0  # how far through the talk
    concept: str | None = None
    cue: Span | None = None  # the words that matter, in the whole line
    sentences: int = 1  # how many of the teacher's the claim is about
    spares: tuple["Moment", ...] = ()  # would do nearly as well, if this line is quoted for something else


def showing(lines: Sequence[Line], moves: Collection[str], total_minutes: float) -> tuple[Moment, ...]:
    """The two most telling lines that make one of these moves, of different kinds where there are several."""
    ranked = sorted(lines, key=lambda line: -_telling(line, moves))
    by_kind = [
        [quoting(line, MOVE_NAMES[move], total_minutes, line.cue([move])) for line in same[: 2 * _SPARES]]
        for move in dict.fromkeys(_kind(line, moves) for line in ranked)
        if (same := [line for line in ranked if _kind(line, moves) == move])
    ]
    if len(by_kind) == 1:
        by_kind = [by_kind[0][::2], by_kind[0][1::2]]
    return tuple(moment for same in by_kind[:2] for moment in _first(same))


def standing_for(stretch: Sequence[Line], note: Text | Phrase, total_minutes: float) -> tuple[Moment, ...]:
    """One line from its middle that shows what a stretch was about."""
    if not stretch:
        return ()
    margin = len(stretch) // 5
    start, end = stretch[0].said.start, stretch[-1].said.end
    times = None if start is None or end is None else (start, end)
    middle = _ranked(stretch[margin : len(stretch) - margin], note, total_minutes)
    return _first([replace(moment, stretch=times, sentences=len(stretch)) for moment in middle])


def most_telling(lines: Sequence[Line], note: Phrase, total_minutes: float) -> tuple[Moment, ...]:
    """One of these lines, as a moment of its own."""
    return _first(_ranked(lines, note, total_minutes))


def spread(moments: Iterable[Moment]) -> dict[Moment, Moment]:
    """What to quote for each, so that no line stands for two things where another would do.

    Those with little choice go first, then the rest in the order given.
    """
    chosen, quoted = {}, set()
    for moment in sorted(dict.fromkeys(moments), key=lambda moment: min(len(moment.spares), 2)):
        chosen[moment] = next((x for x in (moment, *moment.spares) if x.said not in quoted), moment)
        quoted.add(chosen[moment].said)
    return chosen


def quoting(line: Line, note: Text | Phrase, total_minutes: float, cue: Span | None = None) -> Moment:
    concept = max(line.concepts, key=len, default=None)
    return Moment(note, line.said, excerpt(line.said.text, cue), None, line.at / total_minutes, concept, cue)


def excerpt(text: str, cue: Span | None = None, brief: bool = False) -> str:
    """All of a short line; of a long one, whole clauses around the cue. Always verbatim."""
    limit = round(_QUOTE_CHARACTERS[language_of(text)] * (0.6 if brief else 1))
    if len(text) <= limit:
        return text
    cue_start, cue_end = cue or (0, 0)
    breaks = [0, *(mark.end() for mark in _CLAUSE_END.finditer(text)), len(text)]
    spaces = [space.end() for space in re.finditer(" ", text)]
    earliest = max(0, min(cue_start - limit // 3, len(text) - limit))
    start = next((at for at in (*breaks, *spaces) if earliest <= at <= cue_start), earliest)
    latest = max(start + limit, cue_end)
    enough = max(cue_end, start + limit // 2)
    end = next((at for at in (*breaks[::-1], *spaces[::-1]) if enough <= at <= latest), latest)
    return text[start:end].strip(" ，,")


def _kind(line: Line, moves: Collection[str]) -> str:
    return next(move for move in moves if move in line.moves)


def _ranked(lines: Sequence[Line], note: Text | Phrase, total_minutes: float) -> list[Moment]:
    best = sorted(lines, key=lambda line: -_telling(line))[:_SPARES]
    return [quoting(line, note, total_minutes) for line in best]


def _first(ranked: Sequence[Moment]) -> tuple[Moment, ...]:
    return (replace(ranked[0], spares=tuple(ranked[1:])),) if ranked else ()


def _telling(line: Line, moves: Collection[str] = ()) -> float:
    """Higher for a fluent, whole thought about the subject, with a clear cue, that a pupil answered."""
    text = line.said.text
    seconds = max(60 * spoken_minutes(text), 0.1)
    shortest, longest = _BEST_SECONDS
    fit = min(seconds / shortest, 1.0, longest / seconds)
    # Where the coder and the usual words agree, the move is seldom mistaken.
    cue = line.cue([move for move in moves if move in line.said.moves])
    clear_cue = (
        2 + 0.5 * min(30 * spoken_minutes(text[slice(*cue)]), 1) + 0.8 * (cue[0] <= len(text) / 4)
        if cue
        else 0
    )
    stumbles = min(len(_STUMBLE.findall(text)), 4)
    # A line that also does something else would seem to be quoted for that.
    other_moves = sum(
        move not in moves for move in line.said.moves if not move.startswith(_KINDS_OF_QUESTION)
    )
    on_subject = 0.8 * bool(line.concepts) + 0.4 * (len(line.concepts) > 1)
    merits = 3 * fit + on_subject + clear_cue + 0.4 * line.answered + 1.2 * bool(_WHOLE_SENTENCE.match(text))
    # A line that stands for teaching should say something, and not only ask or announce.
    says_little = not moves and line.may_have(_SAYING_LITTLE)
    return merits - 0.5 * (stumbles + other_moves) - 2 * says_little
