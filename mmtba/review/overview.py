"""What the home page shows: work under way, what to review next, and a page of the lessons."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from mmtba.lesson.batch import RECORD
from mmtba.lesson.store import digest
from mmtba.lesson.text import plain
from mmtba.report.cohort import Cohort
from mmtba.report.cohort.groups import Group, Row
from mmtba.report.explaining import cause
from mmtba.report.wording import Wording
from mmtba.review.desk import Desk
from mmtba.review.library import Lesson
from mmtba.review.progress import Progress, progress_at

Show = Literal["all", "unsigned", "signed"]
PAGE_ROWS = 50


@dataclass(frozen=True)
class Work:
    """A lesson that is being evaluated, or that needs help to be."""

    lesson: Lesson
    progress: Progress
    can_retry: bool = True
    can_open: bool = True  # its files
    can_dismiss: bool = False  # and keep the report that it has
    ahead: int = 0


def stamp_of(desk: Desk) -> str:
    """Changes when the page must be made again. It is asked for every second, so it opens no lesson."""
    times = []
    for path in (desk.library.root, desk.library.root / RECORD):
        with suppress(OSError):
            times.append(path.stat().st_mtime_ns)
    states = [(name, place.task.state, place.stages is None) for name, place in desk.queue.places().items()]
    return digest(desk.cohort_files.changes, times, states)


def work_of(desk: Desk, cohort: Cohort, say: Wording) -> list[Work]:
    """What runs comes first, then what needs her, then what waits."""
    library, work = desk.library, dict[str, Work]()
    known = {each.folder for each in cohort.lessons} | {each.name for each in cohort.problems}
    for lesson in library.lessons(but=known):
        work[lesson.name] = Work(lesson, Progress(state="cancelled", message=say("home.unfinished")), False)
    for problem in cohort.problems:
        if problem.kind in ("failed", "ambiguous"):
            found, message = library.find(problem.name), cause(problem, say)
            lesson = found or Lesson(problem.name, library.root / problem.name)
            can_retry = bool(found and (problem.job or lesson.has_report))
            work[lesson.name] = Work(
                lesson, Progress(state="failed", message=message), can_retry, bool(found)
            )
    for name, place in desk.queue.places().items():
        if found := library.find(name):
            work[name] = Work(found, progress_at(place, say), can_dismiss=found.has_report, ahead=place.ahead)
    order = ("running", "failed", "cancelled", "waiting", "idle")
    return sorted(work.values(), key=lambda each: (order.index(each.progress.state), each.ahead))


def to_review(groups: Sequence[Group]) -> list[Row]:
    """The unsigned lessons, those that most need an eye first."""
    return sorted(
        (row for group in groups for row in group.rows if row.lesson.status != "signed"), key=_urgency
    )


def listed(groups: Sequence[Group], query: str, show: Show) -> list[tuple[Group, Row]]:
    """Every word of the query must occur. Case, width and Traditional characters do not matter."""
    words = plain(query).split()

    def fits(row: Row) -> bool:
        each = row.lesson
        about = (each.folder, each.title, each.trainee, each.topic, each.subject, each.signed_by)
        text = plain(" ".join(filter(None, about))) if words else ""
        return show in ("all", "signed" if each.status == "signed" else "unsigned") and all(
            x in text for x in words
        )

    return [(group, row) for group in groups for row in sorted(filter(fits, group.rows), key=_urgency)]


def _urgency(row: Row) -> tuple[bool, float]:
    return row.lesson.status == "signed", -sum(reason.weight for reason in row.reasons)
