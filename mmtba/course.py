"""The concepts and steps that a lesson went through. Either stage may disown the plan, so they run as one."""

from dataclasses import dataclass

from mmtba.design import align, find_phases
from mmtba.design.linking.by_hand import with_boundaries
from mmtba.inputs import Inputs
from mmtba.knowledge import ground
from mmtba.lecture import Extent
from mmtba.lesson import Alignment, BoardState, Gesture, Grounding, Language, LinkedStep, Plan, Written
from mmtba.lesson.corrections import StepFix
from mmtba.stages import Stages


@dataclass(frozen=True)
class Course:
    grounding: Grounding | None
    plan: Plan | None
    alignment: Alignment | None
    phases: tuple[LinkedStep, ...]  # where no step of a plan was taught

    @property
    def steps(self) -> tuple[LinkedStep, ...]:
        return self.phases or (self.alignment.plan.steps if self.alignment else ())


@dataclass(frozen=True)
class CourseFinder:
    inputs: Inputs
    stages: Stages
    extent: Extent  # talk about the lesson is no source of its concepts, and no part of any step
    duration: float | None
    lesson_language: Language
    report_language: Language
    gestures: tuple[Gesture, ...]
    boards: tuple[BoardState, ...]

    def find(self, plan: Plan | None, is_trainees: bool, fixes: tuple[StepFix, ...]) -> Course:
        """A plan that is not the trainee's is made of the phases that a trainer corrected."""
        is_pinned = any(step.is_placed for step in fixes)
        grounding = self._concepts(plan if is_trainees else None)
        if is_pinned and _disowns(grounding):  # the trainer has found its steps in the lesson
            grounding = self._concepts(None)
        alignment = self._link(plan, grounding) if plan else None
        if is_pinned and alignment:
            lesson = self.extent.lesson, self.duration, self.extent.start
            alignment = self.stages.call("plan", with_boundaries, alignment, fixes, *lesson)
        if alignment and alignment.mismatch and not _disowns(grounding):
            grounding = self._concepts(None)
        taught = tuple(step for step in alignment.plan.steps if step.status == "taught") if alignment else ()
        if alignment and not is_trainees:  # they are still no plan to score against
            return Course(grounding, None, None, taught or self._phases())
        return Course(grounding, plan, alignment, () if taught else self._phases())

    @property
    def _encoding(self) -> Stages:
        """For the stages that run the text encoder."""
        return self.stages.on(self.inputs.settings.talk.device)

    def _concepts(self, plan: Plan | None) -> Grounding | None:
        written = [Written(text=line, time=state.time) for state in self.boards for line in state.added]
        about = self.inputs.subject, self.lesson_language, written, self.inputs.graphs
        return self.stages.call("concepts", ground, self.extent.lesson, plan, *about)

    def _link(self, plan: Plan, grounding: Grounding | None) -> Alignment | None:
        return self._encoding.call(
            "plan",
            align,
            plan,
            self.extent.lesson,
            self.duration,
            _disowns(grounding),
            self.extent.start,
            grounding=grounding,
            gestures=self.gestures,
            board_changes=self._board_changes(),
        )

    def _phases(self) -> tuple[LinkedStep, ...]:
        lesson = self.extent.lesson, self.duration, self.extent.start, self.report_language
        found = self._encoding.call(
            "phases", find_phases, *lesson, gestures=self.gestures, board_changes=self._board_changes()
        )
        return found or ()

    def _board_changes(self) -> list[float]:
        return [state.time for state in self.boards if state.replaced]


def _disowns(grounding: Grounding | None) -> bool:
    return bool(grounding and grounding.plan_mismatch)
