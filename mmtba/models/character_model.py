"""Which Chinese character belongs in a blank, by Google's Chinese BERT."""

import shutil
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from mmtba.models.child import Progress
from mmtba.models.weights import Weights, download

BLANK = "\0"
_LAYOUT = 1  # raised whenever convert_character_model.py writes another network
_NETWORK, _TABLE, _VOCABULARY = "network.xml", "table.npy", "vocab.txt"
_GPU_TEXTS = 128
_PADDED_TO = 8  # OpenVINO prepares anew for each length, and on a GPU texts of one length share a batch


def _build(source: str, target: Path, progress: Progress) -> None:
    published = download(source, progress, "model.safetensors")
    from mmtba.models.convert_character_model import convert_character_model

    convert_character_model(published / "model.safetensors", target / _NETWORK, target / _TABLE)
    shutil.copyfile(published / _VOCABULARY, target / _VOCABULARY)


WEIGHTS = Weights(f"characters {_LAYOUT}", "google-bert/bert-base-chinese", _build)


class CharacterModel:
    """Any thread may call it."""

    def __init__(self, folder: Path, workers: int = 1, threads: int | None = None) -> None:
        from mmtba.models.network import Network
        from mmtba.models.runtime import core, int8_options

        read = partial(core().read_model, folder / _NETWORK)
        self._network = Network("Chinese BERT", read, _GPU_TEXTS, workers, threads, **int8_options())
        self._table = np.load(folder / _TABLE, mmap_mode="r")
        tokens = (folder / _VOCABULARY).read_text(encoding="utf-8").split("\n")
        self.vocabulary = {token: row for row, token in enumerate(tokens)}
        self.vocabulary[BLANK] = self.vocabulary["[MASK]"]

    def expectations(self, texts: Sequence[str]) -> Iterator[np.ndarray]:
        """For each text of at most 500 characters, a row for each character."""
        for text, (states,) in zip(texts, self._network.each(map(self._inputs, texts)), strict=True):
            yield states[0, 1 : len(text) + 1]

    def logits(self, expectation: np.ndarray, characters: Sequence[str]) -> np.ndarray:
        rows = self._table[[self.vocabulary[character] for character in characters]]
        return rows.astype(np.float32) @ np.append(expectation, np.float32(1))

    def _inputs(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        known, unknown = self.vocabulary, self.vocabulary["[UNK]"]
        ids = [known["[CLS]"], *(known.get(character.lower(), unknown) for character in text), known["[SEP]"]]
        padded = np.pad(ids, (0, -len(ids) % _PADDED_TO))
        mask = np.arange(len(padded)) < len(ids)
        return self._table[padded, :-1][None].astype(np.float32), mask[None].astype(np.float32)
