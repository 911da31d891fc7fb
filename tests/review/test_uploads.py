"""Files on their way in."""

import shutil
import socket
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from mmtba.lesson.job import Job
from mmtba.report.kept import keeping_job
from mmtba.report.saved import read_report
from mmtba.review.uploads import MAX_UPLOAD_BYTES
from tests.recordings import flash_and_beep, write_as
from tests.review.conftest import files_in, put_report, until, upload

MEGABYTE = bytes(1 << 20)
TALK = b"T: Good morning. What is a fraction?\nS: A part of a whole.\nT: Why do you think so?\n"


@pytest.fixture(scope="module")
def app(serve, tmp_path_factory):
    """Its queue takes jobs and runs none."""
    with serve(tmp_path_factory.mktemp("uploads") / "cohort") as served:
        served.desk.queue.__exit__()
        yield served


def staged(app):
    folder = app.root / ".mmtba-app" / "uploads"
    return [folder / name for name in files_in(folder)]


def announce(app, name, size):
    return app.client.post("/api/uploads", json={"name": name, "size": size})


def add(app, **given):
    name = app.client.post("/api/lessons", json=given).raise_for_status().json()["id"]
    return name, app.desk.queue.places()[name].task.job


def test_a_large_upload_streams_with_flat_memory(app):
    id = announce(app, "a.mp4", 96 * len(MEGABYTE)).json()["id"]
    tracemalloc.start()
    app.client.put(f"/api/uploads/{id}", content=(MEGABYTE for _ in range(96))).raise_for_status()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert [path.stat().st_size for path in staged(app)] == [96 * len(MEGABYTE)]
    assert peak < 16 * len(MEGABYTE)
    app.client.post("/api/uploads/discard", json=[id])
    assert staged(app) == []


def test_limits_are_told_before_anything_is_sent(app, monkeypatch):
    assert "over the limit of 32 GB" in announce(app, "a.mp4", MAX_UPLOAD_BYTES + 1).json()["error"]
    assert "is empty" in announce(app, "a.mp4", 0).json()["error"]
    usage = shutil.disk_usage(app.root)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=1 << 30))
    assert "Free about 1.3 GB" in announce(app, "a.mp4", 2 << 30).json()["error"]


def test_a_broken_upload_leaves_nothing(app):
    id = announce(app, "a.mp4", 9 * len(MEGABYTE)).json()["id"]
    with socket.create_connection(("127.0.0.1", app.access.port)) as connection:
        head = f"PUT {app.access.root}/api/uploads/{id} HTTP/1.1\r\nHost: 127.0.0.1:{app.access.port}\r\n"
        head += f"Content-Length: {9 << 20}\r\n"
        connection.sendall(
            f"{head}Cookie: {app.access.cookie}={app.access.session}\r\n\r\n".encode() + MEGABYTE
        )
        until(lambda: staged(app))
    until(lambda: not staged(app))
    for sent in (b"short", b"far too long"):
        assert app.client.put(f"/api/uploads/{announce(app, 'a.mp4', 8).json()['id']}", content=sent).is_error
    assert staged(app) == []


def test_same_names_never_overwrite_and_same_bytes_are_stored_once(app, tmp_path):
    video = write_as(tmp_path / "a.mp4", *flash_and_beep(1, 0)).read_bytes()
    (app.root / "ann (2)").write_text("hers")
    added = [add(app, source=upload(app.client, name, video)) for name in ("Ann.mp4", "..\\../ann.MP4")]
    assert [name for name, _ in added] == ["Ann", "ann (3)"]
    first, second = (job.source for _, job in added)
    assert (
        first.read_bytes() == video and first.samefile(second) and second.is_relative_to(app.root / "ann (3)")
    )
    assert (app.root / "ann (2)").read_text() == "hers"
    assert staged(app) == []


def test_a_refusal_is_in_her_language_and_keeps_the_other_uploads(app):
    given = {
        "source": upload(app.client, "李四.txt", TALK),
        "plan": [upload(app.client, "教案.doc", b"\xd0\xcf old")],
    }
    refused = app.client.post("/api/lessons", json=given, headers={"Accept-Language": "zh-TW,en;q=0.8"})
    assert refused.json()["error"] == "无法读取 教案.doc 的格式。请用 Word、Excel 或 WPS 打开，另存为 .docx。"
    assert not (app.root / "李四").exists()
    assert add(app, source=given["source"])[0] == "李四"
    app.client.post("/api/uploads/discard", json=given["plan"])


def test_new_lessons_are_scored_like_the_rest(app, tmp_path):
    (source := tmp_path / "a.txt").write_bytes(TALK)
    for name, rubric in (("x", "micro-teaching"), ("y", "micro-teaching"), ("z", None)):
        folder = put_report(app.root / name)
        with keeping_job(Job(source, rubric=rubric, trainee=name), folder, read_report(folder)):
            pass

    def job(**given):
        return add(app, source=upload(app.client, "new.txt", TALK), **given)[1]

    assert (job().rubric, job().trainee) == ("micro-teaching", None)
    assert job(rubric="mm-tba").rubric == "mm-tba"
    assert job(rubric=str(source)).rubric == "micro-teaching", "a request cannot name a file"
    app.desk.options = replace(app.desk.options, rubric="mm-tba", subject="it")
    assert (job().rubric, job().subject, job(subject="math").subject) == ("mm-tba", "it", "math")


def test_her_own_rubric_is_checked_and_then_offered(app):
    assert (
        "not a rubric"
        in app.client.post("/api/rubrics", json={"id": upload(app.client, "r.yaml", b"1")}).text
    )
    rubric = (Path(__file__).parents[2] / "configs" / "rubric.yaml").read_bytes()
    key = app.client.post("/api/rubrics", json={"id": upload(app.client, "ours.yaml", rubric)}).json()["id"]
    assert key in app.client.get("/add").text
    assert (
        Path(add(app, source=upload(app.client, "b.txt", TALK), rubric=key)[1].rubric).read_bytes() == rubric
    )


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["IMG_7.mov", "p10.jpg", "p2.jpg", "words.srt"], ["IMG_7.mov"] * 4),
        (
            ["张三.mp4", "李四.mp4", "李四_教案.docx", "一次函数.docx"],
            ["张三.mp4", "李四.mp4", "李四.mp4", None],
        ),
        (["ann/a.mp4", "ann/plan.pdf", "bo/a.mp4", "bo/plan.pdf"], ["ann/a.mp4"] * 2 + ["bo/a.mp4"] * 2),
    ],
)
def test_dropped_files_are_sorted_by_name_and_never_by_guess(app, names, expected):
    paths = {announce(app, name, 1).json()["id"]: name for name in names}
    files = [{"id": id, "path": path} for id, path in paths.items()]
    sorted_ = app.client.post("/api/uploads/sort", json={"files": files}).json()
    lessons = {paths[each["id"]]: paths.get(each["lesson"]) for each in sorted_}
    assert [lessons[name] for name in names] == expected
    assert "p2.jpg" not in lessons or list(lessons).index("p2.jpg") < list(lessons).index("p10.jpg")


@pytest.mark.parametrize(
    ("name", "data", "role", "words"),
    [
        ("a.mp4", b"not a film" * 9, "source", "不是可读取的录像"),
        ("a.docx", b"PK", "source", "不是录像或转写稿"),
        ("a.srt", b"no times", "source", "作为转写稿读取"),
        ("a.docx", b"PK", "plan", "已损坏"),
        ("a.pdf", b"%PDF-1.4", "plan", "已损坏"),
        ("a.jpg", b"\xff\xd8\xff", "plan", "已损坏"),
        ("a.pptx", b"PK", "plan", "作为教案读取"),
    ],
)
def test_the_usual_mistakes_are_explained_in_chinese(app, name, data, role, words):
    id = upload(app.client, name, data)
    given = (
        {"source": id} if role == "source" else {"source": upload(app.client, "t.txt", TALK), "plan": [id]}
    )
    told = app.client.post("/api/lessons", json=given, headers={"Accept-Language": "zh"}).json()["error"]
    assert words in told and name in told and "mmtba-app" not in told
