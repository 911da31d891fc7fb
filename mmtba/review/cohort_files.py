"""The served folder as a cohort, and its index.html, cohort.xlsx and cohort.csv."""

import logging
import threading
from dataclasses import replace

from mmtba.lesson import InputError, Text
from mmtba.lesson.batch import Problem
from mmtba.lesson.errors import one_line
from mmtba.report.cohort import Cohort, read_cohort, write_cohort
from mmtba.report.cohort.summary import summarise
from mmtba.report.reviews import open_reviewed
from mmtba.review.library import Library

_QUIET_SECONDS = 3.0  # a comment is saved again and again while it is typed
_reading = threading.Lock()  # one thread reads new reports, and the others find them in the cache
_log = logging.getLogger("mmtba")


def cohort_of(library: Library) -> Cohort:
    """With the served folder's own report if it has one."""
    with _reading:
        cohort = read_cohort(library.root)
    lessons = list(cohort.lessons)
    problems = cohort.problems
    if library.itself.has_report:
        try:
            lessons.insert(0, summarise(open_reviewed(library.root), library.itself.name))
        except InputError as error:
            why = Text(en=str(error), zh=str(error))
            problems += (Problem(kind="failed", name=library.itself.name, files=(), why=why),)
    return replace(cohort, lessons=tuple(lessons), problems=problems)


class CohortFiles:
    """Rewrites them a moment after the last change."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.changes = 0
        self._due: threading.Timer | None = None
        self._timing, self._writing = threading.Lock(), threading.Lock()

    def changed(self) -> None:
        with self._timing:
            self.changes += 1
            if self._due:
                self._due.cancel()
            self._due = threading.Timer(_QUIET_SECONDS, self.flush)
            self._due.start()

    def flush(self) -> None:
        with self._writing:
            with self._timing:
                due, self._due = self._due, None
            if due:
                due.cancel()
                try:
                    self._write()
                except Exception as error:
                    _log.warning("mmtba: the cohort's files were not updated: %s", one_line(error))

    def write_now(self) -> None:
        self.changed()
        self.flush()

    def _write(self) -> None:
        """One report's folder gets none."""
        root = self._library.root
        if (root / "cohort.csv").exists() or any(each.folder != root for each in self._library.lessons()):
            cohort_of(self._library)
            for warning in write_cohort(root):
                _log.warning("mmtba: %s", warning)
