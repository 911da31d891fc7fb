import re

import pytest
from playwright.sync_api import expect

from mmtba.lesson import Failure, Recording
from mmtba.lesson.classes import ACCUSING, EDUNET
from mmtba.lesson.classroom import Classroom, Moment, SecondCamera
from mmtba.report.html import render_html
from tests.report.classes import standings, with_class
from tests.report.lessons import MOVE_NAMES, changed, lesson


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_the_crossings_open_their_moments_and_every_class_has_its_standing(show):
    page = show(with_class())
    assert texts(page, ".hands .lead") == [
        "The class was looked at after 8 questions, and a tenth or more had a hand up after 3 of them. "
        "After 4 questions the class was not looked at, so nothing is known of their hands."
    ]
    assert texts(page, ".activity tbody tr")[2].startswith(
        "Practice in pairs 40 s · its place is unsure Not in view"
    )
    assert texts(page, ".lane-class_states .name") == [
        "Listening not validated",
        "Reading and writing not validated",
    ]
    names = texts(
        page, ".lane-teacher_states .name, .lane-counts .row + .row + .row .name, #classroom .times tbody th"
    )
    assert len(names) > 15
    assert all(name.endswith(("validated", "not measured")) for name in names)
    for link, time in ((".hands .quote", 30), (".practice td a", 50), (".activity td a >> nth=2", 40)):
        page.locator(link).first.click()
        assert page.evaluate("media.currentTime") == pytest.approx(time, abs=2)
    page.get_by_label("Raising a hand, up to 9, 0:33, 9 pupils").click()
    assert page.evaluate("media.currentTime") == pytest.approx(33, abs=2)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_page_names_no_accusing_class_or_moment_and_fits_a_phone(show, language):
    moment = Moment(id="slapping-77", start=77.77, end=80, name="slapping", confidence=0.9, model="own")
    report = with_class(language, moments=[moment], standings=standings(unmeasured=()))
    source = render_html(report, MOVE_NAMES).lower()
    words = [*ACCUSING, *(EDUNET[name].name[language].lower() for name in ACCUSING), "77.77"]
    assert [word for word in words if re.search(rf"(?<![a-z]){re.escape(word)}", source)] == []
    page = show(report)
    expect(page.locator(".set-aside")).to_contain_text("1")
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"classroom": Classroom(in_view=False)}, "No pupils are in view."),
        ({"recording": None}, "There is no picture, so no pupils are in view."),
        ({}, "The pupils were not looked at for this report."),
        ({"failures": [Failure(stage="classroom", error="x")]}, "fail"),
    ],
)
def test_without_a_class_there_is_one_sentence_and_no_lane(show, changes, sentence):
    page = show(lesson(**changes))
    (said,) = texts(page, "#classroom .part-body > *")
    assert sentence in said
    assert page.locator(".lane-class_states, .lane-teacher_states").count() == 0


def test_the_second_camera_follows_at_its_offset(show):
    camera = SecondCamera(file="<b>.mp4", offset=12.5, found_by="sound", start=12.5, end=120)
    own = Recording(file="lesson.webm", has_picture=True, has_sound=True)
    page = show(changed(with_class(second_camera=camera), class_recording=own))
    expect(page.locator(".camera")).to_contain_text(
        "<b>.mp4, shows the pupils from 0:12 to 2:00. It starts 12.5 s after"
    )
    page.locator(".practice td a").click()
    page.evaluate("media.pause()")
    page.wait_for_function(
        "() => Math.abs(media.currentTime - window['class-media'].currentTime - 12.5) < 0.05"
    )
    page.locator("#u0").click()
    expect(page.locator("#class-media")).to_have_class("off")


def test_what_a_trainer_corrected_is_marked(show):
    report = lesson()

    def first_corrected(items, **more):
        return [items[0].model_copy(update={"corrected": True, **more}), *items[1:]]

    plan = report.plan.model_copy(update={"steps": first_corrected(report.plan.steps)})
    utterances, gestures = first_corrected(report.utterances, heard='"><b>'), first_corrected(report.gestures)
    page = show(changed(report, plan=plan, utterances=utterances, gestures=gestures))
    expect(page.locator(".line .corrected")).to_have_attribute("title", 'Before: "><b>')
    expect(page.locator(".steps .step").first).to_contain_text("set by the trainer")
    expect(page.locator("#gestures .lead").first).to_contain_text("The trainer corrected the labels of 1 s.")
