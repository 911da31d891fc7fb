"""How the app's lesson page copes with a long lesson, against the same lesson's report.html.

    python -m benchmarks.lesson_page [--minutes 90] [--lines 1500]

The lesson is synthetic: invented lines, and a random gesture for each second.
It runs in the Chromium on PATH.
Times are CPU time, of the page's main thread with layout and of the server, so other work does not count.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from mmtba.lecture import MOVE_NAMES
from mmtba.lesson import Report
from mmtba.lesson.files import write_text
from mmtba.report.html import render_html
from tests.recordings import plain, write_recording
from tests.report.lessons import LINE_SECONDS, changed, gestures, lesson
from tests.review.conftest import serving
from tests.review.lesson_page import NoWorker, box, put_lesson, saved, visit

SENTENCE = "A clear opening."


def long_lesson(seconds: int, lines: int) -> Report:
    report, stretch = lesson(lines=lines), seconds / lines / LINE_SECONDS

    def later(spans):
        timed = (each for each in spans if each.start is not None)
        return [x.model_copy(update={"start": x.start * stretch, "end": x.end * stretch}) for x in timed]

    return changed(
        report,
        duration=seconds,
        recording=report.recording.model_copy(update={"file": "lesson.mp4"}),
        utterances=later(report.utterances),
        plan=report.plan.model_copy(update={"steps": tuple(later(report.plan.steps))}),
        gestures=gestures(seconds),
    )


def stopwatch(page: Page) -> Callable[[Callable[[], object]], tuple[float, float]]:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> tuple[float, float]:
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(x["value"] for x in metrics if x["name"] == "ThreadTime"), time.process_time()

    def cost(work: Callable[[], object]) -> tuple[float, float]:
        before = spent()
        work()
        after = spent()
        return after[0] - before[0], after[1] - before[1]

    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=90)
    parser.add_argument("--lines", type=int, default=1500)
    given = parser.parse_args()
    report = long_lesson(60 * given.minutes, given.lines)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        pictures = [(second, plain(90, (36, 64))) for second in range(0, 60 * given.minutes + 1, 30)]
        video = write_recording(Path(scratch, "lesson.mp4"), pictures)
        folder = put_lesson(Path(scratch, "cohort", "one"), report, video)
        write_text(folder / "report.html", render_html(report, MOVE_NAMES))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        with serving(folder.parent, worker=NoWorker) as served:
            served.desk.changed = lambda: None  # the cohort's files are another benchmark's
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.context.request.get(served.link)
            visit(page, served)  # compiles the templates
            page.goto(f"{served.address}/static/print.css")
            cost = stopwatch(page)
            baseline, _ = cost(lambda: page.goto(f"{served.address}/lessons/one/report.html"))
            print(f"{len(report.utterances)} lines, {len(report.gestures)} gestures")
            print(f"Opening report.html: {baseline:.2f} s")
            page.goto(f"{served.address}/static/print.css")

            def comment() -> None:
                box(page, "overall").press_sequentially(SENTENCE)
                saved(page)

            def jump() -> None:
                page.evaluate("() => { media.currentTime = media.duration * 0.9 }")
                page.wait_for_function("() => transcript.scrollTop > 0")

            def new_report() -> None:
                write_text(folder / "report.json", changed(report, title="Again").model_dump_json())
                page.wait_for_selector("#activity.done")

            actions = {
                "Opening the lesson page": lambda: visit(page, served),
                "Jumping to a far moment": jump,
                f"Typing {len(SENTENCE)} characters, and saving them": comment,
                "Showing a recomputed report": new_report,
            }
            for name, work in actions.items():
                in_page, on_server = cost(work)
                print(
                    f"{name}: {in_page:.2f} s, {in_page / baseline:.1f} times that; server {on_server:.2f} s"
                )


if __name__ == "__main__":
    main()
