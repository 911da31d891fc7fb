"""What the lesson page asks of the server."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from mmtba.lesson import GESTURE_LABELS, Frozen
from mmtba.lesson.review import Edit, Name
from mmtba.lesson.store import digest
from mmtba.report.reviews import Conflict, apply, open_reviewed, sign
from mmtba.report.tables import whose
from mmtba.report.wording import TEMPLATES
from mmtba.review.lesson.correcting import CORRECTIONS, Person, job_to_redo, people_in_picture
from mmtba.review.lesson.describing import Describer
from mmtba.review.lesson.views import Update, files_stamp, update_of
from mmtba.review.pages import page
from mmtba.review.problems import Problem
from mmtba.review.progress import progress_of
from mmtba.review.shell import Say, TheDesk, TheLesson

router = APIRouter()
MAX_EDITS = 20_000  # at once: a gesture for every second of five hours


class Edits(Frozen):
    edits: Annotated[tuple[Edit, ...], Field(min_length=1, max_length=MAX_EDITS)]
    author: Name = ""


class Signing(Frozen):
    name: Name
    revision: int
    report_sha256: str


@router.get("/lessons/{name}/review")
def lesson_page(request: Request, lesson: TheLesson, desk: TheDesk, say: Say) -> Response:
    progress, stamp = progress_of(desk.queue, lesson, say), files_stamp(lesson)
    reviewed = open_reviewed(lesson.folder)
    report = reviewed.report
    return page(
        request,
        "app/lesson/page.html.j2",
        words=("edit.", "gesture.", "speaker.", "step.", "moment.line"),
        lesson=lesson,
        report=report,
        title=whose(report) or report.title,
        gesture_labels=GESTURE_LABELS,
        update=update_of(lesson, reviewed, stamp, progress, say).model_dump(mode="json"),
        # The browser keeps unsent edits under this, and the folder may come to hold another's lesson.
        storage_key=f"{lesson.storage}:{digest(report.trainee)}",
        report_styles=sorted(path.name for path in (TEMPLATES / "sections").glob("*.css")),
    )


@router.get("/api/lessons/{name}/review")
def news(lesson: TheLesson, desk: TheDesk, say: Say, stamp: str = "", report: str = "") -> Update:
    """Asked every few seconds, so what the page has already is neither read nor sent."""
    # In this order: a run that has ended has written its report, and a stamp is never newer than its files.
    progress, now = progress_of(desk.queue, lesson, say), files_stamp(lesson)
    if stamp == now:
        return Update(progress=progress)
    return update_of(lesson, open_reviewed(lesson.folder), now, progress, say, known_report=report)


@router.post("/api/lessons/{name}/edits")
def edit(given: Edits, lesson: TheLesson, desk: TheDesk, say: Say) -> Response:
    corrections = [each for each in given.edits if each.field in CORRECTIONS]
    # One that could never reach the report would keep the review from being signed.
    if any(each.value is not None for each in corrections):
        job_to_redo(lesson)
    try:
        reviewed = apply(lesson.folder, given.edits, given.author)
    except Conflict as conflict:
        assert conflict.edit
        versions = Describer(open_reviewed(lesson.folder), say).versions(conflict.edit, conflict.current)
        return JSONResponse({"error": say("problem.conflict"), "conflict": versions.model_dump()}, 409)
    if corrections:  # also when they were taken back, as a run with them may be under way
        desk.queue.recompute(lesson)
    desk.changed()
    return JSONResponse({"revision": reviewed.review.revision})


@router.post("/api/lessons/{name}/sign")
def sign_off(given: Signing, lesson: TheLesson, desk: TheDesk) -> Response:
    if not given.name:
        raise Problem("no_name")
    try:
        reviewed = sign(lesson.folder, given.name, given.revision, given.report_sha256)
    except Conflict as conflict:
        raise Problem("unseen_changes", 409) from conflict
    desk.changed()
    return JSONResponse({"revision": reviewed.review.revision})


@router.get("/api/lessons/{name}/people")
def people(lesson: TheLesson, time: Annotated[float, Field(ge=0, allow_inf_nan=False)]) -> list[Person]:
    return people_in_picture(lesson, time)
