"""A user's models, laid over the states that the rules found."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

from mmtba.classroom.plugin import Claim
from mmtba.classroom.scene import Opinion
from mmtba.classroom.states.seconds import seconds_in
from mmtba.lesson.classes import ACCUSING, EDUNET, NAMES, Family
from mmtba.lesson.classroom import Moment, Window

State = TypeVar("State", bound=str)


@dataclass(frozen=True)
class Heard:
    """One model's claims, and what it said."""

    model: str
    claims: tuple[Claim, ...]
    opinions: tuple[Opinion, ...] = ()

    def usable(self, family: Family) -> dict[str, Claim]:
        """The papers' classes alone, and an accusing one only if the model was validated on it."""
        return {
            claim.name: claim
            for claim in self.claims
            if claim.family == family and claim.name in NAMES[family]
            if claim.validated or claim.name not in ACCUSING
        }


def overlaid(states: Sequence[State | None], heard: Heard, family: Family) -> list[State | None]:
    """A model knows only its own classes, so it cannot overrule another, nor see who is not there."""
    result, known = list(states), heard.usable(family)
    # Where both cameras were asked, the one that is meant for this family has the last word.
    preferred = "main" if family == "teacher" else "class"
    for opinion in sorted(heard.opinions, key=lambda opinion: opinion.camera == preferred):
        scores = [score for score in opinion.scores if score.family == family and score.name in known]
        if best := max(scores, key=lambda score: score.score, default=None):
            for second in seconds_in(opinion.start, opinion.end, len(result)):
                if result[second] in known or result[second] in ("teach", "listen", "others"):
                    result[second] = cast(State, best.name)
    return result


def in_windows(windows: Sequence[Window], heard: Heard) -> list[Window]:
    known = heard.usable("edunet")
    said: dict[float, set[str]] = {}
    for opinion in heard.opinions:
        said.setdefault(opinion.start, set()).update(name for name, _ in _found(opinion, known))

    def joined(window: Window, who: str, ours: Sequence[str] | None) -> tuple[str, ...] | None:
        if ours is None or window.start not in said:
            return None if ours is None else tuple(ours)
        names = said[window.start] | (set(ours) - known.keys())
        return tuple(
            name for name, each in EDUNET.items() if name in names and each.who == who and each.positive
        )

    return [
        each.model_copy(
            update={
                "teacher": joined(each, "teacher", each.teacher),
                "students": joined(each, "student", each.students),
            }
        )
        for each in windows
    ]


def moments(models: Sequence[Heard]) -> tuple[Moment, ...]:
    """One for each window, so that a trainer confirms no more than the seconds that they have watched."""
    found = [
        Moment(
            id=Moment.id_of(name, opinion.start),
            start=opinion.start,
            end=opinion.end,
            name=name,
            confidence=round(scores[name], 2),
            model=heard.model,
            camera=opinion.camera,
        )
        for heard in models
        for opinion in heard.opinions
        if (scores := dict(_found(opinion, heard.usable("edunet"))))
        for name in ACCUSING
        if name in scores
    ]
    surest = {moment.id: moment for moment in sorted(found, key=lambda moment: moment.confidence)}
    return tuple(sorted(surest.values(), key=lambda moment: (moment.start, moment.id)))


def _found(opinion: Opinion, known: dict[str, Claim]) -> Iterator[tuple[str, float]]:
    for score in opinion.scores:
        if score.family == "edunet" and score.name in known and score.score >= known[score.name].threshold:
            yield score.name, score.score
