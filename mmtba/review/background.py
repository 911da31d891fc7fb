"""Work in a process of its own, which a page can watch and the app can end."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from typing import Generic, TypeVar

from mmtba.lesson import StageError
from mmtba.lesson.errors import one_line
from mmtba.models.child import Progress, run_in_child

Result = TypeVar("Result")


class Background(Generic[Result]):
    future: Future[Result]

    def __init__(self) -> None:
        self.done = 0.0
        self._stop = threading.Event()

    def start(self, pool: Executor, work: Callable[[Progress], Result]) -> None:
        self.future = pool.submit(run_in_child, work, self._note)

    @property
    def error(self) -> str | None:
        failure = self.future.done() and not self.future.cancelled() and self.future.exception()
        return one_line(failure) if failure else None

    def call_off(self) -> bool:
        """Whether it had not begun."""
        self._stop.set()
        return self.future.cancel()

    def end(self) -> None:
        """When it returns, the process is gone."""
        if not self.call_off():
            wait([self.future])

    def _note(self, done: float) -> None:
        if self._stop.is_set():  # raising here ends the process
            raise StageError("stopped")
        self.done = done
