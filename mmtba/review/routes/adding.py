"""Uploads, new lessons, and a lesson's files."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from pydantic import Field
from starlette.requests import ClientDisconnect

from mmtba.design.formats.pictures import SUFFIXES as PICTURE_SUFFIXES
from mmtba.knowledge.exchange import read_graphs
from mmtba.knowledge.exchange.subjects import SHIPPED_SUBJECTS, subject_names
from mmtba.lesson import Frozen, InputError, Text
from mmtba.lesson.job import Job
from mmtba.media.parts import MAX_HOURS
from mmtba.models.settings import load_settings
from mmtba.review.deleting import delete_lesson
from mmtba.review.library import readable
from mmtba.review.new_lessons import NewLesson, add_lesson, add_rubric, is_recording
from mmtba.review.options import rubric_choices, usual_options
from mmtba.review.pages import page
from mmtba.review.problems import Problem
from mmtba.review.revising import Revision, revise_lesson
from mmtba.review.shell import AnyLesson, TheDesk
from mmtba.review.sorting import Dropped, Sorted, sort_into_lessons
from mmtba.review.uploads import GIGABYTE, MAX_UPLOAD_BYTES
from mmtba.speech.formats import TRANSCRIPT_SUFFIXES

MAX_FILES = 1000  # dropped at once

router = APIRouter()


class Announced(Frozen):
    name: str = Field(max_length=1000)
    size: int = Field(ge=0)


class Named(Frozen):
    id: str


class Drop(Frozen):
    files: tuple[Dropped, ...] = Field(max_length=MAX_FILES)


class Deleted(Frozen):
    left: tuple[str, ...]


@router.get("/add")
def add_page(request: Request, desk: TheDesk) -> Response:
    usual = usual_options(desk.library, desk.options)
    return page(
        request,
        "app/add.html.j2",
        ("add.", "problem.no_source"),
        job=usual,
        subjects=_subjects(usual),
        rubrics=rubric_choices(desk.library, usual),
        judge=_judge(usual),
        texts=sorted(TRANSCRIPT_SUFFIXES),
        photos=sorted(PICTURE_SUFFIXES),
        limits={"gigabytes": MAX_UPLOAD_BYTES // GIGABYTE, "hours": MAX_HOURS, "files": MAX_FILES},
    )


@router.get("/lessons/{name}/files")
def files_page(request: Request, lesson: AnyLesson, desk: TheDesk) -> Response:
    job = None
    with suppress(InputError):
        job = desk.queue.job_of(lesson)
    return page(
        request,
        "app/files.html.j2",
        ("add.", "files."),
        lesson=lesson,
        title=lesson.folder.name,
        job=job,
        is_recorded=job and is_recording(job.source),
        photos=sorted(PICTURE_SUFFIXES),
        subjects=job and _subjects(job),
        rubrics=job and rubric_choices(desk.library, job),
    )


@router.post("/api/uploads")
def announce(given: Announced, desk: TheDesk) -> Named:
    return Named(id=desk.uploads.announce(given.name, given.size))


@router.put("/api/uploads/{id}", max_body_size=MAX_UPLOAD_BYTES)
async def upload(id: str, request: Request, desk: TheDesk) -> Named:
    try:
        await desk.uploads.receive(id, request.stream())
    except ClientDisconnect:
        raise Problem("upload_gone") from None
    return Named(id=id)


@router.post("/api/uploads/discard")
def discard(ids: list[str], desk: TheDesk) -> None:
    for id in ids:
        desk.uploads.discard(id)


@router.post("/api/uploads/sort")
def sort(given: Drop, desk: TheDesk) -> list[Sorted]:
    return sort_into_lessons(given.files, desk.uploads)


@router.post("/api/rubrics")
def new_rubric(given: Named, desk: TheDesk) -> Named:
    path = add_rubric(desk, given.id)
    return Named(id=f"{path.parent.name}/{path.name}")


@router.post("/api/lessons")
def new_lesson(given: NewLesson, desk: TheDesk) -> Named:
    return Named(id=add_lesson(desk, given).name)


@router.post("/api/lessons/{name}/files")
def revise(given: Revision, lesson: AnyLesson, desk: TheDesk) -> None:
    revise_lesson(desk, lesson, given)


@router.delete("/api/lessons/{name}")
def delete(lesson: AnyLesson, desk: TheDesk) -> Deleted:
    return Deleted(left=tuple(map(readable, delete_lesson(desk, lesson))))


def _subjects(job: Job) -> dict[str, Text]:
    with suppress(InputError):
        return SHIPPED_SUBJECTS | subject_names(read_graphs(job.graph))
    return dict(SHIPPED_SUBJECTS)


def _judge(job: Job) -> str | None:
    """Its name, without any secret. Settings that cannot be read are refused when a lesson is added."""
    with suppress(InputError):
        judge = load_settings(job.config).judge.named(job.judge)
        return judge and _without_secrets(judge)
    return None


def _without_secrets(judge: str) -> str:
    return (urlsplit(judge).hostname or "") if "://" in judge else Path(judge).name
