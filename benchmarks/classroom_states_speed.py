"""What a full class in view adds to `mmtba evaluate`, on stills of a real class and real speech."""

import argparse
import json
import tempfile
from pathlib import Path

from lessons import SPEECH, make_lesson
from measuring import mmtba_cost

SECONDS_A_QUESTION = 10


def timed(*arguments: object) -> float:
    return mmtba_cost(*arguments).seconds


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
    parser.add_argument("--loops", type=Path, help="a folder that keeps the encoded footage between runs")
    given = parser.parse_args()
    timed("models", "--config", "cpu")
    with tempfile.TemporaryDirectory() as scratch:
        lesson, questions, output = (Path(scratch, name) for name in ("lesson.mp4", "questions.csv", "out"))
        make_lesson(
            given.data, given.loops or Path(scratch), lesson, given.language, given.seconds, pupils=True
        )
        command = "evaluate", lesson, "--config", "cpu", "-o", output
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
