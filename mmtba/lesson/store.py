"""Saved stage results, so that a second run takes seconds and a killed one resumes."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from mmtba.lesson.files import write_text

Value = TypeVar("Value")
_END_BYTES = 1 << 16


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:24]


def ends_digest(path: Path) -> str:
    """Of its size and both ends: quick for any recording, and the same after a move or a backup."""
    with path.open("rb") as file:
        start, size = file.read(_END_BYTES), file.seek(0, os.SEEK_END)
        file.seek(max(0, size - _END_BYTES))
        return hashlib.sha256(b"%d %b%b" % (size, start, file.read())).hexdigest()[:24]


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts)).hexdigest()[:24]


@cache
def contents_digest(*paths: Path) -> str:
    """Of the code or data that a stage is made of: results of an older version are never reused."""
    files = sorted(file for path in paths for file in ([path] if path.is_file() else path.rglob("*")))
    return digest([file_digest(file) for file in files if file.is_file() and "__pycache__" not in file.parts])


@dataclass(frozen=True)
class Store:
    folder: Path
    used: set[Path] = field(default_factory=set)

    def reuse(self, stage: str, inputs: object, kind: type[Value], compute: Callable[[], Value]) -> Value:
        """The saved result for exactly these inputs, or a new one, which is then saved."""
        path = self._path(stage, inputs)
        with suppress(FileNotFoundError, ValidationError):
            return TypeAdapter(kind).validate_json(path.read_bytes())
        return _written(path, kind, compute())

    def saved(self, stage: str, inputs: object, kind: type[Value]) -> Value | None:
        with suppress(OSError, ValidationError):
            return TypeAdapter(kind).validate_json(self._path(stage, inputs).read_bytes())
        return None

    def save(self, stage: str, inputs: object, kind: type[Value], value: Value) -> None:
        _written(self._path(stage, inputs), kind, value)

    def _path(self, stage: str, inputs: object) -> Path:
        self.used.add(path := self.folder / f"{stage}-{digest(inputs)}.json")
        return path

    def drop_unused(self, but: tuple[str, ...] = ()) -> None:
        """Removes what this run did not ask for, except the results of the named stages."""
        for path in self.folder.glob("*"):
            if path.is_file() and path not in self.used and not path.name.startswith(but):
                path.unlink()


def _written(path: Path, kind: type[Value], value: Value) -> Value:
    write_text(path, TypeAdapter(kind).dump_json(value).decode())
    return value
