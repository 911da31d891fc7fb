"""A lesson in parts is the lesson as a whole."""

from pathlib import Path

import av
import numpy as np
import pytest

from mmtba.lesson import InputError
from mmtba.media.container import measure, probe
from mmtba.media.joining import join, runs_on
from mmtba.media.part_names import in_order, lacks_a_part, part_name, whole_name
from mmtba.media.parts import Part, as_one
from mmtba.media.picture import frame_at, read_frames
from mmtba.media.playable import picture_plays, type_as_is
from mmtba.media.sound import SAMPLE_RATE, read_sound
from tests.recordings import FORMS, flash_and_beep, flash_and_beep_times, plain, tone, write_as, write_wav

PICTURES, [SOUND] = flash_and_beep(6, 5)


def two_seconds(path, first, **form):
    """Of a lesson whose flash and beep come at 5 seconds."""
    heard = SOUND[first * SAMPLE_RATE :][: 2 * SAMPLE_RATE]
    return write_as(path, PICTURES[25 * first :][:50], [heard], **form)


def parts_of(*paths):
    return [Part(path, measure(path)) for path in paths]


def joined(*paths):
    join(parts_of(*paths), target := paths[0].with_name("joined.mp4"), lambda done: None)
    return target


def pictures_of(path):
    return [frame.rgb for frame in read_frames(path, probe(path), 25)]


@pytest.mark.parametrize("name", FORMS)
def test_parts_play_on_one_clock(tmp_path, name):
    whole = joined(*(two_seconds(tmp_path / f"{at}{name}", at, **FORMS[name]) for at in (0, 2, 4)))
    media = probe(whole)
    assert flash_and_beep_times(whole) == pytest.approx((5, 5), abs=0.14)  # WMV starts each part 43 ms late
    assert not media.cut_short and media.duration == pytest.approx(6, abs=0.14)
    assert media.warnings[0].en == "The recording was joined from 3 parts, which meet at 0:02, 0:04."
    assert type_as_is(whole) and picture_plays(whole) == (name != "hevc.mov")


def test_like_parts_lose_nothing_and_always_give_the_same_bytes(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (2, 25, 48, 80, 3), np.uint8)
    paths = [write_as(tmp_path / f"{n}.mp4", list(noise[n]), [tone(1, 300 + n) / 32768]) for n in (0, 1)]
    whole = joined(*paths)
    assert np.array_equal(pictures_of(whole), pictures_of(paths[0]) + pictures_of(paths[1]))
    heard = [read_sound(path, probe(path))[:SAMPLE_RATE] for path in paths]
    assert np.array_equal(read_sound(whole, probe(whole))[: 2 * SAMPLE_RATE], np.concatenate(heard))
    assert whole.read_bytes() == joined(*paths).read_bytes()


def test_a_phone_turned_between_parts_stays_upright_and_in_shape(tmp_path):
    portrait = plain(120, (160, 96))
    portrait[:80] = 250
    turn = {"prepare": lambda video: video.set_display_rotation(90)}
    second = write_as(tmp_path / "b.mp4", [np.rot90(portrait, -1).copy()] * 25, [SOUND[:16000]], **turn)
    whole = joined(two_seconds(tmp_path / "a.mp4", 0), second)
    shown = frame_at(whole, probe(whole), 2.5).rgb
    assert shown.shape == (96, 160, 3)
    assert [shown[20, 80, 0], shown[70, 80, 0], shown[48, 10, 0]] == pytest.approx([250, 120, 0], abs=8)


@pytest.mark.parametrize("packet", [192, 1])
def test_a_camcorders_files_run_on_wherever_they_were_split(tmp_path, packet):
    whole = write_as(tmp_path / "whole.m2ts", PICTURES, [SOUND], **FORMS["a.m2ts"], start=7, g="12")
    data, paths = whole.read_bytes(), [tmp_path / "00001.MTS", tmp_path / "00002.MTS"]
    middle = len(data) // 2 // 192 * 192 + packet
    paths[0].write_bytes(data[:middle])
    paths[1].write_bytes(data[middle:])
    assert runs_on(*paths) and not runs_on(whole, whole)
    assert flash_and_beep_times(joined(*paths)) == pytest.approx(flash_and_beep_times(whole), abs=0.002)
    assert not probe(joined(*paths)).cut_short


@pytest.mark.parametrize(("name", "start"), [("a.mts", 0), ("a.m2ts", 600), ("a.mpg", 0)])
def test_files_joined_byte_by_byte_are_put_on_one_clock(tmp_path, name, start):
    first = write_as(tmp_path / name, PICTURES[:100], [SOUND[: 4 * SAMPLE_RATE]], **FORMS[name], start=start)
    second = two_seconds(tmp_path / f"2{name}", 4, **FORMS[name])
    (stuck := tmp_path / "stuck").write_bytes(first.read_bytes() + second.read_bytes())
    with pytest.raises(InputError, match="clock starts again"):
        probe(stuck)
    assert flash_and_beep_times(joined(stuck)) == pytest.approx((5, 5), abs=0.05)
    assert not probe(joined(stuck)).cut_short


def test_a_part_that_was_trimmed_shows_nothing_that_was_cut_off(tmp_path):
    """A phone trims by hiding pictures, which stay in the file."""
    bright_then_dark = write_as(tmp_path / "long.mp4", [plain(230)] * 25 + [plain(20)] * 25)
    with av.open(bright_then_dark) as source, av.open(tmp_path / "b.mp4", "w") as output:
        copy = output.add_stream_from_template(source.streams[0])
        for packet in (packet for packet in source.demux() if packet.size):
            second = round(1 / packet.time_base)
            packet.pts, packet.dts, packet.stream = packet.pts - second, packet.dts - second, copy
            output.mux(packet)
    whole = joined(write_as(tmp_path / "a.mp4", [plain(20)] * 25), tmp_path / "b.mp4")
    assert probe(whole).duration == pytest.approx(2, abs=0.05) and np.max(pictures_of(whole)) < 40


def test_a_broken_part_is_named_for_good(tmp_path):
    noise = np.random.default_rng(0).integers(-9000, 9000, 4 * SAMPLE_RATE)
    first, second = (write_wav(tmp_path / f"{n}.wav", noise[n:]) for n in (1, 2))
    first.write_bytes(first.read_bytes()[:64044])
    media = probe(joined(first, second))
    assert media.cut_short and "cut short in part 1" in media.warnings[0].en
    assert media.duration == pytest.approx(6, abs=0.01)


def test_what_cannot_be_one_recording_is_refused(tmp_path):
    film, voice = two_seconds(tmp_path / "a.mp4", 4), write_wav(tmp_path / "voice.wav", tone(1))
    silent = write_as(tmp_path / "silent.mp4", PICTURES[:5])
    for other, problem in ((film, "same recording"), (voice, "wav: it has no picture"), (silent, "no sound")):
        with pytest.raises(InputError, match=problem):
            as_one(parts_of(film, other))
    long = measure(film).model_copy(update={"duration": 4 * 3600})
    with pytest.raises(InputError, match="other parts: longer than 6 hours"):
        as_one([Part(film, long), Part(voice, long)])


@pytest.mark.parametrize(
    ("stems", "whole"),
    [
        (["张三（上）", "张三（中）", "张三（下）"], "张三"),
        (["张三_上", "张三_下"], "张三"),
        (["张三上半节课", "张三下半节课"], "张三"),
        (["张三上半录像", "张三下半录像"], "张三录像"),
        (["张三_上集", "张三_下集"], "张三"),
        (["张三_第一段_第2次", "张三_第二段_第2次"], "张三_第2次"),
        ([f"Li Wei - Part {number}" for number in range(1, 11)], "Li Wei"),
        (["LiPart1", "LiPart2"], "Li"),
        (["Li (part one)", "Li (part two)"], "Li"),
        (["Li 1 of 2", "Li 2 of 2"], "Li"),
        (["part1", "part2"], "lesson"),
        (["GH010123", "GH020123"], "GH010123"),
        (["GOPR0123", "GP010123"], "GOPR0123"),
    ],
)
def test_names_give_the_order_and_the_whole(stems, whole):
    paths = [Path(f"{stem}.mp4") for stem in stems]
    assert in_order(paths[::-1]) == paths and whole_name(paths) == f"{whole}.mp4"
    assert not lacks_a_part(paths) and lacks_a_part(paths[1:])


@pytest.mark.parametrize(
    "stem",
    [
        *["张三-2", "七年级上", "王中", "Sept 2", "Rampart 1", "第2次", "Parts of speech", "上课"],
        *["LI ATTEMPT 2", "Li SEPT 2", "张三PPT1", "Li attempt 1 of 2", "Fractions lesson 2 of 3"],
        *["张三_上半学期", "下半年", "线上集体备课", "初中段", "张三_七年级（上）", "张三_教学片段1"],
    ],
)
def test_other_names_are_no_parts(stem):
    assert part_name(stem) is None
