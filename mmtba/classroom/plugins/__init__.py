"""Users' own models, as given with --classroom-model. Opening one is quick, and loads no runtime."""

import os
from collections.abc import Sequence
from pathlib import Path

from mmtba.classroom.plugins.served_model import ServedModel, open_server
from mmtba.classroom.plugins.trained_model import TrainedModel, open_trained
from mmtba.classroom.plugins.yolo_model import YoloModel, open_yolo
from mmtba.lesson import InputError
from mmtba.lesson.files import require_file
from mmtba.models.settings import Settings

Model = TrainedModel | YoloModel | ServedModel

_EXPORT = (
    "Export it as ONNX where it was trained, with `python export.py --weights best.pt --grid` for YOLOv7, "
    "the same with `--include onnx` for YOLOv5, or `yolo export model=best.pt format=onnx`"
)


def open_model(given: str, settings: Settings) -> Model:
    if "://" in given:
        return open_server(given.strip(), settings.vision)
    path = Path(os.path.expanduser(given)).absolute()  # noqa: PTH111 (never raises)
    require_file(path)
    if path.suffix.lower() in (".pt", ".pth"):
        raise InputError(path, "a PyTorch checkpoint can run code, and is not opened", _EXPORT)
    return open_yolo(path) if path.suffix.lower() == ".onnx" else open_trained(path, settings)


def open_models(given: Sequence[str], settings: Settings) -> tuple[Model, ...]:
    """For a report, in which each class has one source."""
    models = {model.digest: model for model in (open_model(each, settings) for each in given)}
    sources: dict[tuple[str, str], Model] = {}
    for model in models.values():
        if not model.claims:
            own = ", ".join(each.name for each in model.classes[:5])
            problem = f"a report has none of its classes ({own})"
            raise InputError(model.name, problem, "Name them as docs/classroom-training.md lists them")
        for claim in model.claims:
            # One state wins in each look, so two models cannot share out the teacher's or the students'.
            part = f"the {claim.family} states" if model.kind == "frames" else claim.name
            if (other := sources.setdefault((claim.family, part), model)) is not model:
                raise InputError(
                    "--classroom-model", f"{other.name} and {model.name} both give {part}", "Drop one"
                )
    return tuple(models.values())
