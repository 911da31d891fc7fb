"""A trainer's corrections to what was heard, seen and read. Stages run again on them."""

from typing import Annotated, Self

from pydantic import Field

from mmtba.lesson.base import Frozen
from mmtba.lesson.body import GestureLabel, TeacherPoint
from mmtba.lesson.lines import Line, LineFix
from mmtba.lesson.plan import Plan
from mmtba.lesson.store import digest

MAX_STEPS = 60


class StepFix(Frozen):
    title: Line
    planned_minutes: float | None = Field(default=None, gt=0, le=240)
    was: str | None = None  # its title in the plan as read, whose content it keeps
    start: float | None = Field(default=None, ge=0)  # seconds; untimed, the origin of its first line
    part: int = Field(default=0, ge=0)  # of that line
    skipped: bool = False

    @property
    def is_placed(self) -> bool:
        return self.skipped or self.start is not None


class Corrections(Frozen):
    lines: tuple[LineFix, ...] = ()
    teacher: TeacherPoint | None = None
    gestures: dict[int, GestureLabel] = {}  # noqa: RUF012
    recording: str | None = None  # the digest of the one that `teacher` and `gestures` are about
    steps: Annotated[tuple[StepFix, ...], Field(min_length=1, max_length=MAX_STEPS)] | None = None
    plan: str | None = None  # the digest of the one that `steps` replaces
    placed_on: str | None = None  # the digest of the recording or transcript that the steps were placed in

    @property
    def digest(self) -> str | None:
        """None when nothing is corrected."""
        lines = sorted(digest(fix.as_edited) for fix in self.lines)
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
                x.model_copy(update={"start": None, "part": 0, "skipped": False}) for x in self.steps
            )
        return self.model_copy(update=changes)


NO_CORRECTIONS = Corrections()


def plan_digest(plan: Plan | None) -> str | None:
    return digest([step.title for step in plan.steps]) if plan else None
