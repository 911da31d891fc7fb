"""One lesson to evaluate: its files, and the options of `mmtba evaluate`."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from mmtba.lesson.errors import InputError

MAX_ATTEMPT = 999
File = str | os.PathLike[str]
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
    # These are left out of its repr, by which a batch of release 0.3 knows a lesson that has not changed.
    parts: tuple[Path, ...] = field(default=(), repr=False)  # of its recording, after `source`
    sound_track: int | None = field(default=None, repr=False)
    may_be_part: bool = field(default=False, repr=False)  # of a lesson whose other files were not given

    @classmethod
    def of(cls, source: File | Sequence[File], **options: Any) -> Self:
        """From values as callers give them: text for a path, one file for several, None for no choice."""
        if not (files := _as(tuple[Path, ...], source)):
            raise InputError("input", "no file was given", "Name a recording or a transcript")
        kinds = {each.name: each.type for each in fields(cls)}
        given = {name: _as(kinds.get(name), value) for name, value in options.items() if value is not None}
        return cls(files[0], parts=files[1:], **given)

    @property
    def sources(self) -> tuple[Path, ...]:
        return self.source, *self.parts

    @property
    def files(self) -> tuple[Path, ...]:
        """The lesson's own."""
        return tuple(filter(None, (*self.sources, self.class_video, self.transcript, *self.plan)))

    def absolute(self) -> Self:
        """The same job, from any working folder."""
        changes: dict[str, Any] = {}
        for name, value in vars(self).items():
            if name in _MAY_BE_FILES or isinstance(value, Path):
                changes[name] = _absolute(value, may_be_folder=name == "judge")
            elif isinstance(value, tuple):
                changes[name] = tuple(map(_absolute, value))
        return replace(self, **changes)

    def from_folder(self, folder: Path) -> Self:
        """For a job that was stored with its paths from that folder, which may have moved since."""
        return replace(
            self,
            source=folder / self.source,
            parts=tuple(folder / path for path in self.parts),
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
