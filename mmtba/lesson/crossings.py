"""What the picture of the class shows at the moments that speech and plan single out."""

from mmtba.lesson.base import Frozen
from mmtba.lesson.classes import StudentState, TeacherState

CIRCULATING: tuple[TeacherState, ...] = ("patrol", "guide")


class HandsAfter(Frozen):
    """One of the teacher's questions. Without a look, nothing is known of the hands: that is not zero."""

    question: int  # an utterance's id
    answered: bool  # a pupil was heard next
    look: float | None = None  # of the looks after it, the time of the one with most hands
    hands: int | None = None
    pupils: int | None = None  # in view at that look

    @property
    def raised(self) -> bool:
        """By a tenth of the class. In a full room, a hand or two at a chin are often taken for raised."""
        return bool(self.hands and 10 * self.hands >= (self.pupils or 0))


class Practice(Frozen):
    """A practice step, or else a stretch in which the class was seen to read, write or discuss."""

    start: float
    end: float
    step: int | None  # index into the plan's steps, or into the phases; None for a stretch that was seen
    sure: bool  # False for a step that is unconfirmed, or whose boundaries are estimates
    seen: float  # seconds in which the teacher was in view
    circulating: float  # of those, walking among the class or bending to a pupil
    longest: tuple[float, float] | None  # the longest such run
    circulated: bool | None  # None when the teacher was out of view too long to say no


class Held(Frozen):
    """One state, within one step."""

    state: StudentState | TeacherState
    seconds: float
    longest: tuple[float, float]


class StepActivity(Frozen):
    step: int  # as in Practice
    sure: bool
    start: float
    seconds: float  # returns to it included
    students: tuple[Held, ...]  # the longest first; empty where the class was not seen
    teacher: tuple[Held, ...]


class Crossings(Frozen):
    """A part is None where the class that it needs was not measured, or the speech has no times."""

    questions: tuple[HandsAfter, ...] | None
    practice: tuple[Practice, ...] | None
    steps: tuple[StepActivity, ...]
