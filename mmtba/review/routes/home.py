"""The list of lessons."""

from collections import Counter
from itertools import groupby
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.responses import RedirectResponse

from mmtba.lesson import Frozen
from mmtba.report.cohort.groups import grouped
from mmtba.report.wording import Wording
from mmtba.review.cohort_files import cohort_of
from mmtba.review.desk import Desk
from mmtba.review.library import Lesson, readable
from mmtba.review.overview import PAGE_ROWS, Show, listed, stamp_of, to_review, work_of
from mmtba.review.pages import page, rendered, root_of
from mmtba.review.progress import Progress, progress_at
from mmtba.review.shell import Say, TheDesk

_SUGGESTED = 3

router = APIRouter()


class View(Frozen):
    q: str = ""
    show: Show = "all"
    page: int = 1


class News(Frozen):
    stamp: str
    html: str | None  # None while the stamp holds
    progress: dict[str, Progress]


def _view(q: str = "", show: Show = "all", page: int = 1) -> View:
    return View(q=q, show=show, page=page)


@router.get("/")
def home(request: Request, desk: TheDesk, say: Say, view: Annotated[View, Depends(_view)]) -> Response:
    name = readable(desk.library.root.name)
    return page(
        request, "app/home.html.j2", ("home.",), name=name, stamp=stamp_of(desk), **_shown(desk, view, say)
    )


@router.get("/api/home")
def news(
    request: Request, desk: TheDesk, say: Say, view: Annotated[View, Depends(_view)], stamp: str = ""
) -> News:
    now = stamp_of(desk)
    return News(
        stamp=now,
        html=None if now == stamp else rendered(request, "app/home-parts.html.j2", **_shown(desk, view, say)),
        progress={name: progress_at(place, say) for name, place in desk.queue.places().items()},
    )


@router.get("/lessons/{name}/next")
def next_lesson(request: Request, name: str, desk: TheDesk, say: Say) -> Response:
    """The unsigned one after it, so that a lesson can be left for later; or the first, once it is signed."""
    names = [row.lesson.folder for row in to_review(grouped(cohort_of(desk.library).lessons, say))]
    at = names.index(name) if name in names else None
    others = names if at is None else names[at + 1 :] + names[:at]
    path = f"{_lesson(desk, others[0]).url}/review" if others else "/"
    return RedirectResponse(root_of(request) + path, 303)


def _lesson(desk: Desk, name: str) -> Lesson:
    return Lesson(name, desk.library.root / name)


def _shown(desk: Desk, view: View, say: Wording) -> dict[str, Any]:
    """The values of home-parts.html.j2."""
    cohort = cohort_of(desk.library)
    groups, busy = grouped(cohort.lessons, say), desk.queue.places()
    suggested = [row for row in to_review(groups) if row.lesson.folder not in busy][:_SUGGESTED]
    for row in suggested:
        desk.make_ahead(row.lesson.folder)
    rows = listed(groups, view.q, view.show)
    pages = max(1, -(-len(rows) // PAGE_ROWS))
    number = min(max(view.page, 1), pages)
    shown = groupby(rows[(number - 1) * PAGE_ROWS : number * PAGE_ROWS], key=lambda pair: pair[0].number)
    return {
        "view": view.model_copy(update={"page": number}),
        "pages": pages,
        "found": len(rows),
        "total": len(cohort.lessons),
        "signed": Counter(each.status for each in cohort.lessons)["signed"],
        "batch_waiting": sum(each.kind == "waiting" for each in cohort.problems),
        "is_one_report": [each.folder for each in cohort.lessons] == [desk.library.itself.name],
        "work": work_of(desk, cohort, say),
        "suggested": suggested,
        "several_groups": len(groups) > 1,
        "tables": [(groups[number - 1], [row for _, row in pairs]) for number, pairs in shown],
        "url": lambda row: _lesson(desk, row.lesson.folder).url,
    }
