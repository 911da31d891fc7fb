"""WhisperX's batched decoder, with word times from its wav2vec2 forced alignment."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import whisperx.alignment
import whisperx.asr
from nltk.tokenize import PunktSentenceTokenizer

from mmtba.lesson import Language, StageError, Text
from mmtba.media.sound import SAMPLE_RATE
from mmtba.models import weights
from mmtba.speech.ctranslate2_engine import FasterWhisper
from mmtba.speech.invented import is_guess, is_runaway
from mmtba.speech.whisper import Reading, Step
from mmtba.speech.windows import Clip, Heard

# Its aligner would download NLTK's data to split sentences, which are split again afterwards anyway.
whisperx.alignment.nltk_load = lambda _: PunktSentenceTokenizer()
_loaded_aligner = lru_cache(maxsize=2)(whisperx.alignment.load_align_model)  # one for each language


_NO_ALIGNER = Text(
    en="WhisperX's alignment model could not be had, so word times are Whisper's own.",
    zh="未能获取 WhisperX 的对齐模型，字词时间改由 Whisper 自行估计。",
)


class WhisperX(FasterWhisper):
    model_class = whisperx.asr.WhisperModel
    _aligner: tuple[Any, dict[str, Any]] | None = None

    def prepare(self, language: Language, prompt: str) -> tuple[Text, ...]:
        settings = self.settings
        super().prepare(language, prompt)
        options = {
            "beam_size": settings.beam_size,
            "initial_prompt": prompt,
            "without_timestamps": False,
        }
        self._pipeline = whisperx.asr.load_model(
            settings.model, settings.device, model=self.model, language=language, asr_options=options
        )
        try:
            folder = str(weights.aligner(settings, language).fetch())
        except StageError:
            return (_NO_ALIGNER,)
        self._aligner = _loaded_aligner(language, settings.device, folder, model_cache_only=True)
        return ()

    def hear(self, clips: Sequence[Clip], encoded: np.ndarray | None, step: Step) -> list[list[Heard]]:
        outputs = self.use.in_batches(len(clips), lambda part: self._decoded(clips[part]))
        texts = [
            ""
            if is_runaway(output["text"], len(clip) / SAMPLE_RATE)
            or is_guess(output["avg_logprob"], no_speech=0)
            else output["text"]
            for clip, output in zip(clips, outputs, strict=True)
        ]
        for _ in clips if encoded is None else ():
            step()
        words = [self._align(text, clip) for text, clip in zip(texts, clips, strict=True)]
        if all(heard or not text for heard, text in zip(words, texts, strict=True)):
            return words
        encoded = self.encode(clips) if encoded is None else encoded
        readings = [Reading(self.tokenizer.encode(text), 0, 0) for text in texts]
        own = self.time_words(encoded, readings, list(map(len, clips)))
        return [aligned or fallback for aligned, fallback in zip(words, own, strict=True)]

    def _decoded(self, clips: Sequence[Clip]) -> Iterable[dict[str, Any]]:
        # With a batch size of one it wraps its results in lists; two or more always gives plain values.
        # Its default of one worker would fork this process, and pass the sound back through a socket.
        inputs = ({"inputs": clip} for clip in clips)
        return self._pipeline(inputs, batch_size=max(2, len(clips)), num_workers=0)

    def _align(self, text: str, clip: Clip) -> list[Heard]:
        if self._aligner is None or not text.strip():
            return []
        segment = {"text": text, "start": 0.0, "end": len(clip) / SAMPLE_RATE}
        aligned = whisperx.alignment.align([segment], *self._aligner, clip, self.settings.device)
        words: list[Heard] = []
        taken = 0
        for word in aligned["word_segments"]:
            # Cut from the text itself, since the aligner's words have lost their spaces.
            reached = max(taken, text.find(word["word"], taken) + len(word["word"]))
            start = word.get("start", words[-1].end if words else 0.0)  # numerals may have no time
            words.append(Heard(text=text[taken:reached], start=start, end=word.get("end", start)))
            taken = reached
        return words
