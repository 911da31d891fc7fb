"""What `mmtba batch` prints: pairing and results to standard output, the rest to standard error."""

import sys
import threading
import time
from collections import Counter
from typing import Self

from rich.cells import cell_len
from rich.progress import TaskID

from mmtba.batch.crew import core_seconds
from mmtba.batch.lessons import shown
from mmtba.batch.survey import Batch, Task, bytes_needed
from mmtba.batch.watcher import Watcher
from mmtba.cli.progress import Pace, new_bars, roughly
from mmtba.lesson.files import MEGABYTE
from mmtba.lesson.revised import revised_fields

_SECONDS_BETWEEN_LINES = 60
_WIDEST_NAME = 32
_LESSONS_FOR_A_PACE = 20
_WORDS = {"waiting": "to do", "incomplete": "with a failed stage", "deleted": "deleted in the web app"}


class Display(Watcher):
    def __init__(self, dry_run: bool) -> None:
        self._dry_run, self._bars, self._lock = dry_run, new_bars(), threading.Lock()
        self._rows: dict[str | None, TaskID] = {}  # None is the whole batch
        self._pace = Pace(time.monotonic())
        self._pace.logged = self._pace.started - _SECONDS_BETWEEN_LINES + 10
        self._count = self._ended = 0
        self._work = self._worked = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bars.stop()

    def checking(self, done: float) -> None:
        self._show(None, "Checking the files", done)

    def surveyed(self, batch: Batch) -> None:
        self._drop(None)
        self._bars.stop()  # while bars are drawn, what is printed goes with them to standard error
        _print_pairing(batch, self._dry_run)
        waiting = batch.having("waiting")
        self._count, self._work = len(waiting), sum(core_seconds(task.checked) for task in waiting)
        self._pace = Pace(now := time.monotonic(), ends=now + batch.seconds, logged=now)
        if waiting and not self._dry_run:
            self._show(None, f"0 of {self._count} lessons", 0)

    def progress(self, lesson: Task, stage: str, done: float) -> None:
        self._show(lesson.name, f"{lesson.name}: {stage}", done)

    def ended(self, lesson: Task) -> None:
        self._drop(lesson.name)
        self._ended += 1
        self._worked += core_seconds(lesson.checked)
        self._pace.logged = time.monotonic()
        # Until then the pace is that of loading the models, and the first estimate is better.
        if self._worked >= self._work / 10 or self._ended >= _LESSONS_FOR_A_PACE:
            self._pace.note(self._worked / self._work, self._pace.logged)
        left = "" if self._ended == self._count else self._pace.left(time.monotonic())
        status = _WORDS.get(lesson.status, lesson.status)
        self.notice(f"[{self._ended}/{self._count}] {lesson.name}: {status}{f'; {left}' if left else ''}")
        self._show(None, f"{self._ended} of {self._count} lessons", self._worked / self._work)

    def notice(self, message: str) -> None:
        print(_one_line(message), file=sys.stderr, flush=True)

    def _show(self, row: str | None, text: str, done: float) -> None:
        with self._lock:
            if not self._bars.disable:
                if row not in self._rows:
                    self._bars.start()
                    self._rows[row] = self._bars.add_task("", total=1, pace="" if row else self._pace)
                self._bars.update(self._rows[row], description=_one_line(text), completed=min(done, 0.999))
            elif time.monotonic() > self._pace.logged + _SECONDS_BETWEEN_LINES:
                self._pace.logged = time.monotonic()
                self.notice(f"{text}: {done:.0%}")

    def _drop(self, row: str | None) -> None:
        with self._lock:
            if row in self._rows:
                self._bars.remove_task(self._rows.pop(row))


def _one_line(text: str) -> str:
    """A file's name may hold a line break, or codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() or letter == "\u3000" else "?" for letter in text)


def _print_pairing(batch: Batch, everything: bool) -> None:
    if batch.roster:
        print(f"Paired by the roster {shown(batch.roster, batch.folder)}")
    listed = [task for task in batch.lessons if everything or task.status != "unchanged"]
    width = min(_WIDEST_NAME, max((cell_len(task.name) for task in listed), default=0))
    for task in listed:
        print(_one_line(f"{task.name}{' ' * (width - cell_len(task.name))}  {_described(task, batch)}"))
    for file in batch.unpaired:
        print(_one_line(f"not used: {shown(file.path, batch.folder)}. {file.why.en}"))
    for stem, count in Counter(task.job.source.stem for task in listed).items():
        if count > 1:
            print(_one_line(f'{count:,} lessons\' files are called "{stem}". Each has a folder of its own.'))
    if count := len(batch.others):
        names = ", ".join(batch.others[:5]) + ", ..." * (count > 5)
        print(_one_line(f"Kept, though their files are not in this folder ({count}): {names}"))
    if batch.having("deleted"):
        print("Lessons that were deleted in the web app stay out. --restore brings them back.")
    print(_counted(batch))
    if waiting := batch.having("waiting"):
        if opened := sum(not task.checked.thorough for task in waiting):
            print(f"The documents of {opened:,} lessons were only opened, and will be read in their turn.")
        workers = f"{batch.workers} worker{'s' * (batch.workers != 1)}"
        time_needed = f"about {roughly(batch.seconds)} with {workers}" if batch.workers else "unknown"
        print(f"Estimated time: {time_needed}. Disk: {bytes_needed(batch) // MEGABYTE + 1:,} MB.")
    sys.stdout.flush()


def _described(task: Task, batch: Batch) -> str:
    job = task.job
    if task.why:
        source = "" if task.why.en.startswith(task.origin.within) else f"{task.origin.within}. "
        return f"{task.status.upper()}: {source}{task.why.en}"
    files = {"plan": job.plan, "transcript": [job.transcript], "class video": [job.class_video]}
    parts = [task.origin.within]
    parts += [
        f"{kind}: {', '.join(shown(path, batch.folder) for path in paths if path)}"
        for kind, paths in files.items()
        if any(paths)
    ]
    parts += ["no plan"] * (not job.plan)
    about = {"trainee": job.trainee, "attempt": job.attempt, "subject": job.subject}
    parts += [f"{kind}: {value}" for kind, value in about.items() if value]
    if in_app := revised_fields(batch.output / (task.renamed_from or task.name)) - {"class_name", "name"}:
        parts.append(f"the app's choice is used for: {', '.join(sorted(in_app)).replace('_', ' ')}")
    redone = "redo" if task.earlier and task.earlier.inputs else "resume" if task.earlier else ""
    redone += f", from the folder {task.renamed_from}" * bool(task.renamed_from)
    state = redone if task.status == "waiting" else _WORDS.get(task.status, task.status)
    return " | ".join(parts) + (f"  ({state})" if state else "")


def _counted(batch: Batch) -> str:
    counts = Counter(task.status for task in batch.lessons)
    parts = ", ".join(f"{count:,} {_WORDS.get(status, status)}" for status, count in sorted(counts.items()))
    files = f"; {count:,} file{'s' * (count > 1)} not used" if (count := len(batch.unpaired)) else ""
    return f"{len(batch.lessons):,} lesson{'s' * (len(batch.lessons) > 1)}: {parts}{files}."


def print_summary(batch: Batch) -> None:
    for task in batch.lessons:
        if task.why:
            print(_one_line(f"mmtba: {task.name}: {task.why.en}"), file=sys.stderr)
    if batch.workers or batch.having("done", "incomplete"):
        print(_counted(batch))
