"""Invented lessons, opened on the lesson page."""

import shutil

import pytest

from mmtba.batch.worker import Outcome
from mmtba.lesson.job import Job
from mmtba.report.kept import keeping_job
from mmtba.report.reviews import open_reviewed, values_of
from tests.recordings import plain, write_recording
from tests.report.lessons import lesson
from tests.review.conftest import InProcess, serving


class NoWorker:
    """An invented report cannot be made again, so its corrections stay to be applied."""

    def __init__(self, **_):
        pass

    def run(self, job, folder, on_progress, cancel):
        return Outcome("error", "invented")

    def close(self):
        pass


def put_lesson(folder, report, recording=None, correctable=True):
    folder.mkdir(parents=True)
    source = folder / (report.recording.file if report.recording else "lesson.txt")
    if recording:
        shutil.copy(recording, source)
    else:
        source.write_text("Good morning.")
    (folder / "report.json").write_text(report.model_dump_json(), encoding="utf-8")
    if correctable:
        with keeping_job(Job(source), folder, report):
            pass
    return folder


def own(folder, field):
    """The trainer's values on disk."""
    return values_of(open_reviewed(folder))[field]


def visit(page, served, name="one"):
    page.goto(f"{served.address}/lessons/{name}/review")
    page.wait_for_selector("#saving:not(:empty)")
    return page


def saved(page):
    page.wait_for_selector("#saving.saved")


def recomputed(page, served):
    """The page has the report that every edit is in. "Recomputed" alone may still be about an earlier one."""
    saved(page)
    served.wait("one")
    reviewed = open_reviewed(served.root / "one")
    assert not reviewed.outdated
    state = page.evaluate_handle(
        "import(document.querySelector('[src$=\"page.js\"]').src.replace('page.js', 'review.js'))"
    )
    page.wait_for_function(
        """([{ state, isRunning }, sha256]) => state.report.sha256 === sha256 && !isRunning()""",
        arg=[state, reviewed.report_sha256],
    )


def box(page, field, key=""):
    return page.locator(f'[data-field="{field}"][data-key="{key}"]')


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("lesson") / "lesson.mp4"
    return write_recording(path, [(second, plain(second, (36, 64))) for second in range(121)])


@pytest.fixture
def app(tmp_path):
    with serving(tmp_path / "cohort", worker=NoWorker) as running:
        yield running


@pytest.fixture
def real_app(tmp_path):
    with serving(tmp_path / "cohort", worker=InProcess) as running:
        yield running
        InProcess.may_run.set()


@pytest.fixture
def opened(app, tab, video):
    """Gives the page and the lesson's folder."""

    def open_page(report=None, recording=video, correctable=True, **options):
        report = report or lesson()
        if report.recording:
            named = report.recording.model_copy(update={"file": recording.name})
            report = report.model_copy(update={"recording": named})
        folder = put_lesson(app.root / "one", report, report.recording and recording, correctable)
        return visit(tab(app, **options), app), folder

    return open_page
