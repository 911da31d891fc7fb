"""The lessons in the folder that is served. Every name from a request becomes a path here, and only here."""

import os
from collections.abc import Container
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import quote

from mmtba.lesson import InputError
from mmtba.lesson.batch import read_record
from mmtba.lesson.file_names import NOT_IN_NAMES, folded, safe_name
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest
from mmtba.report.cohort.writing import FILES as COHORT_FILES
from mmtba.report.folder import RECORDINGS, STAGES
from mmtba.report.kept import kept_job
from mmtba.report.originals import file_inside

STATE = ".mmtba-app"


@dataclass(frozen=True)
class Lesson:
    name: str
    folder: Path

    @property
    def url(self) -> str:
        return f"/lessons/{quote(self.name, safe='')}"

    @property
    def api(self) -> str:
        return f"/api{self.url}"

    @property
    def storage(self) -> str:
        """What the browser keeps for this lesson has keys that start with "mmtba:" and this."""
        return digest(ascii(self.folder))

    @property
    def has_report(self) -> bool:
        return self.file("report.json") is not None

    def file(self, relative: str) -> Path | None:
        return file_inside(self.folder, relative)

    def own_job(self) -> Job:
        """Refused if it names a file elsewhere, which a run would copy into the folder, to be served."""
        job = kept_job(self.folder)
        for path in self.files_elsewhere(job):
            raise InputError(path.name, "it lies outside the lesson's folder", "Add the lesson again")
        return job

    def files_elsewhere(self, job: Job) -> set[Path]:
        return {path for path in job.files if not Path(os.path.realpath(path)).is_relative_to(self.folder)}


class Library:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.state = self.root / STATE
        name = readable(self.root.name)
        # A lesson too, when one report's folder is served. No other lesson's name starts with a dot.
        self.itself = Lesson(f".{name}." if not name or (self.root / name).exists() else name, self.root)

    def lessons(self, but: Container[str] = ()) -> list[Lesson]:
        """Those with a report, and those that are on their way to one."""
        with os.scandir(self.root) as entries:
            names = sorted(entry.name for entry in entries if entry.is_dir(follow_symlinks=False))
        found = (
            Lesson(readable(name), self.root / name) for name in names if name[0] != "." and name not in but
        )
        own = () if self.itself.name in but else (self.itself,)
        return [each for each in (*own, *found) if _is_lesson(each.folder)]

    def find(self, name: str) -> Lesson | None:
        """Also one that a batch could not evaluate, which may have no folder."""
        if name == self.itself.name and _is_lesson(self.root):
            return self.itself
        if name[:1] in ("", ".") or NOT_IN_NAMES.search(name):
            return next((each for each in self.lessons() if each.name == name), None)
        folder = self.root / name
        if not (_is_lesson(folder) or name in read_record(self.root).not_current):
            return None
        # Neither a link, nor another spelling on a disk that ignores case.
        return Lesson(name, folder) if os.path.realpath(folder) == str(folder) else None

    def failed_job(self, lesson: Lesson) -> Job | None:
        """Of a lesson that a batch could not evaluate."""
        return next((each.job for each in read_record(self.root).problems if each.name == lesson.name), None)

    def new_lesson(self, wanted: str) -> Lesson:
        """A folder that did not exist, also on a disk that ignores case."""
        name = safe_name(wanted)
        taken = {folded(entry.name) for entry in self.root.iterdir()}
        taken |= {*COHORT_FILES, RECORDINGS, folded(self.itself.name)}
        taken |= set(map(folded, read_record(self.root).not_current))
        for attempt in (name if number == 1 else f"{name} ({number})" for number in count(1)):
            if folded(attempt) not in taken:
                try:
                    (self.root / attempt).mkdir()
                except FileExistsError:
                    continue
                (self.root / attempt / STAGES).mkdir()
                return Lesson(attempt, self.root / attempt)
        raise AssertionError("the numbers never end")


def _is_lesson(folder: Path) -> bool:
    return os.path.isfile(folder / "report.json") or os.path.isdir(folder / STAGES)  # noqa: PTH112, PTH113


def readable(name: str) -> str:
    """A name that is not valid text cannot go into a page or an address."""
    return os.fsencode(name).decode("utf-8", "backslashreplace")
