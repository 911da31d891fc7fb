"""The two errors that reach users as one line."""

from pathlib import Path


class InputError(ValueError):
    """A file or option that the user must correct. The message gives file, place, problem and remedy."""

    def __init__(self, source: Path | str, problem: str, remedy: str, place: str | None = None) -> None:
        super().__init__(f"{source}{f', {place}' if place else ''}: {problem}. {remedy}.")
        self._parts = source, problem, remedy, place

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process."""
        return InputError, self._parts


class StageError(RuntimeError):
    """A stage could not run, for a reason that the message explains."""


def one_line(error: BaseException) -> str:
    """Our own errors explain themselves; a library's needs its type beside it."""
    message = " ".join(str(error).split())
    return message if isinstance(error, InputError | StageError) else f"{type(error).__name__}: {message}"
