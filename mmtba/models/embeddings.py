"""What texts mean, as vectors that compare across Mandarin and English."""

import shutil
from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from mmtba.models import placement
from mmtba.models.child import Progress
from mmtba.models.devices import core_count
from mmtba.models.weights import Weights, download

if TYPE_CHECKING:
    from tokenizers import Tokenizer

# Not a setting: the talk adapters and the alignment's weights are fitted to this encoder.
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 128  # what it was trained on
WIDTH = 384
# Tokens in a batch, and the multiple that texts are padded to: a GPU wants few shapes, and large.
_FOR_CPU, _FOR_GPU = (1024, 1), (16384, 32)
_GPU_TEXTS = 256
_NETWORK, _WORDS, _TOKENIZER = "encoder.xml", "words.npy", "tokenizer.json"


def _build(source: str, target: Path, progress: Progress) -> None:
    published = download(source, progress, "model.safetensors")
    from mmtba.models.convert_encoder import convert_encoder

    convert_encoder(published, target / _NETWORK, target / _WORDS)
    shutil.copyfile(published / _TOKENIZER, target / _TOKENIZER)


WEIGHTS = Weights("text", ENCODER, _build)


@cache
def tokenizer() -> "Tokenizer":
    from tokenizers import Tokenizer

    loaded = Tokenizer.from_file(str(WEIGHTS.fetch() / _TOKENIZER))
    loaded.no_padding()
    loaded.enable_truncation(MAX_TOKENS)
    return loaded


class Encoder:
    """The encoder's layers, as published or with an adapter merged in, over the published word vectors."""

    def __init__(self, network: Path) -> None:
        from mmtba.models.network import Network
        from mmtba.models.runtime import core

        self._network = Network(
            "MiniLM", partial(core().read_model, network), _GPU_TEXTS, threads=core_count()
        )
        self._words = np.load(WEIGHTS.fetch() / _WORDS, mmap_mode="r")

    def states(
        self, texts: Sequence[Sequence[int]], second: tuple[Sequence[int], np.ndarray] | None = None
    ) -> Iterator[tuple[int, np.ndarray]]:
        """For texts as token ids: each one's index and its (tokens, WIDTH) states, shortest text first.

        `second` gives where each text's second segment starts, and the vector that marks its words.
        """
        most, step = _FOR_CPU if placement.current().device == "cpu" else _FOR_GPU
        lengths = [step * ceil(len(text) / step) for text in texts]
        waiting = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        for batch in _batches(waiting, lengths, most):
            ids = np.zeros((len(batch), lengths[batch[-1]]), np.int64)
            mask = np.zeros(ids.shape, np.float32)
            for row, index in enumerate(batch):
                ids[row, : len(texts[index])] = texts[index]
                mask[row, : len(texts[index])] = 1
            words = self._words[ids].astype(np.float32)
            if second:
                starts, mark = second
                for row, index in enumerate(batch):
                    words[row, starts[index] :] += mark
            states = self._network.rows(words, mask)
            for row, index in enumerate(batch):
                yield index, states[row, : len(texts[index])]


def _batches(shortest_first: Sequence[int], lengths: Sequence[int], most_tokens: int) -> Iterator[list[int]]:
    batch: list[int] = []
    for index in shortest_first:
        if batch and (len(batch) + 1) * lengths[index] > most_tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


@cache
def _published() -> Encoder:
    return Encoder(WEIGHTS.fetch() / _NETWORK)


def embed(texts: Sequence[str]) -> np.ndarray:
    """A unit vector for each text, from its first MAX_TOKENS tokens."""
    vectors = np.zeros((len(texts), WIDTH), np.float32)
    if texts:
        tokens = [encoding.ids for encoding in tokenizer().encode_batch_fast(list(texts))]
        for index, states in _published().states(tokens):
            vectors[index] = states.mean(0)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
