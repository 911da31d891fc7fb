import numpy as np
import pytest

from mmtba.lesson import InputError
from mmtba.media.container import measure, probe
from mmtba.media.picture import read_frames
from mmtba.media.sound import SAMPLE_RATE, read_sound
from tests.recordings import (
    FORMS,
    flash_and_beep,
    flash_and_beep_times,
    plain,
    tone,
    write_as,
    write_recording,
)

SIX_SECONDS = [(tenth / 10, plain(100)) for tenth in range(60)]


def loud_half_seconds(path):
    sound = read_sound(path, probe(path))
    halves = sound[: len(sound) // 8000 * 8000].reshape(-1, 8000)
    return [index / 2 for index in np.flatnonzero(halves.std(axis=1) > 3400)]


def frames_of(path):
    return list(read_frames(path, probe(path), 6))


@pytest.mark.parametrize(
    ("name", "sounds", "expected"),
    [
        ("late.mp4", [(2, tone(1))], [2, 2.5]),
        ("late.ts", [(2, tone(1))], [2, 2.5]),
        ("dropout.mkv", [(0, tone(1)), (4, tone(1))], [0, 0.5, 4, 4.5]),
        ("inverted.mkv", [(1, np.stack([tone(1), -tone(1)]))], [1, 1.5]),
        ("dead.mkv", [(1, np.stack([0 * tone(1), tone(1)]))], [1, 1.5]),
        ("lesson1:一次函数.mp4", [(0, tone(1))], [0, 0.5]),
    ],
)
def test_sound_keeps_its_time_and_level(tmp_path, name, sounds, expected):
    assert loud_half_seconds(write_recording(tmp_path / name, SIX_SECONDS, sounds)) == expected


def test_picture_and_sound_share_a_clock_that_starts_late(tmp_path):
    pictures = [(100 + tenth / 10, plain(250 if tenth >= 30 else 0)) for tenth in range(60)]
    path = write_recording(tmp_path / "camcorder.ts", pictures, [(100, np.r_[0 * tone(3), tone(1)])])
    flash = next(frame.time for frame in frames_of(path) if frame.rgb.mean() > 200)
    assert flash == pytest.approx(3, abs=0.3)
    assert loud_half_seconds(path) == [3, 3.5]
    assert probe(path).duration == pytest.approx(6, abs=0.3)


def test_a_variable_frame_rate_is_timed_by_its_stamps(tmp_path):
    times = [0, 0.03, 0.06, 0.09, 2, 2.5, 7]
    path = write_recording(tmp_path / "phone.mp4", [(time, plain(int(30 * time))) for time in times])
    frames = frames_of(path)
    assert [frame.time for frame in frames] == [0, 2, 2.5, 7]
    assert [frame.rgb.mean() for frame in frames] == pytest.approx([0, 60, 75, 210], abs=4)


@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
def test_a_rotated_picture_arrives_upright(tmp_path, rotation):
    upright = plain(0)
    upright[:32, :32] = 255
    stored = np.rot90(upright, -rotation // 90)
    path = write_recording(tmp_path / "phone.mp4", [(0, stored), (1, stored)], rotation=rotation)
    assert np.abs(frames_of(path)[0].rgb.astype(int) - upright).mean() < 5


def test_wide_pixels_become_square(tmp_path):
    path = write_recording(tmp_path / "anamorphic.mp4", SIX_SECONDS, pixel_aspect=2)
    assert frames_of(path)[0].rgb.shape == (96, 320, 3)


def test_missing_streams_are_reported_as_absent(tmp_path):
    silent = probe(write_recording(tmp_path / "silent.mp4", SIX_SECONDS))
    voice = write_recording(tmp_path / "voice.mp4", sounds=[(0, tone(2))])
    assert (silent.picture_stream, silent.sound_stream) == (0, None)
    assert (probe(voice).picture_stream, probe(voice).sound_stream) == (None, 0)
    assert len(read_sound(voice, probe(voice))) / SAMPLE_RATE == pytest.approx(2, abs=0.2)


@pytest.mark.parametrize("name", FORMS)
def test_each_container_gives_the_clean_files_times(tmp_path, name):
    path = write_as(tmp_path / name, *flash_and_beep(), **FORMS[name], start=0 if "avi" in name else 600)
    media = probe(path)
    assert (media.warnings, media.duration) == ((), pytest.approx(4, abs=0.1))
    assert flash_and_beep_times(path) == pytest.approx((2, 2), abs=0.06)


def test_noise_and_hum_leave_the_sound_as_it_is(tmp_path):
    room = np.random.default_rng(0).normal(0, 1500, (2, 4 * SAMPLE_RATE)) + tone(4, 50) / 4
    stereo = (room + np.r_[0 * tone(2), tone(2)]).astype(np.int16)
    path = write_recording(tmp_path / "noisy.mkv", sounds=[(0, stereo)])
    assert np.abs(read_sound(path, probe(path)) - stereo.mean(axis=0)).max() <= 1


def test_any_track_can_be_chosen(tmp_path):
    pictures, [beep] = flash_and_beep()
    path = write_as(tmp_path / "two.mkv", pictures, [beep, beep[::-1]])
    chosen = [measure(path, track) for track in (1, 2)]
    assert [read_sound(path, media)[:SAMPLE_RATE].std() > 3000 for media in chosen] == [False, True]
    assert chosen[1].warnings[0].en == "The recording has 2 sound tracks. Track 2 was used."
    with pytest.raises(InputError, match=r"no sound track 3\. Give --sound-track from 1 to 2"):
        measure(path, 3)
