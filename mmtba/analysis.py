"""The stages of one lesson, in order. docs/architecture.md draws the flow."""

from functools import partial

from mmtba import corrections
from mmtba.classroom.crossing import cross
from mmtba.design import align, find_phases
from mmtba.design.linking.by_hand import with_boundaries
from mmtba.gestures.labelling import Labelled, invitations, label_gestures
from mmtba.inputs import Inputs
from mmtba.knowledge import ground
from mmtba.lecture import Extent, assess, find_extent, label_moves
from mmtba.lecture.patterns import measure_talk
from mmtba.lesson import Alignment, Gesture, Grounding, Language, LinkedStep, Plan, Track, Transcript, Written
from mmtba.lesson.store import contents_digest
from mmtba.lesson.text import language_of
from mmtba.models import embeddings
from mmtba.perception import Perceived, perceive
from mmtba.report.assemble import Results, lesson_duration
from mmtba.stages import PACKAGE, Stages, fetch
from mmtba.watching import watch_class


def analyse(
    inputs: Inputs, plan: Plan | None, perceived: Perceived, stages: Stages, contents: str
) -> Results:
    fixed, unused = corrections.fitting(inputs.corrections, contents, plan, perceived.words)
    words, planned = corrections.in_words(fixed, perceived.words), plan is not None
    plan = corrections.in_plan(fixed, plan)
    pins = fixed.steps if fixed.steps and any(step.is_placed for step in fixed.steps) else ()
    lesson_language = words.language or _language_without_speech(inputs, plan)
    language = inputs.report_language or lesson_language

    coded = _moves(inputs, stages, words)
    talk = coded or words
    labelled = _gestures(inputs, stages, perceived.track, talk)
    labelled = labelled and corrections.in_gestures(fixed, labelled)
    gestures = labelled.gestures if labelled and inputs.gesture_model.gradable else ()
    # Talk about the lesson is no source of its concepts, and no part of its first or last step.
    extent = stages.attempt("moves", partial(find_extent, talk)) or Extent(talk)
    duration = extent.end or lesson_duration(inputs.media, talk)
    boards = perceived.boards or ()
    written = [Written(text=line, time=state.time) for state in boards for line in state.added]
    changes = [state.time for state in boards if state.replaced]

    def concepts(plan: Plan | None) -> Grounding | None:
        return stages.call(
            "concepts", ground, extent.lesson, plan, inputs.subject, lesson_language, written, inputs.graphs
        )

    grounding = concepts(plan if planned else None)
    if pins and grounding and grounding.plan_mismatch:  # the trainer has found its steps in the lesson
        grounding = concepts(None)
    alignment = _link(stages, plan, extent, duration, grounding, gestures, changes) if plan else None
    if pins and alignment:
        alignment = stages.call(
            "plan", with_boundaries, alignment, pins, extent.lesson, duration, extent.start
        )
    # Either stage may find that the plan is another lesson's, and then neither uses it.
    if alignment and alignment.mismatch and not (grounding and grounding.plan_mismatch):
        grounding = concepts(None)
    phases: tuple[LinkedStep, ...] | None = None
    taught = tuple(step for step in alignment.plan.steps if step.status == "taught") if alignment else ()
    if alignment and not planned:  # phases that a trainer corrected are still no plan to score against
        phases, plan, alignment = taught, None, None
    if not taught:
        phases = stages.call(
            "phases",
            find_phases,
            extent.lesson,
            duration,
            extent.start,
            language,
            gestures=gestures,
            board_changes=changes,
        )

    seen = labelled.gestures if labelled else ()  # writing counts even from a model that cannot be graded
    classroom, crossings = watch_class(inputs, stages, perceived.track, talk, seen), None
    if classroom and classroom.in_view:
        steps = phases or (alignment.plan.steps if alignment else ())
        crossings = stages.call("crossings", cross, classroom, extent.lesson, steps, extent.start, extent.end)

    transcript = _with_steps(talk, alignment)
    assessment = patterns = None
    if coded:  # without its moves, any lesson would look empty
        patterns = stages.call("talk", measure_talk, extent.lesson, gestures)
        assessment = stages.call(
            "scores",
            assess,
            transcript=transcript,
            grounding=grounding,
            alignment=alignment,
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
        plan=plan,
        alignment=alignment,
        phases=phases or (),
        gestures=labelled.gestures if labelled else None,
        gesture_model=inputs.gesture_model.used if labelled and labelled.gestures else None,
        gesture_warnings=labelled.warnings if labelled else (),
        gesture_gaps=labelled.gaps if labelled else (),
        boards=perceived.boards,
        grounding=grounding,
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
        stages.call("moves", label_moves, words, inputs.talk_adapter)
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
    return stages.attempt("gestures", lambda: stages.store.reuse("gestures", key, Labelled, label))


def _link(
    stages: Stages,
    plan: Plan,
    extent: Extent,
    duration: float | None,
    grounding: Grounding | None,
    gestures: tuple[Gesture, ...],
    board_changes: list[float],
) -> Alignment | None:
    other_plan = bool(grounding and grounding.plan_mismatch)
    lesson = extent.lesson, duration, other_plan, extent.start
    return stages.call(
        "plan", align, plan, *lesson, grounding=grounding, gestures=gestures, board_changes=board_changes
    )


def _language_without_speech(inputs: Inputs, plan: Plan | None) -> Language:
    titles = [plan.title or "", *(step.title for step in plan.steps)] if plan else [inputs.name.stem]
    return language_of(" ".join(titles))


def _with_steps(talk: Transcript, alignment: Alignment | None) -> Transcript:
    steps = enumerate(alignment.plan.steps if alignment else ())
    step_of = {utterance: index for index, step in steps for utterance in step.utterances}
    utterances = tuple(u.model_copy(update={"step": step_of.get(u.id)}) for u in talk.utterances)
    return talk.model_copy(update={"utterances": utterances})
