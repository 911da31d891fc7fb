import csv
import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openpyxl
import pytest

from mmtba.lecture import MOVE_NAMES
from mmtba.lesson import Failure, Text
from mmtba.lesson.batch import BatchRecord, Problem, write_record
from mmtba.report.cohort import Links, read_cohort, reading, reasons, render_cohort, write_cohort
from mmtba.report.html import render_html
from mmtba.report.reviews import open_reviewed
from mmtba.report.wording import Wording
from tests.report.cohorts import classroom, edit, saved, scored
from tests.report.lessons import changed, lesson

HOSTILE = '=1+1</script><img src=x onerror="alert(1)">'


@pytest.fixture
def cohort(tmp_path):
    saved(tmp_path / "a1", scored((6, 7, 8, 9), trainee="王小明", attempt=1))
    saved(tmp_path / "a2", scored((7, 7, None, 9), trainee="王小明", attempt=2), ("score", "d0", 8.5))
    saved(tmp_path / "a3", scored((1, 1, 1, 1), rubric="other", trainee="王小明", attempt=3))
    saved(tmp_path / "b #1", scored((0, 10, 3, 8), trainee=HOSTILE, title="<r>007</r>"), signed_by="Li")
    saved(tmp_path / "stale", scored())
    why = Text(en="The video is cut short.", zh="录像不完整。")
    write_record(tmp_path, BatchRecord(problems=[Problem(kind="failed", name="stale", files=(), why=why)]))
    assert write_cohort(tmp_path, "en") == ()
    return tmp_path


def csv_rows(folder):
    data = (folder / "cohort.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return {row["Lesson"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}


def sheet_rows(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_the_csv_keeps_groups_gaps_and_text_apart(cohort):
    rows = csv_rows(cohort)
    phases = "Teaching phases{} [Group 1]".format
    assert [rows["a2"][phases(part)] for part in ("", ": given by", ": program's score")] == [
        "8.5",
        "Trainer",
        "7",
    ]
    assert rows["a2"]["Process and methods [Group 1]"] == rows["a2"]["Mean [Group 1]"] == ""
    assert rows["b #1"][phases("")] == "0"
    assert (rows["a3"][phases("")], rows["a3"]["Teaching phases [Group 2]"]) == ("", "1")
    assert rows["b #1"]["Trainee"] == f"'{HOSTILE}"
    assert (rows["stale"]["Status"], rows["stale"]["Why"], rows["stale"][phases("")]) == (
        "Failed",
        "The video is cut short.",
        "",
    )


def test_failures_are_told_in_the_pages_language(tmp_path):
    message = "a.mp4: the file is empty. Save or copy it again."
    why = Text(en=message, zh=f"未能完成评价：{message}")
    write_record(tmp_path, BatchRecord(problems=[Problem(kind="failed", name="a", files=(), why=why)]))
    write_cohort(tmp_path, "zh")
    for name in ("index.html", "cohort.csv"):
        assert "a.mp4 没有内容" in (tmp_path / name).read_text(encoding="utf-8")


def test_a_link_to_the_draft_says_that_the_trainers_scores_are_not_there(cohort):
    assert "A name opens the program" in (cohort / "index.html").read_text(encoding="utf-8")
    assert "A name opens" not in render_cohort(read_cohort(cohort), "en", Links(home="/"))
    edited, untouched = (open_reviewed(cohort / name) for name in ("a2", "a1"))
    assert "<b>Teaching phases 8.5</b>" in render_html(edited.report, MOVE_NAMES, edited)
    assert 'id="reviewed"' not in render_html(untouched.report, MOVE_NAMES, untouched)


def test_a_recording_that_was_added_twice_is_pointed_out(tmp_path):
    report = scored()
    for name, source in {"Ann": "x", "Ann (2)": "x", "Bo": "y", "Cy": None, "Di": None}.items():
        digests = report.provenance.digests.model_copy(update={"source": source})
        saved(
            tmp_path / name,
            changed(report, provenance=report.provenance.model_copy(update={"digests": digests})),
        )
    write_cohort(tmp_path, "en")
    assert {name: row["Why"] for name, row in csv_rows(tmp_path).items() if row["Why"]} == {
        "Ann": "Made from the same file as Ann (2)",
        "Ann (2)": "Made from the same file as Ann",
    }


def test_the_workbook_has_sheets_for_each_group(cohort):
    book = openpyxl.load_workbook(cohort / "cohort.xlsx")
    assert book.sheetnames[:3] == ["Lessons 1", "Lessons 2", "Failures"]
    assert not [cell for sheet in book for row in sheet.rows for cell in row if cell.data_type == "f"]
    hostile = sheet_rows(book["Lessons 1"])[0]
    assert (hostile["Trainee"], hostile["Title"].strip()) == (HOSTILE, "<r>007</r>")
    methods = sheet_rows(book["Distributions 1"])[2]
    assert (methods["Lessons measured"], methods["Not measured"], methods["Mean"]) == (2, 1, 5.5)
    (step,) = sheet_rows(book["Progress 1"])
    assert (step["Teaching phases: change"], step["Process and methods: change"]) == (2.5, None)
    assert "Progress 2" not in book.sheetnames


def test_other_models_a_failed_judge_and_old_reports_stand_apart(tmp_path):
    failed = [Failure(stage="judge", error="no answer")]
    reports = [scored(), scored(language="zh"), scored(models="n"), scored(failures=failed), lesson()]
    for number, report in enumerate(reports):
        saved(tmp_path / f"{number}", report)
    (tmp_path / "old").mkdir()
    shutil.copy(Path(__file__).parents[1] / "stored" / "report-1.json", tmp_path / "old" / "report.json")
    write_cohort(tmp_path)
    assert [row["Group"] for row in csv_rows(tmp_path).values()] == list("112345")


def flagged():
    report = scored()
    return changed(
        report, dimensions=[each.model_copy(update={"flagged": True}) for each in report.dimensions]
    )


@pytest.mark.parametrize(
    ("report", "edits", "kinds"),
    [
        (scored(), [], []),
        (scored((3, 6, 8, 8)), [], ["low", "borderline"]),
        (scored((3, 6, 8, 8)), [("score", "d0", 7), ("score", "d1", 6)], []),
        (scored((None, 8, 8, 8)), [], ["unscored"]),
        (scored((None,) * 4), [], ["nothing"]),
        (scored(plan_mismatch=True, warnings=["another plan"]), [], ["mismatch"]),
        (
            scored(warnings=["cut"], failures=[Failure(stage="vision", error="x")]),
            [],
            ["incomplete", "warnings"],
        ),
        (flagged(), [], ["judge"]),
        (scored(classroom=classroom()), [("moment", "phone-5", False)], ["moments"]),
        (scored(classroom=classroom()), [("moment", "phone-5", False), ("moment", "hitting-20", True)], []),
    ],
)
def test_reasons_to_look(tmp_path, report, edits, kinds):
    saved(tmp_path / "a", report, *edits)
    assert [each.kind for each in reasons(read_cohort(tmp_path).lessons[0], Wording("zh"))] == kinds


def test_a_summary_is_made_again_only_when_its_files_change(cohort, monkeypatch):
    opened, real = [], reading.open_reviewed
    monkeypatch.setattr(reading, "open_reviewed", lambda folder: opened.append(folder.name) or real(folder))
    edit(cohort / "b #1", ("score", "d0", 4))
    shutil.rmtree(cohort / "a3")
    write_cohort(cohort)
    assert opened == ["b #1"]
    assert (csv_rows(cohort)["b #1"]["Status"], csv_rows(cohort)["b #1"]["Look at first"]) == (
        "Changed since signing",
        "1",
    )
    assert '"a3"' not in (cohort / reading.PRIVATE / "summaries.json").read_text(encoding="utf-8")


def test_damage_costs_one_lesson(cohort):
    (cohort / "a2" / "review.json").write_text("{")
    (cohort / reading.PRIVATE / "summaries.json").write_text("[")
    write_cohort(cohort)
    rows = csv_rows(cohort)
    assert (rows["a1"]["Status"], rows["a2"]["Status"]) == ("Not signed", "Failed")
    assert "review.json" in rows["a2"]["Why"]


def test_a_link_is_named_and_not_followed(tmp_path):
    (tmp_path / "cohort").mkdir()
    (tmp_path / "cohort" / "a").symlink_to(saved(tmp_path / "elsewhere", scored()))
    found = read_cohort(tmp_path / "cohort")
    assert (found.lessons, [each.name for each in found.problems]) == ((), ["a"])


def test_a_workbook_that_is_open_costs_nothing_else(cohort, monkeypatch):
    def as_on_windows(path, target, replace=Path.replace):
        if target.name == "cohort.xlsx":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    saved(cohort / "new", scored())
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        (warning,) = write_cohort(cohort)
    assert warning.startswith("cohort.xlsx")
    assert "new" in csv_rows(cohort)
    assert write_cohort(cohort) == ()
    assert "new" in [
        row["Lesson"] for row in sheet_rows(openpyxl.load_workbook(cohort / "cohort.xlsx").active)
    ]


def test_an_edited_sheet_is_kept_while_runs_overlap(cohort):
    (cohort / "cohort.csv").write_text("my marks")

    def run(number):
        saved(cohort / f".{number}", scored()).rename(cohort / f"n{number}")
        return write_cohort(cohort)

    with ThreadPoolExecutor(4) as pool:
        assert len([line for lines in pool.map(run, range(4)) for line in lines]) == 1
    assert (cohort / "cohort-edited-1.csv").read_text() == "my marks"
    assert {"n0", "n1", "n2", "n3"} <= set(csv_rows(cohort))


def test_a_cohort_with_no_report_has_its_files(tmp_path):
    assert write_cohort(tmp_path, "zh") == ()
    assert "还没有" in (tmp_path / "index.html").read_text(encoding="utf-8")
    assert openpyxl.load_workbook(tmp_path / "cohort.xlsx").sheetnames == ["说明"]


def test_links_lead_into_the_app(cohort):
    assert 'href="/l/b%20%231/review"' in render_cohort(
        read_cohort(cohort), "en", Links(lesson="/l/{}/review")
    )


def test_the_page_sorts_and_filters(cohort, page):
    page.goto((cohort / "index.html").as_uri())
    table = page.locator("#lessons-1")

    def shown():
        links = table.locator("tbody th a").evaluate_all("links => links.map(a => a.getAttribute('href'))")
        return [link.split("/")[1][:2] for link in links]

    heading = table.get_by_role("button", name="Process and methods")
    heading.click()
    assert shown() == ["b%", "a1", "a2"]
    heading.click()
    assert shown() == ["a1", "b%", "a2"]  # what was not measured is last either way
    table.locator("input").fill("小明")
    assert shown() == ["a1", "a2"]
    assert table.locator("tbody .own").all_inner_texts() == ["8.5"]
    page.locator("#group-1 .histogram a[data-column='0'][data-score='0']").click()
    assert table.locator("tbody th a").all_inner_texts() == [HOSTILE]
    table.locator(".chosen").click()
    table.locator("select").select_option("first")
    assert shown() == ["a1", "a2"]
    assert page.locator("#group-1 .first li").first.inner_text().endswith("Not scored: Process and methods")
    assert "+2.5" in page.locator(".progress tbody").inner_text()
    assert "cut short" in page.locator("#problems").inner_text()
    page.set_viewport_size({"width": 360, "height": 700})
    while page.evaluate("innerWidth") != 360:
        pass
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_rows_beyond_the_first_hundred_are_found(tmp_path, page):
    report = scored()
    for number in range(130):
        saved(tmp_path / f"lesson {number}", report)
    write_cohort(tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    rows = page.locator("tbody tr:visible")
    assert rows.count() == 100
    page.get_by_role("button", name="Show more").click()
    assert rows.count() == 130
    page.locator("input").fill("LESSON 129")
    assert rows.count() == 1
