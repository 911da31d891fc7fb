"""What an indicator reads and returns, and the one that most criteria use: how often a move is made."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from mmtba.lecture.lines import Talk
from mmtba.lecture.moments import Moment, showing, standing_for
from mmtba.lecture.moves import normalised
from mmtba.lecture.phrases import Fact, Phrase
from mmtba.lesson import Alignment, Gesture, Grounding, LinkedStep, TalkPatterns
from mmtba.lesson.classroom import Classroom
from mmtba.lesson.crossings import Crossings
from mmtba.lesson.steps import SURE
from mmtba.lesson.text import HAN

_TERM = re.compile(f"(?=([{HAN}]{{2}}))|\\b([a-z]{{3,5}}|\\d+)")  # five letters stand in for a word's stem
_GRAMMAR = re.compile(
    r"认为|以为|我们|你们|大家|同学|这个|那个|一个|什么|[的了是在和与把就也都那这吗呢吧啊]"
    r"|\b(?:the|and|that|this|with|for|are|you|have|has|what|when|from|its|not|but|can|thinking|instead)\b"
)


@dataclass(frozen=True)
class Observed:
    """Everything known about the lesson."""

    talk: Talk
    grounding: Grounding | None
    alignment: Alignment | None
    gestures: Sequence[Gesture]
    patterns: TalkPatterns
    classroom: Classroom | None = None
    crossings: Crossings | None = None  # None without a class in view

    @property
    def steps(self) -> tuple[LinkedStep, ...]:
        return self.alignment.plan.steps if self.alignment and not self.alignment.mismatch else ()

    @property
    def why_no_plan(self) -> Phrase:
        return "other_plan" if self.alignment and self.alignment.mismatch else "no_plan"


@dataclass(frozen=True)
class Reading:
    value: float
    case: str  # which of the criterion's wordings fits
    facts: Mapping[str, Fact] = field(default_factory=dict)
    shown: tuple[Moment, ...] = ()  # where it was done
    missed: tuple[Moment, ...] = ()  # where it, or more of it, was expected
    repeats: bool = False  # much of it was the same words again
    instances: int | None = None  # how many different lines a rate rests on
    advisable: bool = True  # False where the absence is too doubtful, or too slight, to advise on
    off_plan: bool = False  # something in the teacher's own plan was skipped or badly rushed
    validated: bool | None = None  # the classroom behaviours that it rests on are; None if it rests on none


@dataclass(frozen=True)
class Indicator:
    measure: Callable[[Observed], Reading | Phrase]  # a phrase says why there is no reading
    cases: tuple[str, ...]
    facts: tuple[str, ...] = ()


def is_sure(step: LinkedStep) -> bool:
    return step.status == "taught" and (step.confidence or 0.0) >= SURE


def terms(text: str) -> set[str]:
    """What it is about, roughly: pairs of characters in Mandarin, and words in English."""
    return {pair or word for pair, word in _TERM.findall(_GRAMMAR.sub(" ", normalised(text)))}


def percent(share: float) -> int:
    return round(100 * share)


def frequency(*moves: str) -> Indicator:
    """Different lines with one of the moves, per ten minutes of the teacher's speech."""
    return Indicator(lambda lesson: rate(lesson.talk, moves), ("some", "none"), ("count",))


def rate(talk: Talk, moves: Sequence[str]) -> Reading:
    heard, counted = talk.heard(moves), talk.counted(moves)
    stretch = talk.longest_without(lambda line: line.may_have(moves))
    return Reading(
        value=10 * len(counted) / talk.minutes,
        case="some" if heard else "none",
        facts={"count": len(heard)},
        shown=showing(counted or heard[:1], moves, talk.minutes),
        missed=standing_for(stretch, "longest_without" if heard else "none_heard", talk.minutes),
        repeats=len(counted) < 0.7 * len(heard),
        instances=len(counted),
        advisable=bool(heard) or not talk.may_have(moves, 0, talk.minutes),
    )
