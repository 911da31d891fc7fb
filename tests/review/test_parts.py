"""A lesson that is added in several files."""

import pytest

from mmtba.lesson.job import Job
from mmtba.report.saved import read_report
from tests.recordings import tone, write_wav
from tests.review.conftest import PATIENCE_MS, InProcess, files_in, upload

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE_MS)
SAID = "1\n00:00:00,000 --> 00:00:03,000\nT: Good morning. What is a fraction?\n"


def test_parts_are_sorted_reordered_joined_and_played(serve, tab, tmp_path):
    seconds = {"Ann part 2.wav": 1, "Ann part 1.wav": 2, "Ann extra.wav": 4, "Bo-1.wav": 1, "Bo-2.wav": 2}
    paths = [write_wav(tmp_path / name, tone(length)) for name, length in seconds.items()]
    (tmp_path / "Ann.srt").write_text(SAID)
    with serve(tmp_path / "cohort", worker=InProcess) as served:
        page = tab(served)
        page.goto(f"{served.address}/add")
        page.set_input_files("#chooser", [*paths, tmp_path / "Ann.srt"])
        notes = page.locator("#lessons .parts:visible")
        expect(notes).to_contain_text(["joined into one", "may be one part", "may be one part"])
        for name in ("Bo-1.wav", "Bo-2.wav"):
            page.get_by_label(f"Remove {name}").click()
        page.get_by_label("The lesson of Ann extra.wav").select_option(label="Ann part 1")
        page.get_by_label("Move Ann part 1.wav earlier").click()
        in_order = ["Part 1 Ann part 1", "Part 2 Ann extra", "Part 3 Ann part 2", "Ann.srt"]
        expect(page.locator("#lessons .file")).to_contain_text(in_order)
        page.click("#start")
        page.wait_for_url(f"{served.address}/")
        assert served.wait("Ann part 1")["state"] == "idle"
        report = read_report(folder := served.root / "Ann part 1")
        assert report.warnings[0].endswith("3 parts, which meet at 0:02, 0:06.")
        assert [name for name in files_in(folder) if name.endswith((".wav", ".mp4"))] == [
            report.recording.file
        ]
        page.goto(f"{served.address}/lessons/Ann part 1/review")
        page.wait_for_function("() => document.querySelector('audio, video')?.duration === 7")


def test_a_transcript_of_one_part_is_not_given_to_the_whole(served):
    names = ["Ann part 1.wav", "Ann part 2.wav", "Ann part 1.srt", "notes.docx"]
    files = [{"id": upload(served.client, name, SAID.encode()), "path": name} for name in names]
    lessons = {
        x["id"]: x["lesson"] for x in served.client.post("/api/uploads/sort", json={"files": files}).json()
    }
    assert [lessons[file["id"]] == files[0]["id"] for file in files] == [True, True, False, True]


def test_the_add_page_names_a_judge_that_a_settings_file_chose(served, tmp_path):
    (config := tmp_path / "settings.yaml").write_text("judge: {model: owner/our-judge}")
    pages = []
    for judge in (None, "none"):
        served.desk.options = Job.of("", config=config, judge=judge)
        pages.append(served.client.get("/add").text)
    assert ["our-judge" in page for page in pages] == [True, False]
