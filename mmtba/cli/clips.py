"""`mmtba clips`."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mmtba.cli.common import Config, warn
from mmtba.cli.export import Overwrite, SavedReport

if TYPE_CHECKING:
    from mmtba.lesson import Media, Report, Xyxy
    from mmtba.media.picture import Frame, Rgb
    from mmtba.models.child import Progress


def clips(
    saved: SavedReport,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The folder for the clips. Default: DIR-clips.")
    ] = None,
    moments: Annotated[
        bool, typer.Option("--moments", help="Cut the moments behind the strengths and changes instead.")
    ] = False,
    recording: Annotated[
        Path | None, typer.Option(help="The lesson's video or audio, if the report's folder lacks it.")
    ] = None,
    overwrite: Overwrite = False,
    blur: Annotated[bool, typer.Option(help="Blur everyone but the teacher.")] = True,
    config: Config = None,
) -> None:
    """Cut each step of a lesson, or its report's key moments, into a video of its own."""
    from mmtba.cli.progress import progress_bars
    from mmtba.lesson import InputError
    from mmtba.lesson.files import require_file
    from mmtba.lesson.text import clock
    from mmtba.media.container import probe
    from mmtba.media.cutting import Cutter, suffix_for
    from mmtba.report.clips import clips_folder, file_names, moment_clips, step_clips, within
    from mmtba.report.saved import read_report, report_file, require_free
    from mmtba.report.wording import Wording

    report, folder = read_report(saved), report_file(saved).parent
    wanted = (moment_clips if moments else step_clips)(report, Wording(report.report_language))
    if moments and not (report.strengths or report.changes):
        raise InputError(saved, "the report names no strength or change", "Leave out --moments to cut steps")
    if not wanted:
        problem = f"the report has no {'key moments' if moments else 'steps or phases'} with times"
        raise InputError(saved, problem, "Evaluate the recording itself, or a transcript with times")
    source = recording or _own_recording(report, folder)
    require_file(source)
    media = probe(source)
    if not any(within(clip, media.duration) for clip in wanted):
        raise InputError(source, "it ends before the first clip begins", "Name the lesson's whole recording")
    output = output or clips_folder(folder.resolve())
    targets = [output / name for name in file_names(wanted, suffix_for(media))]
    for target in targets:
        require_free(target, overwrite)

    cutter, done, total = Cutter(source, media), 0.0, sum(clip.end - clip.start for clip in wanted)
    written = []
    with progress_bars() as progress:
        shown: Callable[[float, float], Callable[[Frame], Rgb]] = _unblurred
        if blur and media.picture_stream is not None:
            following = partial(progress, "Following the teacher")
            shown = _blurring(report, source, media, recording is None, config, following)
        for clip, target in zip(wanted, targets, strict=True):
            progress("clips", done / total)
            if held := within(clip, media.duration):
                cutter.cut(held.start, held.end, target, shown(held.start, held.end))
                written.append(target)
            if clip.end > media.duration + 1 and (not held or not moments):
                lost = "is cut short" if held else "is left out"
                warn(f"{target.name} {lost}: the recording ends at {clock(media.duration)}")
            done += clip.end - clip.start
        progress("clips", 1.0)
    print(*written, sep="\n")
    if media.picture_stream is not None:
        advice = (
            "Watch the clips before you share them: a pupil can be missed, and voices are unchanged."
            if blur
            else "Everyone in the clips can be recognised."
        )
        warn(advice)


def _unblurred(start: float, end: float) -> "Callable[[Frame], Rgb]":
    return lambda frame: frame.rgb


def _blurring(
    report: "Report", source: Path, media: "Media", is_own: bool, config: str | None, progress: "Progress"
) -> "Callable[[float, float], Callable[[Frame], Rgb]]":
    from mmtba.models.settings import load_settings
    from mmtba.vision.blurring import Blurrer

    blurrer = Blurrer(load_settings(config).vision)
    teacher: Mapping[int, Xyxy] = {gesture.second: gesture.box for gesture in report.gestures}
    if not is_own:
        teacher = blurrer.teacher_in(source, media, teacher, progress)
    return partial(blurrer.film, source, media, teacher)


def _own_recording(report: "Report", folder: Path) -> Path:
    from mmtba.lesson import InputError
    from mmtba.report.originals import recording_in

    if not (path := report.recording and recording_in(folder, report.recording.file)):
        raise InputError(folder, "the report's folder holds no recording", "Name it with --recording")
    return path
