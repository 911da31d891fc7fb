"""Adding, splitting, removing and retiming lines, in Chromium."""

# ruff: noqa: F401, F811  (fixtures)
from mmtba.lesson import Transcript
from mmtba.lesson.files import write_text
from mmtba.report.reviews import apply, open_reviewed
from mmtba.report.saved import read_report
from tests.recordings import tone, write_wav
from tests.report.lessons import changed, lesson
from tests.report.lines import line_edit
from tests.review.conftest import InProcess
from tests.review.lesson_page import app, opened, own, real_app, recomputed, saved, video, visit

TEXT = "#line-form textarea"


def split(page, at):
    page.eval_on_selector(TEXT, "(box, at) => box.setSelectionRange(at, at)", at)
    page.click("#split-line")


def lines_of(folder, id):
    return [(x["text"], x["speaker"], x["start"], x["end"]) for x in own(folder, "line")[str(id)]["lines"]]


def test_an_untimed_lesson_keeps_comments_and_steps_at_their_lines(real_app, tab, tmp_path):
    source = tmp_path / "lesson.txt"
    source.write_text("".join(f"Teacher: What is {n} plus one it is {n + 1}\n" for n in range(20)))
    folder = real_app.evaluate("one", source)
    before = read_report(folder)
    page = visit(tab(real_app), real_app)
    page.press("#u12", "c")
    page.keyboard.type("Here")
    page.keyboard.press("Enter")
    page.dblclick("#u1")
    split(page, len("What is 1 plus one"))
    assert page.input_value(TEXT) == "it is 2"
    page.fill(TEXT, "It is two.")
    page.press(TEXT, "Enter")
    page.press("#u0", "a")
    page.keyboard.type("One.")
    page.keyboard.press("Enter")
    recomputed(page, real_app)
    page.dblclick("#u8")
    page.click("#remove-line")
    page.click("#tab-steps")
    page.fill("#step-form input", "Ours")
    page.keyboard.press("Enter")
    recomputed(page, real_app)
    page.locator("#steps [name=start]").last.fill("4")
    page.keyboard.press("Enter")
    recomputed(page, real_app)

    after = read_report(folder)
    assert [(x.text, x.speaker) for x in after.utterances[1:4]] == [
        ("One.", "student"),
        ("What is 1 plus one", "teacher"),
        ("It is two.", "student"),
    ]
    assert next(x for x in after.phases if x.title == "Ours").utterances[0] == 3
    assert page.text_content("#notes .stamp") == "line 14"
    assert "What is 12 plus" in page.inner_text("#u13")
    assert "added by the trainer" in page.inner_text("#u1")
    assert page.locator("#history h3").all_text_contents()[2].startswith("Line removed")

    page.click("#removed-list summary")
    assert "What is 6 plus" in page.inner_text("#removed-list li")
    page.click("#removed-list button")
    recomputed(page, real_app)
    assert page.text_content("#notes .stamp") == "line 15"
    while page.is_enabled("#undo"):
        page.click("#undo")
    recomputed(page, real_app)
    assert read_report(folder) == before


def test_a_line_is_added_at_the_playhead_and_times_are_mended(opened):
    page, folder = opened()
    page.wait_for_function("() => media.readyState")
    page.evaluate("media.currentTime = 52.1")
    page.keyboard.press("a")
    page.keyboard.type("<b>Half")
    page.reload()
    page.wait_for_selector(TEXT)
    page.press(TEXT, "Enter")
    assert page.inner_text("li:has(#u20) + .new-line") == "Pupil\n<b>Half"
    page.dblclick("#u3")
    page.fill("#line-form [name=from]", "０：０８．５")
    page.fill("#line-form [name=to]", "8")
    page.press(TEXT, "Enter")
    assert page.inner_text(".complaint") == "A line must end after it starts."
    page.fill("#line-form [name=to]", "10.5")
    page.fill(TEXT, "Why? So.")
    split(page, 0)
    assert "where the second line begins" in page.inner_text("#line-hint")
    split(page, 4)
    page.check("#line-form [value=unknown]")
    page.press(TEXT, "Enter")
    saved(page)
    assert lines_of(folder, 20)[1:] == [("<b>Half", "student", 52.1, None)]
    assert lines_of(folder, 3) == [("Why?", None, 8.5, 9.643), ("So.", "unknown", 9.643, 10.5)]


def test_two_tabs_conflict_only_over_the_same_line(opened):
    page, folder = opened(lesson(recording=None))

    def meanwhile(*lines):
        page.dblclick("#u2")
        page.fill(TEXT, f"Mine {len(lines)}")
        apply(folder, [line_edit(folder, 2, *lines)])
        page.locator("#lines", has_text=lines[-1]["text"]).wait_for()
        page.press(TEXT, "Enter")

    meanwhile({}, {"text": "Theirs too", "added": True})
    saved(page)
    assert [line[0] for line in lines_of(folder, 2)] == ["Mine 2", "Theirs too"]
    meanwhile({"text": "Theirs alone"})
    page.wait_for_selector(".version")
    assert page.locator(".version p").all_inner_texts()[1] == "Teacher · Theirs alone"
    page.get_by_text("Keep the other").click()
    saved(page)
    assert "Theirs alone" in page.inner_text("#u2")


def test_a_correction_that_no_longer_fits_is_listed(opened):
    page, folder = opened(report := lesson(recording=None))
    page.dblclick("#u5")
    apply(folder, [line_edit(folder, 2, "Mended")])
    heard_anew = [line.model_copy(update={"text": f"Anew {line.id}"}) for line in report.utterances]
    write_text(folder / "report.json", changed(report, utterances=heard_anew).model_dump_json())
    page.click("#lost-list summary")
    assert "→ Mended" in page.inner_text("#lost-list li")
    page.fill(TEXT, "Too late")
    page.press(TEXT, "Enter")
    assert "The transcript has changed" in page.inner_text("#notice")
    page.click("#lost-list button")
    saved(page)
    assert open_reviewed(folder).review.corrections.lines == ()


def test_lines_can_be_added_where_nothing_was_heard(real_app, tab, tmp_path, monkeypatch):
    monkeypatch.setattr("mmtba.perception.hear", lambda *_: (Transcript(language=None, utterances=()), None))
    write_wav(tmp_path / "lesson.wav", tone(9))
    folder = real_app.evaluate("one", tmp_path / "lesson.wav")
    page = visit(tab(real_app), real_app)
    page.click("#add-line")
    page.fill(TEXT, "什么是函数？")
    page.fill("#line-form [name=from]", "0:03")
    page.press(TEXT, "Enter")
    recomputed(page, real_app)
    report = read_report(folder)
    assert [(x.text, x.speaker, x.start) for x in report.utterances] == [("什么是函数？", "teacher", 3)]
    assert (report.language, report.removed_lines) == ("zh", ()) and "未听到讲话" in report.warnings[0]
    assert page.is_hidden("#removed-list")
    page.dblclick("#u0")
    page.click("#remove-line")
    recomputed(page, real_app)
    assert (read_report(folder).utterances, own(folder, "line")) == ((), {})


def test_steps_that_were_taken_back_are_not_edited_further(real_app, tab, examples):
    folder = real_app.evaluate("one", examples / "zh" / "transcript.srt", plan=examples / "zh" / "plan.docx")
    page = visit(tab(real_app), real_app)
    page.click("#tab-steps")
    first = page.locator("#steps [name=title]").first
    as_read = first.input_value()
    first.fill("Ours")
    first.press("Enter")
    recomputed(page, real_app)
    InProcess.may_run.clear()
    page.click("#machines-steps")
    assert first.is_disabled()
    saved(page)
    assert real_app.client.get("/api/lessons/one/review").json()["review"]["steps"] is None
    InProcess.may_run.set()
    recomputed(page, real_app)
    assert first.is_enabled() and first.input_value() == as_read == read_report(folder).plan.steps[0].title
