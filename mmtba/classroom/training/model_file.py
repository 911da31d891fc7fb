"""A trained model on disk: safetensors, which cannot run code, with the card as its metadata."""

import json
from collections.abc import Sequence
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from mmtba.classroom.training.cache import Arrays
from mmtba.classroom.training.card import Card
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, replacing, require_file, validated
from mmtba.models.settings import shown_name
from mmtba.models.weights import Weights

TRAINED_ON = "trained_on"  # the array of the training files' digests, so that `score` can leave them out
REMEDY = "Give a model that `mmtba classroom train` wrote"
_MAX_BYTES = 200 * MEGABYTE


def write_model(path: Path, card: Card, arrays: Arrays) -> None:
    laid_out = {name: array.copy(order="C") for name, array in arrays.items()}
    with replacing(path) as scratch:
        scratch.write_bytes(save(laid_out, {"card": card.model_dump_json()}))


def read_card(path: Path) -> Card:
    require_file(path, _MAX_BYTES)
    try:
        with safe_open(path, "numpy") as file:
            data = json.loads((file.metadata() or {})["card"])
    except (SafetensorError, KeyError, ValueError, RecursionError):
        data = None
    return checked_card(data, path, REMEDY)


def checked_card(data: object, path: Path, remedy: str) -> Card:
    if not isinstance(data, dict) or data.get("format") != "mmtba-classroom-model":
        raise InputError(path, "this is not a classroom model, or it is cut short", remedy)
    if data.get("format_version") != 1:
        raise InputError(path, "another version of mmtba wrote it", "Upgrade mmtba, or make it again")
    return validated(Card, data, path, remedy)


def read_arrays(path: Path) -> Arrays:
    try:
        return load_file(path)
    except (SafetensorError, TypeError, KeyError) as error:
        raise InputError(path, "its weights cannot be read", REMEDY) from error


def built_on(weights: Sequence[Weights]) -> str:
    """A head is of use only on the networks that it was fitted to. This is the same on every machine."""
    return ", ".join(f"{shown_name(each.source)} ({each.role})" for each in weights)
