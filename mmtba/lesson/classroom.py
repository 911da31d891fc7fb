"""What the class and the teacher did over time. Pupils are counts here: never a box, a track or a name."""

from collections.abc import Mapping
from typing import Literal

from mmtba.lesson.base import Frozen, Gap, Text
from mmtba.lesson.classes import (
    ACCUSING,
    AccusingClass,
    BoxClass,
    EduNetClass,
    Family,
    StudentState,
    TeacherState,
)

Camera = Literal["main", "class"]  # `class` is the recording given with --class-video
Status = Literal["validated", "not_validated", "not_measured"]

# A report lists a gap once by these words, whichever stage names it.
PUPILS = Text(en="What the pupils did", zh="学生的课堂行为")
NO_TEACHER = Text(en="No teacher was found in the picture.", zh="画面中未找到教师。")


class Look(Frozen):
    """One picture in which the pupils were counted. Its time is on the main recording's clock."""

    time: float
    camera: Camera = "main"
    pupils: int  # in view; 0 where the camera showed something else, and then nothing is counted
    counts: Mapping[BoxClass, int] = {}  # a class that was looked for and not seen is left out
    # The question, by utterance id, that this look was taken for. Such looks lean towards raised hands, so
    # shares of the lesson come from the others, or from the spans.
    after: int | None = None


class TeacherSpan(Frozen):
    """Where no span covers a time, the teacher was not seen."""

    start: float
    end: float
    state: TeacherState


class StudentSpan(Frozen):
    """Where no span covers a time, the class was not seen."""

    start: float
    end: float
    state: StudentState


class Window(Frozen):
    """The EduNet classes found in one stretch. Never an accusing one: those are `Classroom.moments`."""

    start: float
    end: float
    teacher: tuple[EduNetClass, ...] | None  # None where the teacher was not seen
    students: tuple[EduNetClass, ...] | None  # None where the class was not seen


class Standing(Frozen):
    """How far one class can be trusted in this report."""

    family: Family
    name: str
    status: Status  # `validated`: measured on real data that it was not fitted to
    note: Text  # the figure and its data; or how it is found, unchecked; or why it is not measured
    model: str | None = None  # the user's own, where that gave the class


class Moment(Frozen):
    """A model's suspicion, for the trainer to check. It is no finding until they confirm it."""

    id: str  # of its class and start alone, so that a confirmation outlives a second run
    start: float
    end: float
    name: AccusingClass
    confidence: float
    model: str
    camera: Camera = "main"

    @staticmethod
    def id_of(name: AccusingClass, start: float) -> str:
        return f"{ACCUSING[name]}-{int(start)}"


class SecondCamera(Frozen):
    """Second s of its own recording is second s + offset of the main one."""

    file: str  # its name, without folders
    offset: float
    found_by: Literal["sound", "given"]
    confidence: float | None = None  # 0..1, where found by sound
    start: float  # the part of the main recording that it covers
    end: float


class Classroom(Frozen):
    in_view: bool  # a class was seen. If not, there are no looks or student spans, and `gaps` says why
    pupils: int | None = None  # how many are usually in view
    looks: tuple[Look, ...] = ()
    teacher: tuple[TeacherSpan, ...] = ()
    students: tuple[StudentSpan, ...] = ()
    windows: tuple[Window, ...] = ()
    standings: tuple[Standing, ...] = ()  # one for every class of every family
    moments: tuple[Moment, ...] = ()
    second_camera: SecondCamera | None = None
    gaps: tuple[Gap, ...] = ()
    warnings: tuple[Text, ...] = ()

    def standing(self, family: Family, name: str) -> Standing | None:
        return next((each for each in self.standings if (each.family, each.name) == (family, name)), None)

    def measures(self, family: Family, name: str) -> bool:
        """If so, a class that is absent was looked for and not found."""
        standing = self.standing(family, name)
        return standing is not None and standing.status != "not_measured"
