"""A trainer's way through the app, in Chromium."""

import zipfile

from playwright.sync_api import expect

from mmtba.lesson import Text
from mmtba.lesson.batch import BatchRecord, Problem, read_record, write_record
from mmtba.lesson.job import Job
from mmtba.report.reviews import apply, open_reviewed, sign
from mmtba.report.saved import read_report
from tests.report.lines import line_edit
from tests.review.conftest import PATIENCE_MS, InProcess, files_in, put_report, until

expect.set_options(timeout=PATIENCE_MS)


def test_from_dropping_a_lesson_to_deleting_it(serve, tab, tmp_path, examples):
    root, transcript = tmp_path / "cohort", tmp_path / "transcript.srt"
    cues = (examples / "zh" / transcript.name).read_text(encoding="utf-8").split("\n\n")
    transcript.write_text("\n\n".join(cues[:30]), encoding="utf-8")
    with serve(root) as served:
        page = tab(served, "zh-CN")
        assert page.url == f"{served.address}/"
        page.get_by_role("main").get_by_role("link", name="添加课例").click()
        page.wait_for_url("**/add")
        page.set_input_files("#chooser", transcript)
        page.get_by_label("师范生").fill("张三")
        page.get_by_role("button", name="评价这节课").click()
        expect(page.locator("tbody tr")).to_contain_text("张三")
        assert read_report(root / "张三").plan is None

        page.wait_for_url(f"{served.address}/")
        with page.expect_event("load"):
            page.get_by_role("button", name="English").click()
        page.get_by_role("link", name="Files").click()
        page.wait_for_url("**/files")
        page.set_input_files("[data-slot=plan] input", examples / "zh" / "plan.docx")
        page.get_by_role("button", name="Save and update").click()
        expect(page.get_by_role("alert")).to_contain_text("being updated")
        assert served.wait("张三")["state"] == "idle"
        report = read_report(root / "张三")
        assert report.plan.steps and report.trainee == "张三"
        assert sum(name.endswith("plan.docx") for name in files_in(root)) == 1
        expect(page.locator(".work li")).to_have_count(0)
        with page.expect_download() as download:
            page.get_by_role("link", name="PDF").click()
        assert download.value.suggested_filename == "张三.pdf"
        with page.expect_download() as download:
            page.get_by_role("button", name="All as Word").click()
        assert zipfile.ZipFile(download.value.path()).namelist() == ["张三.docx"]
    assert "张三" in (root / "cohort.csv").read_text(encoding="utf-8")

    # As if the app had died between saving a correction and queueing it.
    apply(root / "张三", [line_edit(root / "张三", 0, "同学们早。")])
    with serve(root, worker=InProcess) as served:
        until(lambda: read_report(root / "张三").utterances[0].text == "同学们早。", 300)
        page = tab(served)
        page.get_by_role("link", name="Files").click()
        page.wait_for_url("**/files")
        page.get_by_role("button", name="Delete this lesson").click()
        page.get_by_role("button", name="Delete for good").click()
        expect(page.get_by_role("heading", name="No lessons yet")).to_be_visible()
    assert not (root / "张三").exists()
    assert "张三" not in (root / "cohort.csv").read_text(encoding="utf-8")


def test_two_plans_are_not_read_as_one_and_every_refused_file_is_named(served, tab, examples):
    page = tab(served)
    page.goto(f"{served.address}/add")
    names = ("Ann.srt", "Ann.docx", "Ann.pdf")
    said = (examples / "zh" / "transcript.srt").read_bytes()
    files = dict.fromkeys(names, said) | dict.fromkeys(("Bo.mp4", "Cy.mp4"), b"")
    page.set_input_files("#chooser", [{"name": x, "mimeType": "", "buffer": files[x]} for x in files])
    page.click("#start")
    assert all(name in page.inner_text("#notice") for name in ("Bo.mp4", "Cy.mp4"))
    expect(page.locator("#lessons .status")).to_contain_text("takes one plan")


def test_searching_paging_and_what_comes_next(served, tab):
    for number in range(52):
        put_report(
            served.root / f"t{number}", trainee="劉芳" if number == 40 else None, plan_mismatch=number == 7
        )
    sign(served.root / "t0", "Dr Wu", 0, open_reviewed(served.root / "t0").report_sha256)
    page = tab(served)
    expect(page.locator(".next b")).to_have_text(["t7", "t1", "t2"])
    expect(page.locator("tbody tr")).to_have_count(50)
    page.get_by_role("link", name="After").click()
    page.wait_for_url("**page=2")
    expect(page.locator("tbody .badge")).to_have_text(["Not signed", "Signed"])
    page.get_by_role("searchbox").fill("刘 PYTHAG")
    expect(page.locator("tbody th a")).to_have_text(["劉芳"])
    after = [served.client.get(f"/lessons/{name}/next").headers["location"] for name in ("t0", "t7")]
    assert after == [f"{served.access.root}/lessons/{name}/review" for name in ("t7", "t1")]


def test_a_failed_stage_and_a_lesson_left_out_of_a_download_are_named(served, tab):
    failure = {"stage": "speech", "error": "could not get the model whisper. Run `mmtba models` (timed out)"}
    put_report(served.root / "ann", failures=[failure], report_language="zh")
    put_report(served.root / "bo", format_version=99)
    page = tab(served, "zh-CN")
    page.get_by_role("button", name="全部 Word").click()
    expect(page.locator("#exporting")).to_contain_text("由更新版本的 mmtba 生成")
    expect(page.locator(".incomplete")).to_contain_text("语音识别")
    page.get_by_role("link", name="查看原因").click()
    expect(page.locator("#failures + dl")).to_contain_text("未能下载模型 whisper")


def test_news_waits_for_a_click_to_end(served, tab):
    put_report(served.root / "ann")
    page = tab(served)
    page.get_by_role("link", name="Files").hover()
    page.mouse.down()
    put_report(served.root / "bo")
    with page.expect_response(lambda answer: answer.url.endswith("/api/home?stamp=")) as news:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert "bo/files" in news.value.text()
    page.mouse.up()
    page.wait_for_url("**/ann/files")


def test_a_batchs_failure_is_explained_and_can_be_tried_again_or_deleted(served, tab, tmp_path):
    why = Text(en="ann.mp4: not a recording that can be read", zh="未能完成评价")
    failed = Problem(kind="failed", name="ann", files=("ann.mp4",), why=why, job=Job(tmp_path / "ann.mp4"))
    write_record(served.root, BatchRecord(problems=(failed,)))
    page = tab(served, "zh-CN")
    expect(page.locator(".work .message")).to_contain_text("ann.mp4 不是可读取的录像")
    page.get_by_role("button", name="重试").click()
    expect(page.locator(".work .message")).to_contain_text("无法打开 ann.mp4")
    served.client.delete("/api/lessons/ann").raise_for_status()
    assert read_record(served.root).problems == () and served.desk.queue.places() == {}
    assert not (served.root / "ann").exists()
