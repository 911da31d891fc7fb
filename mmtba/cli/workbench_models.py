"""A trained model's detections on a dataset, under the dataset's own action ids."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mmtba.cli.common import warn
from mmtba.cli.progress import progress_bars
from mmtba.gestures.ava.actions import gesture_label
from mmtba.gestures.ava.types import Action, Dataset, Detection, Split
from mmtba.gestures.ava.usable import require_footage
from mmtba.gestures.slowfast import is_slowfast
from mmtba.lesson import InputError

if TYPE_CHECKING:
    from mmtba.gestures.slowfast.detector import Precision


def model_detections(
    path: Path,
    dataset: Dataset,
    split: Split,
    detected: bool,
    exact: bool,
    precision: "Precision",
    device: str,
) -> list[Detection]:
    is_pose = not is_slowfast(path)
    require_footage(dataset, split, poses_suffice=is_pose)
    if is_pose:
        from mmtba.cli.workbench_pose import pose_detections
        from mmtba.gestures.model import read_pose_model

        pose = read_pose_model(path)
        return _known(pose_detections(pose, _matched(pose.classes, dataset, path), dataset, split, detected))

    from mmtba.gestures.slowfast.checkpoint import read_model
    from mmtba.gestures.slowfast.detector import Detector
    from mmtba.gestures.slowfast.predict import detections, proposed_boxes, true_boxes
    from mmtba.gestures.slowfast.team import device_named

    if detected and not split.proposals:
        raise InputError(
            split.file, "there are no proposals beside it", f"Add dense_proposals_{split.name}.pkl"
        )
    model = read_model(path)
    actions = _matched([action.name for action in model.actions], dataset, path)
    if exact:
        model, precision = replace(model, preprocessing=replace(model.preprocessing, margin=None)), "float32"
    run, boxes = (
        Detector(model, device_named(device), precision).scores,
        proposed_boxes if detected else true_boxes,
    )
    with progress_bars() as show:
        return _known(
            detections(run, actions, split, boxes(split), dataset.timestamp_start, partial(show, "Scoring"))
        )


def _matched(names: Sequence[str], dataset: Dataset, model: Path) -> list[Action]:
    """By name, since two datasets may number the same classes differently. Id 0 for one that it lacks."""
    ids = {gesture_label(action.name) or action.name.casefold(): action.id for action in dataset.actions}
    ids |= {action.name: action.id for action in dataset.actions}
    actions = [
        Action(ids.get(name) or ids.get(gesture_label(name) or name.casefold(), 0), name) for name in names
    ]
    found = {action.id for action in actions}
    if found == {0}:
        raise InputError(
            model, f"the dataset has none of its classes ({', '.join(names)})", "Give another model"
        )
    if unlearnt := [action.name for action in dataset.actions if action.id not in found]:
        warn(f"the model has no class for {', '.join(unlearnt)}, which scores 0")
    return actions


def _known(detections: list[Detection]) -> list[Detection]:
    return [detection for detection in detections if detection.action]
