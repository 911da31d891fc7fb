"""One lesson to evaluate: its files, and the options of `mmtba evaluate`."""

import os
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

_MAY_BE_FILES = ("rubric", "config", "judge")  # or else a shipped name, a model's name or an address


@dataclass(frozen=True)
class Job:
    source: Path
    plan: tuple[Path, ...] = ()
    transcript: Path | None = None
    subject: str | None = None
    graph: tuple[Path, ...] = ()
    language: str | None = None
    report_language: str | None = None
    rubric: str | None = None
    config: str | None = None
    asr: str | None = None
    judge: str | None = None
    gesture_model: Path | None = None
    teacher: str | None = None
    class_video: Path | None = None
    class_offset: str | None = None
    classroom_model: tuple[str, ...] = ()
    trainee: str | None = None
    attempt: int | None = None
    no_copies: bool = False  # its recordings stay where they are
    name: str | None = None  # the source's, where it is a copy under another
    class_name: str | None = None  # likewise

    @classmethod
    def of(cls, source: str | os.PathLike[str], **options: Any) -> Self:
        """From values as callers give them: text for a path, one file for several, None for no choice."""
        kinds = {field.name: field.type for field in fields(cls)}
        given = {name: value for name, value in options.items() if value is not None}
        return cls(Path(source), **{name: _as(kinds.get(name), value) for name, value in given.items()})

    def absolute(self) -> Self:
        """The same job, from any working folder."""
        changes: dict[str, Any] = {}
        for field in fields(self):
            value = getattr(self, field.name)
            if field.name in _MAY_BE_FILES or isinstance(value, Path):
                changes[field.name] = _absolute(value, may_be_folder=field.name == "judge")
            elif isinstance(value, tuple):
                changes[field.name] = tuple(map(_absolute, value))
        return replace(self, **changes)

    def from_folder(self, folder: Path) -> Self:
        """For a job that was stored with its paths from that folder, which may have moved since."""
        return replace(
            self,
            source=folder / self.source,
            plan=tuple(folder / path for path in self.plan),
            transcript=self.transcript and folder / self.transcript,
            class_video=self.class_video and folder / self.class_video,
            graph=tuple(folder / path for path in self.graph),
            gesture_model=self.gesture_model and folder / self.gesture_model,
        )


def _as(kind: object, value: Any) -> Any:
    several = [value] if isinstance(value, str | os.PathLike) else value
    if kind == tuple[Path, ...]:
        return tuple(map(Path, several))
    if kind == tuple[str, ...]:
        return tuple(map(str, several))
    return Path(value) if kind == Path | None else str(value) if kind == str | None else value


def _absolute(value: Path | str | None, may_be_folder: bool = False) -> Path | str | None:
    if isinstance(value, Path):
        return value.absolute()
    is_there = os.path.exists if may_be_folder else os.path.isfile
    is_file = value not in (None, "", "cpu", "gpu", "none") and is_there(str(value))
    return str(Path(str(value)).absolute()) if is_file else value
