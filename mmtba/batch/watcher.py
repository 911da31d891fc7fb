"""How a batch tells its caller what it is doing."""

from mmtba.batch.survey import Batch, Task


class Watcher:
    """Override what you want to hear of. Only `progress` is called from other threads."""

    def checking(self, done: float) -> None:
        """The share of the lessons whose files have been opened."""

    def surveyed(self, batch: Batch) -> None:
        """The pairing and the estimate, before any slow work."""

    def progress(self, lesson: Task, stage: str, done: float) -> None:
        """The share of one stage that is done."""

    def ended(self, lesson: Task) -> None:
        """With its new status."""

    def notice(self, message: str) -> None:
        """A wait, a second try, or a file that could not be written."""
