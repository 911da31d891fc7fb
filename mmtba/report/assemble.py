"""Gathers the stages' results into one report."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mmtba.lesson import (
    Media,
    Provenance,
    Recording,
    Report,
    Text,
    Transcript,
)
from mmtba.lesson.text import clock
from mmtba.report.gaps import not_measured, unscored
from mmtba.report.results import Results

_CALLS_ITSELF_A_PLAN = re.compile(
    r"^(?:lesson plan|教学设计|教案)\s*[:：–—-]+|[\s:：–—-]*(?:\blesson plan|的?教学设计|的?教案)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Heading:
    """What the report holds that no stage found."""

    name: str  # its title, unless the plan has one
    trainee: str | None = None
    attempt: int | None = None
    recording: Recording | None = None
    class_recording: Recording | None = None
    dimensions: Mapping[str, Text] = field(default_factory=dict)
    grades: Mapping[str, float] = field(default_factory=dict)


def lesson_duration(media: Media | None, transcript: Transcript) -> float | None:
    """A transcript may go on past a recording of part of the lesson."""
    ends = [u.end for u in transcript.utterances if u.end is not None] + ([media.duration] if media else [])
    return max(ends, default=None)


def assemble(results: Results, heading: Heading, provenance: Provenance) -> Report:
    language, media, transcript = results.language, results.media, results.transcript
    grounding, alignment, classroom = results.grounding, results.alignment, results.classroom
    assessment = results.assessment or unscored(results, heading.dimensions)
    topic = grounding.topic if grounding else None
    # The page shows the first above the grades, so those that bear most on the grades come first.
    warnings = [
        *(text for part in (media, alignment, results.plan) if part for text in part.warnings),
        *results.unused_corrections,
        *_overrun(media, transcript),
        *results.gesture_warnings,
        *transcript.warnings,
        *(classroom.warnings if classroom else ()),
    ]
    return Report(
        title=_lesson_title(results) or heading.name,
        trainee=heading.trainee,
        attempt=heading.attempt,
        language=transcript.language,
        report_language=language,
        duration=lesson_duration(media, transcript),
        recording=heading.recording,
        class_recording=heading.class_recording,
        dimensions=assessment.dimensions,
        grades=dict(heading.grades),
        strengths=assessment.strengths,
        changes=assessment.changes,
        subject=grounding.subject if grounding else None,
        subject_name=grounding.subject_name if grounding else None,
        topic=topic,
        concepts=grounding.concepts if grounding else (),
        coverage=grounding.coverage if grounding else None,
        coherence=grounding.coherence if grounding else None,
        concept_map=grounding.concept_map if grounding else None,
        plan=alignment.plan if alignment else None,
        plan_mismatch=bool((alignment and alignment.mismatch) or (grounding and grounding.plan_mismatch)),
        phases=results.phases,
        classroom=classroom,
        crossings=results.crossings,
        boards=results.boards,
        talk=results.talk,
        utterances=transcript.utterances,
        replaced=transcript.replaced,
        gestures=results.gestures or (),
        gesture_model=results.gesture_model,
        not_measured=not_measured(results, assessment),
        warnings=tuple(dict.fromkeys(text[language] for text in warnings)),
        failures=results.failures,
        provenance=provenance,
    )


def _lesson_title(results: Results) -> str:
    """From the plan, less the words that would head the report as if it were the plan."""
    if not results.plan or (results.alignment and results.alignment.mismatch):
        return ""
    return _CALLS_ITSELF_A_PLAN.sub("", results.plan.title or "").strip()


def _overrun(media: Media | None, transcript: Transcript) -> Iterator[Text]:
    last = transcript.utterances[-1].start if transcript.utterances else None
    if media and last and last > media.duration:
        spoken, recorded = clock(last), clock(media.duration)
        yield Text(
            en=f"The transcript runs to {spoken}, but the recording ends at {recorded}. "
            "Check that both are of one lesson.",
            zh=f"转写稿到 {spoken} 为止，而录像在 {recorded} 已结束。请核对两者是否为同一节课。",
        )
