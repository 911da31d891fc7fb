"""What Whisper is asked and which of its answers count, with a script in place of the networks."""

import numpy as np
import pytest
import tokenizers

import mmtba
from mmtba import hearing
from mmtba.lesson import Transcript
from mmtba.lesson.store import Store
from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE
from mmtba.models import weights
from mmtba.models.settings import load_settings
from mmtba.speech import recognise
from mmtba.speech.invented import PROMPTS
from mmtba.speech.whisper import Reading, Whisper
from mmtba.speech.windows import Heard
from tests.recordings import tone, write_wav

SETTINGS = load_settings("cpu").speech.model_copy(update={"proofread": False, "batch_size": 2})
SAID = "今天我们研究椭圆的几何性质。"
WINDOW = 28  # seconds


class Scripted(Whisper):
    """It takes a high tone for English and a low one for Mandarin, and reads `text` in any window."""

    def __init__(self, vocabulary, text, log_probability=-0.2, no_speech=0.0):
        super().__init__(SETTINGS, 1, vocabulary, None, multilingual=True)
        self.text, self.confidence, self.prompts = text, (log_probability, no_speech), []

    def encode(self, clips, step=None):
        return clips

    def one_of(self, encoded, index, clip):
        return [clip]

    def languages(self, encoded):
        high = (np.diff(clip > 0).mean() > 0.1 for clip in encoded)
        return [[("<|en|>", 0.9)] if each else [("<|zh|>", 1.0)] for each in high]

    def read(self, encoded, prompts, no_loops):
        self.prompts += map(self.tokenizer.decode, prompts)
        return [Reading(self.tokenizer.encode(self.text), *self.confidence) for _ in encoded]

    def time_words(self, encoded, readings, samples):
        texts = (self.tokenizer.decode(reading.tokens) for reading in readings)
        return [[Heard(text=c, start=2 * n, end=2 * n + 2) for n, c in enumerate(text)] for text in texts]


@pytest.fixture(scope="module")
def vocabulary():
    return tokenizers.Tokenizer.from_file(str(weights.whisper(SETTINGS).fetch() / "tokenizer.json"))


@pytest.fixture
def hear(tmp_path, monkeypatch):
    def hear(engine, pitches=(200,), terms=None):
        path = write_wav(tmp_path / "a.wav", np.concatenate([tone(WINDOW, each) for each in pitches]))
        size = WINDOW * SAMPLE_RATE
        voiced = [(n * size, (n + 1) * size - SAMPLE_RATE) for n in range(len(pitches))]
        monkeypatch.setattr(recognise, "_engine", lambda *_: engine)
        monkeypatch.setattr(recognise, "voiced_spans", lambda sound: voiced)
        monkeypatch.setattr(recognise, "with_speakers_heard", lambda heard, *_: heard)
        return recognise.recognise(path, probe(path), None, SETTINGS, Store(tmp_path), lambda _: None, terms)

    return hear


@pytest.mark.parametrize(
    ("script", "counts"),
    [
        ((SAID,), True),
        ((SAID, -1.0), True),
        ((SAID, -1.3), False),
        ((SAID, -1.0, 0.8), False),
        (("我们来看" * 25,), False),
    ],
)
def test_a_guess_or_a_loop_is_left_out_and_its_time_named(hear, vocabulary, script, counts):
    heard = hear(Scripted(vocabulary, *script))
    assert [each.text for each in heard.utterances] == [SAID] * counts
    assert ["could not be made out" in each.en for each in heard.warnings] == [True] * (not counts)


def test_every_window_gets_the_terms_and_the_punctuated_prompt(hear, vocabulary):
    hear(engine := Scripted(vocabulary, SAID), [200] * 3, {"zh": ["几何性质"], "en": ["ellipse"]})
    assert len(engine.prompts) >= 3
    assert all("几何性质" in prompt and prompt.endswith(PROMPTS["zh"]) for prompt in engine.prompts)


def test_a_song_in_english_at_the_start_does_not_decide_the_language(hear, vocabulary):
    assert hear(Scripted(vocabulary, SAID), [2000] * 2 + [200] * 4).language == "zh"


def test_the_plans_terms_reach_recognition(examples, tmp_path, monkeypatch):
    given = []

    def recognition(*arguments):
        given.extend(each for each in arguments if isinstance(each, dict))
        return Transcript(language=None, utterances=())

    monkeypatch.setattr(hearing, "run_in_child", lambda work, progress: work(progress))
    monkeypatch.setattr(hearing.workers, "recognise", recognition)
    mmtba.evaluate(write_wav(tmp_path / "a.wav", tone(1)), plan=examples / "en" / "plan.md", config="cpu")
    assert "hypotenuse" in given[0]["en"] and "斜边" in given[0]["zh"]
