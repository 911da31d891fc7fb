"""Whisper on CTranslate2, which has CUDA and beam search.

faster-whisper's own batched pipeline holds the whole lesson's features, encodes again to find the language,
and cannot retry a window, so this drives its model directly. Encoded windows are kept on the host, where a
batch can be cut into parts that fit the GPU.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

import numpy as np
from ctranslate2 import StorageView
from faster_whisper import WhisperModel
from numpy.typing import ArrayLike

from mmtba.models import placement, weights
from mmtba.models.settings import SpeechSettings
from mmtba.speech.whisper import LONGEST_REPEAT, MAX_TOKENS, REPETITION_PENALTY, Reading, Step, Whisper
from mmtba.speech.windows import Clip, Heard

Result = TypeVar("Result")

_SAMPLES_PER_FRAME = 160
_NO_LOOPS = {"repetition_penalty": REPETITION_PENALTY, "no_repeat_ngram_size": LONGEST_REPEAT + 1}


@lru_cache(maxsize=1)
def _loaded(model_class: Any, folder: str, **options: str | int) -> Any:
    """Kept for the next lesson of a batch. It holds nothing of this one."""
    return model_class(folder, **options)


def _require_finite(numbers: ArrayLike) -> None:
    """Whisper would write nonsense from them. The CPU then takes over."""
    if not np.isfinite(numbers).all():
        raise FloatingPointError("half precision overflowed")


class FasterWhisper(Whisper[np.ndarray]):
    model_class: Any = WhisperModel

    def __init__(self, settings: SpeechSettings, workers: int, threads: int) -> None:
        self.model = model = _loaded(
            self.model_class,
            str(weights.whisper(settings).folder),
            device=settings.device,
            compute_type=settings.precision,
            cpu_threads=threads,
            num_workers=workers,
        )
        super().__init__(
            settings, workers, model.hf_tokenizer, model.feature_extractor, model.model.is_multilingual
        )
        stage = placement.current() if settings.device == "cuda" else placement.Placement()
        self.use = stage.use("Whisper", settings.batch_size)

    def encode(self, clips: Sequence[Clip], step: Step = lambda: None) -> np.ndarray:
        if self.settings.device == "cpu":
            return np.concatenate(self.encode_singly(clips, lambda _, one: self._encoded(one), step))
        spectra = np.stack([self.spectrum(clip) for clip in clips])
        encoded = np.stack(self.use.in_batches(len(clips), lambda part: self._encoded(spectra[part])))
        _require_finite(encoded)
        for _ in clips:
            step()
        return encoded

    def _encoded(self, spectra: np.ndarray) -> np.ndarray:
        features = StorageView.from_array(np.ascontiguousarray(spectra))
        return np.array(self.model.model.encode(features, to_cpu=True))

    def _in_batches(
        self, encoded: np.ndarray, run: Callable[[StorageView, slice], Iterable[Result]]
    ) -> list[Result]:
        return self.use.in_batches(
            len(encoded), lambda part: run(StorageView.from_array(encoded[part]), part)
        )

    def one_of(self, encoded: np.ndarray, index: int, clip: Clip) -> np.ndarray:
        return encoded[index : index + 1]

    def languages(self, encoded: np.ndarray) -> list[list[tuple[str, float]]]:
        return self._in_batches(encoded, lambda windows, _: self.model.model.detect_language(windows))

    def read(self, encoded: np.ndarray, prompts: list[list[int]], no_loops: bool) -> list[Reading]:
        generate = partial(
            self.model.model.generate,
            beam_size=self.settings.beam_size,
            max_length=MAX_TOKENS,
            suppress_tokens=self.suppressed,
            return_scores=True,
            return_no_speech_prob=True,
            **(_NO_LOOPS if no_loops else {}),
        )
        results = self._in_batches(encoded, lambda windows, part: generate(windows, prompts[part]))
        _require_finite([each.no_speech_prob for each in results])
        return [Reading(each.sequences_ids[0], each.scores[0], each.no_speech_prob) for each in results]

    def time_words(
        self, encoded: np.ndarray, readings: list[Reading], samples: list[int]
    ) -> list[list[Heard]]:
        texts = [[token for token in reading.tokens if token < self.tokenizer.eot] for reading in readings]
        frames = [length // _SAMPLES_PER_FRAME for length in samples]
        aligned = self._in_batches(
            encoded,
            lambda windows, part: self.model.find_alignment(
                self.tokenizer, texts[part], windows, frames[part]
            ),
        )
        return [
            [Heard(text=w["word"], start=w["start"], end=w["end"], chance=w["probability"]) for w in words]
            for words in aligned
        ]
