"""The lessons of a cohort's folder. A summary is made once, and again when its report or review changes."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from stat import S_ISLNK
from typing import Literal

from pydantic import ValidationError

from mmtba import __version__
from mmtba.lesson import Frozen, InputError, Language, Text, reviewed
from mmtba.lesson.batch import Problem, read_origin, read_record
from mmtba.lesson.errors import one_line
from mmtba.lesson.files import shown_file_name, write_text
from mmtba.lesson.review import REVIEW_FILE
from mmtba.lesson.store import contents_digest, digest
from mmtba.report.cohort.summary import LessonSummary, summarise
from mmtba.report.reviews import open_reviewed

PRIVATE = ".mmtba-cohort"  # a cache, in the cohort's folder
_LINK = "link"
_SUMMARIES = f"{PRIVATE}/summaries.json"
_CODE = (
    *(Path(__file__).with_name(name) for name in ("summary.py", "indicators.py", "alike.py")),
    Path(reviewed.__file__),
)


@dataclass(frozen=True)
class Cohort:
    name: str
    lessons: tuple[LessonSummary, ...]  # by folder
    problems: tuple[Problem, ...]  # the batch's, and reports that cannot be read
    stamp: str  # changes whenever any of that does

    @property
    def language(self) -> Language:
        """That of most reports."""
        counts = Counter(lesson.report_language for lesson in self.lessons)
        return "zh" if counts["zh"] > counts["en"] else "en"


class _Cached(Frozen):
    stamp: str
    summary: LessonSummary


class _Cache(Frozen):
    format_version: Literal[1] = 1
    code: str
    lessons: tuple[_Cached, ...] = ()


def is_cohort(given: Path) -> bool:
    """As against one lesson's folder, its report.json or its page."""
    return given.is_dir() and not (given / "report.json").exists()


def read_cohort(folder: Path) -> Cohort:
    record, before = read_record(folder), _read_cache(folder)
    known = {each.summary.folder: each for each in before.lessons}
    left_out, problems, lessons = record.not_current, list(record.problems), []
    for name, stamp in _stamps(folder):
        if name in left_out:
            continue
        cached = known.get(name)
        try:
            if cached is None or cached.stamp != stamp:
                cached = _Cached(stamp=stamp, summary=_summary(folder, name, stamp))
            lessons.append(cached)
        except (InputError, OSError) as error:
            why = shown_file_name(one_line(error).replace(f"{folder}{os.sep}", ""))
            problems.append(
                Problem(kind="failed", name=shown_file_name(name), files=(), why=Text(en=why, zh=why))
            )
    stamps = [(each.summary.folder, each.stamp) for each in lessons]
    if stamps != [(each.summary.folder, each.stamp) for each in before.lessons]:
        with suppress(OSError):  # a folder that may only be read is slower, and no worse
            write_text(
                folder / _SUMMARIES, _Cache(code=before.code, lessons=tuple(lessons)).model_dump_json()
            )
    return Cohort(
        name=shown_file_name(folder.resolve().name),
        lessons=tuple(each.summary for each in lessons),
        problems=tuple(problems),
        stamp=digest(before.code, stamps, [each.model_dump(exclude={"job"}) for each in problems]),
    )


def _summary(folder: Path, name: str, stamp: str) -> LessonSummary:
    if name != shown_file_name(name):
        raise InputError(name, "the folder's name is not valid text", "Rename it")
    if _LINK in stamp:
        raise InputError(name, "its report is a link, which may lead out of the cohort", "Put a copy here")
    return summarise(open_reviewed(folder / name), name, read_origin(folder / name))


def _read_cache(folder: Path) -> _Cache:
    code = digest(__version__, contents_digest(*_CODE))
    with suppress(OSError, ValidationError):
        if (cache := _Cache.model_validate_json((folder / _SUMMARIES).read_bytes())).code == code:
            return cache
    return _Cache(code=code)


def _stamps(folder: Path) -> Iterator[tuple[str, str]]:
    """Taken before the files are read, so that one replaced meanwhile is read again the next time."""
    for lesson in sorted(folder.iterdir(), key=lambda path: path.name):
        if not lesson.name.startswith(".") and (report := _stamp(lesson / "report.json")):
            yield lesson.name, _LINK if lesson.is_symlink() else f"{report} {_stamp(lesson / REVIEW_FILE)}"


def _stamp(path: Path) -> str:
    try:
        status = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError:
        return "unreadable"
    return _LINK if S_ISLNK(status.st_mode) else f"{status.st_ino}-{status.st_size}-{status.st_mtime_ns}"
