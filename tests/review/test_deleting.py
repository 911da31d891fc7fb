"""Deleting takes all that was made, and nothing else."""

import shutil

import openpyxl

from mmtba.lesson.batch import Origin, write_origin
from mmtba.lesson.review import Edit
from mmtba.lesson.store import file_digest
from mmtba.report.clips import file_names, step_clips
from mmtba.report.folder import claimed
from mmtba.report.handback import hand_back_folder
from mmtba.report.reviews import apply
from mmtba.report.saved import read_report
from mmtba.report.wording import Wording
from tests.recordings import flash_and_beep, write_as
from tests.review.conftest import files_in, put_report, until


def test_no_trace_is_left_and_her_files_stay(served, tmp_path):
    root, film = served.root, write_as(tmp_path / "a.mkv", *flash_and_beep(1, 0))
    copy = f"report_files/recording-{file_digest(film)}.mkv"
    folder = put_report(root / "ann", copy, trainee="Annabel")
    put_report(root / "bo")
    hers = ["ann/lesson.mkv", "ann/plan.yaml", f"ann/{copy[:-3]}srt", "ann-clips/mine.mp4", "ann.mkv"]
    clip = file_names(step_clips(read_report(folder), Wording("en")), ".mp4")[0]
    for name in (*hers, f"ann-clips/{clip}", "ann/.mmtba-stages/x/speech.json", "ann/report.html"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("text")
    shutil.copy(film, folder / copy)
    write_origin(folder, origin := Origin(source="file:///in/a.mkv", within="a.mkv", sample="0"))
    apply(folder, [Edit(field="overall", value="Well done, Annabel")])
    hand_back_folder(root, ["docx"], root / "handed back")
    until(lambda: served.client.get("/api/lessons/ann/video").json()["state"] == "ready")
    served.desk.cohort_files.write_now()

    assert served.client.delete("/api/lessons/ann").json()["left"] == [
        "lesson.mkv",
        "plan.yaml",
        "report_files",
    ]
    left = files_in(root)
    assert [name for name in left if "ann" in name.lower()] == sorted(hers)
    assert "handed back/bo.docx" in left
    assert not any(b"Annabel" in (root / name).read_bytes() for name in left)
    assert "Annabel" not in str([*openpyxl.load_workbook(root / "cohort.xlsx").active.values])
    assert origin.deletion_mark(root).exists(), "so that a batch does not make it again"
    assert served.client.get("/lessons/ann/report.html").status_code == 404


def test_links_go_and_what_they_lead_to_stays(served, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / f".{'0' * 32}.part").write_text("another program's")
    folder = put_report(served.root / "a")
    for name in (".mmtba-stages", ".mmtba-inputs", "report_files"):
        (folder / name).symlink_to(outside)
    assert served.client.delete("/api/lessons/a").json()["left"] == ["report_files"]
    assert len(files_in(outside)) == 1


def test_it_refuses_a_lesson_that_a_batch_holds_and_a_report_that_is_not_ours(served):
    with claimed(put_report(served.root / "held")):
        assert served.client.delete("/api/lessons/held").status_code == 409
    (put_report(served.root / "other") / "report.json").write_text('{"tests": 12}')
    assert served.client.delete("/api/lessons/other").status_code == 400
    assert all((served.root / name / "report.json").exists() for name in ("held", "other"))


def test_one_reports_folder_can_be_served_and_emptied(serve, tmp_path):
    (put_report(tmp_path / "ann") / "lesson.mp4").write_text("hers")
    with serve(tmp_path / "ann") as served:
        assert "/lessons/ann/review" in served.client.get("/").text
        assert served.client.get("/lessons/ann/report.docx").content.startswith(b"PK")
        served.client.delete("/api/lessons/ann").raise_for_status()
    assert files_in(tmp_path / "ann") == ["lesson.mp4"]
