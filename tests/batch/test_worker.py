import threading
from contextlib import closing

import psutil
import pytest

from mmtba.batch.worker import Outcome, Worker
from tests.batch import work


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def test_a_stage_keeps_its_process_until_it_fails_and_nothing_outlives_the_worker(worker):
    first, second, after_failure = worker.call(work.stage_processes)
    assert first == second != after_failure
    stage = psutil.Process(after_failure)
    worker.close()
    assert work.ends(stage)


def test_death_and_a_hang_are_outcomes_and_the_next_run_starts_afresh(worker):
    assert worker.call(work.die) == Outcome("died", "the process ended with status 9")
    pid = worker.call(work.own_process)
    worker.patience = 0.3
    assert worker.call(work.hang).kind == "hung"
    assert not psutil.pid_exists(pid)


def test_a_run_can_be_cancelled(worker):
    cancel = threading.Event()
    assert worker.call(work.hang, lambda task, done: cancel.set(), cancel) == Outcome("stopped")
