"""What phones and camcorders write gives the clean file's result, in the report and in the browser's copy."""

import av
import numpy as np
import pytest

from mmtba.media.container import probe
from mmtba.media.opening import opened, origin
from mmtba.media.picture import frame_at
from mmtba.media.playable import make_playable, picture_plays, type_as_is
from mmtba.media.sound import read_sound
from tests.recordings import demo_sound, flash_and_beep, flash_and_beep_times, plain, write_as

COLOURS = [(200, 150, 120), (30, 80, 50), (190, 40, 40), (128, 128, 128), (50, 90, 190)]  # skin, a board, ...
CHART = np.concatenate([plain(colour, (96, 32)) for colour in COLOURS], axis=1)
TO_BT2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]])


def copy_of(path):
    target = path.with_name("copy")
    return target if make_playable(path, probe(path), target, lambda done: None) else None


def picture(path, time=0):
    return frame_at(path, probe(path), time).rgb.astype(int)


def picture_packets(path):
    with opened(path) as container:
        return [packet.is_keyframe for packet in container.demux(video=0) if packet.size]


@pytest.mark.parametrize(
    ("name", "made", "is_remuxed"),
    [
        ("a.mts", {"codecs": ("libx264", "ac3"), "start": 600, "muxer": "mpegts"}, True),
        ("a.mkv", {"codecs": ("libx264", "aac")}, True),
        ("a.flv", {"codecs": ("libx264", "aac")}, True),
        ("dolby.mp4", {"codecs": ("libx264", "ac3")}, True),
        ("late.mp4", {"codecs": ("libx264", "aac"), "start": 5}, True),
        ("endless.webm", {"codecs": ("libvpx", "libopus"), "muxer": "live"}, True),
        ("old.flv", {"codecs": ("flv", "libmp3lame")}, False),
        ("a.wmv", {"codecs": ("wmv2", "wmav2")}, False),
        ("a.avi", {"codecs": ("mpeg4", "libmp3lame")}, False),
        ("h264.avi", {"codecs": ("libx264", "libmp3lame")}, False),
        ("a.mpg", {"codecs": ("mpeg2video", "mp2")}, False),
        ("hevc.mov", {"codecs": ("libx265", "aac")}, False),
    ],
)
def test_a_copy_plays_on_the_reports_clock(tmp_path, name, made, is_remuxed):
    path = write_as(tmp_path / name, *flash_and_beep(), **made, g="7")
    copy = copy_of(path)
    assert type_as_is(copy) and picture_plays(copy)
    with opened(copy) as container:
        assert origin(container) == pytest.approx(0, abs=0.01)
    assert flash_and_beep_times(copy) == pytest.approx(flash_and_beep_times(path), abs=0.045)
    assert (picture_packets(copy) == picture_packets(path)) == is_remuxed


@pytest.mark.parametrize(
    ("name", "codecs"),
    [("a.mp4", ("libx264", "aac")), ("a.mov", ("libx264", "aac")), ("a.webm", ("libvpx", "libopus"))],
)
def test_an_ordinary_file_is_not_copied(tmp_path, name, codecs):
    assert copy_of(write_as(tmp_path / name, *flash_and_beep(), codecs)) is None


def test_sound_alone_is_copied_only_where_it_must_be(tmp_path):
    tracks = flash_and_beep()[1]
    assert copy_of(write_as(tmp_path / "a.wav", (), tracks, (None, "pcm_s16le"))) is None
    assert type_as_is(copy_of(write_as(tmp_path / "a.wma", (), tracks, (None, "wmav2")))) == "video/mp4"


def test_far_apart_keyframes_are_brought_closer(tmp_path):
    path = write_as(tmp_path / "screen.mp4", [plain(90)] * 400, g="9999")
    assert sum(picture_packets(path)) == 1
    assert sum(picture_packets(copy_of(path))) >= 6


@pytest.mark.parametrize("name", ["a.mp4", "dolby.mp4"])
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
def test_turned_and_mirrored_pictures_arrive_upright(tmp_path, rotation, mirrored, name):
    upright = plain(0)
    upright[:32, :48] = 255
    stored = np.rot90(upright[:, ::-1] if mirrored else upright, -rotation // 90).copy()
    path = write_as(
        tmp_path / name,
        [stored] * 3,
        [np.zeros(2000)],
        ("libx264", "ac3" if name == "dolby.mp4" else "aac"),
        prepare=lambda stream: stream.set_display_rotation(rotation, hflip=mirrored),
    )
    assert np.abs(picture(path) - upright).mean() < 5
    assert np.abs(picture(copy_of(path) or path) - upright).mean() < 5


@pytest.mark.parametrize(
    ("name", "codec", "pixels"), [("a.avi", "mjpeg", "yuvj420p"), ("a.wmv", "wmv2", "yuv420p")]
)
def test_a_copy_keeps_the_colours(tmp_path, name, codec, pixels):
    path = write_as(
        tmp_path / name, [CHART] * 3, (), (codec,), prepare=lambda stream: setattr(stream, "pix_fmt", pixels)
    )
    assert np.abs(picture(copy_of(path))[48, 16::32] - COLOURS).max() <= 8


def hlg(nits):
    """By ITU-R BT.2100, with the gamma on luminance, as a camera has it."""
    shown = nits / 1000
    scene = shown * (shown @ [0.2627, 0.6780, 0.0593])[..., None] ** (-0.2 / 1.2)
    high = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), high)


def pq(nits):
    power = (nits / 10000) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375


@pytest.mark.parametrize(("curve", "transfer"), [(hlg, 18), (pq, 16)])
def test_hdr_looks_like_the_ordinary_picture(tmp_path, curve, transfer):
    signal = curve(203 * (CHART / 255) ** 2.4 @ TO_BT2020.T)
    luma = signal @ [0.2627, 0.6780, 0.0593]
    planes = (
        64 + 876 * luma,
        512 + 896 * (signal[..., 2] - luma) / 1.8814,
        512 + 896 * (signal[..., 0] - luma) / 1.4746,
    )
    frame = av.VideoFrame(160, 96, "yuv420p10le")
    for plane, values, step in zip(frame.planes, planes, (1, 2, 2), strict=True):
        rows = np.frombuffer(plane, np.uint16).reshape(plane.height, -1)
        rows[:, : plane.width] = values[::step, ::step].round()

    def as_hdr(stream):
        stream.pix_fmt = "yuv420p10le"
        context = stream.codec_context
        context.colorspace, context.color_primaries, context.color_trc = 9, 9, transfer

    path = write_as(tmp_path / "iphone.mov", [frame] * 3, (), ("libx265",), prepare=as_hdr)
    assert np.abs(255 * signal[48, 16::32] - COLOURS).max() > 40, "as stored, it is washed out"
    for shown in (path, copy_of(path)):
        assert np.abs(picture(shown)[48, 16::32] - COLOURS).max() <= 20


def test_interlaced_movement_has_no_comb_and_still_detail_stays(tmp_path):
    woven = plain(20)
    woven[0::2, 20:50] = woven[1::2, 40:70] = 230  # a hand, a fiftieth of a second apart
    woven[41, 100:150] = woven[60, 100:150] = 230  # lines of writing, one in each field
    path = write_as(tmp_path / "a.ts", [woven] * 5, (), ("libx264",), flags="+ildct+ilme", qp="1")
    for shown in (path, copy_of(path)):
        seen = picture(shown)[..., 0]
        assert np.abs(np.diff(seen[8:-8, 22:68], axis=0)).mean() < 8
        assert min(seen[41, 110:140].mean(), seen[60, 110:140].mean()) > 180


@pytest.mark.parametrize("hiss", [0, 0.002])
def test_a_silent_default_track_gives_way_to_one_with_speech(tmp_path, hiss):
    speech = demo_sound(0, 8) / 32768
    unused = np.random.default_rng(0).normal(0, hiss, len(speech))
    path = write_as(tmp_path / "a.mp4", [plain(90)] * 200, [unused, speech])
    media = probe(path)
    assert media.sound_stream == 2
    assert "track 2 was used" in media.warnings[0].en
    copy = copy_of(path)
    assert np.corrcoef(read_sound(copy, probe(copy))[: len(speech)], speech)[0, 1] > 0.95


def test_a_default_track_with_speech_is_kept(tmp_path):
    speech = demo_sound(0, 8) / 32768
    assert probe(write_as(tmp_path / "a.mp4", (), [speech / 4, speech])).sound_stream == 0


@pytest.mark.parametrize(("name", "codec"), [("a.m4a", "aac"), ("a.wav", "pcm_s24le")])
def test_very_quiet_sound_is_raised_without_noise(tmp_path, name, codec):
    speech = demo_sound(0, 6) / 32768
    clean, quiet = (
        read_sound(
            path := write_as(tmp_path / f"{gain}{name}", (), [speech * gain], (None, codec)), probe(path)
        )
        for gain in (1, 0.001)
    )
    assert quiet.max() > 6000
    assert np.corrcoef(clean, quiet)[0, 1] > 0.99
