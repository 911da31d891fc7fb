import os
import shutil
from pathlib import PureWindowsPath

import pytest

from mmtba.lesson import InputError, Media
from mmtba.lesson.job import Job
from mmtba.lesson.store import Store, file_digest
from mmtba.report.folder import STAGES, drop_other_lessons, place_recording
from mmtba.report.originals import (
    may_point_at,
    note_of,
    original_of,
    pointing_at_originals,
    with_originals,
    write_note,
)
from tests.report.cohorts import scored

MEDIA = Media(duration=1, picture_stream=0, sound_stream=None)


def placed(video, folder, no_copy=True):
    (folder / STAGES).mkdir(parents=True, exist_ok=True)
    report = scored(recording=place_recording(video, MEDIA, folder, file_digest(video), no_copy))
    drop_other_lessons(folder, Store(folder / STAGES / "x"), report)
    return report


@pytest.fixture
def video(tmp_path):
    (tmp_path / "all" / "in").mkdir(parents=True)
    (video := tmp_path.resolve() / "all" / "in" / "张 #1.MP4").write_bytes(bytes(300_000))
    return video


@pytest.fixture
def folder(video):
    return video.parent.with_name("out")


def test_the_report_is_the_same_with_and_without_a_copy(video, folder):
    copied = placed(video, folder, no_copy=False)
    file = copied.recording.file
    assert placed(video, folder) == copied
    assert not (folder / file).exists()
    assert with_originals(Job(folder / file), folder).source == video
    assert pointing_at_originals(copied, folder).recording.file == "../in/张 #1.MP4"
    placed(video, folder, no_copy=False)
    assert ((folder / file).is_file(), original_of(folder, file), video.is_file()) == (True, None, True)


def test_it_is_found_when_the_reports_move_or_everything_does(video, folder, tmp_path):
    file = placed(video, folder).recording.file
    assert original_of(shutil.copytree(folder, tmp_path / "elsewhere"), file) == video
    moved = shutil.copytree(folder.parent, tmp_path.resolve() / "moved")
    video.unlink()
    assert original_of(moved / "out", file) == moved / "in" / video.name
    with pytest.raises(InputError, match="no longer where it was"):
        original_of(folder, file)


@pytest.mark.parametrize("place", [0, 150_000])
def test_a_changed_recording_is_never_given_out(video, folder, place):
    file = placed(video, folder).recording.file
    video.write_bytes(bytes(place) + b"x" + bytes(299_999 - place))
    os.utime(video, (10**9, 10**9))
    with pytest.raises(InputError, match="has changed"):
        with_originals(Job(folder / file), folder)


def test_a_note_leads_to_no_other_file(video, folder):
    file = placed(video, folder).recording.file
    video.with_name("private.txt").write_text("not a lesson")
    note = note_of(folder, file)
    note.write_text(note.read_text().replace("%E5%BC%A0%20%231.MP4", "private.txt"))
    with pytest.raises(InputError, match=r"private\.txt: .* has changed"):
        original_of(folder, file)
    write_note(folder, file, video)
    assert original_of(folder, file) == video


def test_on_windows_only_the_folders_own_share_is_named():
    share, local = PureWindowsPath(r"\\nas\lessons\a.mp4"), PureWindowsPath(r"C:\reports")
    assert may_point_at(PureWindowsPath(r"D:\a.mp4"), local)
    assert may_point_at(share, PureWindowsPath(r"\\NAS\lessons\reports"))
    assert not may_point_at(share, local)
