"""What the timeline and the classroom section share: a class's name, and where a state held."""

from dataclasses import dataclass
from typing import Literal

from mmtba.lesson.classes import NAMES, Family
from mmtba.lesson.classroom import Classroom
from mmtba.report.moments import Moments, Span
from mmtba.report.wording import Wording

Who = Literal["teacher", "students"]


@dataclass(frozen=True)
class Named:
    """A class's name never goes anywhere without how far it can be trusted."""

    name: str
    status: str
    standing: str  # the status in words


def named(classroom: Classroom, family: Family, name: str, say: Wording) -> Named:
    standing = classroom.standing(family, name)
    status = standing.status if standing else "not_measured"
    return Named(NAMES[family][name][say.language], status, say(f"class.{status}"))


def state_spans(classroom: Classroom, who: Who, moments: Moments) -> dict[str, list[Span]]:
    found: dict[str, list[Span]] = {name: [] for name in NAMES[who]}
    for span in classroom.teacher if who == "teacher" else classroom.students:
        found[span.state].append(Span(span.start, span.end, moments.at(span.start)))
    return found
