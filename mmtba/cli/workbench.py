"""`mmtba gestures check`, `train`, `score` and `export`."""

import json
import re
import sys
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from mmtba.cli.common import warn
from mmtba.cli.progress import progress_bars

if TYPE_CHECKING:
    from mmtba.gestures.ava.types import Dataset

Source = Annotated[
    Path,
    Argument(metavar="DATASET", help="A folder of AVA files or of reviewed lessons, or one CSV of labels."),
]
Footage = Annotated[Path | None, Option(metavar="DIR", help="Videos or raw frames, if kept elsewhere.")]
First = Annotated[int | None, Option(min=0, help="The second at which the videos start. AVA's own: 900.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], Option(help="auto: CUDA when there is one.")]
Precision = Annotated[
    Literal["auto", "float32", "bfloat16", "float16"], Option(help="auto: half, where the hardware has it.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Output = Annotated[Path, Option("--output", "-o", metavar="DIR", help="The folder to write.")]


def register(app: typer.Typer) -> None:
    for command in (check, train, score, export):
        app.command()(command)


def check(
    source: Source,
    footage: Footage = None,
    timestamp_start: First = None,
    everything: Annotated[bool, Option("--all", help="List every finding, not ten of a kind.")] = False,
    as_json: Json = False,
) -> None:
    """Name an AVA set's bad rows, offsets, id clashes and leaks. Errors give exit status 2."""
    from mmtba.cli.workbench_reviews import as_dataset
    from mmtba.gestures.ava.check import check_footage, check_labels
    from mmtba.gestures.ava.folder import read_dataset
    from mmtba.gestures.ava.summary import dataset_lines, finding_lines

    dataset, findings = read_dataset(as_dataset(source), footage, timestamp_start)
    findings += check_labels(dataset)
    findings += [finding for split in dataset.splits for finding in check_footage(dataset, split)]
    errors, warnings = (sum(f.level == level for f in findings) for level in ("error", "warning"))
    if as_json:
        sizes = [{"name": s.name, "labels": len(s.labels), "videos": len(s.videos)} for s in dataset.splits]
        classes = [asdict(action) for action in dataset.actions]
        _print_json({"classes": classes, "splits": sizes, "findings": [asdict(f) for f in findings]})
    else:
        verdict = f"Errors: {errors:,}. Warnings: {warnings:,}."
        print(*dataset_lines(dataset), "", *finding_lines(findings, everything), verdict, sep="\n")
    raise typer.Exit(2 if errors else 0)


def train(
    source: Source,
    output: Output,
    model: Annotated[
        Literal["4x16", "8x8", "pose"] | None, Option(help="SlowFast's variant (4x16), or the pose model.")
    ] = None,
    start: Annotated[
        str | None, Option("--from", metavar="FILE|URL", help="A checkpoint of ours or of mmaction2.")
    ] = None,
    keep_head: Annotated[
        bool, Option("--keep-head", help="Its head knows these action ids already.")
    ] = False,
    freeze_backbone: Annotated[bool, Option("--freeze-backbone", help="Train only the head.")] = False,
    resume: Annotated[bool, Option("--resume", help="Go on where this command was stopped.")] = False,
    epochs: Annotated[int, Option(min=0, max=10_000)] = 20,
    batch_size: Annotated[int, Option(min=1, max=1024, help="Clips a step, for each process.")] = 8,
    learning_rate: Annotated[float, Option(min=0, max=1, help="A trained backbone gets a tenth.")] = 1e-3,
    seed: Annotated[int, Option(min=0, max=2**32 - 1)] = 0,
    balance: Annotated[bool, Option(help="Give rare classes more weight.")] = True,
    flip: Annotated[bool, Option(help="Mirror clips. Not for classes that tell left from right.")] = True,
    width: Annotated[int | None, Option(min=8, max=128, help="Channels of the slow stem. R50: 64.")] = None,
    blocks: Annotated[
        str | None, Option(metavar="N,N,N,N", help="Blocks in each stage. R50: 3,4,6,3.")
    ] = None,
    short_side: Annotated[int | None, Option(min=32, max=1024, help="Of the picture: 256 pixels.")] = None,
    temporal_pool: Annotated[Literal["avg", "max"] | None, Option(help="The head's pooling: avg.")] = None,
    precision: Precision = "auto",
    device: Device = "auto",
    footage: Footage = None,
    timestamp_start: First = None,
) -> None:
    """Train SlowFast, or fit the pose model, on an AVA set. For several GPUs, start it with torchrun."""
    from mmtba.gestures.ava.usable import require_footage, require_split
    from mmtba.lesson import InputError

    if width and width % 8:
        raise InputError("--width", f"{width} is no multiple of 8", "The fast pathway gets an eighth of it")
    if blocks and not re.fullmatch(r"([1-9]|[1-3]\d)(, ?([1-9]|[1-3]\d)){3}", blocks):
        raise InputError("--blocks", "expected four numbers from 1 to 39", "Write them as 3,4,6,3")
    if not learning_rate > 0:
        raise InputError("--learning-rate", "nothing would be learnt", "Give a number such as 0.001")
    if model == "pose" and any((start, keep_head, freeze_backbone, width, blocks, short_side, temporal_pool)):
        raise InputError("--model pose", "some options are SlowFast's", "Leave out --from and the network's")
    dataset = _sound_dataset(source, footage, timestamp_start)
    for name in ("train", "val") if dataset.split("val") else ("train",):
        require_footage(dataset, require_split(dataset, name, source), poses_suffice=model == "pose")
    if model == "pose":
        from mmtba.cli.workbench_pose import train_pose

        train_pose(dataset, output, seed)
        return
    from mmtba.gestures.slowfast import training
    from mmtba.gestures.slowfast.learner import Recipe
    from mmtba.gestures.slowfast.start import Start
    from mmtba.gestures.slowfast.team import device_named, joined

    counts = tuple(map(int, blocks.split(","))) if blocks else None
    begin = Start(start, keep_head, model, width, counts, temporal_pool, short_side)  # type: ignore[arg-type]
    recipe = Recipe(epochs, batch_size, learning_rate, seed, precision, balance, flip, freeze_backbone)
    with joined(device_named(device)) as team:
        run = training.Run(output, begin, recipe, resume)
        if not team.leads:
            training.train(dataset, run, team)
            return
        with progress_bars() as show:
            told = replace(run, say=partial(print, flush=True), progress=partial(show, "Training"))
            training.train(dataset, told, team)
        print(output / "model.pth")


def score(
    source: Source,
    predictions: Annotated[Path | None, Option(metavar="CSV", help="Detections, with scores.")] = None,
    model: Annotated[Path | None, Option(metavar="FILE", help="A model that `train` wrote.")] = None,
    split: Annotated[Literal["train", "val", "test"] | None, Option(help="val, or the only one.")] = None,
    boxes: Annotated[
        Literal["true", "detected"], Option(help="detected: the proposals, or the pose model's own track.")
    ] = "true",
    exact: Annotated[bool, Option("--exact", help="Give SlowFast whole pictures, in float32.")] = False,
    save: Annotated[Path | None, Option(metavar="CSV", help="Write the model's detections.")] = None,
    as_json: Json = False,
    precision: Precision = "auto",
    device: Device = "auto",
    footage: Footage = None,
    timestamp_start: First = None,
) -> None:
    """Frame-mAP at IoU 0.5, AP for each class, the confusion matrix, and what chance gets."""
    from mmtba.cli.workbench_models import model_detections
    from mmtba.gestures.ava import metric
    from mmtba.gestures.ava.rows import read_detections, write_detections
    from mmtba.gestures.ava.summary import score_lines
    from mmtba.gestures.ava.usable import require_split
    from mmtba.lesson import InputError

    if bool(predictions) == bool(model):
        raise InputError("score", "it takes either predictions or a model", "Give --predictions or --model")
    if save and save.exists():
        raise InputError(save, "it exists already", "Choose another name")
    dataset = _sound_dataset(source, footage, timestamp_start, leaks_stop=False)
    scored = require_split(
        dataset, split or ("val" if dataset.splits[1:] else dataset.splits[0].name), source
    )
    if model:
        found = model_detections(model, dataset, scored, boxes == "detected", exact, precision, device)
    else:
        assert predictions
        found = read_detections(predictions)
    if save:
        write_detections(save, found)
    result = metric.score(scored, found, dataset.actions)
    if predictions and not any(row.detections for row in result.classes):
        problem = f"no detection falls on a labelled second and class of {scored.file}"
        raise InputError(predictions, problem, "Check the split, the video ids and where the seconds start")
    if as_json:
        _print_json({"split": scored.name} | asdict(result))
    else:
        print(f"{scored.name}:", "\n".join(score_lines(result)))


def export(
    source: Source,
    output: Output,
    model: Annotated[Path | None, Option(metavar="FILE", help="A SlowFast that `train` wrote.")] = None,
    variant: Annotated[Literal["4x16", "8x8"], Option(help="For the config, without --model.")] = "4x16",
    footage: Footage = None,
    timestamp_start: First = None,
) -> None:
    """Write a dataset with raw frames, a config and a checkpoint for mmaction2."""
    from mmtba.gestures.ava.usable import require_footage

    dataset = _sound_dataset(source, footage, timestamp_start)
    for split in dataset.splits:
        if split.footage:
            require_footage(dataset, split)
        else:
            warn(f"{split.name} has no footage, so only its labels are written")
    from mmtba.gestures.slowfast import export as exporting
    from mmtba.gestures.slowfast.checkpoint import read_model
    from mmtba.gestures.slowfast.network import Architecture
    from mmtba.lesson import InputError

    trained = read_model(model) if model else None
    if trained and trained.actions != dataset.actions:
        raise InputError(
            str(model), "its classes are not the dataset's", "Give the dataset it was trained on"
        )
    architecture = trained.network.architecture if trained else Architecture(variant)
    with progress_bars() as show:
        exporting.export(dataset, output, trained, architecture, partial(show, "Extracting frames"))
    print(output / "config.py")


def _sound_dataset(
    source: Path, footage: Path | None, start: int | None, leaks_stop: bool = True
) -> "Dataset":
    from mmtba.cli.workbench_reviews import as_dataset
    from mmtba.gestures.ava.check import check_labels
    from mmtba.gestures.ava.folder import read_dataset
    from mmtba.gestures.ava.summary import finding_lines
    from mmtba.gestures.ava.usable import require_sound

    dataset, findings = read_dataset(as_dataset(source), footage, start)
    findings += check_labels(dataset)
    if not leaks_stop:
        findings = [replace(f, level="warning") if f.kind == "leak" else f for f in findings]
    require_sound(findings)
    for line in finding_lines((f for f in findings if f.level == "warning"), everything=False):
        print(line, file=sys.stderr)
    return dataset


def _print_json(values: dict[str, object]) -> None:
    print(json.dumps({"format_version": 1} | values, ensure_ascii=False, indent=2, default=str))
