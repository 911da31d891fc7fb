"""The order of work, with workers that end when the test says so."""

import queue as channel
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from mmtba.batch.worker import Outcome
from mmtba.lesson import Text
from mmtba.lesson.batch import BatchRecord, Problem, write_record
from mmtba.lesson.job import Job
from mmtba.review import runs
from mmtba.review.library import Library
from mmtba.review.queue import Queue
from tests.review.conftest import put_report, until


class HeldWorker:
    def __init__(self, started):
        self._started = started

    def run(self, job, folder, on_progress, cancel):
        ending = channel.Queue()
        on_progress("Transcribing", 0.5)
        self._started.put(
            (folder.name, job, lambda kind="done", message="": ending.put(Outcome(kind, message)))
        )
        until(lambda: cancel.is_set() or not ending.empty())
        return Outcome("stopped") if ending.empty() else ending.get()

    def close(self):
        pass


class Bench:
    def __init__(self, root):
        self.library, self._started = Library(root), channel.Queue()

    def queue(self):
        return Queue(self.library, lambda lesson: None, partial(HeldWorker, self._started))

    def reported(self, name):
        put_report(self.library.root / name)
        return self.library.find(name)

    def submit(self, queue, name):
        lesson = self.library.new_lesson(name)
        queue.submit(lesson, Job(lesson.folder / "a.mp4", trainee="张三"))
        return lesson

    def starts(self, name):
        """Gives the function that ends that run."""
        started, self.job, end = self._started.get(timeout=300)
        assert started == name
        return end


@pytest.fixture
def bench(tmp_path):
    (tmp_path / "cohort").mkdir()
    return Bench(tmp_path / "cohort")


def test_a_correction_passes_long_lessons(bench):
    with bench.queue() as queue:
        bench.submit(queue, "long")
        bench.submit(queue, "later")
        end_long = bench.starts("long")
        queue.recompute(bench.reported("fixed"))
        bench.starts("fixed")()
        until(lambda: "fixed" not in queue.places())
        assert queue.places()["long"].stages == {"Transcribing": 0.5}
        assert (queue.places()["later"].stages, queue.places()["later"].ahead) == (None, 1)
        end_long()
        bench.starts("later")


def test_a_slow_correction_gives_way_and_carries_on(bench, monkeypatch):
    with bench.queue() as queue:
        bench.submit(queue, "long")
        bench.starts("long")
        queue.recompute(bench.reported("teacher"))
        bench.starts("teacher")
        monkeypatch.setattr(runs, "QUICK_SECONDS", 0)
        queue.recompute(bench.reported("word"))
        bench.starts("word")()
        bench.starts("teacher")
        assert queue.places()["long"].stages


def test_corrections_during_a_run_cause_one_more_run(bench):
    with bench.queue() as queue:
        queue.recompute(lesson := bench.reported("a"))
        end = bench.starts("a")
        queue.recompute(lesson)
        queue.recompute(lesson)
        end()
        bench.starts("a")()
        assert until(lambda: not queue.places())


def test_work_survives_a_restart_and_a_move(bench):
    with bench.queue() as queue:
        bench.submit(queue, "first")
        bench.submit(queue, "second")
        bench.starts("first")
    moved = Bench(bench.library.root.rename(bench.library.root.with_name("moved")))
    with moved.queue():
        moved.starts("first")()
        assert moved.job == Job(moved.library.root / "first" / "a.mp4", trainee="张三")
        moved.starts("second")


def test_what_failed_or_was_cancelled_waits_for_a_retry(bench):
    with bench.queue() as queue:
        lesson = bench.submit(queue, "a")
        bench.starts("a")
        queue.cancel(lesson)
        assert (queue.places()["a"].task.state, queue.places()["a"].stages) == ("cancelled", None)
        queue.retry(lesson)
        bench.starts("a")("died", "status -9")
        until(lambda: queue.places()["a"].task.state == "failed")
    with bench.queue() as queue:
        assert queue.places()["a"].task.error == "died: status -9"
        queue.retry(lesson)
        bench.starts("a")
        assert bench.job.source.name == "a.mp4"


def test_only_a_lesson_with_a_report_can_be_left_as_it_was(bench):
    queue = bench.queue()
    queue.recompute(reported := bench.reported("a"))
    for lesson in (reported, bench.submit(queue, "new")):
        queue.cancel(lesson)
        queue.dismiss(lesson)
    assert list(bench.queue().places()) == ["new"]


def test_a_lesson_that_a_batch_holds_waits_and_holds_up_no_other(bench):
    with bench.queue() as queue:
        bench.submit(queue, "held")
        bench.submit(queue, "free")
        bench.starts("held")("busy")
        end = bench.starts("free")
        assert queue.places()["held"].held
        end()
        bench.starts("held")


def test_a_correction_does_not_undo_a_new_plan_that_still_waits(bench):
    with bench.queue() as queue:
        queue.recompute(lesson := bench.reported("a"))
        end = bench.starts("a")
        queue.submit(lesson, Job(Path("a.mp4"), plan=(Path("new.md"),)))
        queue.recompute(lesson)
        end()
        bench.starts("a")
        assert bench.job.plan == (Path("new.md"),)


def test_a_new_recording_ends_the_run_on_the_old_one_before_it_is_put_in(bench):
    def change(job):
        assert queue.places()["a"].stages is None
        return replace(job, source=Path("new.mp4"))

    with bench.queue() as queue:
        lesson = bench.submit(queue, "a")
        bench.starts("a")
        queue.revise(lesson, change, ["source"])
        bench.starts("a")
        assert bench.job == Job(Path("new.mp4"), trainee="张三")


def test_a_stored_queue_reaches_no_file_or_server_of_its_own_choosing(bench, tmp_path):
    outside = Job(tmp_path / "private.mp4")
    failed = Problem(kind="failed", name="batch", files=(), why=Text(en="x", zh="y"), job=outside)
    write_record(bench.library.root, BatchRecord(problems=(failed,)))
    stored, lesson = bench.queue(), bench.reported("server")
    stored.submit(lesson, Job(lesson.folder / "a.mp4", judge="https://unnamed.invalid/v1"))
    stored.submit(bench.reported("file"), outside)
    stored.submit(bench.library.find("batch"), outside)
    with bench.queue() as queue:
        assert "have not named" in until(lambda: queue.places()["server"].task.error)
        assert {name: x.task.state for name, x in queue.places().items()} == {
            "server": "failed",
            "batch": "cancelled",
        }
