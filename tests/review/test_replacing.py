"""Giving a lesson another recording or transcript."""

import pytest

from mmtba.batch.folders import name_folders, origins_in
from mmtba.batch.lessons import Lesson
from mmtba.batch.survey import as_revised
from mmtba.lesson import Text
from mmtba.lesson.batch import BatchRecord, Problem, read_record, write_record
from mmtba.lesson.job import Job
from mmtba.lesson.review import Edit
from mmtba.lesson.revised import revised_fields
from mmtba.lesson.store import file_digest
from mmtba.report.clips import file_names, step_clips
from mmtba.report.folder import claimed
from mmtba.report.kept import kept_job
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
