"""The sums behind the page's gesture tables."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import get_args

from mmtba.lesson import GESTURE_LABELS, Gesture, GestureLabel, Report
from mmtba.lesson.body import Facing
from mmtba.report.marks import longest_run
from mmtba.report.moments import Moment, Moments, Span

_SHOWING: tuple[GestureLabel, ...] = ("pointing", "writing")


@dataclass(frozen=True)
class Share:
    """Some of the seconds in which the teacher was seen."""

    key: str
    seconds: int
    share: float
    longest: Moment | None  # where its longest run starts
    measured: bool = True


@dataclass(frozen=True)
class Breakdown:
    """A plan step or a concept, with the gestures that went with it."""

    name: str
    seconds: int
    moment: Moment
    shares: Sequence[Share]


def could_be_seen(label: GestureLabel, report: Report, moments: Moments) -> bool:
    """A pose model knows an invitation by its words. Without timed speech, finding none is not a zero."""
    model = report.gesture_model
    if model and (label not in model.labels or model.kind == "slowfast"):
        return label in model.labels
    return label != "interacting" or (moments.timed and bool(moments.lines))


def spans(gestures: Iterable[Gesture], moments: Moments) -> list[Span]:
    return [Span(each.second, each.second + 1, moments.at(each.second)) for each in gestures]


def of_label(gestures: Iterable[Gesture], label: GestureLabel) -> list[Gesture]:
    return [each for each in gestures if each.label == label and each.action is None]


def of_own_classes(report: Report) -> dict[str, list[Gesture]]:
    names = report.gesture_model.own_classes if report.gesture_model else ()
    return {name: [each for each in report.gestures if each.action == name] for name in names}


def share(key: str, some: Sequence[Gesture], total: int, moments: Moments, measured: bool = True) -> Share:
    longest = longest_run(spans(some, moments)) if some else None
    return Share(key, len(some), len(some) / total, longest, measured or bool(some))


def shares(report: Report, moments: Moments, gestures: Sequence[Gesture] | None = None) -> list[Share]:
    among = report.gestures if gestures is None else gestures
    return [
        share(label, of_label(among, label), len(among), moments, could_be_seen(label, report, moments))
        for label in GESTURE_LABELS
    ]


def own_shares(report: Report, moments: Moments) -> list[Share]:
    return [share(name, some, len(report.gestures), moments) for name, some in of_own_classes(report).items()]


def facing_shares(report: Report, moments: Moments) -> list[Share]:
    known = [each for each in report.gestures if each.facing]
    ways = get_args(Facing) if known else ()
    return [share(way, [each for each in known if each.facing == way], len(known), moments) for way in ways]


def by_step(report: Report, moments: Moments) -> list[Breakdown]:
    """By the plan's steps, or else by the phases found in the talk."""
    steps = [step for step in (report.plan.steps if report.plan else ()) if step.status == "taught"]
    rows = []
    for step in (steps or report.phases) if moments.timed else ():
        if during := seen_during(report.gestures, step.bounds):
            moment = moments.at(during[0].second)
            rows.append(Breakdown(step.title, len(during), moment, shares(report, moments, during)))
    return rows


def by_concept(report: Report, moments: Moments) -> list[Breakdown]:
    """Pointing and writing during the teacher's sentences that name each concept, the most first."""
    showing = [each for each in report.gestures if each.label in _SHOWING]
    pupils = {line.id for line in report.utterances if line.speaker == "student"}
    rows = []
    for concept in report.concepts if moments.timed else ():
        lines = moments.spans(set(concept.utterances) - pupils)
        if during := seen_during(showing, [(line.start, line.end) for line in lines]):
            first = next(line for line in lines if line.end > during[0].second)
            parts = [share(label, of_label(during, label), len(during), moments) for label in _SHOWING]
            rows.append(Breakdown(concept.name, len(during), first.moment, parts))
    return sorted(rows, key=lambda row: -row.seconds)


def seen_during(gestures: Iterable[Gesture], bounds: Iterable[tuple[float, float]]) -> list[Gesture]:
    """A second belongs where its middle is, so neighbouring stretches never share one."""
    seconds = {
        second for start, end in bounds for second in range(math.ceil(start - 0.5), math.ceil(end - 0.5))
    }
    return [each for each in gestures if each.second in seconds]
