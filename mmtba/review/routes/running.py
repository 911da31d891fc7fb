"""Watching, cancelling and retrying the work on a lesson."""

from fastapi import APIRouter

from mmtba.review.progress import Progress, progress_of
from mmtba.review.shell import AnyLesson, Say, TheDesk

router = APIRouter(prefix="/api/lessons/{name}")


@router.get("/progress")
def progress(lesson: AnyLesson, desk: TheDesk, say: Say) -> Progress:
    return progress_of(desk.queue, lesson, say)


@router.post("/cancel")
def cancel(lesson: AnyLesson, desk: TheDesk, say: Say) -> Progress:
    desk.queue.cancel(lesson)
    return progress_of(desk.queue, lesson, say)


@router.post("/retry")
def retry(lesson: AnyLesson, desk: TheDesk, say: Say) -> Progress:
    desk.playback.stop(lesson.folder)
    desk.queue.retry(lesson)
    return progress_of(desk.queue, lesson, say)


@router.post("/dismiss")
def dismiss(lesson: AnyLesson, desk: TheDesk, say: Say) -> Progress:
    desk.queue.dismiss(lesson)
    return progress_of(desk.queue, lesson, say)
