"""The report's results as a flat list. The page compares two such lists to say what a correction changed."""

from collections import Counter
from typing import Literal

from mmtba.lesson import GESTURE_LABELS, Frozen, LinkedStep, Report
from mmtba.report.moments import Moment, Moments
from mmtba.report.wording import Wording


class Figure(Frozen):
    id: str
    kind: Literal["score", "detail"]
    name: str
    value: str


class FoundStep(Frozen):
    """Where the report has a step."""

    title: str
    start: Moment | None
    end: str  # in words, like `note`
    note: str


def figures(report: Report, moments: Moments, say: Wording) -> list[Figure]:
    def score(value: float | None) -> str:
        return say("score.none") if value is None else f"{round(value, 1):g}"

    details = [
        (f"criterion/{dimension.id}/{each.id}", each.name, score(each.score))
        for dimension in report.dimensions
        for each in dimension.criteria
    ]
    for step in found_steps(report, moments, say):
        place = f"{step.start.label}–{step.end}" if step.start else step.note
        details.append((f"step/{step.title}", step.title, place))
    seconds = Counter(each.label for each in report.gestures)
    details += [(x, say(f"gesture.{x}"), say.duration(seconds[x])) for x in GESTURE_LABELS]
    speakers = Counter(line.speaker for line in report.utterances)
    details.append(("pupils", say("edit.pupil_lines"), str(speakers["student"])))
    details.append(("concepts", say("edit.concepts_heard"), str(len(report.concepts))))
    return [
        *(
            Figure(id=f"score/{x.id}", kind="score", name=x.name, value=score(x.score))
            for x in report.dimensions
        ),
        *(Figure(id=id, kind="detail", name=name, value=value) for id, name, value in details),
    ]


def found_steps(report: Report, moments: Moments, say: Wording) -> list[FoundStep]:
    return [_found(step, moments, say) for step in (report.plan.steps if report.plan else report.phases)]


def _found(step: LinkedStep, moments: Moments, say: Wording) -> FoundStep:
    lines = moments.spans(step.first_utterances)
    if step.start is not None and step.end is not None:
        start, end = moments.at(step.start), moments.at(step.end).label
    elif lines:
        start, end = lines[0].moment, lines[-1].moment.label
    else:
        return FoundStep(title=step.title, start=None, end="", note=say(f"step.{step.status}"))
    doubts = {"estimate": step.is_estimate, "unconfirmed": step.unconfirmed, "unsure": step.unsure}
    note = " · ".join(say(f"step.{doubt}") for doubt, holds in doubts.items() if holds)
    return FoundStep(title=step.title, start=start, end=end, note=note)
