"""The real Whisper model, through the public call."""

import numpy as np
import pytest
from rapidfuzz.distance import Indel

import mmtba
from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE, read_sound
from mmtba.models.devices import gpu_count
from tests.recordings import demo_sound, tone, write_wav


def said(report):
    return " ".join(utterance.text for utterance in report.utterances).lower()


def test_speech_after_a_long_silence_keeps_its_time_and_language(tmp_path):
    sound = np.r_[np.zeros(40 * SAMPLE_RATE, np.int16), demo_sound(0, 13) // 30]
    report = mmtba.evaluate(write_wav(tmp_path / "quiet.wav", sound), config="cpu")
    assert report.language == "en"
    assert "school roof" in said(report)
    assert report.utterances[0].start == pytest.approx(40.7, abs=1)
    words = [word for utterance in report.utterances for word in utterance.words]
    assert [word.start for word in words] == sorted(word.start for word in words)
    assert all(dimension.score is None and "seconds" in dimension.comment for dimension in report.dimensions)


def test_both_runtimes_hear_the_same_words_at_the_same_times(tmp_path):
    lesson = write_wav(tmp_path / "lesson.wav", demo_sound(0, 100))
    reports = [mmtba.evaluate(lesson, config="cpu", asr=engine) for engine in ("openvino", "faster-whisper")]
    ours, theirs = ([word for u in report.utterances for word in u.words] for report in reports)
    same = Indel.opcodes(*([word.text.lower().strip(".,?!") for word in words] for words in (ours, theirs)))
    pairs = [(ours[b.a + n], theirs[b.b + n]) for b in same.as_matching_blocks() for n in range(b.size)]
    assert len(pairs) > 0.95 * max(len(ours), len(theirs), 150)
    assert np.percentile([abs(one.end - other.end) for one, other in pairs], 95) < 0.2


def test_silence_hum_and_noise_give_no_text(tmp_path):
    hiss = np.random.default_rng(0).normal(0, 1, 15 * SAMPLE_RATE)
    tune = np.concatenate([tone(0.4, hertz) for hertz in [262, 330, 392, 523, 440] * 6])
    sound = np.r_[0 * tone(10), tone(10, 50), 30 * hiss, 3000 * hiss, tune]
    report = mmtba.evaluate(write_wav(tmp_path / "room.wav", sound), config="cpu")
    assert (report.utterances, report.language, report.failures) == ((), None, ())
    assert all(dimension.score is None and "speech" in dimension.comment for dimension in report.dimensions)


def test_mandarin_comes_out_simplified_and_in_sentences(real_data, tmp_path):
    clips = sorted((real_data / "speech" / "zh").glob("*.flac"))[:4]
    pause = np.zeros(SAMPLE_RATE, np.int16)
    sound = np.concatenate([np.r_[read_sound(clip, probe(clip)), pause] for clip in clips])
    report = mmtba.evaluate(write_wav(tmp_path / "zh.wav", sound), config="cpu")
    assert report.language == report.report_language == "zh"
    assert "低廉的别墅项目" in report.utterances[0].text  # Whisper alone writes 低连
    assert len(report.utterances) == len(clips)


@pytest.mark.skipif(gpu_count() > 0, reason="needs CUDA to fail")
def test_when_cuda_fails_the_cpu_takes_over_and_the_report_says_so(tmp_path):
    config = tmp_path / "cuda.yaml"
    config.write_text("speech: {device: cuda, precision: int8_float16}")
    report = mmtba.evaluate(write_wav(tmp_path / "short.wav", demo_sound(0, 7)), config=config)
    assert "good morning" in said(report)
    assert "failed on the GPU" in report.warnings[0]
    assert report.provenance.settings["speech.device"] == "cpu"


@pytest.mark.skipif(gpu_count() == 0, reason="needs an NVIDIA GPU")
def test_the_gpu_profile_runs_on_the_gpu(tmp_path):
    report = mmtba.evaluate(write_wav(tmp_path / "lesson.wav", demo_sound(0, 70)), config="gpu")
    assert "hypotenuse" in said(report)
    assert report.provenance.settings["speech.device"] == "cuda"
