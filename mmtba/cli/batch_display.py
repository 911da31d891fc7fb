"""What `mmtba batch` prints: pairing and results to standard output, the rest to standard error."""

import sys
import threading
import time
from collections import Counter
from typing import Self

from rich.cells import cell_len
from rich.progress import TaskID

from mmtba.batch.estimate import core_seconds
from mmtba.batch.lessons import shown
from mmtba.batch.room import shown_size
from mmtba.batch.survey import Batch, Task
from mmtba.batch.watcher import Watcher
from mmtba.cli.progress import Pace, new_bars, roughly
from mmtba.lesson.revised import revised_fields

_SECONDS_BETWEEN_LINES = 60
_NEVER_CHOSEN = {"class_name", "name", "parts", "may_be_part", "sound_track"}  # they change with a file
_HOW_TO_JOIN = (
    'To join the parts of one lesson, name them "part 1" and "part 2", or 第1段 and 第2段, '
    "and delete any report of a later part."
)
_WIDEST_NAME = 32
_LESSONS_FOR_A_PACE = 20
_WORDS = {"waiting": "to do", "incomplete": "with a failed stage", "deleted": "deleted in the web app"}


class Display(Watcher):
    def __init__(self, dry_run: bool) -> None:
        self._dry_run, self._bars, self._lock = dry_run, new_bars(), threading.Lock()
        self._rows: dict[str | None, TaskID] = {}  # None is the whole batch
        self._pace = Pace(time.monotonic())
        self._pace.logged = self._pace.started - _SECONDS_BETWEEN_LINES + 10
        self._count = self._ended = self._workers = 0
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
        waiting, self._workers = batch.having("waiting"), batch.workers
        self._count, self._work = len(waiting), sum(core_seconds(task.checked) for task in waiting)
        self._pace = Pace(now := time.monotonic(), logged=now)
        if waiting and not self._dry_run:
            self._show(None, f"0 of {self._count} lessons", 0)

    def progress(self, lesson: Task, stage: str, done: float) -> None:
        self._show(lesson.name, f"{lesson.name}: {stage}", done)

    def ended(self, lesson: Task) -> None:
        self._drop(lesson.name)
        self._ended += 1
        self._worked += core_seconds(lesson.checked)
        self._pace.logged = time.monotonic()
        # Until then the pace is that of loading the models.
        if self._ended > self._workers and (
            self._worked >= self._work / 10 or self._ended >= _LESSONS_FOR_A_PACE
        ):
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
    if doubted := [task.name for task in batch.lessons if task.job.may_be_part and not task.why]:
        print(_one_line(f"May be parts of lessons, and are each graded alone: {', '.join(doubted)}"))
        print(_HOW_TO_JOIN)
    cleared = [task.name for task in batch.lessons if task.cleared]
    for what, kept in (("files", batch.others), ("recordings", cleared)):
        if count := len(kept):
            names = ", ".join(kept[:5]) + ", ..." * (count > 5)
            print(_one_line(f"Kept, though their {what} are not in this folder ({count}): {names}"))
    if batch.having("deleted"):
        print("Lessons that were deleted in the web app stay out. --restore brings them back.")
    print(_counted(batch))
    if waiting := batch.having("waiting"):
        if opened := sum(not task.checked.thorough for task in waiting):
            print(f"The documents of {opened:,} lessons were only opened, and will be read in their turn.")
        print(_time_needed(batch, len(waiting)))
        print(_disk_needed(batch))
    sys.stdout.flush()


def _time_needed(batch: Batch, lessons: int) -> str:
    if not batch.workers:
        return "Estimated time: unknown, until there are workers."
    estimate, workers = batch.estimate, f"{batch.workers} worker{'s' * (batch.workers != 1)}"
    basis = "by the lessons timed in this output folder"
    if not estimate.timed:
        basis = "by another machine's speed, as no such lessons have been timed in this output folder"
    elif estimate.timed < lessons:
        basis += f" for {estimate.timed:,}, and by another machine's speed for {lessons - estimate.timed:,}"
    left_out = f" This leaves out {'; '.join(estimate.left_out)}." if estimate.left_out else ""
    span = f"{roughly(estimate.low)} to {roughly(estimate.high)}"
    return f"Estimated time: {span} with {workers}, {basis}.{left_out}"


def _disk_needed(batch: Batch) -> str:
    needed, copies, free = batch.room
    said = f"Disk: {shown_size(needed)} needed, {shown_size(free)} free."
    if batch.lessons[0].job.no_copies and not copies:
        return f"{said} The recordings are not copied, so keep them where they are."
    if batch.lessons[0].job.no_copies:
        return f"{said} Recordings on a network share are still copied, unless the output is on it too."
    return (
        f"{said} Copies of the recordings take {shown_size(copies)}; --no-copies saves that."
        if copies
        else said
    )


def _described(task: Task, batch: Batch) -> str:
    job = task.job
    if task.why:
        source = "" if task.why.en.startswith(task.origin.within) else f"{task.origin.within}. "
        return f"{task.status.upper()}: {source}{task.why.en}"
    files = {"plan": job.plan, "transcript": [job.transcript], "class video": [job.class_video]}
    parts = [" + ".join([task.origin.within, *(shown(path, batch.folder) for path in job.parts)])]
    parts += [
        f"{kind}: {', '.join(shown(path, batch.folder) for path in paths if path)}"
        for kind, paths in files.items()
        if any(paths)
    ]
    parts += ["no plan"] * (not job.plan)
    about = {"trainee": job.trainee, "attempt": job.attempt, "subject": job.subject}
    parts += [f"{kind}: {value}" for kind, value in about.items() if value]
    if in_app := revised_fields(batch.output / (task.renamed_from or task.name)) - _NEVER_CHOSEN:
        named = ", ".join(sorted(in_app)).replace("_", " ").replace("source", "the lesson's file")
        parts.append(f"the app's choice is used for: {named}")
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
