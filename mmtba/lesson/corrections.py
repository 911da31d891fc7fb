"""A trainer's corrections to what was heard, seen and read. Stages run again on them."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, StringConstraints

from mmtba.lesson.base import Frozen
from mmtba.lesson.body import GestureLabel, TeacherPoint
from mmtba.lesson.plan import Plan
from mmtba.lesson.store import digest
from mmtba.lesson.talk import Speaker, Utterance

MAX_STEPS = 60
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]
_SAME_MOMENT_SECONDS = 5


class LineFix(Frozen):
    heard: str  # the words before any correction, by which the line is found again
    start: float | None = None
    text: Line | None = None
    speaker: Speaker | None = None


class StepFix(Frozen):
    title: Line
    planned_minutes: float | None = Field(default=None, gt=0, le=240)
    was: str | None = None  # its title in the plan as read, whose content it keeps
    start: float | None = Field(default=None, ge=0)  # seconds; in an untimed lesson, its first utterance
    skipped: bool = False

    @property
    def is_placed(self) -> bool:
        return self.skipped or self.start is not None


class Corrections(Frozen):
    lines: dict[int, LineFix] = {}  # noqa: RUF012
    teacher: TeacherPoint | None = None
    gestures: dict[int, GestureLabel] = {}  # noqa: RUF012
    recording: str | None = None  # the digest of the one that `teacher` and `gestures` are about
    steps: Annotated[tuple[StepFix, ...], Field(min_length=1, max_length=MAX_STEPS)] | None = None
    plan: str | None = None  # the digest of the one that `steps` replaces
    placed_on: str | None = None  # the digest of the recording or transcript that the steps were placed in

    @property
    def digest(self) -> str | None:
        """None when nothing is corrected."""
        lines = sorted(digest(fix) for fix in self.lines.values())
        parts = lines, self.teacher, sorted(self.gestures.items()), self.steps
        return digest(parts) if any(parts) else None

    def about(self, recording: str | None, plan: str | None) -> Self:
        """Without those that were made on another recording or plan. Both are given as digests."""
        changes: dict[str, object] = {"recording": recording, "plan": plan, "placed_on": recording}
        if self.recording != recording:
            changes |= {"teacher": None, "gestures": {}}
        if self.plan != plan:
            changes["steps"] = None
        elif self.steps and self.placed_on not in (None, recording):
            changes["steps"] = tuple(
                x.model_copy(update={"start": None, "skipped": False}) for x in self.steps
            )
        return self.model_copy(update=changes)

    def located(self, utterances: Sequence[Utterance]) -> dict[int, LineFix]:
        """By today's ids. Another recognition may number lines anew, or no longer hear the same words."""
        saying: dict[str, list[Utterance]] = {}
        for line in utterances if self.lines else ():
            saying.setdefault(line.heard or line.text, []).append(line)
        found = {}
        for id, fix in self.lines.items():
            near = [line for line in saying.get(fix.heard, ()) if _at_same_moment(line, fix)]
            if near:
                found[min((abs(line.id - id), line.id) for line in near)[1]] = fix
        return found


NO_CORRECTIONS = Corrections()


def plan_digest(plan: Plan | None) -> str | None:
    return digest([step.title for step in plan.steps]) if plan else None


def _at_same_moment(line: Utterance, fix: LineFix) -> bool:
    return line.start is None or fix.start is None or abs(line.start - fix.start) <= _SAME_MOMENT_SECONDS
