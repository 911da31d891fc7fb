"""Whisper on OpenVINO, the fastest on a CPU. It times the words from the pass that reads them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate, pairwise

import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor

from mmtba.lesson.files import MEGABYTE
from mmtba.media.sound import SAMPLE_RATE
from mmtba.models import weights
from mmtba.models.settings import SpeechSettings
from mmtba.speech.greedy import Hypothesis, softmax
from mmtba.speech.openvino_networks import Decoding, Networks, Sound
from mmtba.speech.token_times import first_frames
from mmtba.speech.whisper import MAX_TOKENS, SAMPLES_PER_STAMP, Floats, Reading, Step, Whisper
from mmtba.speech.windows import Clip, Heard

_MULTILINGUAL_TOKENS = 51865
_ENCODED_BYTES = 700 * MEGABYTE  # for all workers together
_loaded = lru_cache(maxsize=1)(Networks)  # for the next lesson of a batch; they hold nothing of this one


class OpenVinoWhisper(Whisper[Sound]):
    def __init__(self, settings: SpeechSettings, workers: int, threads: int) -> None:
        folder = weights.whisper(settings).folder
        self._networks = networks = _loaded(folder, workers, threads)
        super().__init__(
            settings,
            workers,
            tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")),
            FeatureExtractor(networks.mel_bins),
            networks.vocabulary_size >= _MULTILINGUAL_TOKENS,
        )
        fitting = _ENCODED_BYTES // (workers * networks.empty_sound(1).nbytes)
        self.batch_size = min(self.batch_size, max(1, fitting))

    def encode(self, clips: Sequence[Clip], step: Step = lambda: None) -> Sound:
        sound = self._networks.empty_sound(len(clips))
        self.encode_singly(clips, partial(self._networks.encode, sound), step)
        return sound

    def one_of(self, encoded: Sound, index: int, clip: Clip) -> Sound:
        return encoded[:, index : index + 1]

    def languages(self, encoded: Sound) -> list[list[tuple[str, float]]]:
        ids = self.vocabulary.get_vocab()
        start = ids["<|startoftranscript|>"]
        languages = {name: token for name, token in ids.items() if start < token < ids["<|translate|>"]}
        logits, _ = Decoding(self._networks, encoded).feed([[start]] * encoded.shape[1])
        odds = (softmax(row[list(languages.values())]).tolist() for row in logits)
        return [list(zip(languages, window, strict=True)) for window in odds]

    def read(self, encoded: Sound, prompts: list[list[int]], no_loops: bool) -> list[Reading]:
        with Decoding(self._networks, encoded) as decoding:
            return self._read(decoding, prompts, no_loops)

    def read_on(
        self, alone: Sound, prompt: list[int], first: Reading, kept: list[int], no_loops: bool
    ) -> Reading:
        """Most holes lie at a window's end, and known tokens are fed in one step."""
        said = [first.tokens[at] for at in kept]
        (rest,) = self.read(alone, [prompt + said], no_loops)
        assert first.attention is not None and rest.attention is not None
        return replace(
            rest,
            tokens=said + rest.tokens,
            attention=np.concatenate([first.attention[:, kept], rest.attention], axis=1),
            chances=[*(first.chances[at] for at in kept), *rest.chances],
        )

    def _read(self, decoding: Decoding, prompts: list[list[int]], no_loops: bool) -> list[Reading]:
        tokenizer = self.tokenizer
        started = prompts[0].index(tokenizer.sot) + 1
        logits, attention = decoding.feed([prompt[:started] for prompt in prompts])
        no_speech = [float(softmax(row)[tokenizer.no_speech]) for row in logits]
        if started < len(prompts[0]):
            logits, attention = decoding.feed([prompt[started:] for prompt in prompts])
        stamped = tokenizer.no_timestamps not in prompts[0]
        begun = prompts[0][-1] < tokenizer.eot
        hypotheses = [Hypothesis(tokenizer, self.suppressed, stamped, no_loops, begun) for _ in prompts]
        going = hypotheses
        attentions: dict[Hypothesis, list[Floats]] = {each: [] for each in hypotheses}
        while True:
            for each, row, heads in zip(going, logits, attention, strict=True):
                each.extend(row)
                attentions[each].append(heads)
            rows = [row for row, each in enumerate(going) if not each.ended]
            if not rows or decoding.length >= MAX_TOKENS:
                break
            going = [going[row] for row in rows]
            logits, attention = decoding.feed([each.tokens[-1:] for each in going], rows)
        return [
            Reading(each.tokens, each.log_probability, silent, np.stack(attentions[each], 1), each.chances)
            for each, silent in zip(hypotheses, no_speech, strict=True)
        ]

    def time_words(self, encoded: Sound, readings: list[Reading], samples: list[int]) -> list[list[Heard]]:
        return [self._timed(reading, length) for reading, length in zip(readings, samples, strict=True)]

    def _timed(self, reading: Reading, samples: int) -> list[Heard]:
        end = self.tokenizer.eot
        places = [place for place, token in enumerate(reading.tokens) if token < end]
        if not places or reading.attention is None:
            return []
        # Text that ran out of room has no step after its last token.
        after = min(places[-1] + 1, reading.attention.shape[1] - 1)
        frames = first_frames(reading.attention[:, [*places, after], : max(1, samples // SAMPLES_PER_STAMP)])
        times = (frames * SAMPLES_PER_STAMP / SAMPLE_RATE).tolist()
        texts, tokens = self.tokenizer.split_to_word_tokens([*(reading.tokens[at] for at in places), end])
        edges = pairwise([0, *accumulate(map(len, tokens[:-1]))])
        chances = [reading.chances[at] for at in places]
        return [
            Heard(text=text, start=times[first], end=times[last], chance=math.prod(chances[first:last]))
            for text, (first, last) in zip(texts[:-1], edges, strict=True)
        ]
