"""Runs the merged encoder, and its heads in NumPy: training/model.py for inference."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from mmtba.lecture.coding.adapter import HEADS_FILE, NETWORK, SECOND_SEGMENT, Adapter
from mmtba.lecture.coding.context import Sentence, token_ids, turn_features
from mmtba.lecture.coding.schemes import HEADS
from mmtba.models.embeddings import WIDTH, Encoder, tokenizer

Logits = dict[str, np.ndarray]  # by head: (sentences, classes)


def read_arrays(path: Path) -> dict[str, np.ndarray]:
    """Stored as float16, used as float32."""
    return {name: x.astype(np.float32) if x.dtype == np.float16 else x for name, x in load_file(path).items()}


class Network:
    def __init__(self, adapter: Adapter) -> None:
        folder = adapter.weights.fetch()
        self._encoder = Encoder(folder / NETWORK)
        self._second_segment = np.load(folder / SECOND_SEGMENT)
        self._heads = read_arrays(adapter.folder / HEADS_FILE)

    def logits(self, sentences: Sequence[Sentence]) -> Logits:
        tokens = [token_ids(tokenizer(), sentence) for sentence in sentences]
        keys = [(tuple(ids), own) for ids, own in tokens]
        distinct = {key: index for index, key in enumerate(dict.fromkeys(keys))}  # "Okay" is encoded once
        texts, own = [ids for ids, _ in distinct], [own for _, own in distinct]
        pooled = np.zeros((len(distinct), 2 * WIDTH), np.float32)
        for index, states in self._encoder.states(texts, (own, self._second_segment)):
            pooled[index] = np.concatenate([states[: own[index]].mean(0), states[: own[index]].max(0)])
        turns = np.array([turn_features(sentence) for sentence in sentences], np.float32)
        hidden = np.maximum(0, self._layer("hidden", np.hstack([pooled[[distinct[x] for x in keys]], turns])))
        return {head: self._layer(f"heads.{head}", hidden) for head in HEADS}

    def _layer(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return np.asarray(inputs @ self._heads[f"{name}.weight"].T + self._heads[f"{name}.bias"])


@lru_cache(maxsize=1)
def network(adapter: Adapter) -> Network:
    return Network(adapter)
