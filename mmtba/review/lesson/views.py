"""What the page shows. The timeline, the transcript and the evidence come from the report's own templates."""

from dataclasses import dataclass, field
from functools import lru_cache

from jinja2 import Environment
from pydantic import JsonValue

from mmtba.lecture import MOVE_NAMES
from mmtba.lesson import Frozen, GestureLabel, Report
from mmtba.lesson.classes import NAMES
from mmtba.lesson.corrections import MAX_STEPS
from mmtba.lesson.review import REVIEW_FILE, Editable
from mmtba.lesson.reviewed import Reviewed, Status
from mmtba.lesson.talk import Speaker
from mmtba.report.html import report_environment
from mmtba.report.moments import Moments
from mmtba.report.reviews import values_of
from mmtba.report.wording import Wording
from mmtba.review.lesson.correcting import why_no_corrections
from mmtba.review.lesson.figures import Figure, FoundStep, figures, found_steps
from mmtba.review.lesson.history import entries
from mmtba.review.library import Lesson
from mmtba.review.progress import Progress

_PARTS = ("heading", "grading", "checks", "findings", "history", "summary")


class ReportView(Frozen):
    """Large, and sent only when the report has changed."""

    sha256: str
    source: str | None  # the digest of the recording or transcript
    timeline: str  # HTML, like `transcript`
    transcript: str
    duration: float | None
    heard: list[tuple[str, Speaker, float | None]]  # each line's words, speaker and start before corrections
    replaced: list[int]  # those of them that the report has corrections to
    places: list[tuple[int, int]]  # by utterance
    gestures: dict[int, GestureLabel]  # by second
    steps: list[FoundStep]
    figures: list[Figure]
    judged: bool
    failed: list[str]  # stages, by name


class ReviewView(Frozen):
    stamp: str
    revision: int
    status: Status
    outdated: bool
    no_corrections: str | None  # why none can be made
    values: dict[Editable, dict[str, JsonValue]]
    steps: list[JsonValue] | None  # the program's, to edit, unless the report may have the trainer's
    max_steps: int = MAX_STEPS
    parts: dict[str, str]  # HTML, by the name of its place on the page


class Update(Frozen):
    """None stands for what the page has already."""

    progress: Progress
    review: ReviewView | None = None
    report: ReportView | None = None


@dataclass(frozen=True)
class _Known:
    sha256: str
    report: Report = field(compare=False)


def files_stamp(lesson: Lesson) -> str:
    """Changes whenever the report or the review is replaced."""
    stats = (path.stat() for name in ("report.json", REVIEW_FILE) if (path := lesson.file(name)))
    return "-".join(f"{stat.st_ino:x}.{stat.st_mtime_ns:x}.{stat.st_size:x}" for stat in stats)


def update_of(
    lesson: Lesson, reviewed: Reviewed, stamp: str, progress: Progress, say: Wording, known_report: str = ""
) -> Update:
    environment = _environment(_Known(reviewed.report_sha256, reviewed.report), say)
    values, no_corrections = values_of(reviewed), why_no_corrections(lesson, say)
    shown = {
        "reviewed": reviewed,
        "review": reviewed.review,
        "entries": entries(reviewed, values, say),
        "class_names": NAMES["edunet"],
        "no_corrections": no_corrections,
    }
    has_hers = reviewed.corrections.steps or reviewed.awaits_drafted_steps
    review = ReviewView(
        stamp=stamp,
        revision=reviewed.review.revision,
        status=reviewed.status,
        outdated=reviewed.outdated,
        no_corrections=no_corrections,
        values=values,
        steps=None if has_hers else [step.model_dump(mode="json") for step in reviewed.steps],
        parts={name: environment.get_template(f"app/lesson/{name}.html.j2").render(shown) for name in _PARTS},
    )
    report = None if known_report == reviewed.report_sha256 else _report_view(reviewed, environment, say)
    return Update(progress=progress, review=review, report=report)


def _report_view(reviewed: Reviewed, environment: Environment, say: Wording) -> ReportView:
    report = reviewed.report
    moments = Moments(report, say)
    return ReportView(
        sha256=reviewed.report_sha256,
        source=report.provenance.digests.source,
        timeline=environment.get_template("app/lesson/timelines.html.j2").render(),
        transcript=environment.get_template("sections/transcript.html.j2").render(),
        duration=report.duration,
        heard=[(line.text, line.speaker, line.start) for line in reviewed.heard],
        replaced=[line.id for line in report.replaced],
        places=[line.place for line in report.utterances],
        gestures={each.second: each.label for each in report.gestures},
        steps=found_steps(report, moments, say),
        figures=figures(report, moments, say),
        judged=report.judgement is not None,
        failed=[say.name("stage", failure.stage) for failure in report.failures],
    )


@lru_cache(maxsize=2)
def _environment(known: _Known, say: Wording) -> Environment:
    """It lays out the timeline, which need not be done again each time that a comment is saved."""
    return report_environment(known.report, MOVE_NAMES, say.language)
