"""training.json, which `mmtba judge train` keeps beside an adapter."""

from pathlib import Path
from typing import Literal

from mmtba.lesson import Frozen
from mmtba.lesson.files import validated
from mmtba.lesson.json_files import read_json

TRAINED_FILE = "training.json"


class Base(Frozen):
    """A base model's name, and digests of what an adapter depends on."""

    name: str
    weights: str
    tokenizer: str
    chat_template: str

    def difference(self, other: "Base") -> str | None:
        parts = ("weights", "tokenizer", "chat_template")
        return next((x.replace("_", " ") for x in parts if getattr(self, x) != getattr(other, x)), None)


class Epoch(Frozen):
    """Mean loss per reply token. Epoch 0 is the base model."""

    epoch: int
    loss: float | None
    held_out_loss: float | None


class Trained(Frozen):
    format_version: Literal[1] = 1
    base: Base
    prompt: str  # a digest of configs/judge-prompt.yaml
    run: str  # and of the data and settings, so that only the same run is resumed
    examples: int
    too_long: int
    epochs: tuple[Epoch, ...] = ()


def read_trained(adapter: Path) -> Trained | None:
    """None for an adapter that another program trained."""
    path = adapter / TRAINED_FILE
    return validated(Trained, read_json(path), path, "Train the adapter again") if path.is_file() else None
