"""What a full class in view adds to `mmtba evaluate`, on stills of a real class and real speech."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import av
from speed import FPS, SPEECH, make_lesson, timed

from mmtba.classroom.datasets.images import read_image

SECONDS_A_STILL = 2
SECONDS_A_QUESTION = 10


def stills(folder: Path) -> Iterator[av.VideoFrame]:
    for path in cycle(sorted(folder.glob("*.jpg"))):
        frame = av.VideoFrame.from_ndarray(read_image(path), "rgb24").reformat(1280, 720, "yuv420p")
        yield from [frame] * (SECONDS_A_STILL * FPS)


def write_questions(path: Path, seconds: int) -> None:
    """So many that they use the whole budget of looks."""
    rows = [f"{at},{at + 3},T,Why do you think that is?" for at in range(0, seconds - 3, SECONDS_A_QUESTION)]
    path.write_text("\n".join(["start,end,speaker,text", *rows]), encoding="utf-8")


def looks_alone(command: tuple[object, ...], output: Path) -> tuple[float, int]:
    """Their seconds and number: a run with every other stage saved, less one with all of them saved."""
    for saved in output.glob(".mmtba-stages/*/classroom-*"):
        saved.unlink()
    seconds = timed(*command) - timed(*command)
    return seconds, len(json.loads((output / "report.json").read_bytes())["classroom"]["looks"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seconds", type=int, default=400)
    parser.add_argument("--language", choices=SPEECH, default="en")
    parser.add_argument("--room", default="room-c")
    given = parser.parse_args()
    timed("-m", "mmtba", "models", "--config", "cpu")
    with tempfile.TemporaryDirectory() as scratch:
        lesson, questions, output = (Path(scratch, name) for name in ("lesson.mp4", "questions.csv", "out"))
        make_lesson(
            given.data, given.language, given.seconds, lesson, stills(given.data / "pupils" / given.room)
        )
        command = "-m", "mmtba", "evaluate", lesson, "--config", "cpu", "-o", output
        whole = timed(*command)
        added, looks = looks_alone(command, output)
        rest = whole - added
        print(f"evaluate: {whole:.0f} s. Its {looks} looks take {added:.1f} s, and so add {added / rest:.2f}")
        write_questions(questions, given.seconds)
        command = *command, "--transcript", questions
        timed(*command)
        added, looks = looks_alone(command, output)
        print(f"At the whole budget, {looks} looks take {added:.1f} s, and would add {added / rest:.2f}")


if __name__ == "__main__":
    main()
