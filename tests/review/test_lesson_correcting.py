"""Corrections in Chromium: on a real lesson, which is recomputed, and on invented ones."""

# ruff: noqa: F401, F811  (fixtures)
import random

from mmtba.lesson.text import clock
from mmtba.report.saved import read_report
from tests.recordings import demo_pictures, write_recording
from tests.report.lessons import lesson, silent_clip
from tests.review.conftest import InProcess
from tests.review.lesson_page import app, box, opened, own, real_app, recomputed, saved, video, visit

PLACE = (
    "[transcript.scrollTop, document.querySelector('.line[aria-current]').id, document.activeElement.value]"
)


def step(page, index, name):
    return page.locator(f"#steps [name={name}]").nth(index)


def test_corrections_reach_the_report_and_the_trainer_keeps_her_place(real_app, tab, examples):
    folder = real_app.evaluate("one", examples / "zh" / "transcript.srt", plan=examples / "zh" / "plan.docx")
    before = read_report(folder)
    page = visit(tab(real_app), real_app)
    InProcess.may_run.clear()
    page.dblclick("#u40")
    page.fill("#line-form textarea", "为什么是这样呢？")
    page.check("#line-form [value=student]")
    page.press("#line-form textarea", "Enter")
    assert "为什么是这样呢？" in page.inner_text("#u40")
    page.click("#tab-steps")
    for index in (0, 4):
        step(page, index, "skipped").check()
    assert "only what depends on your correction" in page.inner_text("#activity")
    page.click("#open-note")
    page.keyboard.type("half")
    place = page.evaluate(PLACE)
    saved(page)
    InProcess.may_run.set()
    recomputed(page, real_app)

    after = read_report(folder)
    assert (after.utterances[40].text, after.utterances[40].speaker) == ("为什么是这样呢？", "student")
    assert [after.plan.steps[index].status for index in (0, 4)] == ["not_found"] * 2
    old, new = before.dimensions[0], after.dimensions[0]
    assert f"{old.name} {old.score:g} → {new.score:g}" in page.inner_text("#activity")
    assert page.evaluate(PLACE)[1:] == place[1:] == ["u40", "half"]
    assert page.evaluate("transcript.getBoundingClientRect().top < u40.getBoundingClientRect().top")
    assert page.evaluate("transcript.getBoundingClientRect().bottom > u40.getBoundingClientRect().top")

    for _ in range(3):
        page.click("#undo")
    recomputed(page, real_app)
    undone = read_report(folder)
    assert (undone.utterances, undone.plan, undone.dimensions) == (
        before.utterances,
        before.plan,
        before.dimensions,
    )


def test_a_range_of_gestures_and_a_speaker(opened):
    page, folder = opened()
    page.keyboard.press("g")
    page.fill("#gesture-form [name=to]", "9:99")
    assert page.is_disabled("#labels [value=beat]")
    page.fill("#gesture-form [name=from]", "１：００")
    page.fill("#gesture-form [name=to]", "62")
    page.press("#labels [value=pointing]", "4")
    page.press("#u1", "s")
    saved(page)
    assert own(folder, "gesture") == dict.fromkeys(["60", "61", "62"], "writing")
    assert own(folder, "line")["1"]["lines"][0]["speaker"] == "teacher"

    page.wait_for_selector("#activity.stopped")
    page.click("#open-signing")
    page.wait_for_selector("#signing-problem")
    assert page.is_disabled("#signing [name=sign]")
    page.keyboard.press("Escape")
    page.click("#tab-history")
    page.locator("#history li", has_text="Gesture, 3 s").get_by_text("Undo").click()
    saved(page)
    assert own(folder, "gesture") == {}


def test_steps_of_an_untimed_lesson_begin_at_lines(opened):
    page, folder = opened(lesson(timed=False))
    page.click("#tab-steps")
    step(page, 1, "start").fill("49")
    page.keyboard.press("Enter")
    assert page.inner_text(".complaint") == "Give a line's number, from 1 to 48."
    step(page, 1, "start").fill("10")
    step(page, 1, "title").fill("Example")
    step(page, 1, "planned_minutes").fill("2,5")
    page.click("#u30")
    step(page, 2, "now").click()
    step(page, 3, "remove").click()
    page.fill("#step-form input", "Warm-up")
    page.keyboard.press("Enter")
    step(page, 3, "up").click()
    page.click("#open-note")
    page.keyboard.type("Here")
    page.keyboard.press("Enter")
    saved(page)
    assert [(x["title"], x["planned_minutes"], x["start"], x["was"]) for x in own(folder, "steps")[""]] == [
        ("Opening: the balance", 1, None, "Opening: the balance"),
        ("Example", 2.5, 9, "Working through an example"),
        ("Warm-up", None, None, None),
        ("Practice in pairs", 1, 30, "Practice in pairs"),
    ]
    assert [*own(folder, "note").values()] == [{"time": None, "utterance": 30, "part": 0, "text": "Here"}]


def test_the_teacher_is_chosen_among_the_people_in_the_picture(opened, tmp_path):
    # A short window leaves bars beside the picture, which the boxes must allow for.
    recording = write_recording(tmp_path / "lesson.mp4", demo_pictures(1))
    page, folder = opened(
        silent_clip(duration=1, gestures=[]), recording, viewport={"width": 1280, "height": 450}
    )
    page.wait_for_function("() => media.readyState")
    page.keyboard.press("t")
    person, screen = (page.locator(each).first.bounding_box() for each in ("#people button", "#media"))
    page.locator("#people button").first.click()
    saved(page)
    point, width = own(folder, "teacher")[""], screen["height"] * 16 / 9
    left = screen["x"] + (screen["width"] - width) / 2
    assert 0.1 < point["x"] < 0.35  # where the example's teacher begins
    assert abs(left + point["x"] * width - (person["x"] + person["width"] / 2)) < 2


def test_redrawing_gives_the_new_markup_and_keeps_the_focus(app, tab):
    chance = random.Random(0)

    def markup():
        parts = [f"<p id={id}>{chance.random()}</p>" for id in chance.choices("abcd", k=chance.randrange(5))]
        parts += chance.choices([" ", "words", "<p>x</p>", "<b class=y></b>"], k=chance.randrange(6))
        parts.append("<div id=mine><textarea data-field=overall></textarea></div>")
        return "".join(chance.sample(parts, len(parts)))

    wrong = tab(app).evaluate(
        """async (versions) => {
            const { morph } = await import(`${location.pathname}static/app/lesson/morph.js`);
            const [part, fresh] = [0, 1].map(() => document.createElement("div"));
            document.body.append(part);
            morph(part, versions[0]);
            const typedIn = part.querySelector("textarea");
            typedIn.focus();
            return versions.filter((html) => {
                morph(part, (fresh.innerHTML = html));
                return part.innerHTML !== fresh.innerHTML || document.activeElement !== typedIn;
            });
        }""",
        [markup() for _ in range(300)],
    )
    assert wrong == []


def test_times_are_read_as_they_are_shown(app, tab):
    seconds = random.Random(0).sample(range(20_000), 200)
    odd = {"1:5": 65, " 90 s": 90, "0:01.5": 1.5, "75:00": 4500, "": None}
    bad = ["1:60", "1:60:00", "-1", "1e3", "1:", "a", "1:2:3:4"]
    read, shown = tab(app).evaluate(
        """async ([texts, seconds]) => {
            const { readTime, clock } = await import(`${location.pathname}static/app/lesson/typing.js`);
            const times = texts.map(readTime).map((time) => (Number.isNaN(time) ? "bad" : time));
            return [times, seconds.map(clock)];
        }""",
        [[*map(clock, seconds), *odd, *bad], seconds],
    )
    assert read == [*seconds, *odd.values(), *["bad"] * len(bad)]
    assert shown == [*map(clock, seconds)]
