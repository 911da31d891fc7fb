"""A trained SlowFast on the teacher's track through a lesson."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from mmtba.gestures.ava.types import FPS, Box
from mmtba.gestures.slowfast.detector import FOR_CPU, FOR_GPU, Detector, Moment, batch_use
from mmtba.gestures.slowfast.model import Model
from mmtba.models.placement import Device, torch_device


def probabilities(
    recording: Path,
    boxes: Mapping[int, Box],
    model: Model,
    progress: Callable[[float], None] = lambda done: None,
) -> dict[int, tuple[float, ...]]:
    """For each second, a probability for each of the model's actions. They need not add up to 1."""
    seconds = sorted(boxes)
    # A report's label covers [second, second + 1), so the key frame is in the middle of that.
    moments = [Moment(FPS * second + FPS // 2, (boxes[second],)) for second in seconds]
    found: dict[int, tuple[float, ...]] = {}

    def score_the_rest(device: Device) -> None:
        detector = Detector(model, torch_device(device), batching=FOR_CPU if device == "cpu" else FOR_GPU)
        for scores in detector.scores([(recording, moments[len(found) :])]):
            if not np.isfinite(scores).all():
                raise FloatingPointError("the model's scores are not numbers")
            found[seconds[len(found)]] = tuple(scores[0].tolist())
            progress(len(found) / len(seconds))

    if (use := batch_use()).device != "cpu":
        use.unless_troubled(partial(score_the_rest, use.device))
    if len(found) < len(seconds):
        score_the_rest("cpu")
    return found
