"""`mmtba gestures prepare`, `import` and `share`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from mmtba.cli.common import Config
from mmtba.cli.workbench import First, Footage, Output, Source


def register(app: typer.Typer) -> None:
    app.command()(prepare)
    app.command("import")(import_)
    app.command()(share)


def prepare(
    videos: Annotated[Path, Argument(metavar="VIDEOS", help="A folder of raw videos, or one video.")],
    output: Output,
    teachers: Annotated[
        Path | None, Option(metavar="FILE", help="A CSV or workbook with the columns video and teacher.")
    ] = None,
    teacher_from: Annotated[
        Literal["folder", "name"] | None,
        Option(help="Or the teacher is the subfolder (if there is one), or the name before the number."),
    ] = None,
    screen: Annotated[bool, Option(help="Drop the clips that fail a screening rule.")] = True,
    pre_label: Annotated[bool, Option(help="Tick the detector's guess. Boxes are drawn anyway.")] = True,
    classes: Annotated[str | None, Option(metavar="A,B,...", help="Your own, in place of the six.")] = None,
    portable: Annotated[
        bool, Option("--portable", help="For other computers: VIA's page is then put in the folder.")
    ] = False,
    short_side: Annotated[int, Option(min=64, max=2160, help="Larger pictures are reduced to this.")] = 720,
    config: Config = None,
) -> None:
    """Cut videos into 10 s clips, screen them, and write pre-labelled VIA 3 projects. Run again to resume."""
    import re

    from mmtba.cli.annotation_prepare import prepare_videos
    from mmtba.gestures.annotation import via
    from mmtba.gestures.annotation.preparing import Options
    from mmtba.gestures.annotation.sources import find_sources
    from mmtba.gestures.annotation.work import Work
    from mmtba.lesson import InputError
    from mmtba.models.settings import load_settings

    work = Work(output)
    if output.exists() and not work.records.is_dir() and (not output.is_dir() or any(output.iterdir())):
        raise InputError(output, "it holds other things", "Name a new folder with -o")
    names = via.SIX_CLASSES if classes is None else tuple(n.strip() for n in re.split("[,，、]", classes))
    if len({via.class_name(name) for name in names} - {""}) < max(len(names), 2) or re.search(
        "[<>&]", classes or ""
    ):
        raise InputError(
            "--classes", "expected two or more different names, without <, > or &", "Write a,b,c"
        )
    form = via.Form(names, pre_label, "frames/" if portable else f"{work.frames.resolve().as_uri()}/")
    sources = find_sources(videos, work, teacher_from, teachers)
    if not prepare_videos(sources, work, Options(short_side, screen, form), load_settings(config).vision):
        raise typer.Exit(1)


def import_(
    folder: Annotated[Path, Argument(metavar="WORK", help="The folder that `prepare` wrote.")],
    output: Output,
    first: Annotated[
        Path | None, Argument(metavar="[SAVED]", help="An annotator's folder or project: WORK/projects.")
    ] = None,
    second: Annotated[Path | None, Argument(metavar="[SAVED2]", help="A second annotator's.")] = None,
    val: Annotated[
        list[str] | None, Option(metavar="TEACHER", help="Hold out this teacher; may be repeated.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="For the split.")] = 0,
) -> None:
    """Read VIA 3 projects, compare two annotators, and write an AVA set, split 8:2 by teacher."""
    from mmtba.cli.annotation_import import import_projects
    from mmtba.gestures.annotation.work import Work
    from mmtba.lesson import InputError

    work = Work(folder)
    if not folder.is_dir():
        raise InputError(folder, "there is no such folder", "Name the one that `prepare` wrote first")
    if first and second and first.resolve() == second.resolve():
        raise InputError(second, "it is given for both annotators", "Give each one's own folder")
    saved = [first or (work.projects if work.projects.is_dir() else folder), *filter(None, [second])]
    import_projects(work, saved, output, val or [], seed)


def share(
    source: Source,
    output: Output,
    features_only: Annotated[
        bool, Option("--features-only", help="Poses and labels, and no pixels.")
    ] = False,
    keep_names: Annotated[bool, Option("--keep-names", help="Keep videos' ids and teachers' names.")] = False,
    short_side: Annotated[int, Option(min=64, max=1080, help="Of the masked videos.")] = 360,
    footage: Footage = None,
    timestamp_start: First = None,
) -> None:
    """Export an AVA set with faces masked, or as features only. Either can still be trained on."""
    from mmtba.cli.annotation_share import share_dataset

    share_dataset(source, output, None if features_only else short_side, keep_names, footage, timestamp_start)
