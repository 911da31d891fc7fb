"""Who stays sharp. Synthetic scenes with a stand-in detector, and at the end a real class."""

from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest

from mmtba.cli.clips import clips
from mmtba.lesson import LinkedPlan, LinkedStep, Recording, StageError
from mmtba.media.picture import Frame
from mmtba.models.settings import load_settings
from mmtba.vision import blurring
from mmtba.vision.people import Guesses
from tests.report.lessons import lesson

ROOM = np.random.default_rng(0).integers(90, 150, (360, 640, 3), np.uint8)
TEACHER, PUPIL, BOARD = (60, 60, 140, 300), (400, 220, 460, 290), (260, 20, 620, 160)
AT_BOARD = (300, 40, 350, 150)
FOLLOWED = dict.fromkeys(range(60), tuple(np.divide(TEACHER, (640, 360) * 2)))


def scene(*people, missed=()):
    rgb = ROOM.copy()
    for left, top, right, bottom in (*people, *missed):
        rgb[top:bottom, left:right, 0 if left == TEACHER[0] else 2] += 100
    return rgb, people


@pytest.fixture
def film(monkeypatch):
    """Blurs 40 s of `at(time)`. Gives the sharp pixels at a time, and the number of looks."""

    def blur(at, teacher=FOLLOWED):
        people_in, looks = {}, []

        def frame(time):
            rgb, people_in[id(rgb)] = at(time)
            return Frame(time, rgb)

        def guesses(rgb):
            looks.append(people := people_in[id(rgb)])
            is_person = np.array([1.0] * len(people) + [0.0])
            return Guesses(np.array([*people, BOARD], float), is_person, 1 - is_person)

        weights = SimpleNamespace(fetch=lambda: None)
        monkeypatch.setattr(
            blurring, "weights", SimpleNamespace(detector=lambda _: weights, pose=lambda _: weights)
        )
        monkeypatch.setattr(blurring, "PersonDetector", lambda *_: SimpleNamespace(guesses=guesses))
        monkeypatch.setattr(blurring, "PoseEstimator", lambda _: SimpleNamespace(find=lambda *_: None))
        monkeypatch.setattr(blurring, "read_frames", lambda *_: (frame(n / 4) for n in range(160)))
        hide = blurring.Blurrer(load_settings("cpu").vision).film(None, None, teacher, 0, 40)
        return lambda time: (hide(shown := frame(time)) == shown.rgb).all(2), len(looks)

    return blur


def share(sharp, box):
    return sharp[box[1] : box[3], box[0] : box[2]].mean()


def test_a_teacher_alone_is_untouched_and_seldom_looked_at(film):
    sharp, looks = film(lambda time: scene(TEACHER))
    assert all(sharp(time).all() for time in (0, 13.3, 39.9))
    assert looks <= 6


def test_a_pupil_seen_for_a_second_is_blurred_before_and_after_as_is_their_unseen_neighbour(film):
    neighbour = (500, 220, 560, 290)
    sharp, _ = film(lambda t: scene(TEACHER, *[PUPIL] * (20.1 < t < 21.2), missed=[neighbour]))
    for time in (12, 20.15, 21.1, 29):
        assert max(share(sharp(time), PUPIL), share(sharp(time), neighbour)) < 0.01
        assert share(sharp(time), BOARD) > 0.95
    assert sharp(2).all()


def test_someone_who_crosses_the_board_between_two_looks_is_blurred(film):
    sharp, _ = film(lambda t: scene(TEACHER, PUPIL, missed=[AT_BOARD] * (10.5 < t < 11.5)))
    assert share(sharp(11), AT_BOARD) < 0.01
    assert share(sharp(11), (400, 20, 620, 160)) > 0.95


def test_a_person_alone_who_is_not_the_teacher_is_blurred(film):
    sharp, _ = film(lambda t: scene(TEACHER if t < 20 else AT_BOARD), {n: FOLLOWED[n] for n in range(20)})
    assert share(sharp(30), AT_BOARD) < 0.01


def test_a_teacher_lost_for_a_while_is_known_by_their_clothes(film):
    sharp, _ = film(lambda time: scene(TEACHER), {n: FOLLOWED[n] for n in range(10)})
    assert sharp(25).all()


@pytest.fixture
def real_class(real_data, tmp_path):
    pytest.importorskip("moviepy")
    (folder := tmp_path / "report").mkdir()
    (folder / "class.mp4").write_bytes((real_data / "video" / "pupils-no-teacher.mp4").read_bytes())
    step = LinkedStep(title="A", planned_minutes=None, kind="other", status="taught", start=1, end=2)
    recording = Recording(file="class.mp4", has_picture=True, has_sound=False)
    report = lesson(plan=LinkedPlan(title=None, steps=[step]), recording=recording, gestures=())
    (folder / "report.json").write_text(report.model_dump_json(), encoding="utf-8")
    return folder


def test_clips_of_a_real_class_are_blurred_unless_told_not_to(real_class, tmp_path):
    def detail(**options):
        clips(real_class, tmp_path / "out", overwrite=True, config="cpu", **options)
        with av.open(str(tmp_path / "out" / "01-A.mp4")) as clip:
            frames = [frame.to_ndarray(format="gray") for frame in clip.decode(video=0)]
        return max(np.abs(cv2.Laplacian(frame, cv2.CV_32F)).mean() for frame in frames)

    assert detail() < 0.3 * detail(blur=False)


def test_without_the_detector_no_clip_is_written(real_class, tmp_path):
    (config := tmp_path / "settings.yaml").write_text(f"vision: {{detector: '{tmp_path / 'none'}'}}")
    with pytest.raises(StageError, match="no model folder"):
        clips(real_class, tmp_path / "out", config=str(config))
    assert not (tmp_path / "out").exists()
