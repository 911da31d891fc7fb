"""The real command on real processes, with the example transcript."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import psutil
import pytest

import mmtba
from mmtba.models import child
from tests.batch.cohorts import make
from tests.batch.work import ends

NAMES = ("a", "b", "c")


def start(folder, output, *options):
    command = [sys.executable, "-m", "mmtba", "batch", folder, "-o", output, *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")


def reports(output):
    return [json.loads((output / name / "report.json").read_bytes()) for name in NAMES]


def wait_for(condition, process):
    while not (found := condition()):
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)
    return found


def lesson_processes(parent):
    """Libraries start children too: a Dask worker runs `uname` before it has even joined."""
    with suppress(psutil.NoSuchProcess):
        return [each for each in parent.children() if child.__name__ in each.cmdline()]
    return []


@pytest.fixture(scope="module")
def cohort(tmp_path_factory, examples):
    """A folder, and the reports that `evaluate` gives for its lessons."""
    root = tmp_path_factory.mktemp("cohort")
    cues = (examples / "zh" / "transcript.srt").read_text(encoding="utf-8").split("\n\n")
    folder = make(
        root / "in", {f"{name}.srt": "\n\n".join(cues[n * 9 : n * 9 + 30]) for n, name in enumerate(NAMES)}
    )
    plan = shutil.copy(examples / "zh" / "plan.docx", folder / "a_教案.docx")
    for name in reversed(NAMES):  # in another order, so that anything carried from lesson to lesson shows
        mmtba.evaluate(folder / f"{name}.srt", plan if name == "a" else None, output=root / "single" / name)
    return folder, reports(root / "single")


def test_after_kill_9_it_resumes_and_a_bad_file_costs_one_lesson(cohort, tmp_path):
    folder = make(shutil.copytree(cohort[0], tmp_path / "in"), {"bad.mp4": "not a video"})
    output = folder / "reports"
    killed = start(folder, output)
    wait_for((output / "a").exists, killed)
    family = wait_for(lambda: lesson_processes(psutil.Process(killed.pid)), killed)
    killed.kill()
    killed.communicate()
    assert ends(*family)

    resumed = start(folder, output)
    said, complained = resumed.communicate()
    assert resumed.returncode == 1
    assert "a.srt | plan: a_教案.docx" in said
    assert "4 lessons: 3 done, 1 failed" in said
    assert "mmtba: bad: bad.mp4: not a recording" in complained
    assert reports(output) == cohort[1]
    assert "bad.mp4" in (output / "index.html").read_text(encoding="utf-8")
    assert (output / "cohort.xlsx").is_file()


def test_on_dask_a_worker_killed_mid_lesson_changes_no_result(cohort, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    folder, expected = cohort
    with ExitStack() as held:
        # Dask serves its status pages even without a dashboard, so they too are held to loopback.
        local = {
            "host": "127.0.0.1",
            "dashboard_address": "127.0.0.1:0",
            "scheduler_kwargs": {"dashboard": False},
        }
        cluster = held.enter_context(distributed.LocalCluster(n_workers=0, protocol="tcp://", **local))
        address = cluster.scheduler_address
        options = [
            "--no-nanny",
            "--no-dashboard",
            "--host",
            "127.0.0.1",
            "--dashboard-address",
            "127.0.0.1:0",
        ]
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, *options]
        workers = [psutil.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        batch = start(folder, tmp_path / "out", "--scheduler", address)
        for process in (*workers, batch):
            held.callback(process.wait)
            held.callback(lambda process=process: process.poll() is None and process.kill())

        at_work = wait_for(lambda: next(filter(lesson_processes, workers), None), batch)
        family = at_work.children(recursive=True)
        at_work.kill()
        complained = batch.communicate()[1]
        assert batch.returncode == 0, complained
        assert "tried once more" in complained
        assert reports(tmp_path / "out") == expected
        assert ends(*family)
        assert not any(lesson_processes(each) for each in workers if each is not at_work)
