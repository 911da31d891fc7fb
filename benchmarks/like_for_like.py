"""How far a lesson's scores move when only its inputs differ, and how much of that the cohort takes out.

    python benchmarks/like_for_like.py [DATA] [--keep DIR]

Each real lesson is evaluated twice, and the two are compared as a trainee's attempts are. The teaching is the
same, so any change is unfair.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import mmtba
from mmtba.lesson import Utterance
from mmtba.report.cohort import read_cohort
from mmtba.report.cohort.alike import NEEDS
from mmtba.report.cohort.groups import grouped
from mmtba.report.cohort.progress import Step, steps
from mmtba.report.wording import Wording
from mmtba.speech.formats import read_transcript

TIMSS_LESSONS = 5
PLAN, VOICES = "a plan", "pupils' voices"


def written(path: Path, lines: Sequence[Utterance]) -> Path:
    path.write_text("".join(f"{'ST'[x.speaker != 'student']}: {x.text}\n" for x in lines), encoding="utf-8")
    return path


def evaluate_pairs(data: Path, folder: Path) -> None:
    """The second attempt is the one that has more."""
    plans = {path.with_name("speech_text.xlsx"): path for path in data.glob("mm-tba/lessons/*/plan.docx")}
    for number, source in enumerate([*sorted(plans), *sorted(data.glob("timss/*.txt"))[:TIMSS_LESSONS]]):
        lines = read_transcript(source).utterances
        whole = written(folder / "whole.txt", lines)
        alone = written(folder / "alone.txt", [each for each in lines if each.speaker != "student"])
        pairs = {VOICES: ((alone, None), (whole, None))}
        pairs |= {PLAN: ((whole, None), (whole, plans[source]))} if source in plans else {}
        for kind, pair in pairs.items():
            for attempt, (transcript, plan) in enumerate(pair, 1):
                if not ((output := folder / kind / f"{number}-{attempt}") / "report.json").exists():
                    mmtba.evaluate(transcript, plan, output=output, trainee=f"{number}", attempt=attempt)


def told(changes: Sequence[float]) -> str:
    return f"{sum(map(bool, changes))}; {fmean(changes):+.2f}; {min(changes):+g} to {max(changes):+g}"


def without_any_sign(taken: Sequence[Step]) -> str:
    """A teacher who is heard alone still invites and praises. With no pupils, those criteria go too."""
    criteria = {id for id, need in NEEDS.items() if need == "pupils"}
    scores = [each for step in taken for each in step.after.scores if each.id == "interaction"]
    return f"The pupils' criteria add: {told([x.final - x.compared(criteria) for x in scores])}"


def rows(kind: str, taken: Sequence[Step]) -> Iterator[str]:
    for same in zip(*(step.changes for step in taken), strict=True):
        scored = [each for each in same if each.by is not None]
        own, alike = [x.after.final - x.before.final for x in scored], [x.by for x in scored]
        yield f"| {kind} | {scored[0].after.id} | {len(scored)} | {told(own)} | {told(alike)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--keep", type=Path, help="keeps the reports; empty it when the scoring changes")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := given.keep or Path(scratch)).mkdir(exist_ok=True)
        evaluate_pairs(given.data, folder)
        print("| with | dimension | lessons | own scores: moved; mean; range | like for like |")
        taken = {}
        for kind in (PLAN, VOICES):
            (group,) = grouped(read_cohort(folder / kind).lessons, Wording("en"))
            taken[kind] = list(steps(group))
            print(*rows(kind, taken[kind]), sep="\n")
        print(without_any_sign(taken[VOICES]))


if __name__ == "__main__":
    main()
