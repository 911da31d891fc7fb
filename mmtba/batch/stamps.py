"""Digests that tell, without reading a recording, whether a lesson's report is still that of its files."""

import os
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from mmtba import __version__
from mmtba.lesson import InputError
from mmtba.lesson.files import DATA
from mmtba.lesson.job import Job
from mmtba.lesson.store import contents_digest, digest, ends_digest
from mmtba.models.settings import load_settings
from mmtba.report.folder import COPIES, REPORTS, STAGES
from mmtba.report.originals import NOTES
from mmtba.report.reviews import read_review

_PRODUCTS = (*REPORTS, "plan.yaml")


def code_stamp() -> str:
    data = (DATA / name for name in ("configs", "knowledge_graphs", "templates"))
    return digest(__version__, contents_digest(Path(__file__).parent.parent, *data))


def options_stamp(options: Job) -> str:
    """Of the rubric, graphs, settings and models that are files or folders."""
    settings = load_settings(options.config, options.asr).model_dump()
    in_settings = [value for part in settings.values() if isinstance(part, dict) for value in part.values()]
    named = [part for value in astuple(options) for part in (value if isinstance(value, tuple) else [value])]
    paths = [
        Path(v) for v in (*named[1:], *in_settings) if isinstance(v, str | Path) and Path(v).is_absolute()
    ]
    return digest([[stat_of(file) for file in (path, *sorted(path.glob("*")))] for path in paths])


def inputs_stamp(job: Job, options: str) -> str:
    files = filter(None, (job.source, job.transcript, job.class_video, *job.plan))
    joined = [ascii(job.parts), list(map(stat_of, job.parts)), job.sound_track]
    return digest(ascii(job), options, list(map(stat_of, files)), *(joined if any(joined[1:]) else ()))


def perception_stamp(job: Job, sample: str, code: str) -> str:
    """For the estimate only: each saved stage has a key of its own."""
    options = job.config, job.asr, job.language, job.teacher, job.gesture_model, job.classroom_model
    return digest(
        sample,
        code,
        ascii((*options, job.parts, job.sound_track)),
        bool(job.transcript),
        bool(job.class_video),
    )


def corrections_stamp(folder: Path) -> str | None:
    """Comments, scores and signatures are no part of it. A review that cannot be read never matches."""
    try:
        review = read_review(folder)
    except InputError:
        return os.urandom(8).hex()
    return review.corrections.digest if review else None


def folder_stamp(folder: Path) -> str:
    recordings = sorted(ascii(path.name) for kind in (COPIES, f"{NOTES}/*") for path in folder.glob(kind))
    return digest([stat_of(folder / name) for name in _PRODUCTS], recordings, (folder / STAGES).is_dir())


def sample(path: Path) -> str:
    """Of its size and both ends. Empty for a file that cannot be read."""
    with suppress(OSError, ValueError):
        if path.is_file():
            return ends_digest(path)
    return ""


def stat_of(path: Path) -> tuple[int, int, int] | None:
    """A program may put a file's time back, but not the time of that change."""
    try:
        stat = path.stat()
    except (OSError, ValueError):
        return None
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
