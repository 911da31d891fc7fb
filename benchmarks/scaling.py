"""Time and memory of every way in, by a lesson's length, language, picture size and class.

A lesson is named LANGUAGE:MINUTES:SIZE[:pupils], as in zh:45:1080p:pupils. Each is looped from real footage
and real speech, and gets the example's plan.
"""

import argparse
import csv
import json
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import httpx
from lessons import make_lesson
from measuring import Cost, measured, mmtba_cost, served, watched

from mmtba.report.saved import read_report

EXAMPLES = Path(__file__).parent.parent / "examples"
PLANS = {"en": EXAMPLES / "en" / "plan.md", "zh": EXAMPLES / "zh" / "plan.docx"}
LESSONS = [
    "en:1:1080p",
    "zh:1:4k:pupils",
    "zh:10:1080p",
    "en:10:1080p:pupils",
    "en:10:4k",
    "en:45:1080p",
    "zh:120:1080p:pupils",
]
FROM_PYTHON = "import sys, mmtba; mmtba.evaluate(sys.argv[1], plan=sys.argv[2], output=sys.argv[3])"
Timings = Iterator[tuple[str, Cost]]


def evaluating(lesson: Path, plan: Path, output: Path) -> Timings:
    command = "evaluate", lesson, "--plan", plan, "-o", output
    yield "evaluate", mmtba_cost(*command)
    yield "again", mmtba_cost(*command)
    transcript = lesson.with_suffix(".csv")
    with transcript.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, ["start", "end", "text"], extrasaction="ignore")
        table.writeheader()
        table.writerows(json.loads((output / "report.json").read_bytes())["utterances"])
    yield (
        "transcript alone",
        mmtba_cost("evaluate", transcript, "--plan", plan, "-o", lesson.with_name("text")),
    )


def handing_on(output: Path, scratch: Path) -> Timings:
    for name in ("report.pdf", "report.docx"):
        yield f"export {name}", mmtba_cost("export", output, "-o", scratch / name)
    yield "cohort", mmtba_cost("cohort", output.parent)
    if (report := read_report(output)).strengths or report.changes:
        yield "clips --moments", mmtba_cost("clips", output, "--moments", "-o", scratch / "moments")


def browsing(output: Path) -> Timings:
    pages = {
        "list": "/",
        "lesson page": f"/lessons/{output.name}/review",
        "PDF": f"/lessons/{output.name}/report.pdf",
    }
    with served(output.parent) as (client, process):
        for name, page in pages.items():
            yield f"app: {name}", watched(process, partial(_fetch, client, page))


def other_ways(lesson: Path, plan: Path, scratch: Path) -> Timings:
    """Each of them does the slow stages again."""
    yield "mmtba.evaluate", measured("-c", FROM_PYTHON, lesson, plan, scratch / "python")
    yield "batch", mmtba_cost("batch", _folder_of(scratch / "folder", lesson, plan), "-o", scratch / "batch")
    yield "gestures detect", mmtba_cost("gestures", "detect", lesson, "-o", scratch / "gestures")
    with served(scratch / "app") as (client, process):
        yield "app: upload to report", watched(process, _uploading(client, lesson, plan))


def _fetch(client: httpx.Client, page: str) -> bool:
    return client.get(page).raise_for_status().is_success


def _folder_of(folder: Path, lesson: Path, plan: Path) -> Path:
    folder.mkdir()
    (folder / lesson.name).hardlink_to(lesson)
    shutil.copyfile(plan, folder / f"{lesson.stem}{plan.suffix}")
    return folder


def _uploading(client: httpx.Client, lesson: Path, plan: Path) -> Callable[[], bool]:
    names: list[str] = []

    def upload(path: Path) -> str:
        id = client.post("/api/uploads", json={"name": path.name, "size": path.stat().st_size}).json()["id"]
        with path.open("rb") as file:
            client.put(f"/api/uploads/{id}", content=file).raise_for_status()
        return id

    def is_done() -> bool:
        if not names:
            added = client.post("/api/lessons", json={"source": upload(lesson), "plan": [upload(plan)]})
            names.append(added.raise_for_status().json()["id"])
        time.sleep(0.2)
        progress = client.get(f"/api/lessons/{names[0]}/progress").json()
        if progress["state"] == "failed":
            raise SystemExit(progress["message"])
        return progress["state"] == "idle"

    return is_done


def timings(name: str, data: Path, loops: Path, scratch: Path, every_way: bool) -> Timings:
    language, minutes, size, *pupils = name.split(":")
    lesson, plan, output = scratch / "lesson.mp4", PLANS[language], scratch / "reports" / "lesson"
    make_lesson(data, loops, lesson, language, 60 * int(minutes), size, bool(pupils))
    yield from evaluating(lesson, plan, output)
    yield from handing_on(output, scratch)
    yield from browsing(output)
    if every_way:
        yield from other_ways(lesson, plan, scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=LESSONS)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--loops", type=Path, help="a folder that keeps the encoded footage between runs")
    parser.add_argument("--other-ways", action="store_true", help="also Python, batch, gestures and upload")
    given = parser.parse_args()
    mmtba_cost("models")
    with tempfile.TemporaryDirectory() as loops:
        for name in given.lessons:
            with tempfile.TemporaryDirectory() as scratch:
                folders = given.data, given.loops or Path(loops), Path(scratch)
                for way, cost in timings(name, *folders, given.other_ways):
                    spent = f"{cost.processor_seconds:.0f} CPU s, {cost.gigabytes:.2f} GB"
                    print(f"{name} {way}: {cost.seconds:.2f} s, {spent}", flush=True)


if __name__ == "__main__":
    main()
