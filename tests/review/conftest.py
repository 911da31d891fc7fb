"""The app on a port of this machine, and browser tabs that are signed in to it."""

import json
import os
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from mmtba import pipeline
from mmtba.batch.worker import Outcome, Worker
from mmtba.lesson.files import replacing
from mmtba.report.kept import kept_job
from mmtba.review import launch
from mmtba.review.access import Access
from mmtba.review.desk import Desk

PATIENCE_MS = 120_000  # no test may depend on how fast the machine is


@dataclass(frozen=True)
class Served:
    desk: Desk
    access: Access
    client: httpx.Client  # signed in

    @property
    def root(self):
        return self.desk.library.root

    @property
    def address(self):
        return str(self.client.base_url).rstrip("/")

    @property
    def link(self):
        return self.access.link

    def evaluate(self, name, source, **options):
        pipeline.evaluate(source, output=self.root / name, **options)
        return self.root / name

    def wait(self, name, seconds=300):
        """Until nothing waits or runs for the lesson. Gives its progress."""
        url = f"{self.desk.library.find(name).api}/progress"
        return until(
            lambda: (now := self.client.get(url).json())["state"] not in ("waiting", "running") and now,
            seconds,
        )


def until(found, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


class InProcess(Worker):
    """The real evaluation, without a process that would load the models once more."""

    may_run = threading.Event()  # cleared to look at a page while its lesson is being redone
    may_run.set()

    def run(self, job, folder, on_progress, cancel):
        self.may_run.wait()
        pipeline.run(job or kept_job(folder), folder, on_progress)
        return Outcome("done")


def new_client(**options):
    """A connection for each request: the server may close an idle one just as it is used again."""
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(trust_env=False, timeout=300, limits=limits, **options)


@contextmanager
def serving(root, port=0, **desk_options):
    root.mkdir(exist_ok=True)
    with launch.listening(port) as socket:
        desk, access = Desk(root, **desk_options), Access(socket.getsockname()[1])
        server = launch.server_for(desk, access)
        thread = threading.Thread(target=server.run, args=[[socket]])
        thread.start()
        try:
            with new_client() as client:
                client.base_url = client.get(access.link).next_request.url
                desk.catching_up.join()  # or it would meet what the test is putting there
                yield Served(desk, access, client)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def serve():
    """`with serve(folder) as served`, for a folder of the test's own or for a restart."""
    return serving


@pytest.fixture
def served(tmp_path):
    with serving(tmp_path / "cohort") as running:
        yield running


@pytest.fixture
def tab(browser):
    """Opens signed-in pages. A script error, a policy violation or a request to elsewhere fails the test."""
    problems = []
    with ExitStack() as contexts:

        def opened(served, locale="en-GB", **options):
            options = {"viewport": {"width": 1280, "height": 800}} | options
            page = contexts.enter_context(browser.new_context(locale=locale, **options)).new_page()
            page.context.set_default_timeout(PATIENCE_MS)
            own = (f"{served.address}/", served.link, "blob:", "data:")
            page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
            page.on(
                "console", lambda note: "Content Security Policy" in note.text and problems.append(note.text)
            )
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.goto(served.link)
            return page

        yield opened
    assert problems == []


def put_report(folder, recording=None, **changes):
    """A lesson that costs no evaluation: a stored report, with a recording in the folder if one is named."""
    report = json.loads((Path(__file__).parent.parent / "stored" / "report-1.json").read_bytes())
    named = recording and {"file": recording, "has_picture": True, "has_sound": True}
    with replacing(folder / "report.json") as scratch:  # the app may be reading
        scratch.write_text(json.dumps(report | {"recording": named} | changes))
    return folder


def files_in(folder):
    """Unlike rglob, this bears a folder going away while it looks."""
    paths = (Path(above, name) for above, _, names in os.walk(folder) for name in names)
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def upload(client, name, data):
    announced = client.post("/api/uploads", json={"name": name, "size": len(data)}).raise_for_status()
    return client.put(f"/api/uploads/{announced.json()['id']}", content=data).raise_for_status().json()["id"]
