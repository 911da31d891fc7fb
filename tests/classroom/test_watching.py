"""The stage as the pipeline calls it, with finders that read the grey level of synthetic recordings."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from mmtba import watching
from mmtba.classroom.boxes import BoxClass, Found, Person, Sight
from mmtba.classroom.plugin import Claim, Score
from mmtba.classroom.workers import OPINION
from mmtba.inputs import read_inputs
from mmtba.lesson import StageError, Text
from mmtba.lesson.job import Job
from mmtba.lesson.store import Store
from mmtba.report.folder import STAGES, drop_other_lessons
from mmtba.stages import Stages
from tests.classroom.rooms import FRONT, at, talk, track
from tests.recordings import demo_sound, plain, write_recording

NOTE = Text(en="Made up.", zh="虚构。")
QUESTION = (20, 22, "teacher", "Why?", "open_question")


@dataclass(frozen=True)
class Fake:
    """Ten pupils. The brighter the picture, the more of them raise a hand."""

    kind: str = "boxes"
    claims: tuple = (Claim(family="box", name="hand-raising", note=NOTE),)
    name: str = "fake"
    digest: str = "fake"
    weights: tuple = ()
    slow: bool = False
    classes: tuple = (BoxClass(name="hand-raising"),)
    level: int = 30

    def load(self):
        return self

    def __call__(self, rgb):
        if self.name == "down":
            raise StageError("the server does not answer")
        if self.kind != "boxes":
            return [
                Score(family=each.family, name=each.name, score=rgb[-1].mean() / 255) for each in self.claims
            ]
        boxes, hands = [(15 * n, 40, 15 * n + 10, 55) for n in range(10)], round(rgb.mean() / self.level)
        people = [Person(box, 1, "hand-raising" if n < hands else None) for n, box in enumerate(boxes)]
        return Sight(tuple(people), tuple(Found("hand-raising", box, 1) for box in boxes[:hands]))


def film(path, seconds, sound_from=None, bright=range(23, 28)):
    pictures = [(time, plain(180 if time in bright else 0)) for time in range(seconds)]
    sounds = [] if sound_from is None else [(0, demo_sound(sound_from, sound_from + seconds))]
    return write_recording(path, pictures, sounds)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return film(tmp_path_factory.mktemp("watching") / "lesson.mp4", 45, 0)


@pytest.fixture
def watch(source, tmp_path, monkeypatch):
    started = []

    def here(work, progress):
        started.append(work.func.__name__)
        return work(progress)

    monkeypatch.setattr(watching, "ShippedBoxes", lambda vision: Fake())
    monkeypatch.setattr(watching, "run_in_child", here)

    def run(followed=None, said=(QUESTION,), models=(), **options):
        started.clear()
        inputs = replace(read_inputs(Job.of(source, config="cpu", **options)), classroom_models=models)
        stages = Stages(Store(tmp_path / "stages" / "lesson"), lambda task, done: None)
        followed = followed or track(45, lambda time: {"y": FRONT})
        return watching.watch_class(inputs, stages, followed, talk(*said), ()), stages.failures, started

    return run


def test_a_lesson_without_pupils_starts_nothing(watch, tmp_path):
    found, failures, started = watch(track(45, seats=()))
    assert (found.in_view, failures, started) == (False, [], [])
    assert at(found.teacher, 21) == "teach"
    saved = [path.name.rpartition("-")[0] for path in (tmp_path / "stages" / "lesson").iterdir()]
    assert saved == ["classroom"]  # the summary, and no look


def test_hands_are_counted_after_a_question_and_saved_looks_are_reused(watch, tmp_path):
    found, failures, _ = watch()
    assert not failures
    assert [look.counts for look in found.looks if look.after == 0] == [{"hand-raising": 6}] * 2
    assert at(found.students, 25) == "hand-raising" != at(found.students, 35)
    renumbered, _, started = watch(said=[(0, 2, "teacher", "Hello."), QUESTION])
    assert not started
    assert {look.after for look in renumbered.looks} == {None, 1}

    lost, *kept = sorted(tmp_path.rglob("classroom-look-*"))
    lost.unlink()
    written = [path.stat().st_mtime_ns for path in kept]
    assert watch()[0] == found
    assert lost.exists() and [path.stat().st_mtime_ns for path in kept] == written


@pytest.mark.parametrize("given", [None, "12"])
def test_a_second_camera_covers_its_part_of_the_lesson(watch, tmp_path, given):
    second = film(tmp_path / "class.mp4", 25, None if given else 12, bright=range(11, 16))
    found, failures, _ = watch(track(45, seats=()), class_video=second, class_offset=given)
    assert not failures
    camera = found.second_camera
    assert camera.start == camera.offset == pytest.approx(12, abs=0.15)
    assert 36 < camera.end < 38
    assert camera.found_by == ("given" if given else "sound")
    assert {look.camera for look in found.looks} == {"class"}
    assert [at(found.students, time) for time in (5, 25, 40)] == [None, "hand-raising", None]


def test_another_lesson_is_not_joined(watch, tmp_path):
    found, [failure], _ = watch(class_video=film(tmp_path / "class.mp4", 20, 46))
    assert "--class-offset" in failure.error and "--class-offset" in found.warnings[0].zh
    assert found.second_camera is None and found.in_view


def test_a_users_boxes_replace_the_shipped_ones(watch):
    found, *_ = watch(models=[Fake(name="own", digest="own", level=60)])
    assert max(look.counts.get("hand-raising", 0) for look in found.looks) == 3
    assert found.standing("box", "hand-raising").model == "own"


def test_a_clip_model_gives_moments(watch):
    claims = (Claim(family="edunet", name="sleeping", validated=True, note=NOTE),)
    found, *_ = watch(models=[Fake("clips", claims)])
    assert [(moment.id, moment.end) for moment in found.moments] == [("sleeping-20", 30)]


@pytest.mark.parametrize("kind", ["boxes", "frames"])
def test_a_model_that_fails_leaves_the_shipped_result(watch, kind):
    found, [failure], _ = watch(models=[Fake(kind, name="down", digest="down")])
    assert failure.stage == "classroom_model"
    assert found == watch()[0]


def test_looks_that_a_failed_run_did_not_reach_are_kept_for_the_next(tmp_path):
    store = Store(tmp_path / STAGES / "lesson")
    Store(store.folder).reuse(OPINION, "paid for", int, lambda: 1)
    made_by = SimpleNamespace(digests=SimpleNamespace(source="lesson"))
    for failures, kept in ((["the server went down"], 1), ([], 0)):
        report = SimpleNamespace(failures=failures, recording=None, class_recording=None, provenance=made_by)
        drop_other_lessons(tmp_path, store, report)
        assert len(list(store.folder.iterdir())) == kept
