"""`mmtba classroom train` and `score`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from mmtba.cli.common import Config
from mmtba.cli.progress import progress_bars
from mmtba.cli.workbench import Json

if TYPE_CHECKING:
    from mmtba.classroom.training.summary import Summary

Datasets = Annotated[
    list[Path],
    Argument(
        metavar="DATASET...",
        help="YOLO parts, COCO files, or a folder of pictures or of clips for each class.",
    ),
]
SkipBad = Annotated[
    bool, Option("--skip-bad", help="Go on without damaged files, and pictures with a bad label.")
]

_ERRORS_SHOWN = 20


def register(app: typer.Typer) -> None:
    app.command()(train)
    app.command()(score)


def train(
    datasets: Datasets,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="The model to write, such as boxes.safetensors.")
    ],
    val: Annotated[
        list[Path] | None, Option(metavar="DATASET", help="Another set to measure on. May be repeated.")
    ] = None,
    hold_out: Annotated[
        list[str] | None,
        Option(metavar="SOURCE", help="A room or recording of the set to hold out. May be repeated."),
    ] = None,
    resplit: Annotated[
        bool, Option("--resplit", help="Ignore the set's own split, and hold out whole scenes.")
    ] = False,
    pictures: Annotated[
        int, Option(min=2, help="For boxes: the most pictures to train on. Half as many are measured on.")
    ] = 1200,
    cache: Annotated[
        Path | None, Option(metavar="DIR", help="Where features are kept: .mmtba-features beside the model.")
    ] = None,
    skip_bad: SkipBad = False,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Train a model of boxes, whole-frame states or clips. A stopped run goes on where it was."""
    from mmtba.classroom.datasets.layouts import read_datasets
    from mmtba.classroom.datasets.types import Findings
    from mmtba.classroom.training import run
    from mmtba.classroom.training.box_learner import BoxLearner
    from mmtba.classroom.training.cache import Cache
    from mmtba.classroom.training.label_learner import LabelLearner
    from mmtba.classroom.training.splitting import Choice
    from mmtba.lesson import InputError
    from mmtba.models.settings import load_settings

    if bool(val) + bool(hold_out) + resplit > 1:
        raise InputError("--val, --hold-out and --resplit", "each decides the split", "Give one of them")
    choice = Choice(resplit, tuple(hold_out or ()))
    cache = cache or output.parent / ".mmtba-features"
    _require_free(output, cache)
    settings, findings = load_settings(config), Findings(skip_bad)
    with _listing_bad_files(), progress_bars() as show:
        dataset = read_datasets(datasets, findings, val or ())
        findings.settle(dataset.name)
        learner = (
            BoxLearner(settings.vision, pictures) if dataset.kind == "boxes" else LabelLearner(dataset.kind)
        )
        summary = run.train(dataset, learner, output, Cache(cache), choice, findings, show)
    _print(summary, as_json)


def score(
    datasets: Datasets,
    classroom_model: Annotated[
        str | None,
        Option(
            "--classroom-model",
            "--model",
            metavar="FILE|URL",
            help="A trained model, an ONNX YOLO or a server. Default: the shipped boxes.",
        ),
    ] = None,
    predictions: Annotated[
        Path | None, Option(metavar="FILE", help="What `detect` wrote, in place of a model.")
    ] = None,
    split: Annotated[
        Literal["train", "val", "test", "all"] | None, Option(help="Default: val, or else test, or else all.")
    ] = None,
    threshold: Annotated[
        float | None,
        Option(min=0, max=1, help="The least score of a box in P, R and F1. Default: that of the best F1."),
    ] = None,
    quick: Annotated[
        bool, Option("--quick", help="Look for boxes as a report does: faster, and less well.")
    ] = False,
    record: Annotated[
        bool, Option("--record", help="Keep an ONNX model's figures beside it, as its standing in reports.")
    ] = False,
    skip_bad: SkipBad = False,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Measure a model against labels: P, R, F1, AP50, AP50-95, accuracy and confusion."""
    from mmtba.classroom.datasets.layouts import read_datasets
    from mmtba.classroom.datasets.types import Findings
    from mmtba.classroom.plugins import open_model
    from mmtba.classroom.plugins.yolo_model import open_yolo
    from mmtba.classroom.training.scoring import score_model, score_predictions
    from mmtba.lesson import InputError
    from mmtba.models.settings import load_settings

    if predictions and classroom_model:
        raise InputError("--predictions", "it takes the place of --classroom-model", "Give one of the two")
    if record and (split or not (classroom_model or "").lower().endswith(".onnx")):
        problem = "it is for an ONNX model on what a set holds out; a trained model has its figures already"
        raise InputError("--record", problem, "Give --classroom-model FILE.onnx, and no --split")
    settings, findings = load_settings(config), Findings(skip_bad)
    own = (
        open_yolo(Path(classroom_model).expanduser(), with_card=False) if record and classroom_model else None
    )
    model = own or (open_model(classroom_model, settings) if classroom_model else None)
    with _listing_bad_files(), progress_bars() as show:
        dataset = read_datasets(datasets, findings)
        findings.settle(dataset.name)
        if predictions:
            summary = score_predictions(dataset, split, predictions, threshold, findings)
        elif own:
            from mmtba.classroom.training.recording import score_and_record

            summary = score_and_record(dataset, own, threshold, findings, show)
        else:
            from mmtba.classroom.boxes import shipped
            from mmtba.classroom.training.answering import answerer

            summary = score_model(
                dataset,
                split,
                answerer(model or open_model(str(shipped.PATH), settings), quick),
                threshold,
                findings,
                show,
            )
    _print(summary, as_json)


def _require_free(output: Path, cache: Path) -> None:
    """Before hours of work, not after."""
    import tempfile

    from mmtba.lesson import InputError

    if output.exists():
        problem = "this is a folder" if output.is_dir() else "this file exists"
        raise InputError(output, problem, "Name a new file, such as boxes.safetensors")
    if output.suffix.lower() in (".onnx", ".pt", ".pth"):
        raise InputError(output, "the model is written as safetensors", "End its name in .safetensors")
    for folder in (output.parent, cache):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(
                folder, f"cannot be written ({error.strerror})", "Choose another folder"
            ) from error


@contextmanager
def _listing_bad_files() -> Iterator[None]:
    from mmtba.classroom.datasets.types import BadFiles

    try:
        yield
    except BadFiles as bad:
        print(*bad.errors[:_ERRORS_SHOWN], sep="\n", file=sys.stderr)
        raise


def _print(summary: "Summary", in_json: bool) -> None:
    from mmtba.classroom.training.summary import as_json, as_lines

    print(
        json.dumps(as_json(summary), ensure_ascii=False, indent=1)
        if in_json
        else "\n".join(as_lines(summary))
    )
