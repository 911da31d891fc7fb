"""What `mmtba batch` leaves in its output folder, besides the reports."""

from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import ValidationError

from mmtba.lesson.base import Frozen, Text
from mmtba.lesson.errors import InputError
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest

PRIVATE = ".mmtba-batch"  # in the output folder: the record, locks, and marks of deleted lessons
RECORD = f"{PRIVATE}/record.json"
_ORIGIN = ".mmtba-batch.json"  # in a lesson's folder


class Problem(Frozen):
    """A lesson that has no current report, or a file that belongs to no lesson."""

    # waiting: the run has not reached it, or was stopped first. unpaired: a file, and no lesson.
    kind: Literal["failed", "ambiguous", "waiting", "unpaired"]
    name: str  # the lesson's folder in the output folder, which may not exist; for `unpaired`, the file
    files: tuple[str, ...]  # from the input folder, with /
    why: Text
    trainee: str | None = None
    attempt: int | None = None
    job: Job | None = None  # of a failed lesson, to try it again


class BatchRecord(Frozen):
    format_version: Literal[1] = 1
    problems: tuple[Problem, ...] = ()

    @property
    def not_current(self) -> frozenset[str]:
        """Folders whose report, if there is one, is not of the lesson's present files."""
        return frozenset(problem.name for problem in self.problems if problem.kind != "unpaired")


class Origin(Frozen):
    """Whose a lesson's folder is, and what its report was made from. All but the paths are digests."""

    format_version: Literal[1] = 1
    source: str  # as a file: URI, which can hold any name
    within: str  # its path from the input folder
    sample: str  # of its size and both ends, to know it again after a move
    in_parts: bool = False  # then `source` is the first
    inputs: str | None = None  # the files and options of the report that is there
    perceived: str | None = None  # what its saved speech and vision stages depend on
    finished: str | None = None  # those, the code and the folder, if no stage failed

    def deletion_mark(self, output: Path) -> Path:
        """It holds no name, and a new recording under the old name is a new lesson."""
        return output / PRIVATE / "deleted" / digest(self.within, self.sample)


def read_record(output: Path) -> BatchRecord:
    """Empty where no batch has run."""
    path = output / RECORD
    try:
        return BatchRecord.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return BatchRecord()
    except ValidationError as error:
        problem = "this is not a batch's record, or it is from a newer mmtba"
        raise InputError(path, problem, "Upgrade mmtba, or move the file away") from error


def write_record(output: Path, record: BatchRecord) -> None:
    with _record_lock(output):
        write_text(output / RECORD, record.model_dump_json(indent=1))


def read_origin(folder: Path) -> Origin | None:
    try:
        return Origin.model_validate_json((folder / _ORIGIN).read_bytes())
    except (OSError, ValidationError):
        return None


def write_origin(folder: Path, origin: Origin) -> None:
    write_text(folder / _ORIGIN, origin.model_dump_json())


def note_deleted(folder: Path) -> None:
    """Call this before removing a lesson's folder, so that the next batch does not make it again."""
    if origin := read_origin(folder):
        write_text(origin.deletion_mark(folder.parent), "")
    drop_problem(folder)


def drop_problem(folder: Path) -> None:
    """For a lesson that was deleted, or evaluated outside a batch."""
    output = folder.parent
    if folder.name in read_record(output).not_current:
        with _record_lock(output):
            others = tuple(each for each in read_record(output).problems if each.name != folder.name)
            write_record(output, BatchRecord(problems=others))


def _record_lock(output: Path) -> FileLock:
    (output / PRIVATE).mkdir(parents=True, exist_ok=True)
    return FileLock(output / PRIVATE / "record.lock", is_singleton=True)
