"""Keeps the folder's own index.html, cohort.xlsx and cohort.csv up to date, a moment after the last change."""

import logging
import threading

from mmtba.lesson.errors import one_line
from mmtba.review.library import ITSELF, Library

_QUIET_SECONDS = 3.0  # a comment is saved again and again while it is typed
_log = logging.getLogger("mmtba")


class CohortFiles:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._due: threading.Timer | None = None
        self._timing, self._writing = threading.Lock(), threading.Lock()

    def changed(self) -> None:
        with self._timing:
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
                except (
                    Exception
                ) as error:  # such as a sheet that is open in Excel; the next change tries again
                    _log.warning("mmtba: the cohort's files were not updated: %s", one_line(error))

    def write_now(self) -> None:
        with self._writing:
            self._write()

    def _write(self) -> None:
        from mmtba.report.cohort import write_cohort

        root = self._library.root
        if (root / "cohort.csv").exists() or any(each.name != ITSELF for each in self._library.lessons()):
            write_cohort(root)
