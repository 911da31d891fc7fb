"""`mmtba calibrate` with GPT-3.5 as the trainer: python benchmarks/calibration.py [DATA] -o FOLDER"""

import csv
import re
import subprocess
import sys
from pathlib import Path

from score_lessons import Lesson, parser_for, real_lessons

from mmtba.lecture import Rubric, load_rubric
from mmtba.lesson import Provenance, Report
from mmtba.lesson.files import read_text, write_text
from mmtba.report.assemble import Heading, assemble
from mmtba.report.results import Results


def report_of(lesson: Lesson, rubric: Rubric) -> Report:
    results = Results(
        language=lesson.language,
        media=None,
        transcript=lesson.transcript,
        plan=None,
        gestures=None,
        grounding=lesson.grounding,
        alignment=None,
        assessment=lesson.assessed(rubric),
        failures=(),
    )
    made_by = Provenance(version="", profile="", inputs=(), methods=(), settings={})
    return assemble(results, Heading(Path(lesson.name).stem), made_by)


def mark_in(review: str, dimension: str) -> str:
    """Its score or range of scores, or failing that its letter."""
    found = re.search(
        rf"{dimension}\W{{0,8}}等级\W{{0,4}}([A-D])(?:.{{0,12}}?分数\W{{0,4}}([\d.~-]+))?", review
    )
    return found[2] or found[1] if found else ""


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("-o", "--output", type=Path, required=True)
    arguments = parser.parse_args()
    rubric, folder = load_rubric(None), arguments.output
    names = [rule.name.zh for rule in rubric.dimensions.values()]
    rows = [["课例", *names]]
    for lesson in real_lessons(arguments.data, arguments.cache):
        if lesson.group != "micro_zh":
            break
        path = Path(lesson.name)
        write_text(folder / path.stem / "report.json", report_of(lesson, rubric).model_dump_json())
        review = read_text(arguments.data / "mm-tba" / "lectures" / "gpt35-reports" / path.name)
        rows.append([path.name, *(mark_in(review, name) for name in names)])
    with (folder / "grades.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    options = ["-o", folder / "fitted.yaml", "--overwrite"]
    subprocess.run([sys.executable, "-m", "mmtba", "calibrate", folder / "grades.csv", *options], check=True)


if __name__ == "__main__":
    main()
