"""Nothing that was typed is lost or overwritten."""

# ruff: noqa: F401, F811  (fixtures)
from mmtba.lesson.files import write_text
from mmtba.lesson.report import Digests
from mmtba.lesson.review import Edit
from mmtba.report.reviews import apply, open_reviewed
from tests.report.lessons import changed, lesson
from tests.report.lines import line_edit
from tests.review.conftest import serving
from tests.review.lesson_page import NoWorker, app, box, opened, own, put_lesson, saved, video, visit


def test_two_tabs_show_both_versions_and_the_trainer_chooses(opened, app):
    first, folder = opened(lesson(recording=None))
    second = first.context.new_page()
    second.route("**/api/**/review?*", lambda route: route.fulfill(json={}))  # it hears of nothing new
    visit(second, app)
    for field, key in [("overall", ""), ("comment", "d0")]:
        box(first, field, key).fill("First")
    saved(first)
    box(second, "score", "d0").fill("5")
    for field, key in [("overall", ""), ("comment", "d0")]:
        box(second, field, key).fill("Second")
    second.locator(".trouble").nth(1).wait_for()
    assert second.locator(".version p").all_inner_texts() == ["Second", "First"] * 2
    assert (own(folder, "score"), own(folder, "overall")) == ({"d0": 5}, {"": "First"})

    second.unroute("**/api/**/review?*")
    second.get_by_text("Keep this page's").first.click()
    second.locator(".trouble", has_text="Teaching phases").get_by_text("Keep the other").click()
    saved(second)
    assert (own(folder, "overall"), own(folder, "comment")) == ({"": "Second"}, {"d0": "First"})
    second.wait_for_function(
        "(box) => box.value === 'First'", arg=box(second, "comment", "d0").element_handle()
    )


def test_text_typed_while_the_app_is_stopped_is_saved_when_it_is_back(tmp_path, tab):
    root = tmp_path / "cohort"
    folder = put_lesson(root / "one", lesson(recording=None))
    with serving(root, worker=NoWorker) as before:
        page = visit(tab(before), before)
    box(page, "overall").fill("Written in the dark")
    page.click("#open-note")
    page.keyboard.type("Half a thou")
    page.wait_for_selector("#saving.unsaved")
    assert "1 change is kept in this browser" in page.inner_text("#troubles")
    context = page.context
    page.close()
    with serving(root, before.access.port, worker=NoWorker) as after:
        context.request.get(after.link)
        page = visit(context.new_page(), after)
        page.wait_for_function("() => document.querySelector('#history ins')")
        assert own(folder, "overall") == {"": "Written in the dark"}
        assert page.input_value("#note-text") == "Half a thou"


def test_a_lost_reply_is_no_conflict_with_oneself(opened):
    page, folder = opened(lesson(recording=None))
    lose = [True]

    def reply(route):
        response = route.fetch()
        route.abort() if lose else route.fulfill(response=response)

    page.route("**/edits", reply)
    box(page, "overall").fill("One")
    page.wait_for_selector("#saving.unsaved")
    assert own(folder, "overall") == {"": "One"}
    box(page, "overall").fill("One, two")
    lose.clear()
    saved(page)
    assert own(folder, "overall") == {"": "One, two"}


def test_a_replaced_recording_reloads_the_page_and_keeps_unfinished_text(opened):
    page, folder = opened(report := lesson(recording=None))
    page.click("#open-note")
    page.keyboard.type("Half")
    made_by = report.provenance.model_copy(update={"inputs": ("new.txt",), "digests": Digests(source="new")})
    with page.expect_event("load"):
        write_text(folder / "report.json", changed(report, provenance=made_by).model_dump_json())
    assert page.input_value("#note-text") == "Half"


def test_the_server_refuses_what_it_cannot_honour(app):
    folder = put_lesson(app.root / "one", lesson(recording=None), correctable=False)

    def post(route, **body):
        return app.client.post(f"/api/lessons/one/{route}", json=body)

    seen = {"revision": 0, "report_sha256": open_reviewed(folder).report_sha256}
    assert "cannot be redone" in post("edits", edits=[line_edit(folder, 0, "x").model_dump()]).text
    assert post("edits", edits=[{"field": "score", "key": "d0", "value": 11}]).status_code == 400
    assert post("edits", edits=[{"field": "score", "key": "d0", "value": 5}]).json() == {"revision": 1}
    assert post("sign", name="Li", **seen).json()["key"] == "unseen_changes"
    assert post("sign", name=" ", **seen).json()["key"] == "no_name"
    assert open_reviewed(folder).status == "draft"


def test_reworded_advice_that_the_report_has_lost_is_still_shown(app):
    folder = put_lesson(app.root / "one", report := lesson(recording=None))
    apply(folder, [Edit(field="advice", key=report.strengths[0].title, value="My own words")])
    (folder / "report.json").write_text(lesson(recording=None, strengths=[], changes=[]).model_dump_json())
    grading = app.client.get("/api/lessons/one/review").json()["review"]["parts"]["grading"]
    assert "no longer has" in grading
    assert "My own words" in grading


def test_what_the_page_has_is_not_sent_again(app):
    put_lesson(app.root / "one", lesson(recording=None))

    def sent(**known):
        update = app.client.get("/api/lessons/one/review", params=known).json()
        return update["review"], update["report"]

    review, report = sent()
    assert sent(stamp=review["stamp"], report=report["sha256"]) == (None, None)
    assert sent(stamp="older", report=report["sha256"]) == (review, None)
