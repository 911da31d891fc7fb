"""The job that made a report, kept beside it so that a correction can be applied from the folder alone.

The plan and transcript are copied, and the recording is there already, so the folder may move and the
originals may go. Rubrics, graphs, models and a second camera's video are named by their paths.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, read_json, replacing, shown_file_name, write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import file_digest

KEPT = ".mmtba-inputs"
_JOB = "job.json"
_LARGEST_COPY = 50 * MEGABYTE  # a larger source is a recording that could not be placed
_REMEDY = "Run `mmtba evaluate` or `mmtba batch` on this lesson once more"


@contextmanager
def keeping_job(job: Job, folder: Path, recording: str | None) -> Iterator[None]:
    """Around writing the report. A run that is killed in between leaves no job, rather than another's."""
    folder = folder.absolute()

    def copied(path: Path) -> Path:
        copy = Path(KEPT, file_digest(path), shown_file_name(path.name))
        if not (folder / copy).exists():
            with replacing(folder / copy) as scratch:
                shutil.copyfile(path, scratch)
        return copy

    whole = job.absolute()
    is_small = recording is None and whole.source.stat().st_size < _LARGEST_COPY
    kept = replace(
        whole,
        source=Path(recording) if recording else copied(job.source) if is_small else whole.source,
        name=shown_file_name(job.name or job.source.name),
        plan=tuple(
            path.relative_to(folder) if path.parent == folder else copied(path) for path in whole.plan
        ),
        transcript=job.transcript and copied(job.transcript),
        class_video=whole.class_video and _from(folder, whole.class_video),
    )
    text = json.dumps({"format_version": 1, "job": asdict(kept)}, default=Path.as_posix, indent=1)
    record = folder / KEPT / _JOB
    if record.exists() and record.read_text(encoding="utf-8") != text:
        record.unlink()
    yield
    write_text(record, text)
    used = {folder / path.parent for path in (kept.source, kept.transcript, *kept.plan) if path}
    for copy in record.parent.iterdir():
        if copy.is_dir() and copy not in used:
            shutil.rmtree(copy)


def kept_job(folder: Path) -> Job:
    """Raises InputError where there is none, as beside a report of release 0.2."""
    record = folder / KEPT / _JOB
    if not record.is_file():
        raise InputError(folder, "the files that this report was made from are not on record", _REMEDY)
    data = read_json(record, _REMEDY)
    if not isinstance(data, dict) or data.get("format_version") != 1:
        raise InputError(record, "another version of mmtba wrote this", _REMEDY)
    try:
        job = TypeAdapter(Job).validate_python(data.get("job"))
    except ValidationError as error:
        raise InputError(record, "this file is damaged", _REMEDY) from error
    return replace(
        job,
        source=folder / job.source,
        plan=tuple(folder / path for path in job.plan),
        transcript=job.transcript and folder / job.transcript,
        class_video=job.class_video and folder / job.class_video,
    )


def _from(folder: Path, path: Path) -> Path:
    return path.relative_to(folder) if path.is_relative_to(folder) else path
