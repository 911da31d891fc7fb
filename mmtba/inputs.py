"""Reads and checks everything the user named, before any slow work starts."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar, get_args

from mmtba.classroom.plugin import Plugin
from mmtba.classroom.plugins import open_models
from mmtba.classroom.second_camera import ClassVideo, open_class_video
from mmtba.design.reading import PlanSource, open_plan
from mmtba.gestures.labelling import GestureModel, open_model
from mmtba.knowledge.exchange import read_graphs, subject_called
from mmtba.knowledge.strands import Graphs
from mmtba.lecture import Rubric, load_rubric
from mmtba.lecture.coding.adapter import Adapter, load_adapter
from mmtba.lecture.judge import Judge, choose_judge
from mmtba.lesson import InputError, Language, Media, Subject, Transcript
from mmtba.lesson.body import TeacherPoint
from mmtba.lesson.corrections import NO_CORRECTIONS, Corrections
from mmtba.lesson.files import require_file, shown_file_name
from mmtba.lesson.job import Job
from mmtba.lesson.store import Store, file_digest
from mmtba.models.settings import Settings, load_settings
from mmtba.speech.formats import TRANSCRIPT_SUFFIXES, read_transcript
from mmtba.speech.formats.times import parse_time
from mmtba.vision.naming import checked_point

MAX_ATTEMPT = 999
Choice = TypeVar("Choice", bound=str)


@dataclass(frozen=True)
class Inputs:
    job: Job
    media: Media | None  # None when the source is a transcript
    transcript: Transcript | None
    plan: PlanSource | None
    subject: Subject | None
    graphs: Graphs  # the user's own
    language: Language | None
    report_language: Language | None
    rubric: Rubric
    settings: Settings
    talk_adapter: Adapter
    judge: Judge | None
    gesture_model: GestureModel
    teacher: TeacherPoint | None
    class_video: ClassVideo | None
    classroom_models: tuple[Plugin, ...]
    corrections: Corrections = NO_CORRECTIONS

    @property
    def source(self) -> Path:
        return self.job.source

    @property
    def name(self) -> Path:
        """The source's, as the user knows it."""
        return Path(shown_file_name(self.job.name or self.source.name))


def read_inputs(job: Job) -> Inputs:
    source, transcript = job.source, job.transcript
    require_file(source)
    is_transcript = source.suffix.lower() in TRANSCRIPT_SUFFIXES
    if not is_transcript and source.suffix.lower() in (".docx", ".doc", ".md", ".pdf"):
        raise InputError(
            source,
            "expected a recording or a transcript",
            "Give a plan with --plan, and save a transcript as .txt",
        )
    if is_transcript and transcript is not None:
        raise InputError(
            source, "this is a transcript already", "Give a recording, or leave out --transcript"
        )
    if job.attempt is not None and not 1 <= job.attempt <= MAX_ATTEMPT:
        raise InputError(
            "--attempt", f"{job.attempt} is not from 1 to {MAX_ATTEMPT}", "Count attempts from 1"
        )
    written = source if is_transcript else transcript
    settings = load_settings(job.config, job.asr)
    if settings.speech.engine == "whisperx" and find_spec("whisperx") is None:
        raise InputError("--asr whisperx", "WhisperX is not installed", "Run `python3 install.py --whisperx`")
    media = None if is_transcript else _probe(source)
    graphs = read_graphs(job.graph)
    return Inputs(
        job=job,
        subject=None if job.subject is None else subject_called(job.subject, graphs),
        graphs=graphs,
        language=_choice("--language", job.language, get_args(Language)),
        report_language=_choice("--report-language", job.report_language, get_args(Language)),
        settings=settings,
        judge=choose_judge(settings.judge, job.judge),
        talk_adapter=load_adapter(settings.talk.adapter),
        rubric=load_rubric(None if job.rubric is None else Path(job.rubric)),
        plan=open_plan(job.plan) if job.plan else None,
        transcript=None if written is None else read_transcript(written),
        media=media,
        gesture_model=open_model(job.gesture_model),
        classroom_models=open_models(job.classroom_model, settings),
        class_video=open_class_video(job.class_video, job.class_offset, media, parse_time),
        teacher=checked_point(job.teacher, source, media, settings.vision),
    )


def fingerprint(path: Path, store: Store) -> str:
    """Of the file's bytes, so that a moved or copied recording keeps its saved results."""
    stat = path.stat()
    return store.reuse(
        "fingerprint",
        (stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns),
        str,
        lambda: file_digest(path),
    )


def _probe(path: Path) -> Media:
    from mmtba.media.container import probe  # FFmpeg loads only for recordings

    return probe(path)


def _choice(option: str, value: str | None, choices: tuple[Choice, ...]) -> Choice | None:
    chosen = next((choice for choice in choices if choice == str(value).lower()), None)
    if value is not None and chosen is None:
        raise InputError(option, f"{value!r} is not known", f"Use {' or '.join(choices)}")
    return chosen
