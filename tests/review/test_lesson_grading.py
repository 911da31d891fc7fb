"""Watching, grading and signing, in Chromium."""

# ruff: noqa: F401, F811  (fixtures)
import json

import pytest

from mmtba.lesson import Dimension, Failure, Recording
from mmtba.lesson.classroom import Classroom, Moment, SecondCamera
from mmtba.lesson.files import write_text
from mmtba.lesson.judgement import Judgement
from mmtba.lesson.review import Note
from mmtba.lesson.scores import Judged, TrainerItem
from mmtba.report.reviews import open_reviewed
from mmtba.report.saved import read_report
from tests.recordings import tone, write_wav
from tests.report.lessons import WORDS, changed, lesson, silent_clip
from tests.review.lesson_page import app, box, opened, own, saved, video

MARKUP = "</textarea></script><img src=x onerror=alert(1)> {{ 7*7 }} {name}"
MANNER = TrainerItem(id="manner", name="Manner")
PRESENCE = Dimension(id="presence", name="Presence", score=None, grade=None, comment="", for_trainer=[MANNER])


def test_a_lesson_is_graded_and_signed_and_a_later_change_shows(opened):
    report = lesson(grades={"A": 9, "B": 7, "C": 6, "D": 0})
    page, folder = opened(changed(report, dimensions=[*report.dimensions, PRESENCE]))
    assert box(page, "comment", "d0").input_value() == WORDS["en"]["prose"]
    box(page, "score", "d0").fill("６。５")
    box(page, "comment", "d0").fill(MARKUP)
    box(page, "score", "d1").press("ArrowUp")
    box(page, "item_score", "presence/manner").fill("8")
    box(page, "overall").fill("Sound.")
    page.get_by_text("Leave out").first.click()
    saved(page)
    card = page.locator("#grading-d0")
    card.locator(".machine").wait_for()
    assert card.locator(".letter").inner_text() == "C"
    assert "Program: 9.1 A" in card.inner_text()
    assert WORDS["en"]["prose"] in card.locator(".machine").inner_text()

    box(page, "score", "d2").fill("77")
    page.click("#open-signing")
    assert page.inner_text(".complaint") == "Give a score from 0 to 10."
    assert not page.is_visible("#signing")
    box(page, "score", "d2").fill("")
    page.click("#open-signing")
    page.fill("#signing [name=signer]", "李娜")
    page.keyboard.press("Enter")
    page.wait_for_selector("#status.status-signed")
    reviewed = open_reviewed(folder)
    assert [each.score for each in reviewed.dimensions] == [6.5, 8.5, 6, 0, None]
    assert (reviewed.dimensions[0].comment, reviewed.dimensions[4].items[0].score) == (MARKUP, 8)
    assert (reviewed.review.reviewer, reviewed.review.overall, reviewed.strengths) == ("李娜", "Sound.", ())

    page.reload()
    card.get_by_text("Use the draft").first.click()
    page.click("#status.status-changed")
    assert page.inner_text("#status") == "Changed since 李娜 signed."
    assert "6.5 → (the program's)" in page.inner_text(".since-signing")
    assert page.locator("#history ins", has_text="onerror").inner_text() == MARKUP
    assert page.locator("img").count() == 0
    page.click(".since-signing .link")
    saved(page)
    assert own(folder, "score")["d0"] == 6.5


def test_a_judges_verdict_is_shown_and_its_loss_is_not_passed_off_as_a_correction(opened):
    plain = lesson(recording=None)
    first = plain.dimensions[0].model_copy(
        update={"score": 6, "measured": 9, "judged": Judged(score=3, comment=MARKUP), "flagged": True}
    )
    judgement = Judgement(model="mock", overall=MARKUP, recommendations=())
    page, folder = opened(changed(plain, dimensions=[first, *plain.dimensions[1:]], judgement=judgement))
    assert "Measured 9, judge 3" in page.inner_text("#grading-d0 .drafted")
    assert page.text_content("#panel-grading").count(MARKUP) == 2
    page.click("#open-signing")
    page.wait_for_selector("#signing[open]")  # it opens once all is saved, and Escape must not come first
    assert page.locator("#signing [data-part] .warned").text_content().endswith(first.name)
    page.keyboard.press("Escape")

    failed = changed(plain, failures=[Failure(stage="judge", error="Nobody answers.")])
    write_text(folder / "report.json", failed.model_dump_json())
    assert "this failed" in page.inner_text("#activity .short")
    with page.expect_response("**/retry") as asked:
        page.click("#cautions button")
    assert asked.value.ok


def test_evidence_and_keys_move_the_recording_and_comments_keep_their_moment(opened):
    page, folder = opened()
    page.wait_for_function("() => media.readyState")
    page.evaluate("media.playbackRate = 0")  # or where it stops would depend on the machine's speed
    page.locator("#panel-grading .quote:visible").first.click()
    page.keyboard.press("k")
    assert page.evaluate("[Math.round(media.currentTime / 5) * 5, media.paused]") == [100, True]
    page.evaluate("media.currentTime = 51")
    page.wait_for_selector("#u20[aria-current]")
    page.keyboard.press("j")
    page.keyboard.press("c")
    page.keyboard.type("Check lesson goals")  # every shortcut's letter is only a letter here
    page.keyboard.press("Enter")
    saved(page)
    assert open_reviewed(folder).notes == (Note(time=46, text="Check lesson goals"),)

    page.click(".lane-notes .mark")
    page.locator("#notes textarea").fill("Reworded")
    page.click("#notes .link")
    saved(page)
    assert own(folder, "note") == {}
    page.keyboard.press("Control+z")
    saved(page)
    assert [note["text"] for note in own(folder, "note").values()] == ["Reworded"]


def test_an_input_method_keeps_its_keys_and_its_unfinished_word(opened, app):
    page, folder = opened(lesson("zh"), locale="zh-CN")
    keyboard = page.context.new_cdp_session(page)

    def compose(letters):
        ends = {"selectionStart": len(letters), "selectionEnd": len(letters)}
        keyboard.send("Input.imeSetComposition", {"text": letters} | ends)

    box(page, "overall").focus()
    compose("hen")
    edits = [{"field": "score", "key": "d0", "value": 3}]
    app.client.post("/api/lessons/one/edits", json={"edits": edits})
    page.wait_for_function("() => document.querySelector('[data-field=score]').value === '3'")
    assert (box(page, "overall").input_value(), own(folder, "overall")) == ("hen", {})
    keyboard.send("Input.insertText", {"text": "很好"})
    page.wait_for_selector("#history ins:text('很好')", state="attached")
    assert own(folder, "overall") == {"": "很好"}

    page.get_by_text("在此批注", exact=True).click()
    compose("ni")
    page.dispatch_event("#note-text", "keydown", {"key": "Enter", "isComposing": True})
    assert page.is_visible("#note-form")


def test_moments_to_check_are_confirmed_or_dismissed(opened, video):
    moments = [
        Moment(id=f"m{at}", start=at, end=at + 4, name="sleeping", confidence=0.6, model="own", camera=camera)
        for at, camera in [(10, "main"), (60, "class")]
    ]
    second = SecondCamera(file="class.mp4", offset=20, found_by="given", start=20, end=120)
    classroom = Classroom(in_view=True, moments=moments, second_camera=second)
    recording = Recording(file=video.name, has_picture=True, has_sound=False)
    page, folder = opened(lesson(classroom=classroom, class_recording=recording))
    page.click("#tab-checks")
    page.click("#check-m60 .moment")
    page.wait_for_function("() => document.querySelector('#second-camera video').played.length")
    assert page.evaluate("document.querySelector('#second-camera video').played.start(0)") == pytest.approx(
        40, abs=1
    )
    page.locator("#check-m10").get_by_text("No, dismiss").click()
    page.locator("#check-m60").get_by_text("Yes, I saw it").click()
    saved(page)
    assert own(folder, "moment") == {"m10": False, "m60": True}


@pytest.mark.parametrize("kind", ["sound only", "unscored", "last release"])
def test_every_kind_of_lesson_can_be_signed_on_a_phone(opened, kind, tmp_path, video, request):
    report, recording = silent_clip(), video
    if kind == "sound only":
        recording = write_wav(tmp_path / "lesson.wav", tone(1))
        report = lesson(recording=Recording(file="", has_picture=False, has_sound=True), gestures=[])
    if kind == "last release":
        report = read_report(request.config.rootpath / "tests" / "stored" / "report-1.json")
    phone = {"width": 360, "height": 720}
    page, folder = opened(report, recording, correctable=kind != "last release", viewport=phone)
    if kind == "last release":
        assert page.is_disabled("#open-line")
        assert "cannot be corrected" in page.inner_text("#cautions")
    page.locator("[data-field=score]").first.fill("4")
    for name in ("talk", "timeline", "steps", "history", "grading"):
        page.dispatch_event(f"#tab-{name}", "click")
        assert page.evaluate("document.documentElement.scrollWidth") == phone["width"], name
    page.click("#open-signing")
    page.fill("#signing [name=signer]", "Li")
    page.keyboard.press("Enter")
    page.wait_for_selector("#signed")
    reviewed = open_reviewed(folder)
    assert (reviewed.status, reviewed.dimensions[0].score) == ("signed", 4)
