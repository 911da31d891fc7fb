"""What a route can ask for: the app's parts, the lesson that its path names, and the trainer's language."""

from typing import Annotated

from fastapi import Depends, Request

from mmtba.report.wording import Wording
from mmtba.review.desk import Desk
from mmtba.review.library import Lesson
from mmtba.review.pages import wording
from mmtba.review.problems import Problem


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]
Say = Annotated[Wording, Depends(wording)]


def _any_lesson(name: str, desk: TheDesk) -> Lesson:
    if lesson := desk.library.find(name):
        return lesson
    raise Problem("no_lesson", 404)


AnyLesson = Annotated[Lesson, Depends(_any_lesson)]  # from {name} in the route's path


def _reported_lesson(lesson: AnyLesson) -> Lesson:
    if not lesson.has_report:
        raise Problem("no_report", 404)
    return lesson


TheLesson = Annotated[Lesson, Depends(_reported_lesson)]  # one that has a report
