"""Unbroken stretches of the teacher's talk: the longest, and how fast they go."""

import re
from collections.abc import Callable, Iterator, Sequence

from mmtba.lecture.patterns.exchanges import pause
from mmtba.lesson import Transcript, Utterance
from mmtba.lesson.patterns import Pace, Reason, Run
from mmtba.lesson.talk import QUESTIONS
from mmtba.lesson.text import HAN, spoken_minutes

SHORT_PAUSE_SECONDS = 3.0  # up to this the teacher is still talking
_LONG_SILENCE_SECONDS = 10.0
_TO_THE_CLASS = {*QUESTIONS, "inviting", "task", "group_work", "guidance"}
_PACE_SECONDS, _FEWEST_TO_COMPARE = 30, 3
# In Mandarin each digit is said as a character, and so is about each letter of a formula.
_UNITS = {
    "characters": re.compile(rf"[{HAN}]|\d|[A-Za-z]{{1,3}}"),
    "words": re.compile(rf"[{HAN}]|\w+(?:['’.,]\w+)*"),
}


def seconds(said: Sequence[Utterance]) -> float:
    """From the first word to the last. Without times, what the words take at a usual pace."""
    if said and said[0].start is not None:
        return max(each.end or 0.0 for each in said) - said[0].start
    return 60 * sum(spoken_minutes(each.text) for each in said)


def involves_pupils(said: Utterance) -> bool:
    """A question mark counts too, so that a question which the coding missed is not called telling."""
    asks = bool({"?", "？"} & set(said.text)) and "tag_question" not in said.moves
    return asks or not _TO_THE_CLASS.isdisjoint(said.moves)


def longest_monologue(said: Sequence[Utterance]) -> Run | Reason:
    return _longest(_runs(said, _LONG_SILENCE_SECONDS))


def longest_telling(said: Sequence[Utterance]) -> Run | Reason:
    return _longest(_runs(said, _LONG_SILENCE_SECONDS, involves_pupils))


def pace(transcript: Transcript) -> Pace | Reason:
    if transcript.ends_estimated:  # from a usual pace, which is all that would be measured
        return "no_pauses"
    runs = [run for run in _runs(transcript.utterances, SHORT_PAUSE_SECONDS) if seconds(run) > 0]
    if sum(map(seconds, runs)) < _PACE_SECONDS:
        return "too_short"
    in_characters = transcript.language == "zh"
    unit = _UNITS["characters" if in_characters else "words"]

    def per_minute(*some: Sequence[Utterance]) -> float:
        count = sum(len(unit.findall(each.text)) for run in some for each in run)
        return round(60 * count / sum(map(seconds, some)))

    parts = sorted((part for run in runs for part in _half_minutes(run)), key=per_minute)
    enough = len(parts) >= _FEWEST_TO_COMPARE
    return Pace(
        per_minute=per_minute(*runs),
        unit="characters" if in_characters else "words",
        fastest=_as_run(parts[-1]) if enough else None,
        fastest_per_minute=per_minute(parts[-1]) if enough else None,
        slowest=_as_run(parts[0]) if enough else None,
        slowest_per_minute=per_minute(parts[0]) if enough else None,
    )


def _runs(
    said: Sequence[Utterance], longest_pause: float, breaks: Callable[[Utterance], bool] = lambda each: False
) -> list[list[Utterance]]:
    runs: list[list[Utterance]] = [[]]
    for each in said:
        if each.speaker == "student" or breaks(each):
            runs.append([])
        elif runs[-1] and pause(runs[-1][-1], each) > longest_pause:
            runs.append([each])
        else:
            runs[-1].append(each)
    return [run for run in runs if run]


def _half_minutes(run: Sequence[Utterance]) -> Iterator[Sequence[Utterance]]:
    first = 0
    for last, each in enumerate(run):
        if seconds([run[first], each]) >= _PACE_SECONDS:
            yield run[first : last + 1]
            first = last + 1


def _longest(runs: list[list[Utterance]]) -> Run | Reason:
    return _as_run(max(runs, key=seconds)) if runs else "too_short"


def _as_run(said: Sequence[Utterance]) -> Run:
    return Run(seconds=round(seconds(said), 1), utterances=tuple(each.id for each in said))
