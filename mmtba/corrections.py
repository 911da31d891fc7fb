"""Lays a trainer's corrections over what was perceived, so that later stages run on them."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mmtba.gestures.labelling import Labelled
from mmtba.inputs import Inputs
from mmtba.lesson import InputError, Plan, PlanStep, Text, Transcript
from mmtba.lesson.corrections import Corrections, plan_digest
from mmtba.lesson.lines import Places, located, rewritten
from mmtba.lesson.review import REVIEW_FILE, Review
from mmtba.lesson.revised import UPLOADED
from mmtba.lesson.text import person, plain
from mmtba.report.folder import RECORDINGS
from mmtba.report.kept import KEPT
from mmtba.report.reviews import read_review
from mmtba.report.saved import read_report

_OTHER_RECORDING = Text(
    en="The trainer's corrections to the teacher and gestures are not used, as the recording has changed.",
    zh="录像已更换，指导教师对教师人选和手势的更正未被采用。",
)
_OTHER_PLAN = Text(
    en="The trainer's corrections to the steps are not used, as the plan has changed.",
    zh="教案已更换，指导教师对教学环节的更正未被采用。",
)
_OTHER_TIMES = Text(
    en="The steps' boundaries that the trainer set are not used, as the recording or transcript has changed.",
    zh="录像或转写稿已更换，指导教师设定的环节边界未被采用。",
)


def own_review(inputs: Inputs, folder: Path, contents: Container[str]) -> Review | None:
    """Call it before any slow work, as it refuses to put one lesson under the review of another.

    `contents` are the fingerprints of the lesson's source, and of its parts.
    """
    review = read_review(folder)
    if review and (other := _other_lesson(review, inputs, folder, contents)):
        problem = f"it is the review of another lesson, {other}"
        raise InputError(folder / REVIEW_FILE, problem, "Choose another folder, or move it away")
    return review


def with_review(inputs: Inputs, folder: Path, contents: str) -> Inputs:
    if (review := own_review(inputs, folder, [contents])) is None:
        return inputs
    fixed = review.corrections
    return replace(inputs, corrections=fixed, teacher=fixed.about(contents, None).teacher or inputs.teacher)


def _other_lesson(review: Review, inputs: Inputs, folder: Path, contents: Container[str]) -> str | None:
    """A file may be saved again, in any format. But anyone's may be called lesson.mp4."""
    source, source_digest, trainee = review.source, review.source_digest, review.trainee
    if source is None:  # it was written by hand, about the report beside it
        with suppress(InputError):
            report = read_report(folder)
            source, trainee = next(iter(report.provenance.inputs), None), report.trainee
            source_digest = report.provenance.digests.source
    if source is None or source_digest in contents or _is_put_there(inputs.source, folder):
        return None
    if trainee and inputs.job.trainee and person(trainee) != person(inputs.job.trainee):
        return f"{source} by {trainee}"
    return None if plain(Path(source).stem) == plain(inputs.name.stem) else source


def _is_put_there(source: Path, folder: Path) -> bool:
    """By the app, when the trainer replaced the lesson's recording or transcript."""
    return any(source.absolute().is_relative_to(folder.absolute() / x) for x in (RECORDINGS, KEPT, UPLOADED))


def fitting(
    fixed: Corrections, contents: str, plan: Plan | None, words: Transcript
) -> tuple[Corrections, tuple[Text, ...]]:
    """Those that are about today's recording, plan and words, in today's ids, and a warning for the rest."""
    kept = fixed.about(contents, plan_digest(plan))
    found = located(fixed.lines, words.utterances)
    lines, warnings = tuple(fix.model_copy(update={"id": id}) for id, fix in found.items() if id >= 0), []
    if lost := len(found) - len(lines):
        warnings.append(
            Text(
                en=f"The transcript has changed, so {lost} of the trainer's corrections to it are not used.",
                zh=f"转写稿已变化，指导教师的 {lost} 处更正未被采用。",
            )
        )
    if (kept.teacher, kept.gestures) != (fixed.teacher, fixed.gestures):
        warnings.append(_OTHER_RECORDING)
    if kept.steps != fixed.steps:
        warnings.append(_OTHER_TIMES if kept.steps else _OTHER_PLAN)
    kept = kept.model_copy(update={"lines": lines})
    return kept if words.timed or not words.utterances else _with_steps_at_ids(kept, words), tuple(warnings)


def _with_steps_at_ids(fixed: Corrections, words: Transcript) -> Corrections:
    if not fixed.steps:
        return fixed
    places = Places(in_words(fixed, words).utterances)
    steps = (
        step
        if step.start is None
        else step.model_copy(update={"start": float(places.id_of(int(step.start), step.part)), "part": 0})
        for step in fixed.steps
    )
    return fixed.model_copy(update={"steps": tuple(steps)})


def in_words(fixed: Corrections, words: Transcript) -> Transcript:
    return rewritten(words, {fix.id: fix for fix in fixed.lines})


def in_gestures(fixed: Corrections, labelled: Labelled) -> Labelled:
    gestures = (
        each.model_copy(update={"label": label, "confidence": 1.0, "action": None, "corrected": True})
        if (label := fixed.gestures.get(each.second))
        else each
        for each in labelled.gestures
    )
    return labelled.model_copy(update={"gestures": tuple(gestures)})


def in_plan(fixed: Corrections, plan: Plan | None) -> Plan | None:
    if not fixed.steps:
        return plan
    plan, steps = plan or Plan(title=None, steps=()), []
    unused = list(plan.steps)  # titles may repeat
    for fix in fixed.steps:
        if read := next((step for step in unused if step.title == fix.was), None):
            unused.remove(read)
        content = read.content if read else ""
        steps.append(PlanStep(title=fix.title, planned_minutes=fix.planned_minutes, content=content))
    # Its warnings were about how the steps had been read.
    return plan.model_copy(update={"steps": tuple(steps), "warnings": ()})
