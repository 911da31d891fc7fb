"""The stages of one lesson, in order. docs/architecture.md draws the flow."""

from functools import partial

from mmtba import corrections
from mmtba.classroom.crossing import cross
from mmtba.course import CourseFinder
from mmtba.gestures.labelling import Labelled, invitations, label_gestures
from mmtba.inputs import Inputs
from mmtba.lecture import Extent, assess, find_extent, label_moves
from mmtba.lecture.patterns import measure_talk
from mmtba.lesson import Alignment, Language, Plan, Track, Transcript
from mmtba.lesson.store import contents_digest
from mmtba.lesson.text import language_of
from mmtba.models import embeddings
from mmtba.perception import Perceived, perceive
from mmtba.report.assemble import lesson_duration
from mmtba.report.results import Results
from mmtba.stages import PACKAGE, Stages, fetch
from mmtba.watching import watch_class


def analyse(
    inputs: Inputs, plan: Plan | None, perceived: Perceived, stages: Stages, contents: str
) -> Results:
    fixed, unused = corrections.fitting(inputs.corrections, contents, plan, perceived.words)
    words, planned = corrections.in_words(fixed, perceived.words), plan is not None
    plan = corrections.in_plan(fixed, plan)
    lesson_language = words.language or _language_without_speech(inputs, plan)
    language = inputs.report_language or lesson_language

    coded = _moves(inputs, stages, words)
    talk = coded or words
    labelled = _gestures(inputs, stages, perceived.track, talk)
    labelled = labelled and corrections.in_gestures(fixed, labelled)
    gestures = labelled.gestures if labelled and inputs.gesture_model.gradable else ()
    extent = stages.attempt("moves", partial(find_extent, talk)) or Extent(talk)
    duration = extent.end or lesson_duration(inputs.media, talk)
    course = CourseFinder(
        inputs, stages, extent, duration, lesson_language, language, gestures, perceived.boards or ()
    ).find(plan, planned, fixed.steps or ())

    seen = labelled.gestures if labelled else ()  # writing counts even from a model that cannot be graded
    classroom, crossings = watch_class(inputs, stages, perceived.track, talk, seen), None
    if classroom and classroom.in_view:
        lesson = extent.lesson, course.steps, extent.start, extent.end
        crossings = stages.call("crossings", cross, classroom, *lesson)

    transcript = _with_steps(talk, course.alignment)
    assessment = patterns = None
    if coded:  # without its moves, any lesson would look empty
        patterns = stages.call("talk", measure_talk, extent.lesson, gestures)
        assessment = stages.call(
            "scores",
            assess,
            transcript=transcript,
            grounding=course.grounding,
            alignment=course.alignment,
            gestures=gestures,
            extent=extent,
            patterns=patterns,
            classroom=classroom,
            crossings=crossings,
            rubric=inputs.rubric,
            language=language,
        )
    return Results(
        language=language,
        media=inputs.media,
        transcript=transcript,
        talk=patterns,
        plan=course.plan,
        alignment=course.alignment,
        phases=course.phases,
        gestures=labelled.gestures if labelled else None,
        gesture_model=inputs.gesture_model.used if labelled and labelled.gestures else None,
        gesture_warnings=labelled.warnings if labelled else (),
        gesture_gaps=labelled.gaps if labelled else (),
        boards=perceived.boards,
        grounding=course.grounding,
        assessment=assessment,
        classroom=classroom,
        crossings=crossings,
        unused_corrections=unused,
        failures=tuple(sorted(stages.failures, key=lambda failure: failure.stage)),
    )


def detect_gestures(inputs: Inputs, stages: Stages) -> tuple[Track | None, Labelled | None]:
    """The stages that gestures need, and no others."""
    perceived = perceive(inputs, None, stages, read_board=False)
    talk = _moves(inputs, stages, perceived.words) or perceived.words
    return perceived.track, _gestures(inputs, stages, perceived.track, talk)


def _moves(inputs: Inputs, stages: Stages, words: Transcript) -> Transcript | None:
    if not words.utterances:
        return None
    needed = partial(fetch, stages.on_progress, embeddings.WEIGHTS, inputs.talk_adapter.weights)
    return (
        stages.on(inputs.settings.talk.device).call("moves", label_moves, words, inputs.talk_adapter)
        if stages.attempt("moves", needed)
        else None
    )


def _gestures(inputs: Inputs, stages: Stages, track: Track | None, talk: Transcript) -> Labelled | None:
    """Keyed narrowly, since SlowFast takes minutes."""
    if track is None:
        return None
    model = inputs.gesture_model
    asked = invitations(talk) if model.kind == "pose" else ()
    progress = partial(stages.on_progress, "Labelling gestures")
    label = partial(label_gestures, track, model, inputs.source, asked, progress)
    key = track, model.digest, model.used, asked, contents_digest(PACKAGE / "gestures")
    placed = stages.on(inputs.settings.vision.device if model.kind == "slowfast" else "cpu")
    return stages.attempt("gestures", lambda: placed.reuse("gestures", key, Labelled, label))


def _language_without_speech(inputs: Inputs, plan: Plan | None) -> Language:
    titles = [plan.title or "", *(step.title for step in plan.steps)] if plan else [inputs.name.stem]
    return language_of(" ".join(titles))


def _with_steps(talk: Transcript, alignment: Alignment | None) -> Transcript:
    steps = enumerate(alignment.plan.steps if alignment else ())
    step_of = {utterance: index for index, step in steps for utterance in step.utterances}
    utterances = tuple(u.model_copy(update={"step": step_of.get(u.id)}) for u in talk.utterances)
    return talk.model_copy(update={"utterances": utterances})
