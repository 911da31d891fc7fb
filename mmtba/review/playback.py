"""Which file the browser plays for a recording. Each copy is made in a process of its own."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import av

from mmtba.lesson import Frozen
from mmtba.lesson.files import write_text
from mmtba.lesson.store import ends_digest
from mmtba.media.container import probe
from mmtba.media.playable import make_playable, picture_plays, type_as_is
from mmtba.report.folder import PLAYABLE
from mmtba.review.background import Background

_RECIPE = 1


class _Verdict(Frozen):
    format_version: Literal[1] = 1
    copy_type: str | None  # None: the recording is fine as it is


@dataclass(frozen=True)
class Playable:
    """`path` may be the recording itself while a better copy is on its way."""

    path: Path | None
    media_type: str | None
    done: float | None = None  # of that copy
    error: str | None = None


class Playback:
    def __init__(self) -> None:
        # What she is waiting for does not queue behind what is made ahead.
        self._wanted, self._ahead = ThreadPoolExecutor(2), ThreadPoolExecutor(1)
        self._making: dict[Path, Background[None]] = {}
        self._lock = threading.Lock()

    def playable(self, folder: Path, recording: Path, original: bool = False) -> Playable:
        copy = _copy_of(folder, recording)
        if (verdict := _verdict(copy)) and verdict.copy_type and not original:
            return Playable(copy, verdict.copy_type)
        as_is = _type_as_is(recording)
        meanwhile = recording if as_is else None
        if verdict:
            return Playable(meanwhile, as_is)
        making = self._start(self._wanted, recording, copy)
        return Playable(meanwhile, as_is, making.done, making.error)

    def make_ahead(self, folder: Path, recordings: Sequence[Path]) -> None:
        for recording in recordings:
            copy = _copy_of(folder, recording)
            if not _verdict(copy) and not (_type_as_is(recording) and picture_plays(recording)):
                self._start(self._ahead, recording, copy)

    def stop(self, folder: Path | None = None) -> None:
        """For one lesson, or all. A copy that failed is then tried anew."""
        with self._lock:
            ending = [
                self._making.pop(copy) for copy in list(self._making) if folder in (None, copy.parent.parent)
            ]
        for making in ending:
            making.call_off()
        for making in ending:
            making.end()

    def _start(self, pool: ThreadPoolExecutor, recording: Path, copy: Path) -> Background[None]:
        with self._lock:
            making = self._making.get(copy)
            if making and making.future.done():
                is_due = not making.error and not _verdict(copy)  # somebody removed it
            else:
                is_due = making is None or (pool is self._wanted and making.future.cancel())
            if making is None or is_due:
                making = self._making[copy] = Background()
                making.start(pool, partial(_make, recording, copy))
            return making


def _copy_of(folder: Path, recording: Path) -> Path:
    return folder / PLAYABLE / f"{ends_digest(recording)}-{_RECIPE}"


def _verdict(copy: Path) -> _Verdict | None:
    with suppress(OSError, ValueError):
        verdict = _Verdict.model_validate_json(copy.with_suffix(".json").read_bytes())
        is_there = copy.is_file() and copy.resolve() == copy
        if verdict.copy_type is None or (is_there and verdict.copy_type in ("video/mp4", "video/webm")):
            return verdict
    return None


def _type_as_is(recording: Path) -> str | None:
    try:
        return type_as_is(recording)
    except av.FFmpegError:
        return None


def _make(recording: Path, copy: Path, progress: Callable[[float], None]) -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # lessons and pages come first
    media = probe(recording)  # first, so that nothing is made for a lesson that has been deleted
    if copy.parent.is_symlink():
        copy.parent.unlink()
    copy.parent.mkdir(exist_ok=True)
    scratch = copy.with_suffix(".part")  # a fixed name, so that the next try replaces what a killed one left
    scratch.unlink(missing_ok=True)
    try:
        made = make_playable(recording, media, scratch, progress)
        if not recording.exists():  # another has taken its place meanwhile
            return
        if made:
            scratch.replace(copy)
    finally:
        scratch.unlink(missing_ok=True)
    write_text(copy.with_suffix(".json"), _Verdict(copy_type=made).model_dump_json())
