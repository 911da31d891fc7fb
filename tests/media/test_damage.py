"""Files that break off, and files that must be refused."""

import io
import subprocess
import sys
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from mmtba.lesson import InputError
from mmtba.media import container
from mmtba.media.container import probe
from mmtba.media.picture import read_frames
from mmtba.media.sound import SAMPLE_RATE, read_sound
from tests.recordings import FORMS, plain, tone, write_as, write_recording

PICTURES = [plain(20 + number // 2) for number in range(250)]
NOISE = [np.random.default_rng(0).normal(0, 0.1, 10 * SAMPLE_RATE)]
SOUNDS = {"a.wav": "pcm_s16le", "a.mp3": "libmp3lame", "a.flac": "flac", "a.ogg": "libopus"}
SAY_NO_LENGTH = ("a.mpg", "endless.webm")


def halved(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2 + 77])
    return path


@pytest.mark.parametrize("name", [*(name for name in FORMS if name[-3:] not in ("mp4", "mov")), *SOUNDS])
def test_a_file_cut_short_gives_the_span_that_was_read(tmp_path, name):
    form = FORMS.get(name, {"codecs": (None, SOUNDS.get(name))})
    path = write_as(tmp_path / name, PICTURES if name in FORMS else (), NOISE, **form)
    assert probe(path).warnings == ()
    media = probe(halved(path))
    assert media.duration == pytest.approx(5, abs=1.1)
    assert media.cut_short == (name not in SAY_NO_LENGTH)
    assert not media.cut_short or f"cut short: 0:0{int(media.duration)}" in media.warnings[0].en
    assert read_sound(path, media)[-SAMPLE_RATE:].std() > 1000
    if name in FORMS:
        assert list(read_frames(path, media, 6))[-1].time == pytest.approx(media.duration, abs=0.7)


def test_an_mp4_cut_short_is_read_only_if_its_index_comes_first(tmp_path):
    pictures, sounds = [(tenth / 10, plain(tenth)) for tenth in range(100)], [(0, tone(10))]
    with pytest.raises(InputError, match="may be incomplete"):
        probe(halved(write_recording(tmp_path / "camera.mp4", pictures, sounds)))
    with (
        av.open(write_recording(tmp_path / "whole.mp4", pictures, sounds)) as source,
        av.open(tmp_path / "web.mp4", "w", options={"movflags": "faststart"}) as output,
    ):
        copies = [output.add_stream_from_template(stream) for stream in source.streams]
        for packet in (packet for packet in source.demux() if packet.size):
            packet.stream = copies[packet.stream.index]
            output.mux(packet)
    media = probe(halved(tmp_path / "web.mp4"))
    assert media.cut_short and media.duration == pytest.approx(5, abs=1)
    assert "of 0:10 could be read" in media.warnings[0].en


def test_picture_and_sound_may_end_apart(tmp_path):
    mute = probe(write_as(tmp_path / "mute.mp4", PICTURES, [NOISE[0][: 3 * SAMPLE_RATE]]))
    blind = probe(write_as(tmp_path / "blind.mp4", PICTURES[:75], NOISE))
    assert (mute.sound_lost, mute.seen_until, blind.sound_lost, blind.seen_until) == (True, 10, False, 3)
    assert [media.warnings[0].en for media in (mute, blind)] == [
        "The sound ends at 0:03, though the picture goes on to 0:10.",
        "The picture ends at 0:03, though the sound goes on to 0:10.",
    ]


def day_long(path, muxer=None):
    """The same picture every ten seconds."""
    with av.open(write_as(path.with_name("one.mp4"), [plain(0, (16, 16))])) as source:
        picture = next(source.demux())
        with av.open(path, "w", muxer) as output:
            stream = output.add_stream_from_template(source.streams[0])
            for time in range(0, 24 * 3600, 10):
                packet = av.Packet(bytes(picture))
                packet.stream, packet.time_base, packet.is_keyframe = stream, Fraction(1), True
                packet.pts = packet.dts = time
                output.mux(packet)
    return path


@pytest.mark.parametrize("name", ["day.mp4", "day.mkv", "day.ts"])
def test_a_day_long_recording_is_refused_from_its_first_packets(tmp_path, monkeypatch, name):
    read, packets = [], container.packets
    monkeypatch.setattr(container, "packets", lambda *given: (read.append(x) or x for x in packets(*given)))
    with pytest.raises(InputError, match="longer than 6 hours"):
        probe(day_long(tmp_path / name))
    assert 0 < len(read) < 20


def enormous(path, says):
    """Its pictures claim 16,000 pixels a side, which is 768 MB each, whatever its header says."""
    Image.new("RGB", (16, 16)).save(jpeg := io.BytesIO(), "JPEG", subsampling=0)
    data = jpeg.getvalue().replace(b"\x08\x00\x10\x00\x10", b"\x08\x3e\x80\x3e\x80") + bytes(600_000)
    with av.open(path, "w") as output:
        stream = output.add_stream("mjpeg", 1, width=16, height=16, pix_fmt="yuvj444p")
        for second in range(2):
            packet = av.Packet(data)
            packet.stream, packet.time_base, packet.pts, packet.dts = stream, Fraction(1), second, second
            output.mux(packet)
    sizes = (side.to_bytes(4, "little") * 2 for side in (16, says))
    path.write_bytes(path.read_bytes().replace(*sizes))
    return path


UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from mmtba.lesson import InputError, StageError
from mmtba.media.container import probe
from mmtba.media.picture import frame_at

pages = int(Path("/proc/self/statm").read_text().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + (1 << 30),) * 2)
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
for name in sys.argv[1:]:
    try:
        print(frame_at(Path(name), probe(Path(name)), 0).time)
    except (InputError, StageError) as error:
        print(f'{name}: {error}')
print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) // 1024)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_what_is_oversized_or_no_recording_is_refused_under_a_memory_cap(tmp_path):
    write_as(tmp_path / "whole.mp4", PICTURES[:5])
    playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\nwhole.mp4\n#EXT-X-ENDLIST\n"
    posing = {
        "words.mp4": "This is not a video.\n" * 50,
        "script.mp4": "ffconcat version 1.0\nfile whole.mp4\n",
        "itself.mp4": "ffconcat version 1.0\nfile itself.mp4\n",
        "list.m3u8": playlist,
        "list.avi": playlist,
        "dash.mp4": '<MPD profiles="urn:mpeg:dash:profile:isoff-live:2011"></MPD>',
    }
    for name, text in posing.items():
        (tmp_path / name).write_text(text)
    expected = dict.fromkeys(posing, "not a recording") | {
        day_long(tmp_path / "day.mkv").name: "longer than 6 hours",
        enormous(tmp_path / "huge.avi", 16_000).name: "the picture is larger than 8K",
        enormous(tmp_path / "lying.avi", 16).name: "the picture cannot be decoded",
    }
    command = [sys.executable, "-c", UNDER_A_CAP, *(tmp_path / name for name in expected)]
    *said, megabytes = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    for line, (name, problem) in zip(said, expected.items(), strict=True):
        assert f"{name}: {problem}" in line
    assert int(megabytes) < 100
