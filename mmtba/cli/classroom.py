"""`mmtba classroom`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from mmtba.cli import classroom_training
from mmtba.cli.common import Config, warn
from mmtba.cli.progress import progress_bars

if TYPE_CHECKING:
    from mmtba.classroom.boxes import Finder, Found
    from mmtba.models.weights import Weights

app = typer.Typer(help="Find what pupils do in pictures, and train models for it.", no_args_is_help=True)


@app.command()
def detect(
    folder: Annotated[Path, typer.Argument(metavar="IMAGE_FOLDER", help="Pictures of a classroom.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.json", help="The list to write.")],
    model: Annotated[
        str | None,
        typer.Option(
            "--model", "--classroom-model", metavar="FILE", help="Your own: from `train`, or YOLO as ONNX."
        ),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Look as a report does: faster, and less accurate.")
    ] = False,
    counted: Annotated[
        bool, typer.Option("--counted", help="Only the boxes that reach their class's threshold.")
    ] = False,
    config: Config = None,
) -> None:
    """List SCB's boxes in each picture, with scores down to 0.01 so that they can be ranked."""
    from mmtba.classroom.boxes.folder import boxes_in, pictures_in, require_writable, write_boxes
    from mmtba.lesson import InputError
    from mmtba.lesson.errors import one_line

    pictures = pictures_in(folder)
    unread: list[Path] = []
    require_writable(output)
    finder, needed = _finder(model, config, quick)
    least = {kind.name: kind.threshold * counted for kind in finder.classes}

    def each_picture() -> Iterator[tuple[Path, list["Found"]]]:
        for done, path in enumerate(pictures):
            on_progress("Looking at the pictures", done / len(pictures))
            try:
                yield path, [box for box in boxes_in(path, finder) if box.score >= least[box.label]]
            except InputError as error:
                unread.append(path)
                warn(one_line(error))
        if len(unread) == len(pictures):
            raise InputError(folder, "no picture could be read", "See the warnings above")

    with progress_bars() as on_progress:
        for each in needed:
            each.fetch(partial(on_progress, f"Fetching {each.source}"))
        count = write_boxes(output, folder, each_picture())
    left_out = f"; {len(unread):,} could not be read" if unread else ""
    print(f"{output}: {count:,} boxes in {len(pictures) - len(unread):,} pictures{left_out}")


def _finder(model: str | None, config: str | None, quick: bool) -> tuple["Finder", tuple["Weights", ...]]:
    from mmtba.classroom.boxes import shipped
    from mmtba.classroom.boxes.finder import PupilFinder
    from mmtba.classroom.plugins import open_model
    from mmtba.lesson import InputError
    from mmtba.models.settings import load_settings

    settings = load_settings(config)
    if model is None:
        return shipped.shipped_finder(settings.vision, quick), shipped.weights_needed(settings.vision)
    opened = open_model(model, settings)
    if opened.kind != "boxes":
        raise InputError(opened.name, f"it classifies whole {opened.kind}", "Give a model that finds boxes")
    finder = cast("Finder", opened.load())
    return finder.looking(quick) if isinstance(finder, PupilFinder) else finder, tuple(opened.weights)


classroom_training.register(app)
