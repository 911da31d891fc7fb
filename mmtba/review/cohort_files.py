"""Rewrites the folder's index.html, cohort.xlsx and cohort.csv a moment after the last change."""

import logging
import threading

from mmtba.lesson.errors import one_line
from mmtba.report.cohort import write_cohort
from mmtba.review.library import Library

_QUIET_SECONDS = 3.0  # a comment is saved again and again while it is typed
_log = logging.getLogger("mmtba")


class CohortFiles:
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
            for warning in write_cohort(root):
                _log.warning("mmtba: %s", warning)
