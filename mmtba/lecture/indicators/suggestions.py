"""Advice from the subject graph. It rests on no score, since no one lesson owes a whole topic."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from mmtba.lecture.edges import is_part_of_lesson, opening
from mmtba.lecture.indicators.base import Observed, terms
from mmtba.lecture.lines import Line, Talk
from mmtba.lecture.moments import Moment, most_telling
from mmtba.lecture.moves import normalised
from mmtba.lecture.phrases import Fact
from mmtba.lesson import Text
from mmtba.lesson.talk import QUESTIONS

_WINDOW = 4  # lines: a warning is often spread over a few
_TOUCHED, _DEALT_WITH = 0.25, 0.45  # shares of a misconception's terms in one window
_IN_PLAY = 0.3  # the same share, anywhere in the lesson
_NEARLY = 0.7  # of the most terms that any line shares with it
_FEWEST_MENTIONS = 5  # of a topic that nobody announced
_FEWEST_TERMS = 3  # a mistake that is mostly a formula cannot be looked for in speech
_WARNING = re.compile(
    r"不[是能对可要]|必须|一定|注意|小心|错|\b(?:not|never|must|careful|mistake|wrong)\b|n't\b"
)


@dataclass(frozen=True)
class Suggested:
    facts: Mapping[str, Fact]
    moments: tuple[Moment, ...]


@dataclass(frozen=True)
class Suggestion:
    find: Callable[[Observed], Suggested | None]
    facts: tuple[str, ...]


def _misconception(lesson: Observed) -> Suggested | None:
    """One of the topic's that the teacher seems not to have dealt with."""
    talk, topic = lesson.talk, lesson.grounding and lesson.grounding.topic
    if not topic or not talk.language:
        return None
    lines = talk.between(opening(talk)[1], talk.minutes)
    if topic.guessed and _is_doubtful(topic.name, talk):
        return None
    said = [terms(line.said.text) for line in talk.lines]
    windows = [set().union(*said[at : at + _WINDOW]) for at in range(len(said))]
    spoken = set().union(*said)
    warns = [bool(_WARNING.search(normalised(line.said.text))) for line in talk.lines]
    for mistake in topic.misconceptions:
        wanted = terms(mistake[talk.language])
        telling = {term for term in wanted - terms(topic.name) if not term.isdigit()}
        dealt_with = len(telling) < _FEWEST_TERMS or any(
            share >= _DEALT_WITH or any(warns[at : at + _WINDOW])
            for at, window in enumerate(windows)
            if (share := len(telling & window) / len(telling)) >= _TOUCHED
        )
        # One of which hardly a word comes up belongs to another lesson on the topic.
        in_play = len(telling & spoken) >= _IN_PLAY * len(telling)
        if (
            in_play
            and not dealt_with
            and (moments := _closest(lines, wanted | terms(topic.name), talk.minutes))
        ):
            plainly = Text(en=mistake.en.rstrip("."), zh=mistake.zh.rstrip("。"))
            return Suggested({"name": (topic.name,), "mistake": plainly}, moments)
    return None


def _is_doubtful(guessed_topic: str, talk: Talk) -> bool:
    """It is seldom named, or the teacher announces something else."""
    announced = [terms(line.said.text) for line in talk.heard(["objective"])]
    if announced and not any(words & terms(guessed_topic) for words in announced):
        return True
    return sum(guessed_topic in line.concepts for line in talk.lines) < _FEWEST_MENTIONS


def _closest(lines: Sequence[Line], wanted: set[str], minutes: float) -> tuple[Moment, ...]:
    shared = [
        (len(wanted & terms(line.said.text)), line)
        for line in lines
        if line.concepts and not line.may_have(QUESTIONS)
    ]
    enough = max(_NEARLY * max((count for count, _ in shared), default=0), 1)
    return most_telling([line for count, line in shared if count >= enough], "taught_here", minutes)


def _key_point(lesson: Observed) -> Suggested | None:
    """A plan says what the lesson is for. Without one, a key point of a topic that was otherwise covered."""
    talk, grounding = lesson.talk, lesson.grounding
    if not (grounding and grounding.topic and grounding.coverage) or grounding.coverage.basis == "plan":
        return None
    known_before = {concept.id for concept in grounding.coverage.prerequisites}
    points = [point for point in grounding.coverage.key_points if point.id not in known_before]
    taught = {utterance for point in points for utterance in point.utterances}
    if grounding.topic.guessed or is_part_of_lesson(talk):
        return None
    spoken = set().union(*(terms(said.text) for said in talk.fresh))
    # One whose words were mostly said may have been taught under a looser name.
    missing = [x.name for x in points if not x.met and 2 * len(terms(x.name) - spoken) > len(terms(x.name))]
    late = [line for line in talk.between(talk.minutes / 2, talk.minutes) if line.said.id in taught]
    if not (missing and late) or 2 * sum(point.met for point in points) <= len(points):
        return None
    return Suggested({"missing": tuple(missing[:1])}, most_telling(late, "taught_here", talk.minutes))


SUGGESTIONS = {
    "misconception": Suggestion(_misconception, ("name", "mistake")),
    "key_point": Suggestion(_key_point, ("missing",)),
}
