"""`mmtba gestures detect` and `mmtba gestures people`."""

import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mmtba.cli.common import Config, warn
from mmtba.cli.progress import progress_bars

app = typer.Typer(help="Detect a teacher's gestures, and train models that do.", no_args_is_help=True)

Video = Annotated[Path, Argument(metavar="VIDEO", help="The recording.")]
Teacher = Annotated[
    str | None,
    Option(
        metavar="TIME@X,Y",
        help="Who the teacher is: the person at this point, such as 1:05@0.4,0.6. "
        "`mmtba gestures people` shows the choices.",
    ),
]
GestureModelFile = Annotated[
    Path | None, Option(metavar="FILE", help="A pose or SlowFast model from `mmtba gestures train`.")
]


@app.command()
def detect(
    video: Video,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the files go.")],
    teacher: Teacher = None,
    gesture_model: GestureModelFile = None,
    transcript: Annotated[
        Path | None, Option(metavar="FILE", help="Saves transcribing, if it has times.")
    ] = None,
    speech: Annotated[
        bool, Option(help="Listen for questions. Without speech it is much faster, and finds no invitations.")
    ] = True,
    all_classes: Annotated[
        bool, Option("--all-classes", help="An AVA row for every class, for frame-mAP.")
    ] = False,
    overlay: Annotated[
        bool, Option("--overlay", help="Also write a video with the labels drawn on it.")
    ] = False,
    blur: Annotated[bool, Option(help="In that video, blur all but the teacher.")] = True,
    config: Config = None,
) -> None:
    """Label each second of a video: AVA CSV, probabilities and, on request, an overlay video."""
    from mmtba.analysis import detect_gestures
    from mmtba.gestures import tables
    from mmtba.gestures.ava.rows import video_id
    from mmtba.inputs import fingerprint, read_inputs
    from mmtba.lesson import InputError
    from mmtba.lesson.files import shown_file_name
    from mmtba.lesson.job import Job
    from mmtba.lesson.store import Store
    from mmtba.media.parts import on_one_clock
    from mmtba.report.folder import STAGES
    from mmtba.stages import Stages

    if output.exists() and not output.is_dir():
        raise InputError(output, "this is a file", "Name a folder with -o")
    inputs = read_inputs(
        Job(video, transcript=transcript, config=config, teacher=teacher, gesture_model=gesture_model)
    )
    media, model = inputs.media, inputs.gesture_model
    if media is None or media.picture_stream is None:
        raise InputError(video, "it has no picture", "Give a video")
    on_one_clock(video, media)
    if not speech or model.kind == "slowfast":  # which reads pixels alone
        inputs = replace(inputs, media=media.model_copy(update={"sound_stream": None}), transcript=None)
    ava, label_map, probabilities, film = (
        output / f"{video.stem}.{ending}"
        for ending in ("ava.csv", "actions.pbtxt", "probabilities.csv", "overlay.mp4")
    )
    with progress_bars() as on_progress:
        stages = Stages(Store(output / STAGES / fingerprint(video, Store(output / STAGES))), on_progress)
        track, labelled = detect_gestures(inputs, stages)
        if track and labelled:
            tables.write_ava(
                ava, label_map, video_id(shown_file_name(video.stem)), labelled, model, all_classes
            )
            tables.write_probabilities(probabilities, labelled, model)
        if track and labelled and overlay:
            from mmtba.gestures.overlay import write_overlay
            from mmtba.vision.blurring import Blurrer
            from mmtba.vision.company import teacher_boxes

            hide = None
            if blur:
                hide = Blurrer(inputs.settings.vision).film(
                    video, media, teacher_boxes(track), 0, media.duration
                )
            write_overlay(film, video, media, track, labelled.gestures, hide, partial(on_progress, "Drawing"))
    if labelled:
        counts = Counter(gesture.action or gesture.label for gesture in labelled.gestures)
        print(", ".join(f"{name} {n} s" for name, n in counts.most_common()) or "No teacher was found.")
        print(ava, label_map, probabilities, *[film] * overlay, sep="\n")
        for warning in (*media.warnings, *labelled.warnings):
            warn(warning.en)
        if overlay:
            shown = "The teacher, and any pupil who was missed," if blur else "Everyone in the picture"
            warn(f"{shown} can be recognised in the overlay.")
    for failure in stages.failures:
        print(f"mmtba: the {failure.stage} stage failed: {failure.error}", file=sys.stderr)
    if stages.failures:
        raise typer.Exit(1)


@app.command()
def people(
    video: Video,
    at: Annotated[str, Option(metavar="TIME", help="A moment with the teacher in view, such as 1:05.")] = "0",
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE.png", help="Save that picture, with the people numbered."),
    ] = None,
    blur: Annotated[bool, Option(help="In that picture, blur the faces, unless one person is alone.")] = True,
    config: Config = None,
) -> None:
    """List the people at one moment, each with the --teacher option that names them."""
    from mmtba.gestures.overlay import write_people
    from mmtba.lesson import InputError
    from mmtba.lesson.files import require_file
    from mmtba.media.container import probe
    from mmtba.media.picture import frame_at
    from mmtba.models.settings import load_settings
    from mmtba.vision.naming import option_for, people_at, read_moment

    require_file(video)
    if output and (output.suffix.lower() != ".png" or output.exists()):
        raise InputError(
            output, "it exists already" if output.exists() else "it is no .png", "Name a new .png file"
        )
    media = probe(video)
    time = read_moment("--at", at, media)
    settings = load_settings(config).vision
    found = people_at(video, media, settings, time)
    for number, box in enumerate(found, 1):
        side = ("left", "middle", "right")[min(int((box[0] + box[2]) * 1.5), 2)]
        print(f"{number}. --teacher {option_for(time, box)}   ({side}, {box[3] - box[1]:.0%} high)")
    if not found:
        print("Nobody was found. Try another moment with --at.")
    if output:
        from mmtba.vision.blurring import Blurrer

        rgb = frame_at(video, media, time).rgb
        if blur:
            rgb = Blurrer(settings).picture(rgb, found[0] if len(found) == 1 else None)
        write_people(output, rgb, found)
        print(output)
