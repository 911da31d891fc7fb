"""Who is let in, and what is never served."""

import http.client
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.lesson.file_names import safe_name
from tests.recordings import flash_and_beep, write_as
from tests.review.conftest import new_client, put_report


@pytest.fixture(scope="module")
def app(serve, tmp_path_factory):
    base = tmp_path_factory.mktemp("guard")
    put_report(base / "cohort" / "ann")
    put_report(base / "outside", title="SECRET")
    write_as(base / "outside" / "private.mp4", *flash_and_beep(1, 0))
    with serve(base / "cohort") as served:
        yield served


@pytest.fixture
def stranger(app):
    with new_client(base_url=app.address) as client:
        yield client


@pytest.mark.parametrize(
    "path", ["/", "/?token=wrong", "/?token=é", "/static/base.css", "/lessons/ann/report.html"]
)
def test_nothing_is_served_without_the_link(stranger, path):
    answer = stranger.get(path)
    assert answer.status_code == 401
    assert "set-cookie" not in answer.headers


def test_the_token_is_exchanged_for_a_cookie_and_leaves_the_address(app, stranger):
    answer = stranger.get(app.link)
    cookie = answer.headers["set-cookie"]
    assert (answer.status_code, answer.headers["location"]) == (303, f"{app.access.root}/")
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and app.access.token not in cookie
    assert stranger.get("/").status_code == 200


def test_the_link_that_a_browser_is_started_with_works_once(app, stranger):
    link = app.access.link_for_one_use()
    assert [stranger.get(each).status_code for each in (link[:-1], link, link)] == [401, 303, 401]


def test_the_cookie_goes_to_no_other_port_and_the_apps_path_is_not_told(app, tab, serve, stranger, tmp_path):
    context = tab(app).context
    with serve(tmp_path / "other") as other:
        asked = context.new_page().goto(f"http://127.0.0.1:{other.access.port}/").request
        assert "cookie" not in asked.all_headers()
    refused = stranger.get(app.link.partition("?")[0])
    assert refused.status_code == 401 and app.access.place not in refused.text + str(refused.headers)


def test_two_apps_keep_their_own_sessions(app, serve, stranger, tmp_path):
    with serve(tmp_path / "other") as other:
        stranger.get(app.link)
        assert stranger.get(f"{other.address}/").status_code == 401
        stranger.get(other.link)
        assert [stranger.get(f"{each.address}/").status_code for each in (app, other)] == [200, 200]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "school.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://school.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_hosts_and_origins_are_refused_even_with_the_cookie(app, headers):
    assert app.client.get("/", headers=headers).status_code == 403
    assert app.client.delete("/api/lessons/ann", headers=headers).status_code == 403
    assert (app.root / "ann" / "report.json").exists()


@pytest.mark.parametrize(
    "path",
    [
        "/docs",
        "/openapi.json",
        "/static/../pyproject.toml",
        "/static/%2e%2e/pyproject.toml",
        "/static/app/errors.yaml",
        "/lessons/../outside/report.html",
        "/lessons/%2e%2e/report.html",
        "/lessons/..%2foutside/report.html",
        "/lessons/..%5coutside/report.html",
        "/lessons/%00/report.html",
        f"/lessons/{'x' * 5000}/report.html",
        "/lessons/.mmtba-app/report.html",
        "/lessons/ann/.mmtba-inputs/job.json",
    ],
)
def test_paths_lead_nowhere_else(app, path):
    connection = http.client.HTTPConnection("127.0.0.1", app.access.port)  # httpx would tidy the dots away
    connection.request(
        "GET", app.access.root + path, headers={"Cookie": f"{app.access.cookie}={app.access.session}"}
    )
    assert connection.getresponse().status == 404
    connection.close()


def test_links_and_reports_that_point_outside_are_not_followed(app):
    outside = app.root.parent / "outside"
    (app.root / "linked").symlink_to(outside)
    (app.root / "half").mkdir()
    (app.root / "half" / "report.json").symlink_to(outside / "report.json")
    for name in ("linked", "half"):
        assert app.client.get(f"/lessons/{name}/report.html").status_code == 404
    assert not any("SECRET" in app.client.get(path).text for path in ("/", "/cohort", "/cohort.csv"))
    for number, file in enumerate(["../../outside/private.mp4", str(outside / "private.mp4"), "link.mp4"]):
        (put_report(app.root / f"n{number}", file) / "link.mp4").symlink_to(outside / "private.mp4")
        for form in ("original", "copy"):
            assert app.client.get(f"/lessons/n{number}/play/{form}/main").status_code == 404


def test_a_lesson_is_not_redone_from_a_file_elsewhere(app):
    (kept := put_report(app.root / "planted") / ".mmtba-inputs").mkdir()
    (kept / "job.json").write_text('{"format_version": 1, "job": {"source": "../../outside/private.mp4"}}')
    app.client.post("/api/lessons/planted/retry")
    assert "not in its folder" in app.wait("planted")["message"]
    assert app.client.post("/api/lessons/planted/files", json={"trainee": "x"}).status_code == 400


def test_stored_html_never_runs(app, tab):
    attack = "<script>document.title = 'ran'</script><img src=x onerror=\"document.title = 'ran'\">"
    name = "<b>&amp;#%20"
    folder = put_report(app.root / name, "report.html", title=attack, trainee=attack)
    (folder / "report.html").write_text(attack)
    lesson, page = f"/lessons/{quote(name, safe='')}", tab(app)
    assert app.client.get(f"{lesson}/play/original/main").status_code == 404
    for path in ("/", "/cohort", f"{lesson}/report.html?wait=false"):
        page.goto(app.address + path)
        assert attack in page.inner_text("body")
        assert page.title() != "ran"


@given(st.text(st.characters(), max_size=300) | st.sampled_from(["..", " . ", "CON", "nul.txt", "a/../b"]))
def test_any_name_becomes_one_harmless_part_of_a_path(name):
    safe = safe_name(name)
    assert not set(safe) & set("/\\:\0") and not safe.startswith(".") and not safe.endswith((".", " "))
    assert len(safe.encode()) <= 201 and safe.lower().partition(".")[0] not in ("con", "nul")
