"""What a batch gains over one `evaluate` for each lesson, and how quickly it surveys a large cohort.

    python benchmarks/batch.py warm RECORDING_OR_TRANSCRIPT...
    python benchmarks/batch.py workers RECORDING_OR_TRANSCRIPT...
    python benchmarks/batch.py large [--lessons 2500]

It counts the processor seconds of the whole process tree, since a shared machine makes wall time noisy.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import mmtba_cost

EXAMPLES = Path(__file__).parent.parent / "examples"
# Stands in for the evaluation of thousands of lessons. All the bookkeeping round it is the real one.
FINISH_ALL = """
import sys
from mmtba.batch import evaluate_folder, worker

def run(self, job, folder, *rest):
    for name in ("report.json", "report.html"):
        (folder / name).write_bytes(open(f"{sys.argv[3]}/{name}", "rb").read())
    return worker.Outcome("done")

worker.Worker.run = run
evaluate_folder(sys.argv[1], sys.argv[2])
"""


def measured(*arguments: object) -> tuple[float, float]:
    cost = mmtba_cost(*arguments)
    return cost.processor_seconds, cost.gigabytes


def warm(sources: list[Path], scratch: Path) -> None:
    (folder := scratch / "in").mkdir()
    copies = [Path(shutil.copy(source, folder)) for source in sources]
    singly = [measured("evaluate", copy, "-o", scratch / "single" / copy.stem) for copy in copies]
    together, memory = measured("batch", folder, "-o", scratch / "batch", "--workers", 1)
    alone = sum(seconds for seconds, _ in singly)
    equal = sum(_report(scratch / "single", copy) == _report(scratch / "batch", copy) for copy in copies)
    print(f"{len(copies)} lessons, {equal} with equal reports")
    print(f"one evaluate each: {alone:.1f} s, {max(peak for _, peak in singly):.1f} GB")
    print(f"batch: {together:.1f} s, {memory:.1f} GB; ratio {together / alone:.2f}")
    print(f"saved for each lesson after the first: {(alone - together) / max(1, len(copies) - 1):.1f} s")


def workers(sources: list[Path], scratch: Path) -> None:
    """Two local workers against one, and each run against its own estimate."""
    from mmtba.batch import evaluate_folder

    (folder := scratch / "in").mkdir()
    copies = [Path(shutil.copy(source, folder)) for source in sources]
    for count in (1, 2):
        expected = evaluate_folder(folder, scratch / f"{count}", workers=count, dry_run=True).estimate
        began = time.monotonic()
        seconds, memory = measured("batch", folder, "-o", scratch / f"{count}", "--workers", count)
        took = f"{time.monotonic() - began:.0f} s, estimated at {expected.low:.0f} to {expected.high:.0f}"
        print(f"{count} worker(s): {seconds:.1f} s of CPU and {memory:.1f} GB. By the clock {took}")
    equal = sum(_report(scratch / "1", copy) == _report(scratch / "2", copy) for copy in copies)
    print(f"{len(copies)} lessons, {equal} with equal reports")


def _report(folder: Path, source: Path) -> object:
    return json.loads((folder / source.stem / "report.json").read_bytes())


def large(lessons: int, scratch: Path) -> None:
    """Synthetic: links to the example's video and plan."""
    (folder := scratch / "in").mkdir()
    originals = {".mp4": EXAMPLES / "en" / "lesson.mp4", "_教案.docx": EXAMPLES / "zh" / "plan.docx"}
    for ending, original in originals.items():
        copy = shutil.copy(original, scratch)
        for number in range(lessons):
            os.link(copy, folder / f"{2021000 + number}_学员{ending}")
    output = scratch / "out"
    print(f"dry run of {2 * lessons} files: {measured('batch', folder, '-o', output, '--dry-run')[0]:.1f} s")
    one, _ = measured("evaluate", EXAMPLES / "zh" / "transcript.srt", "-o", scratch / "one")
    subprocess.run([sys.executable, "-c", FINISH_ALL, folder, output, scratch / "one"], check=True)
    again, _ = measured("batch", folder, "-o", output)
    print(f"skipping {lessons} finished lessons: {again:.1f} s, {again / one:.1f} times one evaluate")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["warm", "workers", "large"])
    parser.add_argument("sources", nargs="*", type=Path)
    parser.add_argument("--lessons", type=int, default=2500)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        if given.what == "large":
            large(given.lessons, Path(temporary))
        else:
            (warm if given.what == "warm" else workers)(given.sources, Path(temporary))
