"""Progress on standard error: bars in a terminal, and a line now and then in a log."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_SECONDS_BETWEEN_LINES = 15


@dataclass
class Pace:
    """Time left, from the pace since the start.

    Speech workers finish their batches together, so the pace between the latest reports, which rich goes by,
    promises a small part of the real wait.
    """

    started: float
    ends: float | None = None
    logged: float = -math.inf

    def note(self, done: float, now: float) -> None:
        self.ends = self.started + (now - self.started) / done if 0 < done < 1 else None

    def left(self, now: float) -> str:
        if self.ends is None or self.ends <= now:
            return ""
        return f"about {roughly(self.ends - now)} left"

    def __str__(self) -> str:
        """Read at each redraw, so that a bar counts down between reports."""
        return self.left(time.monotonic())


def roughly(seconds: float) -> str:
    if seconds < 90:
        return f"{math.ceil(seconds)} s"
    return f"{seconds / 60:.0f} min" if seconds < 2 * 3600 else f"{seconds / 3600:.1f} h"


def new_bars() -> "Progress":
    """Each task needs a `pace`. They are disabled where standard error is no terminal."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TextColumn("{task.fields[pace]}"),
    )
    return bars.Progress(*columns, console=console, disable=not console.is_terminal)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, float], None]]:
    tasks: dict[str, tuple[TaskID, Pace]] = {}
    with new_bars() as shown:

        def update(name: str, done: float) -> None:
            now = time.monotonic()
            if name not in tasks:
                pace = Pace(now)
                tasks[name] = shown.add_task(name, total=1, pace=pace), pace
            task, pace = tasks[name]
            pace.note(done, now)
            shown.update(task, completed=done)
            if shown.disable and done < 1 and now > pace.logged + _SECONDS_BETWEEN_LINES:
                pace.logged = now
                print(f"{name}: {done:.0%}, {pace.left(now)}".removesuffix(", "), file=sys.stderr)

        yield update
