"""Makes one recording, in the output folder, of a lesson that came in parts or with a chosen sound track."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mmtba import corrections
from mmtba.inputs import Inputs, fingerprint
from mmtba.lesson.job import Job
from mmtba.lesson.store import Store, file_digest
from mmtba.media.measures import identity
from mmtba.report.folder import STAGES, copy_name


def joined_job(inputs: Inputs, folder: Path, progress: Callable[[float], None]) -> Job:
    """The same job, of the joined file. Newer code does not join anew: corrections are tied to its bytes."""
    store = Store(folder / STAGES)
    of_parts = [fingerprint(part.path, store) for part in inputs.to_join]
    key = of_parts, inputs.job.sound_track
    contents = store.saved("joined", key, str)
    corrections.own_review(inputs, folder, [*of_parts, contents or ""])
    if contents is None or not _is_there(contents, folder, store):
        contents = _join(inputs, folder, progress)
        store.save("joined", key, str, contents)
        store.save("fingerprint", identity(_place(contents, folder)), str, contents)
    return replace(inputs.job, source=_place(contents, folder), parts=(), sound_track=None)


def _place(contents: str, folder: Path) -> Path:
    return folder / copy_name(Path("joined.mp4"), contents)


def _is_there(contents: str, folder: Path, store: Store) -> bool:
    with suppress(OSError):
        return contents.isalnum() and fingerprint(_place(contents, folder), store) == contents
    return False


def _join(inputs: Inputs, folder: Path, progress: Callable[[float], None]) -> str:
    from mmtba.media.joining import join

    scratch = folder / STAGES / "joining"
    shutil.rmtree(scratch, ignore_errors=True)  # what a killed run left
    scratch.mkdir()
    try:
        join(inputs.to_join, made := scratch / "joined.mp4", progress)
        target = _place(contents := file_digest(made), folder)
        target.parent.mkdir(exist_ok=True)
        made.replace(target)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    progress(1)
    return contents
