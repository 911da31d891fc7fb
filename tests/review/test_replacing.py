"""Giving a lesson another recording or transcript."""

from types import SimpleNamespace

import pytest

from mmtba.batch import evaluate_folder
from mmtba.batch.folders import may_take, name_folders, origins_in
from mmtba.batch.lessons import Lesson
from mmtba.batch.survey import as_revised
from mmtba.batch.worker import Worker
from mmtba.lesson import Text
from mmtba.lesson.batch import BatchRecord, Problem, read_record, write_record
from mmtba.lesson.job import Job
from mmtba.lesson.review import Edit
from mmtba.lesson.revised import revised_fields
from mmtba.lesson.store import digest, file_digest
from mmtba.report.clips import file_names, step_clips
from mmtba.report.folder import COPIES, claimed
from mmtba.report.kept import KEPT, kept_job
from mmtba.report.reviews import apply, open_reviewed, sign
from mmtba.report.wording import Wording
from tests.batch.cohorts import TALK, make
from tests.recordings import tone, write_wav
from tests.review.conftest import InProcess, files_in, until, upload


@pytest.fixture(scope="module")
def app(serve, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("replacing") / "cohort", worker=InProcess) as served:
        yield served


@pytest.fixture
def given(tmp_path):
    """With a transcript, sound costs no recognition."""
    for seconds, name in enumerate(("wrong.wav", "right.wav"), 2):
        write_wav(tmp_path / name, tone(seconds))
    return make(tmp_path, {"talk.txt": TALK})


def send(app, name, **files):
    ids = {role: path and upload(app.client, path.name, path.read_bytes()) for role, path in files.items()}
    return app.client.post(f"/api/lessons/{name}/files", json=ids)


def signed(folder):
    reviewed = apply(folder, [Edit(field="overall", value="Well paced")])
    return sign(folder, "Dr Wu", reviewed.review.revision, reviewed.report_sha256)


def test_the_review_stays_and_nothing_of_the_old_recording_does(app, tab, given, examples):
    options = {"plan": examples / "zh" / "plan.docx", "transcript": examples / "zh" / "transcript.srt"}
    folder = app.evaluate("zhang", given / "wrong.wav", trainee="张三", attempt=2, **options)
    before = signed(folder)
    make(
        app.root / "zhang-clips",
        dict.fromkeys(file_names(step_clips(before.report, Wording("zh")), ".m4a"), "x"),
    )
    assert files_in(app.root / "zhang-clips")
    until(lambda: app.client.get("/api/lessons/zhang/video").json()["state"] == "ready")
    old = {
        name for name in files_in(folder) if "playable" in name or file_digest(given / "wrong.wav") in name
    }

    page = tab(app, "zh-CN")
    page.goto(f"{app.address}/lessons/zhang/files")
    page.set_input_files("[data-slot=recording] input", given / "right.wav")
    assert "wrong.wav 的副本" in page.inner_text("#replacing") and page.is_visible("#replacing")
    page.get_by_role("button", name="保存并更新报告").click()
    page.wait_for_url(f"{app.address}/")
    assert app.wait("zhang")["state"] == "idle"

    after = open_reviewed(folder)
    assert (folder / after.report.recording.file).read_bytes() == (given / "right.wav").read_bytes()
    assert (after.report.trainee, after.report.attempt) == ("张三", 2)
    assert after.report.provenance.inputs == ("right.wav", "transcript.srt", "plan.docx")
    assert (after.status, after.recording_replaced, after.review) == ("changed", True, before.review)
    assert len(old) > 2 and not old & set(files_in(folder)) and files_in(app.root / "zhang-clips") == []
    assert (given / "wrong.wav").exists()
    app.client.post("/api/lessons/zhang/retry")  # as a correction does, with the review still of the old one
    assert app.wait("zhang")["state"] == "idle"


def test_a_refused_or_abandoned_recording_changes_nothing(app, given):
    folder = app.evaluate("li", given / "wrong.wav", transcript=given / "talk.txt")
    signed(folder)
    before = files_in(folder)
    assert "not a video" in send(app, "li", recording=given / "talk.txt").text
    assert "not a recording" in send(app, "li", recording=make(given, {"a.mp4": "no film"}) / "a.mp4").text
    with claimed(folder):  # so that its run fails
        send(app, "li", recording=given / "right.wav").raise_for_status()
        assert app.wait("li")["state"] == "failed"
    app.client.post("/api/lessons/li/dismiss")
    assert [name for name in files_in(folder) if "playable" not in name] == before
    assert open_reviewed(folder).status == "signed" and not revised_fields(folder)


def test_a_transcript_can_be_replaced_and_given_its_recording(app, given):
    signed(folder := app.evaluate("wang", given / "talk.txt"))
    assert send(app, "wang", transcript=None).json()["key"] == "no_source"
    other = make(given, {"other.txt": f"{TALK}\n师：下课。"}) / "other.txt"
    for files, inputs in (
        ({"transcript": other}, ("other.txt",)),
        ({"recording": given / "right.wav"}, ("right.wav", "other.txt")),
    ):
        send(app, "wang", **files).raise_for_status()
        assert app.wait("wang")["state"] == "idle"
        assert open_reviewed(folder).report.provenance.inputs == inputs


def test_a_batchs_broken_recording_is_replaced_for_later_batches_too(app, given):
    job = Job(make(given, {"ann.mp4": "no film"}) / "ann.mp4", transcript=given / "talk.txt", trainee="Ann")
    failed = Problem(kind="failed", name="ann", files=("ann.mp4",), why=Text(en="x", zh="y"), job=job)
    write_record(app.root, BatchRecord(problems=(failed,)))
    send(app, "ann", recording=given / "right.wav").raise_for_status()
    assert app.wait("ann")["state"] == "idle" and read_record(app.root).problems == ()
    assert name_folders([Lesson(job)], given, app.root, origins_in(app.root))[0].name == "ann"
    assert as_revised(job, app.root / "ann").source == kept_job(app.root / "ann").source != job.source


@pytest.fixture
def batch(app, given, monkeypatch, request):
    """Runs a real batch of one sound file and its transcript into the app's folder."""
    monkeypatch.setattr(Worker, "call", lambda worker, work, *rest: work(lambda note: None))
    monkeypatch.setattr("mmtba.batch.worker.keep_children_warm", lambda: None)
    name = f"bo{digest(request.node.name)}"
    folder = make(given / "in", {f"{name} transcript.txt": TALK})
    write_wav(source := folder / f"{name}.wav", tone(4))

    def run(**options):
        [task] = evaluate_folder(folder, app.root, **options).lessons
        return task

    return SimpleNamespace(run=run, name=name, source=source, lesson=app.root / name)


def recordings_of(folder):
    return [path.read_bytes() for path in folder.glob(COPIES)]


def test_a_replacement_of_the_same_name_outlives_every_batch(app, given, batch):
    batch.run(no_copies=True)
    send(app, batch.name, recording=(new := (given / "right.wav").rename(given / batch.source.name)))
    assert app.wait(batch.name)["state"] == "idle"
    signed(batch.lesson)
    record = batch.lesson / KEPT / "job.json"
    record.rename(record.with_name("job-before.json"))  # as a killed run leaves it
    for no_copies in False, True:
        assert batch.run(no_copies=no_copies).status == "done"
        assert open_reviewed(batch.lesson).status == "signed"
        assert recordings_of(batch.lesson) == [new.read_bytes()]
    app.client.delete(f"/api/lessons/{batch.name}").raise_for_status()
    assert not batch.lesson.exists() and batch.source.exists() and batch.run().status == "deleted"


def test_an_upload_that_still_waits_for_its_run_outlives_a_batch(app, given, batch):
    batch.run()
    with claimed(batch.lesson):  # so that its run fails
        send(app, batch.name, recording=given / "right.wav").raise_for_status()
        assert app.wait(batch.name)["state"] == "failed"
    assert batch.run().status == "done"
    app.client.post(f"/api/lessons/{batch.name}/retry")
    assert app.wait(batch.name)["state"] == "idle"
    assert recordings_of(batch.lesson) == [(given / "right.wav").read_bytes()]


def test_an_overwritten_original_is_named_and_its_upload_is_kept(app, given, batch):
    batch.run(no_copies=True)
    saved = batch.source.rename(given / batch.source.name)
    write_wav(batch.source, tone(5))
    review = app.client.get(f"/api/lessons/{batch.name}/review").json()["review"]
    assert "has changed since" in review["no_corrections"]
    send(app, batch.name, recording=saved).raise_for_status()
    assert app.wait(batch.name)["state"] == "idle"
    batch.run(no_copies=True)
    assert recordings_of(batch.lesson) == [saved.read_bytes()]


def test_a_recording_cleared_from_the_input_keeps_its_copy(batch):
    (batch.source.parent / f"{batch.name} transcript.txt").rename(batch.source.with_suffix(".txt"))
    batch.run()
    batch.source.unlink()
    task = batch.run()
    assert (task.status, task.cleared, len(recordings_of(batch.lesson))) == ("unchanged", True, 1)


def test_a_batch_takes_nothing_from_a_lesson_that_was_added_in_the_app(app, given, batch):
    files = {"source": batch.source, "transcript": given / "talk.txt"}
    ids = {role: upload(app.client, path.name, path.read_bytes()) for role, path in files.items()}
    app.client.post("/api/lessons", json=ids | {"trainee": "Bo"}).raise_for_status()
    assert app.wait(batch.name)["state"] == "idle"
    assert not may_take(batch.lesson, given / "talk.txt")
    assert batch.run().name == batch.name and open_reviewed(batch.lesson).report.trainee == "Bo"
