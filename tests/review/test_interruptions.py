"""What she meets on the page that adds lessons when copying is stopped, or the app restarts under it."""

from contextlib import contextmanager

from playwright.sync_api import expect

from mmtba.review.uploads import Uploads
from tests.batch.cohorts import TALK, make
from tests.review.conftest import PATIENCE_MS, files_in

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def adding(serve, tab, tmp_path):
    """Its queue takes jobs and runs none."""
    with serve(tmp_path / "cohort") as served:
        served.desk.queue.__exit__()
        page = tab(served)
        page.goto(f"{served.address}/add")
        yield served, page


def choose(page, name):
    page.set_input_files("#chooser", {"name": name, "mimeType": "", "buffer": TALK.encode()})
    expect(page.get_by_role("heading", name=name.partition(".")[0], exact=True)).to_be_visible()


def lose_uploads(served):
    """As a restart does."""
    served.desk.uploads = Uploads(served.desk.library)


def test_after_a_restart_the_page_says_how_to_get_in_and_carries_on(serve, tab, tmp_path):
    with adding(serve, tab, tmp_path) as (served, page):
        choose(page, "Ann.txt")
        lose_uploads(served)
        choose(page, "Bo.txt")
        lose_uploads(served)
        page.context.clear_cookies()
        page.click("#start")
        expect(page.locator("#lessons .status")).to_contain_text(["Start mmtba as you usually do"] * 2)
        page.context.new_page().goto(served.link)
        page.click("#start")
        page.wait_for_url(f"{served.address}/")
        assert list(served.desk.queue.places()) == ["Ann", "Bo"]


def test_copying_can_be_stopped_or_break_and_is_then_done_again(serve, tab, tmp_path):
    with adding(serve, tab, tmp_path) as (served, page):
        choose(page, "Ann.txt")
        lose_uploads(served)
        page.route("**/api/uploads/*", lambda route: route.request.method == "PUT" or route.continue_())
        with page.expect_request(lambda request: request.method == "PUT"):
            page.click("#start")
        page.click("#stop")
        expect(page.locator("#start")).to_be_enabled()
        page.route("**/api/uploads/*", lambda route: route.abort())
        page.click("#start")
        expect(page.locator("#lessons .status")).to_contain_text("Ann.txt could not be copied")
        assert served.desk.queue.places() == {}
        page.unroute_all(behavior="ignoreErrors")
        page.click("#start")
        page.wait_for_url(f"{served.address}/")
        assert list(served.desk.queue.places()) == ["Ann"]
        assert files_in(served.root / ".mmtba-app" / "uploads") == []


def test_namesakes_are_named_after_their_folders(serve, tab, tmp_path):
    dropped = make(tmp_path / "week", {"1/lesson.txt": TALK, "2/lesson.txt": f"{TALK}好。"})
    with adding(serve, tab, tmp_path) as (served, page):
        devtools = page.context.new_cdp_session(page)
        data = {"items": [], "files": [str(dropped)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 300, "data": data})
        expect(page.get_by_label("Trainee")).to_have_count(2)
        for field in page.get_by_label("Trainee").all():
            field.clear()
        page.click("#start")
        page.wait_for_url(f"{served.address}/")
        assert list(served.desk.queue.places()) == ["1-lesson", "2-lesson"]
