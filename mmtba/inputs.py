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
from mmtba.lesson.job import MAX_ATTEMPT, Job
from mmtba.lesson.store import Store, file_digest
from mmtba.media import notices
from mmtba.media.measures import Measures, identity
from mmtba.media.part_names import in_order, with_sources
from mmtba.media.parts import MAX_PARTS, Part, as_one
from mmtba.models.settings import Settings, load_settings
from mmtba.speech.formats import TRANSCRIPT_SUFFIXES, read_transcript
from mmtba.speech.formats.times import parse_time
from mmtba.vision.naming import checked_point, read_point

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
    to_join: tuple[Part, ...] = ()  # until they are one recording, `media` is only an outline

    @property
    def source(self) -> Path:
        return self.job.source

    @property
    def name(self) -> Path:
        """The source's, as the user knows it."""
        return Path(shown_file_name(self.job.name or self.source.name))


def read_inputs(job: Job, measure: Measures | None = None) -> Inputs:
    job, measure = _as_named(job), measure or Measures()
    source, transcript = job.source, job.transcript
    require_sources(job)
    is_transcript = _is_transcript(source)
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
    parts = () if is_transcript else tuple(Part(path, measure(path, job.sound_track)) for path in job.sources)
    media = as_one(parts) if parts else None
    if media and job.may_be_part:
        media = media.model_copy(update={"warnings": (notices.MAY_BE_PART, *media.warnings)})
    # A chosen track gets a recording of its own, so that every player and clip has that sound.
    must_join = media and (job.parts or media.restarts or (job.sound_track and media.track))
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
        class_video=open_class_video(job.class_video, job.class_offset, media, parse_time, measure),
        teacher=read_point(job.teacher, media)
        if must_join and media and job.teacher
        else checked_point(job.teacher, source, media, settings.vision),
        to_join=parts if must_join else (),
    )


def require_sources(job: Job) -> None:
    if len(job.sources) > MAX_PARTS:
        raise InputError(
            job.source, f"over the limit of {MAX_PARTS} parts", "For a cohort, use `mmtba batch`"
        )
    for path in job.sources:
        require_file(path)
        if path.suffix.lower() in (".docx", ".doc", ".md", ".pdf") and not _is_transcript(path):
            remedy = "Give a plan with --plan, and save a transcript as .txt"
            raise InputError(path, "expected a recording or a transcript", remedy)
        if _is_transcript(path) and job.parts:
            remedy = "Give one transcript of the whole lesson, with --transcript if it has a recording"
            raise InputError(path, "only a recording can come in parts", remedy)
        if _is_transcript(path) and job.sound_track is not None:
            raise InputError("--sound-track", "a transcript has no sound", "Leave it out")


def fingerprint(path: Path, store: Store) -> str:
    """Of the file's bytes, so that a moved or copied recording keeps its saved results."""
    return store.reuse("fingerprint", identity(path), str, lambda: file_digest(path))


def _as_named(job: Job) -> Job:
    """A job that has a name is of copies, and what their originals' names said is in it already."""
    return job if job.name or _is_transcript(job.source) else with_sources(job, in_order(job.sources))


def _is_transcript(path: Path) -> bool:
    return path.suffix.lower() in TRANSCRIPT_SUFFIXES


def _choice(option: str, value: str | None, choices: tuple[Choice, ...]) -> Choice | None:
    chosen = next((choice for choice in choices if choice == str(value).lower()), None)
    if value is not None and chosen is None:
        raise InputError(option, f"{value!r} is not known", f"Use {' or '.join(choices)}")
    return chosen
