"""The sums behind the page's tables and lists."""

from itertools import groupby
from pathlib import PurePath
from typing import Literal

from mmtba.lesson import (
    Criterion,
    Dimension,
    Evidence,
    LinkedStep,
    Report,
    Utterance,
)

_ANYONES = {"lesson", "video", "recording", "audio", "transcript", "视频", "录像", "录音", "转写稿"}


def whose(report: Report) -> str:
    """The trainee, or else the file's name where the plan's title hides it: a class often shares a title."""
    stem = PurePath(report.provenance.inputs[0]).stem if report.provenance.inputs else ""
    return report.trainee or ("" if stem == report.title or stem.lower() in _ANYONES else stem)


def speakers_known(report: Report) -> bool:
    return any(utterance.speaker != "unknown" for utterance in report.utterances)


def absence(report: Report, stage: Literal["plan", "concepts", "gestures"]) -> str:
    """The phrase for a part with nothing to show. A failure must not read as a fact about the lesson."""
    if any(failure.stage == stage for failure in report.failures):
        return "absent.failed"
    if stage == "plan" and report.plan:
        return "absent.links" if report.plan.steps else "absent.steps"
    if stage == "gestures" and not (report.recording and report.recording.has_picture):
        return "absent.picture"
    return f"absent.{stage}"


def transcript_parts(report: Report) -> list[tuple[LinkedStep | None, list[Utterance]]]:
    """Consecutive lines with the step that they belong to, in spoken order."""
    steps = dict(enumerate(report.plan.steps if report.plan else ()))
    parts = groupby(report.utterances, key=lambda utterance: utterance.step)
    return [(None if index is None else steps.get(index), list(lines)) for index, lines in parts]


def shared_reason(report: Report) -> str | None:
    """Why nothing was scored, when it is the same for every dimension and need be said only once."""
    reasons = {dimension.comment if dimension.score is None else None for dimension in report.dimensions}
    return reasons.pop() if len(reasons) == 1 else None


def share_of_score(criterion: Criterion, dimension: Dimension) -> float:
    """The weight that it really had, so that a reader can work the score out from the page."""
    counted = sum(each.weight for each in dimension.criteria if each.score is not None)
    return criterion.weight / counted if counted and None not in (criterion.score, dimension.score) else 0


def own_evidence(dimension: Dimension) -> list[Evidence]:
    """The moments that none of the dimension's criteria already shows, under whatever note."""
    shown = {(each.utterance, each.start) for criterion in dimension.criteria for each in criterion.evidence}
    return [each for each in dimension.evidence if (each.utterance, each.start) not in shown]
