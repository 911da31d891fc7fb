import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.classroom.second_camera import open_class_video
from mmtba.classroom.states.chorus import heard_together
from mmtba.classroom.states.cues import Cues
from mmtba.classroom.synchronising import match, onsets
from mmtba.lesson import InputError, Media
from mmtba.media.sound import SAMPLE_RATE
from mmtba.speech.formats.times import parse_time
from tests.recordings import demo_sound, plain, write_recording, write_wav

MAIN = Media(duration=600, picture_stream=0, sound_stream=1)


@pytest.fixture(scope="module")
def speech():
    return demo_sound(0, 50)


@pytest.fixture(scope="module")
def silent_video(tmp_path_factory):
    return write_recording(
        tmp_path_factory.mktemp("class") / "class.mp4", [(t, plain(90)) for t in range(101)]
    )


def part(sound, start, end):
    return sound[int(start * SAMPLE_RATE) : int(end * SAMPLE_RATE)]


@given(st.floats(-10, 15))
def test_the_offset_is_found_from_a_quiet_noisy_part(speech, offset):
    other = part(speech, 10 + offset, 30 + offset)
    other = (0.2 * other + np.random.default_rng(0).normal(0, 0.05 * other.std(), len(other))).astype(
        np.int16
    )
    found = match(onsets(part(speech, 10, 35)), onsets(other))
    assert found.sure and found.offset == pytest.approx(offset, abs=0.03)


def test_no_offset_is_guessed(speech):
    main, looped = part(speech, 0, 25), np.tile(part(speech, 0, 5), 5)
    for first, second in [
        (main, part(speech, 25, 50)),
        (main, 0 * main),
        (main, main[:100]),
        (looped, looped),
    ]:
        assert not match(onsets(first), onsets(second)).sure


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("12.5", 12.5),
        ("12,5", 12.5),
        (" +3 s", 3),
        ("-1:05", -65),
        ("\N{MINUS SIGN}2", -2),
        ("－１：０５", -65),
        ("0", 0),
    ],
)
def test_offsets_as_people_write_them(silent_video, text, seconds):
    assert open_class_video(silent_video, text, MAIN, parse_time).offset == seconds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "no sound.*--class-offset"),
        ("nan", "not a time"),
        ("", "not a time"),
        ("--3", "not a time"),
        ("10:00", "overlap"),
        ("-200", "overlap"),
    ],
)
def test_offsets_that_cannot_be_used(silent_video, text, message):
    with pytest.raises(InputError, match=message):
        open_class_video(silent_video, text, MAIN, parse_time)


def test_what_cannot_be_a_second_camera(silent_video, speech, tmp_path):
    sound = write_wav(tmp_path / "a.wav", part(speech, 0, 2))
    for path, main, message in [
        (sound, MAIN, "no picture"),
        (silent_video, None, "transcript"),
        (None, MAIN, "no class"),
    ]:
        with pytest.raises(InputError, match=message):
            open_class_video(path, "1", main, parse_time)


def test_a_chorus_is_told_from_one_voice_and_from_silence(speech):
    cue, rest = part(speech, 1, 5), part(speech, 5, 13)
    pitches = np.linspace(1, 1.7, 12)
    chorus = sum(
        speech[(5 * SAMPLE_RATE + pitch * np.arange(len(rest))).astype(int)] / 3.5 for pitch in pitches
    )

    def heard(then):
        return heard_together(np.r_[cue, then, 0 * rest].astype(np.int16), Cues(reading=[(0, 4)])).reading

    assert heard(chorus) == (pytest.approx((4, 12), abs=1),)
    assert heard(rest) == heard(0 * rest) == ()
