"""Opens every lesson's files before any slow work starts. It runs in a worker, as a decoder may crash."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from mmtba.batch.worker import Outcome, Tell, Worker
from mmtba.lesson import InputError, Media, StageError
from mmtba.lesson.files import DATA, require_file
from mmtba.lesson.job import Job
from mmtba.lesson.office import require_office_file
from mmtba.lesson.text import spoken_minutes
from mmtba.media.parts import MAX_HOURS
from mmtba.models.named_sources import remember_sources

_THOROUGH_SECONDS = 15  # plans and transcripts after that are only opened, and are read in their turn
_PATIENCE_SECONDS = 300
_USUAL_MINUTES = 15


@dataclass(frozen=True)
class Checked:
    error: str | None = None
    sound: float = 0  # seconds to transcribe
    picture: float = 0  # seconds to watch
    minutes: float = 0  # of talk
    photos: int = 0  # of its plan, to read
    thorough: bool = True
    saved: bool = False  # its speech and vision are, so they will take no time


def check_all(options: Job, jobs: Sequence[Job], on_progress: Callable[[float], None]) -> list[Checked]:
    """Raises InputError for an option that is wrong for every lesson."""
    with closing(Worker(patience=_PATIENCE_SECONDS)) as worker:
        if isinstance(wrong := worker.call(partial(_wrong_option, options)), Outcome):
            raise StageError(f"the options could not be checked ({wrong.message})")
        if wrong:
            raise wrong
        remember_sources(options)  # here, as the lessons may run under another account or not at all
        results: list[Checked] = []
        started = time.monotonic()
        for job in jobs:
            checked = worker.call(partial(_check, job, time.monotonic() < started + _THOROUGH_SECONDS))
            if isinstance(checked, Outcome):
                checked = Checked(f"Its files could not be opened ({checked.message}). Save them again.")
            results.append(checked)
            on_progress(len(results) / len(jobs))
        return results


def _wrong_option(options: Job, tell: Tell) -> InputError | None:
    """Tried on a lesson that is known to be sound."""
    from mmtba.inputs import read_inputs
    from mmtba.vision.naming import read_point

    example = DATA / "examples" / ("en/lesson.mp4" if options.classroom_model else "zh/transcript.srt")
    try:
        read_inputs(replace(options, source=example, teacher=None, class_offset=None, sound_track=None))
        if options.teacher:
            read_point(options.teacher, Media(duration=MAX_HOURS * 3600, picture_stream=0, sound_stream=None))
    except InputError as error:
        return error
    return None


def _check(job: Job, thorough: bool, tell: Tell) -> Checked:
    from mmtba.design.reading import open_plan
    from mmtba.speech.formats import TRANSCRIPT_SUFFIXES, read_transcript

    is_transcript = job.source.suffix.lower() in TRANSCRIPT_SUFFIXES
    written = job.source if is_transcript else job.transcript
    try:
        if job.subject:
            _require_subject(job.subject, job.graph)
        lengths = [] if is_transcript else list(map(_lengths, job.sources))
        sound, picture = sum(heard for heard, _ in lengths), sum(seen for _, seen in lengths)
        picture += _lengths(job.class_video)[1] if job.class_video else 0
        for path in filter(None, (written, *job.plan)):
            (require_office_file if _is_office_file(path) else require_file)(path)
        read = read_transcript(written) if written and thorough else None
        timed = read.timed if read else written and written.suffix in (".srt", ".vtt")
        photos = len(open_plan(job.plan).photos) if thorough and job.plan else 0
    except InputError as error:
        return Checked(str(error))
    minutes = sum(spoken_minutes(x.text) for x in read.utterances) if read else sound / 60
    if written and not read:
        minutes = minutes or _USUAL_MINUTES
    return Checked(
        None, 0 if timed else sound, picture, minutes, photos, thorough or not (written or job.plan)
    )


def _is_office_file(path: Path) -> bool:
    """A PDF that was only renamed is still read."""
    require_file(path)
    with path.open("rb") as file:
        return path.suffix.lower() in (".docx", ".xlsx") and not file.read(5).startswith(
            (b"%PDF", b"\x89", b"\xff")
        )


@cache
def _require_subject(subject: str, graphs: tuple[Path, ...]) -> None:
    from mmtba.knowledge.exchange import read_graphs, subject_called

    subject_called(subject, read_graphs(graphs), "the roster's subject")


def _lengths(path: Path) -> tuple[float, float]:
    """Of sound and picture, by the header. Reading a faculty's videos through would take hours."""
    import av

    from mmtba.media.container import measure
    from mmtba.media.opening import opened, picture_stream

    require_file(path)
    try:
        with opened(path) as container:
            seconds = (container.duration or 0) / av.time_base
            heard, seen = bool(container.streams.audio), picture_stream(container) is not None
    except av.FFmpegError:
        seconds = 0
    if not (
        0 < seconds <= MAX_HOURS * 3600 and (heard or seen)
    ):  # the full reading measures it, or says why not
        media = measure(path)
        seconds, heard, seen = (
            media.duration,
            media.sound_stream is not None,
            media.picture_stream is not None,
        )
    return seconds * heard, seconds * seen
