"""The job that made a report, kept beside it so that a correction can be applied from the folder alone.

The plan and transcript are copied, and the recordings are there already, so the folder may move and the
originals may go. Rubrics, graphs and models are named by their paths.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mmtba.lesson import InputError, Report
from mmtba.lesson.files import MEGABYTE, replacing, shown_file_name, write_text
from mmtba.lesson.job import Job
from mmtba.lesson.json_files import read_json
from mmtba.lesson.store import file_digest
from mmtba.models.named_sources import refuse_strange_sources

KEPT = ".mmtba-inputs"
_JOB, _EARLIER = "job.json", "job-before.json"
_LARGEST_COPY = 50 * MEGABYTE  # a larger source is a recording that could not be placed
_REMEDY = "Run `mmtba evaluate` or `mmtba batch` on this lesson once more"


@contextmanager
def keeping_job(job: Job, folder: Path, report: Report) -> Iterator[None]:
    """Around writing the report. A run that is killed in between leaves no job, rather than another's."""
    folder = folder.absolute()

    def copied(path: Path) -> Path:
        copy = Path(KEPT, file_digest(path), shown_file_name(path.name))
        if not (folder / copy).exists():
            with replacing(folder / copy) as scratch:
                shutil.copyfile(path, scratch)
        return copy

    whole, recording, second = job.absolute(), report.recording, report.class_recording
    is_small = recording is None and whole.source.stat().st_size < _LARGEST_COPY
    kept = replace(
        whole,
        source=Path(recording.file) if recording else copied(job.source) if is_small else whole.source,
        name=shown_file_name(job.name or job.source.name),
        plan=tuple(
            path.relative_to(folder) if path.parent == folder else copied(path) for path in whole.plan
        ),
        transcript=job.transcript and copied(job.transcript),
        class_video=Path(second.file) if second else whole.class_video,
        class_name=shown_file_name(job.class_name or job.class_video.name) if job.class_video else None,
    )
    text = json.dumps({"format_version": 1, "job": asdict(kept)}, default=Path.as_posix, indent=1)
    record = folder / KEPT / _JOB
    earlier = record.with_name(_EARLIER)
    with replacing(record) as scratch:
        write_text(scratch, text)
        if is_new := record.exists() and record.read_bytes() != scratch.read_bytes():
            record.replace(earlier)
        try:
            yield
        except OSError:  # as on a full disk, where the earlier report stays
            if is_new:
                earlier.replace(record)
            raise
    earlier.unlink(missing_ok=True)
    used = {folder / path.parent for path in (kept.source, kept.transcript, *kept.plan) if path}
    for copy in record.parent.iterdir():
        if copy.is_dir() and copy not in used:
            shutil.rmtree(copy)


def kept_job(folder: Path) -> Job:
    """To run, or to take options from. Raises InputError unless that is safe."""
    job = job_on_record(folder)
    refuse_strange_sources(job, folder)
    return job


def job_on_record(folder: Path, or_earlier: bool = False) -> Job:
    """Raises InputError where there is none, as beside a report of release 0.2.

    With `or_earlier`, the one that a killed run was replacing will do, though the report may not be its own.
    """
    record = folder / KEPT / _JOB
    if or_earlier and not record.exists():
        record = record.with_name(_EARLIER)
    if not record.is_file():
        raise not_on_record(folder)
    data = read_json(record)
    if not isinstance(data, dict) or data.get("format_version") != 1:
        raise InputError(record, "another version of mmtba wrote this", _REMEDY)
    try:
        job = TypeAdapter(Job).validate_python(data.get("job"))
    except ValidationError as error:
        raise InputError(record, "this file is damaged", _REMEDY) from error
    return job.from_folder(folder)


def not_on_record(folder: Path) -> InputError:
    return InputError(folder, "the files that this report was made from are not on record", _REMEDY)
