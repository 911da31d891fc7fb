"""The report, exactly as report.json holds it."""

from typing import Literal

from pydantic import JsonValue

from mmtba.lesson.base import Frozen, Language
from mmtba.lesson.board import BoardState
from mmtba.lesson.body import Gesture, GestureModelUsed
from mmtba.lesson.classroom import Classroom
from mmtba.lesson.concepts import Coherence, Concept, ConceptMap, Coverage, Subject, Topic
from mmtba.lesson.crossings import Crossings
from mmtba.lesson.judgement import Judgement
from mmtba.lesson.patterns import TalkPatterns
from mmtba.lesson.scores import Dimension, Feedback
from mmtba.lesson.steps import LinkedPlan, LinkedStep
from mmtba.lesson.talk import Utterance


class Recording(Frozen):
    file: str  # relative to the report's folder, with forward slashes
    has_picture: bool
    has_sound: bool


class NotMeasured(Frozen):
    what: str
    why: str


class Failure(Frozen):
    stage: str
    error: str


class Method(Frozen):
    """The model or rules that one stage used."""

    stage: str
    model: str
    note: str = ""  # how far its results have been checked


class Digests(Frozen):
    """Equal where two reports had the same. None where there was none, and in a report of release 0.2."""

    source: str | None = None
    plan: str | None = None  # of its steps' titles, before any correction
    corrections: str | None = None
    rubric: str | None = None
    models: str | None = None  # this release, and all that was chosen to run, whether it had work or not


class Provenance(Frozen):
    version: str
    profile: str
    inputs: tuple[str, ...]  # file names, without folders
    methods: tuple[Method, ...]
    settings: dict[str, JsonValue]  # flat, with dotted keys such as "speech.beam_size"
    rubric: str | None = None  # its name
    digests: Digests = Digests()


class Report(Frozen):
    format_version: Literal[1] = 1
    title: str
    trainee: str | None = None
    attempt: int | None = None
    language: Language | None  # the lesson's; None when nothing was said and none was named
    report_language: Language  # of comments, warnings and the page
    duration: float | None
    recording: Recording | None
    class_recording: Recording | None = None  # on the clock that `classroom.second_camera` gives
    dimensions: tuple[Dimension, ...]
    grades: dict[str, float] = {}  # noqa: RUF012  (the lowest score that earns each)
    strengths: tuple[Feedback, ...]
    changes: tuple[Feedback, ...]
    judgement: Judgement | None = None  # None when no judge was heard
    subject: Subject | None
    subject_name: str | None = None
    topic: Topic | None
    concepts: tuple[Concept, ...]
    coverage: Coverage | None
    coherence: Coherence | None = None
    concept_map: ConceptMap | None = None
    plan: LinkedPlan | None
    plan_mismatch: bool = False  # the plan is another lesson's, and was set aside
    phases: tuple[LinkedStep, ...] = ()  # found from the talk alone, when no plan's steps were linked
    talk: TalkPatterns | None = None
    utterances: tuple[Utterance, ...]
    replaced: tuple[Utterance, ...] = ()  # as they were heard and numbered, those that a trainer corrected
    gestures: tuple[Gesture, ...]
    gesture_model: GestureModelUsed | None = None  # None for the shipped one
    boards: tuple[BoardState, ...] | None = None  # None when the picture was not read
    classroom: Classroom | None = None  # None when there is no picture
    crossings: Crossings | None = None  # None without a class in view
    not_measured: tuple[NotMeasured, ...]
    warnings: tuple[str, ...]
    failures: tuple[Failure, ...]
    provenance: Provenance

    @property
    def removed_lines(self) -> tuple[Utterance, ...]:
        kept = {line.origin for line in self.utterances if not line.added}
        return tuple(line for line in self.replaced if line.text and line.id not in kept)
