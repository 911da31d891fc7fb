"""Mends Mandarin homophones: a character that Whisper doubts gives way to one that fits the sentence."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from mmtba.lesson import StageError, Text
from mmtba.lesson.sounds import Sound, pinyin, sound, toneless
from mmtba.lesson.text import HAN, simplified
from mmtba.models.character_model import BLANK, WEIGHTS, CharacterModel
from mmtba.speech.windows import Heard

_DOUBTED = 0.8  # Whisper's chance
_MARGIN = 3.0  # in logits, by which another character must fit better, beyond Whisper's odds for its own
_FURTHER = 1.5  # more for another tone, and twice that for a syllable that is only near
_NEIGHBOURS = 2  # blanks so close would hide each other's evidence
_SENTENCE = re.compile("[^。？！?!]{1,100}[。？！?!]?")
_ONE_HAN = re.compile(f"[{HAN}]")

NOT_PROOFREAD = Text(
    en="The model that mends homophones could not be fetched, so the transcript has more wrong characters. "
    "Run `mmtba models` with a network, and evaluate again.",
    zh="未能获取同音字校正模型，转写稿中的错别字会更多。请联网运行 `mmtba models` 后重新评价。",
)


@dataclass(frozen=True)
class _Sentence:
    span: slice
    clusters: list[list[int]]  # the places of doubted characters, neighbours together


class Proofreader:
    def __init__(self, model: CharacterModel) -> None:
        self._model = model
        self._alike: dict[Sound, list[str]] = defaultdict(list)
        for character in filter(_ONE_HAN.fullmatch, model.vocabulary):
            if simplified(character) == character:
                self._alike[sound(character)].append(character)

    def __call__(self, words: Sequence[Heard], terms: Sequence[str] = ()) -> list[Heard]:
        """The same words and times. `terms` stay as heard, since the model prefers everyday words."""
        heard = simplified("".join(word.text for word in words))
        chances = [word.chance for word in words for _ in word.text]
        for found in (found for term in terms for found in re.finditer(re.escape(term), heard)):
            chances[found.start() : found.end()] = [1.0] * len(found[0])
        sentences = [self._doubts(found, chances) for found in _SENTENCE.finditer(heard)]
        text = list(heard)

        def mend(blanks: list[list[int]], margin: float) -> None:
            asked = [(each.span, places) for each, places in zip(sentences, blanks, strict=True) if places]
            questions = [
                "".join(BLANK if at in places else text[at] for at in range(span.start, span.stop))
                for span, places in asked
            ]
            for (span, places), expected in zip(asked, self._model.expectations(questions), strict=True):
                for at in places:
                    odds = math.log(max(chances[at], 1e-3) / (1 - chances[at]))
                    text[at] = self._best(heard[at], expected[at - span.start], margin + odds)

        # Two wrong characters vouch for each other, so neighbours are first guessed together.
        mend([[at for near in each.clusters if len(near) > 1 for at in near] for each in sentences], 0)
        for turn in range(max((len(near) for each in sentences for near in each.clusters), default=0)):
            mend([[near[turn] for near in each.clusters if turn < len(near)] for each in sentences], _MARGIN)
        ends = accumulate(len(word.text) for word in words)
        return [
            word.model_copy(update={"text": "".join(text[end - len(word.text) : end])})
            for word, end in zip(words, ends, strict=True)
        ]

    def _doubts(self, sentence: re.Match[str], chances: Sequence[float]) -> _Sentence:
        clusters: list[list[int]] = []
        for at, character in enumerate(sentence[0], sentence.start()):
            if chances[at] < _DOUBTED and character in self._alike.get(sound(character), ()):
                if not clusters or at - clusters[-1][-1] > _NEIGHBOURS:
                    clusters.append([])
                clusters[-1].append(at)
        return _Sentence(slice(*sentence.span()), clusters)

    def _best(self, heard: str, expectation: np.ndarray, margin: float) -> str:
        alike = self._alike[sound(heard)]
        costs = [0 if other == heard else margin + _FURTHER * _distance(heard, other) for other in alike]
        return alike[int(np.argmax(self._model.logits(expectation, alike) - costs))]


def proofreader(workers: int, threads: int) -> Proofreader | None:
    """None if its model cannot be had."""
    try:
        return _loaded(WEIGHTS.fetch(), workers, threads)
    except StageError:
        return None


@lru_cache(maxsize=1)
def _loaded(folder: Path, workers: int, threads: int) -> Proofreader:
    return Proofreader(CharacterModel(folder, workers, threads))


def _distance(one: str, other: str) -> int:
    return (pinyin(one) != pinyin(other)) + (toneless(one) != toneless(other))
