"""The engine's CUDA branch, over the real model on the CPU, with memory that runs out by hand."""

from types import SimpleNamespace

import numpy as np
import pytest

from mmtba.models import weights
from mmtba.models.settings import load_settings
from mmtba.speech.ctranslate2_engine import FasterWhisper
from tests.recordings import demo_sound


@pytest.fixture
def engine():
    settings = load_settings("cpu", "faster-whisper").speech
    weights.whisper(settings).fetch()
    engine = FasterWhisper(settings, workers=1, threads=2)
    engine.settings = settings.model_copy(update={"device": "cuda"})
    engine.prepare("en", "")
    return engine


def test_windows_are_heard_in_order_when_only_one_fits(engine, monkeypatch):
    real, refused = engine.model.model, []

    def cramped(name):
        def call(windows, *arguments, **options):
            if windows.shape[0] > 1:
                refused.append(name)
                raise RuntimeError("CUDA failed with error out of memory")
            return getattr(real, name)(windows, *arguments, **options)

        return call

    names = ["encode", "generate", "align", "detect_language"]
    monkeypatch.setattr(engine.model, "model", SimpleNamespace(**{name: cramped(name) for name in names}))
    clips = [(demo_sound(*span) / 32768).astype(np.float32) for span in ((0, 3), (13, 16))]
    encoded = engine.encode(clips)
    assert engine.use.batch == 1
    engine.use.batch = 2
    assert engine.language_odds(encoded, clips)["en"] > 0.5
    engine.use.batch = 2
    first, second = (
        "".join(word.text for word in words) for words in engine.hear(clips, encoded, lambda: None)
    )
    assert "morning" in first and "How long" in second
    assert refused == ["encode", "detect_language", "generate"]


def test_an_encoding_that_overflowed_is_not_read(engine, monkeypatch):
    monkeypatch.setattr(engine, "_encoded", lambda spectra: np.full((1, 2, 2), np.inf, np.float16))
    with pytest.raises(FloatingPointError):
        engine.encode([np.zeros(16000, np.float32)])
