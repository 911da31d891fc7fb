"""How Whisper is asked to read a batch of windows, whichever runtime it is on."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
import tokenizers
from faster_whisper.audio import pad_or_trim
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens
from numpy.typing import NDArray

from mmtba.lesson import Language, Text
from mmtba.media.sound import SAMPLE_RATE
from mmtba.models.settings import SpeechSettings
from mmtba.speech.invented import is_guess, is_runaway
from mmtba.speech.windows import Clip, Heard, Window, passed_over

Encoded = TypeVar("Encoded")  # a batch of windows, as the runtime's decoder takes it
Result = TypeVar("Result")
Step = Callable[[], None]  # called once for each clip that is encoded
Floats = NDArray[np.float32]

MAX_TOKENS = 448
SAMPLES_PER_STAMP = 320
REPETITION_PENALTY, LONGEST_REPEAT = 1.3, 5  # for a window that looped when first read
_STAMP_LEEWAY = SAMPLE_RATE  # a stretch ends a little after its last word
_WORTH_READING_AGAIN = 1.5  # seconds of voice with no words


@dataclass(frozen=True)
class Reading:
    tokens: list[int]  # text and timestamps
    log_probability: float  # per token
    no_speech: float
    attention: Floats | None = None  # (head, token and then the end, 20 ms), if the runtime gives it
    chances: Sequence[float] = ()  # of each token, likewise


class Whisper(ABC, Generic[Encoded]):
    def __init__(
        self,
        settings: SpeechSettings,
        workers: int,
        vocabulary: tokenizers.Tokenizer,
        spectrum: FeatureExtractor,
        multilingual: bool,
    ) -> None:
        self.settings, self.workers, self.multilingual = settings, workers, multilingual
        self.vocabulary, self._spectrum, self.batch_size = vocabulary, spectrum, settings.batch_size

    @abstractmethod
    def encode(self, clips: Sequence[Clip], step: Step = lambda: None) -> Encoded: ...

    @abstractmethod
    def one_of(self, encoded: Encoded, index: int, clip: Clip) -> Encoded: ...

    @abstractmethod
    def languages(self, encoded: Encoded) -> list[list[tuple[str, float]]]:
        """For each window, the language tokens and their probabilities."""

    @abstractmethod
    def read(self, encoded: Encoded, prompts: list[list[int]], no_loops: bool) -> list[Reading]: ...

    @abstractmethod
    def time_words(self, encoded: Encoded, readings: list[Reading], samples: list[int]) -> list[list[Heard]]:
        """`samples` is how far into each clip its text goes."""

    def spectrum(self, clip: Clip) -> Floats:
        return pad_or_trim(self._spectrum(clip)[..., :-1])

    def encode_singly(
        self, clips: Sequence[Clip], encode: Callable[[int, Floats], Result], step: Step
    ) -> list[Result]:
        """On a CPU a batch encodes no faster than its windows one by one, and takes far more memory."""

        def encode_one(index: int) -> Result:
            result = encode(index, self.spectrum(clips[index])[None])
            step()
            return result

        with ThreadPoolExecutor(self.workers) as pool:
            return list(pool.map(encode_one, range(len(clips))))

    def language_odds(self, encoded: Encoded, clips: Sequence[Clip]) -> dict[str, float]:
        """Each language's probability, with longer clips counting for more."""
        if not self.multilingual:
            return {"en": 1.0}
        odds: Counter[str] = Counter()
        total = sum(map(len, clips))
        for clip, guesses in zip(clips, self.languages(encoded), strict=True):
            odds.update(
                {token.strip("<|>"): probability * len(clip) / total for token, probability in guesses}
            )
        return dict(odds)

    def prepare(self, language: Language, prompt: str) -> tuple[Text, ...]:
        """Loads what depends on the language, and returns any warnings."""
        self.tokenizer = tokenizer = Tokenizer(self.vocabulary, self.multilingual, "transcribe", language)
        self.suppressed = list(get_suppressed_tokens(tokenizer, [-1]))
        self._prompt = [tokenizer.sot_prev, *tokenizer.encode(prompt), *tokenizer.sot_sequence]
        return ()

    def hear(self, clips: Sequence[Clip], encoded: Encoded | None, step: Step) -> list[list[Heard]]:
        """Each clip's words, timed from the clip's start; none where the text cannot be trusted.

        Asked for timestamps, Whisper may leave out a clip's unfinished last sentence; asked for none, it may
        stop where the voice changes. So a clip with a hole is read both ways, from one encoding.
        """
        encoded = self.encode(clips, step) if encoded is None else encoded
        readings = self.read(encoded, [self._prompt] * len(clips), no_loops=False)
        heard = self._words(encoded, readings, clips)
        for index, (clip, reading) in enumerate(zip(clips, readings, strict=True)):
            if holes := passed_over([Window(((0, len(clip)),))], heard[index], _WORTH_READING_AGAIN):
                alone = self.one_of(encoded, index, clip)
                prompt = [*self._prompt, self.tokenizer.no_timestamps]
                kept = self._text_before(reading, holes[0][0][0]) if heard[index] else []
                again = self.read_on(alone, prompt, reading, kept, self._runaway(reading, clip))
                heard[index] = max(heard[index], self._words(alone, [again], [clip])[0], key=len)
        return heard

    def read_on(
        self, alone: Encoded, prompt: list[int], first: Reading, kept: list[int], no_loops: bool
    ) -> Reading:
        """A second reading. An engine may begin it with the tokens of the first at the places `kept`."""
        return self.read(alone, [prompt], no_loops)[0]

    def _text_before(self, reading: Reading, sample: int) -> list[int]:
        """The places of the text tokens in those stretches that end by then."""
        zero = self.tokenizer.timestamp_begin
        latest = zero + (sample + _STAMP_LEEWAY) // SAMPLES_PER_STAMP
        end = max((at for at, token in enumerate(reading.tokens) if zero <= token <= latest), default=0)
        return [at for at in range(end) if reading.tokens[at] < self.tokenizer.eot]

    def _runaway(self, reading: Reading, clip: Clip) -> bool:
        return is_runaway(self.tokenizer.decode(reading.tokens), len(clip) / SAMPLE_RATE)

    def _words(self, encoded: Encoded, readings: list[Reading], clips: Sequence[Clip]) -> list[list[Heard]]:
        trusted, samples = [], []
        for reading, clip in zip(readings, clips, strict=True):
            invented = self._runaway(reading, clip) or is_guess(reading.log_probability, reading.no_speech)
            trusted.append(Reading([], 0, 0) if invented else reading)
            last_stamp = max([-1, *reading.tokens[-1:]]) - self.tokenizer.timestamp_begin
            reached = last_stamp * SAMPLES_PER_STAMP + SAMPLE_RATE if last_stamp > 0 else len(clip)
            samples.append(min(len(clip), reached))
        return self.time_words(encoded, trusted, samples)
