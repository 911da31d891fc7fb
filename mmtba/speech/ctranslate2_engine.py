"""Whisper on CTranslate2, which has CUDA and beam search.

faster-whisper's own batched pipeline holds the whole lesson's features, encodes again to find the language,
and cannot retry a window, so this drives its model directly.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from ctranslate2 import StorageView
from faster_whisper import WhisperModel

from mmtba.models import weights
from mmtba.models.settings import SpeechSettings
from mmtba.speech.whisper import LONGEST_REPEAT, MAX_TOKENS, REPETITION_PENALTY, Reading, Step, Whisper
from mmtba.speech.windows import Clip, Heard

_SAMPLES_PER_FRAME = 160
_NO_LOOPS = {"repetition_penalty": REPETITION_PENALTY, "no_repeat_ngram_size": LONGEST_REPEAT + 1}


@lru_cache(maxsize=1)
def _loaded(model_class: Any, folder: str, **options: str | int) -> Any:
    """Kept for the next lesson of a batch. It holds nothing of this one."""
    return model_class(folder, **options)


class FasterWhisper(Whisper[StorageView]):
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

    def encode(self, clips: Sequence[Clip], step: Step = lambda: None) -> StorageView:
        if self.settings.device == "cpu":
            singly = self.encode_singly(clips, lambda _, spectrum: self.model.encode(spectrum), step)
            return StorageView.from_array(np.concatenate([np.array(encoded) for encoded in singly]))
        encoded = self.model.encode(np.stack([self.spectrum(clip) for clip in clips]))
        for _ in clips:
            step()
        return encoded

    def one_of(self, encoded: StorageView, index: int, clip: Clip) -> StorageView:
        if self.settings.device == "cuda":  # NumPy cannot slice it there, and encoding is quick
            return self.encode([clip])
        return StorageView.from_array(np.array(encoded)[index : index + 1])

    def languages(self, encoded: StorageView) -> list[list[tuple[str, float]]]:
        return self.model.model.detect_language(encoded)

    def read(self, encoded: StorageView, prompts: list[list[int]], no_loops: bool) -> list[Reading]:
        results = self.model.model.generate(
            encoded,
            prompts,
            beam_size=self.settings.beam_size,
            max_length=MAX_TOKENS,
            suppress_tokens=self.suppressed,
            return_scores=True,
            return_no_speech_prob=True,
            **(_NO_LOOPS if no_loops else {}),
        )
        return [Reading(each.sequences_ids[0], each.scores[0], each.no_speech_prob) for each in results]

    def time_words(
        self, encoded: StorageView, readings: list[Reading], samples: list[int]
    ) -> list[list[Heard]]:
        texts = [[token for token in reading.tokens if token < self.tokenizer.eot] for reading in readings]
        frames = [length // _SAMPLES_PER_FRAME for length in samples]
        return [
            [Heard(text=w["word"], start=w["start"], end=w["end"], chance=w["probability"]) for w in words]
            for words in self.model.find_alignment(self.tokenizer, texts, encoded, frames)
        ]
