"""A lesson's place in the queue, in words."""

from typing import Literal

from mmtba.lesson import Frozen
from mmtba.report.explaining import explained
from mmtba.report.wording import Wording, percent, phrases
from mmtba.review.library import Lesson
from mmtba.review.queue import Queue
from mmtba.review.runs import Place


class Stage(Frozen):
    name: str
    done: float


class Progress(Frozen):
    state: Literal["idle", "waiting", "running", "failed", "cancelled"]
    message: str | None = None
    stages: tuple[Stage, ...] = ()  # those under way


def progress_of(queue: Queue, lesson: Lesson, say: Wording) -> Progress:
    return progress_at(queue.places().get(lesson.name), say)


def progress_at(place: Place | None, say: Wording) -> Progress:
    if place is None:
        return Progress(state="idle")
    if place.task.state == "failed":
        return Progress(state="failed", message=explained(place.task.error or "", say))
    if place.task.state == "cancelled":
        return Progress(state="cancelled", message=say("queue.cancelled"))
    if place.held and not place.stages:
        return Progress(state="waiting", message=say("queue.held"))
    if place.stages is None:
        return Progress(
            state="waiting", message=say("queue.behind" if place.ahead else "queue.next", n=place.ahead)
        )
    stages = tuple(
        Stage(name=_named(name, say), done=done) for name, done in place.stages.items() if done < 1
    )
    told = " · ".join(f"{stage.name} {percent(stage.done)}" for stage in stages)
    return Progress(state="running", message=told or say("queue.working"), stages=stages)


def _named(stage: str, say: Wording) -> str:
    key = "task.Fetching" if stage.startswith("Fetching ") else f"task.{stage}"
    return say(key) if key in phrases() else stage if say.language == "en" else say("task.other")
