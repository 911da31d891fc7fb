"""A task while it runs or waits."""

import threading
import time
from dataclasses import dataclass, field

from mmtba.batch.worker import Worker
from mmtba.review.tasks import Task

QUICK_SECONDS = 20.0


@dataclass
class Run:
    task: Task
    worker: Worker
    started: float = field(default_factory=time.monotonic)
    stages: dict[str, float] = field(default_factory=dict)
    stop: threading.Event = field(default_factory=threading.Event)

    @property
    def slow(self) -> bool:
        return self.task.kind != "quick" or time.monotonic() - self.started > QUICK_SECONDS

    def note(self, stage: str, done: float) -> None:
        self.stages = self.stages | {stage: done}


@dataclass(frozen=True)
class Place:
    """Where a lesson is in the queue."""

    task: Task
    stages: dict[str, float] | None  # None unless it is running
    ahead: int
    held: bool  # by another program, such as `mmtba batch`
