"""The batch's bookkeeping, with a stand-in for the slow evaluation."""

import os
import shutil
import threading
import wave
from collections import namedtuple
from types import SimpleNamespace

import pytest

import mmtba.report.cohort
from mmtba.batch import Watcher, checking, evaluate_folder
from mmtba.batch.checking import Checked
from mmtba.batch.crew import LocalCrew, worker_count
from mmtba.batch.worker import Outcome, Worker
from mmtba.lesson import InputError, StageError
from mmtba.lesson.batch import drop_problem, note_deleted, read_record
from mmtba.lesson.job import Job
from mmtba.lesson.revised import note_revised
from mmtba.pipeline import run_again
from mmtba.report.kept import keeping_job
from mmtba.report.reviews import apply, open_reviewed, sign
from tests.batch.cohorts import PLAN, TALK, make
from tests.report.lines import line_edit


class Cohort:
    def __init__(self, root):
        self.folder, self.output = root / "in", root / "out"
        self.ran, self.outcomes = [], {}
        make(self.folder, {"a.txt": TALK, "a plan.txt": PLAN, "b.txt": TALK + "好。"})

    def stand_in(self, job, folder, on_progress, cancel):
        self.ran.append(folder.name)
        outcome = Outcome((self.outcomes.get(folder.name) or ["done"]).pop(0), "the cause")
        if outcome.kind in ("done", "incomplete"):
            make(
                folder, dict.fromkeys(["report.json", "report.html"], job.source.read_text(encoding="utf-8"))
            )
        return outcome

    def run(self, **options):
        self.ran.clear()
        batch = evaluate_folder(self.folder, self.output, **options)
        return {task.name: task.status for task in batch.lessons}

    def problems(self):
        return {problem.name: problem.kind for problem in read_record(self.output).problems}


@pytest.fixture
def cohort(tmp_path, monkeypatch):
    cohort = Cohort(tmp_path)
    monkeypatch.setattr(Worker, "run", cohort.stand_in)
    monkeypatch.setattr(checking, "_THOROUGH_SECONDS", float("inf"))
    monkeypatch.setattr(Worker, "call", lambda worker, work: work(None))
    monkeypatch.setattr(mmtba.report.cohort, "write_cohort", lambda output, language: ())
    return cohort


def test_a_dry_run_and_a_wrong_option_write_nothing(cohort):
    assert cohort.run(dry_run=True) == {"a": "waiting", "b": "waiting"}
    for wrong in ({"rubric": "none.yaml"}, {"teacher": "left"}, {"workers": 0}, {"roster": "gone.csv"}):
        with pytest.raises(InputError):
            cohort.run(**wrong)
    assert not cohort.output.exists()


def test_only_what_changed_is_run_again(cohort, tmp_path):
    assert cohort.run() == {"a": "done", "b": "done"}
    assert cohort.run() == {"a": "unchanged", "b": "unchanged"}
    make(cohort.folder, {"a plan.txt": PLAN.replace("10", "9")})
    assert cohort.run() == {"a": "done", "b": "unchanged"}
    (cohort.output / "b" / "report.html").unlink()
    assert cohort.run() == {"a": "unchanged", "b": "done"}
    for seconds in (9, 30):  # of two sizes, since a file's times may be coarse
        config = make(tmp_path, {"own.yaml": f"vision: {{recheck_seconds: {seconds}}}"}) / "own.yaml"
        assert cohort.run(config=config) == {"a": "done", "b": "done"}


def test_a_failed_redo_sets_the_old_report_aside_until_it_succeeds(cohort):
    cohort.run()
    make(cohort.folder, {"a plan.txt": ""})
    assert cohort.run() == {"a": "failed", "b": "unchanged"}
    [problem] = read_record(cohort.output).problems
    assert problem.why.en.startswith("a plan.txt: the file is empty")
    assert [path.name for path in (cohort.output / "a").glob("*report.json")] == ["outdated-report.json"]
    make(cohort.folder, {"a plan.txt": PLAN})
    assert cohort.run() == {"a": "done", "b": "unchanged"}
    assert [path.name for path in (cohort.output / "a").glob("*report.json")] == ["report.json"]
    assert cohort.problems() == {}


@pytest.mark.parametrize(
    ("outcomes", "status"),
    [
        (["died", "done"], "done"),
        (["died", "died"], "failed"),
        (["hung"], "failed"),
        (["incomplete"], "incomplete"),
    ],
)
def test_a_worker_that_dies_or_hangs_costs_one_lesson_at_most(cohort, outcomes, status):
    cohort.outcomes["a"] = list(outcomes)
    assert cohort.run() == {"a": status, "b": "done"}
    assert cohort.ran.count("a") == len(outcomes)
    assert cohort.run() == {"a": "unchanged" if status == "done" else "done", "b": "unchanged"}


def test_a_full_disk_stops_the_batch_and_it_resumes(cohort, monkeypatch):
    cohort.outcomes["b"] = ["disk full"]
    with pytest.raises(StageError, match="disk is full"):
        cohort.run()
    assert cohort.problems() == {"b": "waiting"}
    with monkeypatch.context() as patch, pytest.raises(InputError, match="MB are needed"):
        make(cohort.folder, {"c.txt": TALK})
        patch.setattr(shutil, "disk_usage", lambda path: namedtuple("Usage", "free")(1000))
        cohort.run()
    assert cohort.run() == {"a": "unchanged", "b": "done", "c": "done"}


def test_copies_that_would_not_fit_are_refused_with_the_way_out(cohort, monkeypatch):
    monkeypatch.setattr(checking, "_lengths", lambda path: (10, 10))
    make(cohort.folder, {"c.mp4": "x" * 4_000_000, "c_class.mp4": "y" * 4_000_000})
    monkeypatch.setattr(shutil, "disk_usage", lambda path: namedtuple("Usage", "free")(10 << 20))
    with pytest.raises(InputError, match=r"11 MB are needed.*--no-copies, 4 MB"):
        cohort.run(dry_run=True)
    assert set(cohort.run(dry_run=True, no_copies=True).values()) == {"waiting"}


def test_a_run_times_its_lessons_for_the_next(cohort):
    make(cohort.folder, dict.fromkeys(["c.txt", "d.txt"], TALK))
    assert evaluate_folder(cohort.folder, cohort.output, workers=1).estimate.timed == 0
    make(cohort.folder, {"e.txt": TALK})
    assert evaluate_folder(cohort.folder, cohort.output, dry_run=True).estimate.timed == 1


def test_two_workers_each_take_a_lesson_at_once(cohort, monkeypatch):
    both = threading.Barrier(2)

    def meeting(worker, *arguments):
        both.wait(600)
        return cohort.stand_in(*arguments)

    monkeypatch.setattr(Worker, "run", meeting)
    assert cohort.run(workers=2) == {"a": "done", "b": "done"}


def test_a_folder_keeps_its_name_and_its_lesson(cohort):
    shutil.rmtree(cohort.folder)
    make(cohort.folder, {"bo/lesson.txt": TALK + "bo"})
    assert cohort.run() == {"lesson": "done"}
    make(cohort.folder, {"ann/lesson.txt": TALK + "ann"})
    assert cohort.run() == {"ann-lesson": "done", "lesson": "unchanged"}
    cohort.folder = cohort.folder.rename(cohort.folder.with_name("moved"))
    assert set(cohort.run()) == {"ann-lesson", "lesson"}
    cohort.folder = make(
        cohort.folder.with_name("next week"), {"bo/lesson.txt": TALK + "new", "mine.txt": TALK}
    )
    make(cohort.output, {"Mine/notes.txt": "a user's"})
    assert set(cohort.run()) == {"bo-lesson", "mine-2"}
    assert (cohort.output / "lesson" / "report.json").read_text(encoding="utf-8").endswith("bo")


def test_a_renamed_file_takes_its_folder_and_review_along(cohort):
    cohort.run()
    make(cohort.output, {"b/notes.txt": "the trainer's"})
    (cohort.folder / "b.txt").rename(cohort.folder / "Bo.txt")
    assert cohort.run() == {"a": "unchanged", "Bo": "done"}
    assert [path.parent.name for path in cohort.output.glob("*/notes.txt")] == ["Bo"]


def test_a_deleted_lesson_stays_out_until_it_is_restored(cohort):
    cohort.run()
    note_deleted(cohort.output / "a")
    shutil.rmtree(cohort.output / "a")
    assert cohort.run() == {"a": "deleted", "b": "unchanged"}
    assert not (cohort.output / "a").exists()
    assert cohort.run(restore=True) == {"a": "done", "b": "unchanged"}


def test_a_second_run_waits_for_the_first(cohort):
    told, results = threading.Event(), []

    class Second(Watcher):
        def notice(self, message):
            told.set()

    second = threading.Thread(target=lambda: results.append(cohort.run(watcher=Second())))

    class First(Watcher):
        def surveyed(self, batch):
            second.start()
            while not told.wait(0.1):
                assert second.is_alive()

    assert cohort.run(watcher=First()) == {"a": "done", "b": "done"}
    second.join()
    assert results == [{"a": "unchanged", "b": "unchanged"}]


def test_a_large_cohort_still_has_every_file_opened(cohort, monkeypatch):
    monkeypatch.setattr(checking, "_THOROUGH_SECONDS", 0)
    make(cohort.folder, {"b.docx": "no zip", "c.mp4": "no video"})
    assert cohort.run(dry_run=True) == {"a": "waiting", "b": "failed", "c": "failed"}


@pytest.mark.parametrize(
    ("video", "cores", "gigabytes", "gpus", "count"),
    [
        (1, 2, 8, 0, 1),
        (1, 32, 64, 0, 8),
        (1, 32, 11, 0, 2),
        (1, 32, 1, 0, 1),
        (1, 32, 64, 2, 2),
        (0, 4, 8, 0, 4),
    ],
)
def test_workers_suit_the_machine(video, cores, gigabytes, gpus, count):
    assert worker_count([Checked(sound=600 * video)] * 100, cores, gigabytes << 30, gpus) == count


def test_each_worker_sees_one_gpu(monkeypatch, tmp_path):
    monkeypatch.setattr("mmtba.models.devices.gpu_count", lambda: 2)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "5, 7")
    crew = LocalCrew([Checked(sound=600)] * 9, Job(tmp_path, config="gpu"), workers=2, patience=1)
    assert [hand._environment["CUDA_VISIBLE_DEVICES"] for hand in crew.hands()] == ["5", "7"]


def test_a_correction_is_applied_and_a_signature_alone_redoes_nothing(tmp_path, monkeypatch):
    """The real evaluation and cohort page, in this process."""
    monkeypatch.setattr(Worker, "call", lambda worker, work, *rest: work(lambda note: None))
    monkeypatch.setattr("mmtba.batch.worker.keep_children_warm", lambda: None)
    cohort = Cohort(tmp_path)
    cohort.run()
    lesson = cohort.output / "a"
    apply(lesson, [line_edit(lesson, 1, "一种变化关系。")])
    assert cohort.run() == {"a": "done", "b": "unchanged"}
    reviewed = open_reviewed(lesson)
    assert reviewed.report.utterances[1].text == "一种变化关系。"
    sign(lesson, "王老师", reviewed.review.revision, reviewed.report_sha256)
    assert cohort.run() == {"a": "unchanged", "b": "unchanged"}
    os.utime(cohort.folder / "a.txt", (10**9, 10**9))
    assert cohort.run() == {"a": "done", "b": "unchanged"}
    assert open_reviewed(lesson).status == "signed"
    monkeypatch.setattr("mmtba.batch.stamps.code_stamp", lambda: "upgraded")
    assert cohort.run() == {"a": "unchanged", "b": "done"}


def mend_in_the_app(folder, source, plan):
    """As the app leaves a lesson whose plan was replaced there."""
    make(folder, {"report.json": "hers", "report.html": "hers"})
    with keeping_job(
        Job(source, plan=(plan,)), folder, SimpleNamespace(recording=None, class_recording=None)
    ):
        note_revised(folder, ["plan"])
    drop_problem(folder)


def test_a_failed_lesson_that_is_mended_in_the_app_does_not_fail_again(cohort, tmp_path):
    make(cohort.folder, {"a plan.txt": ""})
    plan = make(tmp_path, {"hers.txt": PLAN}) / "hers.txt"

    class Meanwhile(Watcher):
        def ended(self, lesson):
            mend_in_the_app(cohort.output / "a", cohort.folder / "a.txt", plan)

    assert cohort.run(watcher=Meanwhile()) == {"a": "failed", "b": "done"}
    during = cohort.problems()
    assert (during, cohort.run()) == ({}, {"a": "done", "b": "unchanged"})


def test_without_copies_a_rerun_uses_the_original_only_while_it_is_the_same(tmp_path, monkeypatch):
    """The real evaluation, in this process. No sound is listened to."""
    monkeypatch.setattr(Worker, "call", lambda worker, work, *rest: work(lambda note: None))
    monkeypatch.setattr("mmtba.batch.worker.keep_children_warm", lambda: None)
    monkeypatch.setattr("mmtba.perception.hear", lambda inputs, *rest: (inputs.transcript, None))
    folder = make(tmp_path / "in", {"a.srt": "1\n00:00:00,000 --> 00:00:01,000\n什么是函数？\n"})
    with wave.open(str(folder / "a.wav"), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(32000))
    lesson = tmp_path / "out" / "a"
    assert evaluate_folder(folder, lesson.parent, no_copies=True).ok
    assert run_again(lesson) == open_reviewed(lesson).report
    assert not list(lesson.rglob("*.wav"))
    assert 'src="./../../in/a.wav"' in (lesson / "report.html").read_text(encoding="utf-8")
    (folder / "a.wav").write_bytes(b"another lesson")
    with pytest.raises(InputError, match="has changed"):
        run_again(lesson)
