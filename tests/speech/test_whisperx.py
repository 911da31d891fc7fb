"""The real WhisperX. It needs the whisperx extra, which .ci/run installs in an environment of its own."""

from importlib.util import find_spec
from types import SimpleNamespace

import pytest

import mmtba
from mmtba.models import weights
from mmtba.models.settings import load_settings
from tests.recordings import demo_sound, tone, write_wav

pytestmark = pytest.mark.skipif(find_spec("whisperx") is None, reason="needs the whisperx extra")


@pytest.mark.parametrize("aligner", ["facebook/wav2vec2-base-960h", "./missing"])
def test_whisperx_gives_timed_sentences_with_or_without_its_aligner(tmp_path, aligner):
    config = tmp_path / "config.yaml"
    config.write_text(f"profile: cpu\nspeech: {{english_aligner: {aligner}}}")
    report = mmtba.evaluate(
        write_wav(tmp_path / "lesson.wav", demo_sound(0, 18)), config=config, asr="whisperx"
    )
    assert report.failures == ()
    assert any("alignment model" in warning for warning in report.warnings) == (aligner == "./missing")
    assert report.provenance.settings["speech.engine"] == "whisperx"
    question = next(u for u in report.utterances if u.text.startswith("How long"))
    assert question.start == pytest.approx(13.5, abs=1)
    assert question.words[1].text == "long"


def test_words_are_aligned_afresh_once_the_aligner_can_be_had(tmp_path, monkeypatch):
    speech = load_settings("cpu", "whisperx").speech
    whisper, aligner = weights.whisper(speech).fetch(), weights.aligner(speech, "en").fetch()
    monkeypatch.setenv("MMTBA_MODELS", str(tmp_path))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    lesson = write_wav(tmp_path / "lesson.wav", demo_sound(0, 7))
    for model, warned in ((whisper, True), (aligner, False)):
        (tmp_path / model.name).symlink_to(model)
        report = mmtba.evaluate(lesson, config="cpu", asr="whisperx", output=tmp_path / "report")
        assert report.utterances
        assert any("alignment model" in warning for warning in report.warnings) == warned


def test_a_numeral_that_the_aligner_gives_no_time_is_kept_in_its_place(monkeypatch):
    from mmtba.speech import whisperx_engine

    words = [{"word": "Add", "start": 1, "end": 2}, {"word": "12"}, {"word": "now.", "start": 3, "end": 4}]
    monkeypatch.setattr(whisperx_engine.whisperx.alignment, "align", lambda *_: {"word_segments": words})
    engine = SimpleNamespace(_aligner=(None, {}), settings=load_settings("cpu").speech)
    heard = whisperx_engine.WhisperX._align(engine, " Add 12 now.", tone(5))
    assert [(word.text, word.start) for word in heard] == [(" Add", 1), (" 12", 2), (" now.", 3)]
