"""Make the pictures in docs/ from the two example lessons, in Chromium. Trainees and marks are invented."""

import argparse
import io
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

import mmtba
from mmtba.lesson.review import Edit
from mmtba.report.handback import hand_back
from mmtba.report.reviews import apply, open_reviewed, sign

EXAMPLES = Path(__file__).resolve().parent
DOCS = EXAMPLES.parent / "docs"
VIDEO = EXAMPLES / "en" / "lesson.mp4", EXAMPLES / "en" / "plan.md"
TRANSCRIPT = EXAMPLES / "zh" / "transcript.srt", EXAMPLES / "zh" / "plan.docx"
MOST_BYTES = 150_000


@dataclass(frozen=True)
class Cast:
    language: str
    cohort: str
    trainer: str
    trainees: tuple[str, str, str]
    plan: str
    comment: str
    note: str
    overall: str

    def picture(self, name: str) -> Path:
        if self.language == "zh":
            return DOCS / "guide" / f"{name}.zh.png"
        return DOCS / "review.png" if name == "review" else DOCS / "guide" / f"{name}.png"


ENGLISH = Cast(
    "en",
    "Spring practicum",
    "Li Na",
    ("Ada Example", "Ben Sample", "Cai Model"),
    "plan",
    "A lively opening. The practice was too short for anyone to try the problem.",
    "Wait a little longer for an answer here.",
    "A clear, well-ordered lesson. Next time, give the practice its full time.",
)
CHINESE = Cast(
    "zh",
    "春季教育实习",
    "李老师",
    ("张三", "李四", "王五"),
    "教案",
    "导入生动，能引起兴趣。各环节的时间分配还需调整。",
    "这里提问后可以再多等几秒。",
    "思路清楚，层次分明。下次请注意把握时间。",
)


def save(picture: Image.Image | bytes, path: Path) -> None:
    """With as many colours as the size allows."""
    image = (Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture).convert("RGB")
    path.parent.mkdir(exist_ok=True)
    for colours in (256, 192, 128, 96, 64):
        image.quantize(colours, kmeans=4, dither=Image.Dither.NONE).save(path, optimize=True)
        if path.stat().st_size < MOST_BYTES:
            return
    raise SystemExit(f"{path} is over {MOST_BYTES:,} bytes")


def make_cohort(work: Path, cast: Cast) -> Path:
    """The video, the transcript's first half without a plan, and the whole transcript."""
    root, half = work / cast.cohort, work / "half.srt"
    shutil.rmtree(root, ignore_errors=True)
    cues = TRANSCRIPT[0].read_text(encoding="utf-8").split("\n\n")
    half.write_text("\n\n".join(cues[: len(cues) // 2]), encoding="utf-8")
    for name, (source, plan) in zip(cast.trainees, (VIDEO, (half, None), TRANSCRIPT), strict=True):
        if source == VIDEO[0]:
            shutil.copytree(work / "demo", root / name)  # for its saved stages
        mmtba.evaluate(source, plan, output=root / name, trainee=name, report_language=cast.language)
    for name in cast.trainees[0], cast.trainees[2]:
        first = open_reviewed(root / name).dimensions[0].id
        edits = [
            Edit(field="score", key=first, value=7.5),
            Edit(field="comment", key=first, value=cast.comment),
            Edit(field="note", key="wait", value={"time": 36, "text": cast.note}),
            Edit(field="overall", value=cast.overall),
        ]
        apply(root / name, edits, cast.trainer)
    return root


def signed_pages(lesson: Path, cast: Cast) -> Image.Image:
    seen = open_reviewed(lesson)
    sign(lesson, cast.trainer, seen.review.revision, seen.report_sha256)
    pages = [page.render(1.05).to_pil() for page in pypdfium2.PdfDocument(hand_back(lesson, "pdf").data)]
    (width, height), gap = pages[0].size, 8
    sheet = Image.new("RGB", (len(pages) * (width + gap) + gap, height + 2 * gap), "#d8d5cd")
    for number, page in enumerate(pages):
        sheet.paste(page, (gap + number * (width + gap), gap))
    return sheet


@contextmanager
def served(root: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "mmtba", "serve", str(root), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as app:
        try:
            yield next(found[0] for line in app.stdout or () if (found := re.search(r"http\S+", line)))
        finally:
            app.terminate()


def down_to(page: Page, selector: str) -> bytes:
    box, width = page.locator(selector).bounding_box(), page.evaluate("innerWidth")
    return page.screenshot(
        full_page=True, clip={"x": 0, "y": 0, "width": width, "height": box["y"] + box["height"] + 16}
    )


def show_moment(page: Page, second: float) -> None:
    page.wait_for_function("() => media.readyState > 0")
    page.evaluate("(second) => { media.controls = false; media.currentTime = second }", second)
    page.wait_for_function("() => !media.seeking && media.readyState > 1")
    page.wait_for_timeout(1000)  # the transcript scrolls to it


def app_pictures(browser: Browser, root: Path, cast: Cast) -> None:
    with served(root) as link, browser.new_context(locale=cast.language) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.set_viewport_size({"width": 1100, "height": 700})
        page.goto(link)
        home = page.url
        save(down_to(page, "#exports"), cast.picture("lessons"))

        page.goto(f"{home}add")
        names = f"{cast.trainees[1]}.mp4", f"{cast.trainees[1]} {cast.plan}.md"
        dropped = [
            {"name": name, "mimeType": "application/octet-stream", "buffer": file.read_bytes()}
            for name, file in zip(names, VIDEO, strict=True)
        ]
        page.set_input_files("#chooser", dropped)
        page.locator("#lessons [data-field=trainee]").fill(cast.trainees[1])
        page.evaluate("document.activeElement.blur()")
        save(down_to(page, "#start"), cast.picture("add"))

        page.set_viewport_size({"width": 1366, "height": 800})
        page.goto(f"{home}lessons/{cast.trainees[0]}/review")
        show_moment(page, 38)
        save(page.screenshot(), cast.picture("review"))


def make_pictures(work: Path) -> None:
    mmtba.evaluate(*VIDEO, output=work / "demo")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--mute-audio"])
        page = browser.new_page(viewport={"width": 1280, "height": 1400})
        page.goto((work / "demo" / "report.html").as_uri())
        show_moment(page, 138)
        save(down_to(page, "#lesson"), DOCS / "report.png")
        for cast, handed_back in (ENGLISH, 0), (CHINESE, 2):
            root = make_cohort(work, cast)
            save(signed_pages(root / cast.trainees[handed_back], cast), cast.picture("pdf"))
            app_pictures(browser, root, cast)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, help="keep the reports here, so that the next run is quick")
    with tempfile.TemporaryDirectory() as scratch:
        make_pictures((parser.parse_args().work or Path(scratch)).resolve())
