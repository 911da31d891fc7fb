"""What a camera writes beside or between its pictures does not move or hide them."""

import pytest

from mmtba.media.container import probe
from mmtba.media.picture import read_frames
from tests.recordings import flash_and_beep, flash_and_beep_times, write_as


@pytest.mark.parametrize("codec", ["libx264", "mpeg2video"])
def test_fields_are_not_taken_for_frames(tmp_path, codec):
    form = {"codecs": (codec, "ac3"), "muxer": "mpegts", "flags": "+ildct+ilme"}
    path = write_as(tmp_path / "a.mts", *flash_and_beep(), **form)
    assert flash_and_beep_times(path) == pytest.approx((2, 2), abs=0.06)
    assert len(list(read_frames(path, probe(path), 50))) == 100


def test_tracks_that_have_no_decoder_are_passed_over(tmp_path):
    pictures, [beep] = flash_and_beep()
    path = write_as(
        tmp_path / "iphone.mov",
        pictures,
        [0 * beep, beep],
        ("libx265", "pcm_s16le"),
        prepare=lambda stream: stream.metadata.update(timecode="09:00:00:00"),
    )
    data = path.read_bytes()
    assert b"tmcd" in data and b"sowt" in data
    path.write_bytes(data.replace(b"sowt", b"????", 1))
    assert probe(path).sound_stream == 2
    assert flash_and_beep_times(path) == pytest.approx((2, 2), abs=0.06)
