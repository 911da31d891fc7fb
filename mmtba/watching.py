"""The classroom stage: which camera shows the class and when, the looks at it, and the user's own models."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import TypeVar

from mmtba.classroom import sampling, workers
from mmtba.classroom.plugin import Plugin
from mmtba.classroom.presence import class_spans, why_no_class
from mmtba.classroom.scene import Match, Opinion, Scene, Together
from mmtba.classroom.second_camera import NO_PUPILS_THERE, NOT_JOINED, OFFSET_REMEDY, ClassVideo
from mmtba.classroom.shipped import ShippedBoxes
from mmtba.classroom.states.cues import Cues, find_cues
from mmtba.classroom.states.opinions import Heard
from mmtba.classroom.states.seconds import Span, without
from mmtba.classroom.summary import Observed, summarise
from mmtba.classroom.workers import Footage, Saved
from mmtba.inputs import Inputs, fingerprint
from mmtba.lesson import Gesture, StageError, Text, Track, Transcript
from mmtba.lesson.classroom import Classroom, SecondCamera
from mmtba.lesson.store import Store, digest
from mmtba.models import weights
from mmtba.models.child import Progress, run_in_child
from mmtba.stages import Stages, code_of, fetch

Value = TypeVar("Value")
Views = Mapping[Footage, Sequence[Span]]  # when each recording is the one to look at

_FAILED = Text(en="Looking at the class failed.", zh="学生画面分析出错。")


def watch_class(
    inputs: Inputs, stages: Stages, track: Track | None, talk: Transcript, gestures: Sequence[Gesture]
) -> Classroom | None:
    """None without a picture. With no class in view and no model of the user's, nothing is loaded."""
    media, video = inputs.media, inputs.class_video
    if media is None or (media.picture_stream is None and video is None):
        return None
    stages = stages.on(inputs.settings.vision.device)
    main, in_main_view = Footage(inputs.source, media), class_spans(track, media.seen_until)
    views: dict[Footage, Sequence[Span]] = {main: in_main_view}
    camera = None
    if video and (joined := stages.attempt("class_video", partial(_join, inputs, video, main, stages))):
        second, camera = joined
        views = {
            main: without(in_main_view, [(camera.start, camera.end)]),
            second: [(camera.start, camera.end)],
        }

    shipped = ShippedBoxes(inputs.settings.vision)
    finders = [model for model in inputs.classroom_models if model.kind == "boxes"]
    look = partial(_look, inputs, stages, views, talk)
    scenes = stages.attempt("classroom_model", partial(look, [shipped, *finders])) if finders else None
    heard = [Heard(model.name, tuple(model.claims)) for model in finders if scenes is not None]
    if scenes is None:
        scenes = stages.attempt("classroom", partial(look, [shipped]))
    failed = scenes is None or (track is None and media.picture_stream is not None and camera is None)
    warnings = [NOT_JOINED] if video and not camera else []
    if camera and scenes and not any(scene.pupils for scene in scenes if scene.camera == "class"):
        warnings.append(NO_PUPILS_THERE)
    in_view = any(scene.pupils for scene in scenes or ())

    for model in inputs.classroom_models:
        ask = partial(_ask, model, main, track, views if in_view else {}, stages)
        if model.kind != "boxes" and (opinions := stages.attempt("classroom_model", ask)) is not None:
            heard.append(Heard(model.name, tuple(model.claims), opinions))
    together = stages.attempt("class_sound", partial(_listen, main, talk, stages)) if in_view else None
    observed = Observed(
        duration=media.duration,
        talk=talk,
        track=track,
        gestures=gestures,
        has_sound=media.sound_stream is not None,
        in_main_view=in_main_view,
        looked_at={footage.camera: spans for footage, spans in views.items()},
        scenes=scenes or (),
        shipped=shipped.claims if in_view else (),
        models=heard,
        together=together or Together(),
        second_camera=camera,
        why_no_class=_FAILED if failed else NOT_JOINED if video and not camera else why_no_class(track),
        warnings=warnings,
    )
    return stages.on("cpu").call("classroom", summarise, observed)


def _code() -> str:
    return code_of("vision", "classroom")


def _join(inputs: Inputs, video: ClassVideo, main: Footage, stages: Stages) -> tuple[Footage, SecondCamera]:
    contents = fingerprint(video.path, Store(stages.store.folder.parent))
    offset, confidence = video.offset, None
    if offset is None:
        work = partial(workers.synchronise, main, Footage(video.path, video.media))
        run = partial(run_in_child, work, partial(stages.on_progress, "Synchronising the cameras"))
        found = stages.store.reuse("classroom-offset", (contents, _code()), Match, run)
        if not found.sure:
            raise StageError(
                f"its sound does not match the main recording's at any one offset. {OFFSET_REMEDY}"
            )
        offset, confidence = found.offset, found.confidence
    camera = video.placed(inputs.job.class_name or video.path.name, offset, confidence, main.media.duration)
    return Footage(video.path, video.media, "class", offset, contents), camera


def _look(
    inputs: Inputs, stages: Stages, views: Views, talk: Transcript, finders: list[Plugin]
) -> list[Scene]:
    glances = [(footage, each) for footage, spans in views.items() for each in sampling.glances(talk, spans)]
    if not glances:
        return []
    pose = weights.pose(inputs.settings.vision)
    saved = Saved(
        stages.store, digest([finder.digest for finder in finders], pose.identity, stages.device, _code())
    )
    scenes = _each_saved(
        stages,
        "Looking at the class",
        workers.LOOK,
        [saved.key(*each) for each in glances],
        Scene,
        partial(workers.look, glances, finders, pose.folder, saved),
        [pose, *(each for finder in finders for each in finder.weights)],
    )
    return [
        scene.model_copy(update={"after": glance.after})
        for scene, (_, glance) in zip(scenes, glances, strict=True)
    ]


def _ask(
    model: Plugin, main: Footage, track: Track | None, views: Views, stages: Stages
) -> tuple[Opinion, ...]:
    """Each camera is asked only about those whom it shows."""
    teacher = [(run[0].time, run[-1].time) for run in track.runs if run] if track else []
    saved = Saved(stages.store, digest(model.digest, stages.device, _code()))
    opinions: list[Opinion] = []
    for footage, shown in {**views, main: [*views.get(main, ()), *teacher]}.items():
        if spans := sampling.for_model(model, shown, main.media.duration):
            keys = [saved.key(footage, span) for span in spans]
            work = partial(workers.ask, model, footage, spans, saved)
            opinions += _each_saved(
                stages, "Asking the classroom model", workers.OPINION, keys, Opinion, work, model.weights
            )
    return tuple(opinions)


def _each_saved(
    stages: Stages,
    task: str,
    stage: str,
    keys: Sequence[object],
    kind: type[Value],
    work: Callable[[Progress], list[Value]],
    needed: Sequence[weights.Weights],
) -> list[Value]:
    """The child starts only if one is missing, and itself skips those that are saved."""

    @cache
    def computed() -> list[Value]:
        fetch(stages.on_progress, *needed)
        return run_in_child(work, partial(stages.on_progress, task))

    def nth(index: int) -> Value:
        return computed()[index]

    def each() -> list[Value]:
        return [stages.store.reuse(stage, key, kind, partial(nth, index)) for index, key in enumerate(keys)]

    return stages.placing(stage, keys, each)


def _listen(main: Footage, talk: Transcript, stages: Stages) -> Together:
    cues = find_cues(talk)
    if main.media.sound_stream is None or cues == Cues():
        return Together()
    run = partial(
        run_in_child, partial(workers.listen, main, cues), partial(stages.on_progress, "Hearing the class")
    )
    return stages.store.reuse("classroom-sound", (cues, _code()), Together, run)
