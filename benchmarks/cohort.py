"""How the cohort's files and page scale. The lessons are copies of the reports given, under invented names.

    python benchmarks/cohort.py DIR --lessons 1000

DIR holds report folders, and is only read. The page is timed in the Chromium on PATH.
"""

import argparse
import json
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from mmtba.lesson.review import Edit
from mmtba.report.anonymous import export_anonymous
from mmtba.report.cohort import read_cohort, write_cohort
from mmtba.report.handback import KINDS, hand_back
from mmtba.report.reviews import apply

ACTIONS = {
    "sort": "document.querySelector('.dimension-score').click()",
    "search": "const box = document.querySelector('input'); box.value = '12'; box.oninput()",
}


def copies(reports: list[Path], folder: Path, lessons: int) -> None:
    originals = [json.loads(path.read_bytes()) for path in reports]
    for number in range(lessons):
        report = originals[number % len(originals)] | {
            "trainee": f"学员 {number // 2}",
            "attempt": number % 2 + 1,
        }
        (folder / f"{number}").mkdir()
        (folder / f"{number}" / "report.json").write_text(
            json.dumps(report, ensure_ascii=False), encoding="utf-8"
        )


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def in_chromium(page_file: Path) -> None:
    """The main thread's CPU time, with layout, so that other work on the machine does not count."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(offline=True)
        session = page.context.new_cdp_session(page)
        page.goto(page_file.with_name("blank.html").as_uri())  # a change of process would reset the counter
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent() -> float:
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

        before = spent()
        page.goto(page_file.as_uri())
        for name, script in {"open": "", **ACTIONS}.items():
            page.evaluate(f"() => {{ {script} }}")
            after = spent()
            print(f"Chromium, {name}: {after - before:.2f} s")
            before = after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lessons", type=int, default=1000)
    given = parser.parse_args()
    reports = sorted(given.folder.glob("*/report.json"))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        copies(reports, folder, given.lessons)
        plain = cpu(lambda: sum(len(json.loads(path.read_bytes())) for path in folder.glob("*/report.json")))
        print(
            f"{given.lessons} copies of {len(reports)} reports. Only parsing their JSON: {plain:.2f} s of CPU"
        )

        def timed(name: str, work: Callable[[], object]) -> None:
            seconds = cpu(work)
            print(f"{name}: {seconds:.2f} s, {seconds / plain:.2f} times that")

        timed("Page and sheets, the first time", lambda: write_cohort(folder))
        timed("Summaries, nothing changed", lambda: read_cohort(folder))
        timed("Page and sheets, nothing changed", lambda: write_cohort(folder))
        apply(folder / "0", [Edit(field="overall", value="Good.")])
        timed("Page and sheets, one review changed", lambda: write_cohort(folder))
        timed("Anonymised export", lambda: export_anonymous(folder, folder / "research.zip"))
        for kind in KINDS:
            seconds = cpu(lambda kind=kind: [hand_back(path, kind) for path in reports])
            print(f"One {kind}: {seconds / len(reports):.2f} s")
        print(f"index.html: {(folder / 'index.html').stat().st_size / 1e6:.1f} MB")
        (folder / "blank.html").touch()
        in_chromium(folder / "index.html")


if __name__ == "__main__":
    main()
