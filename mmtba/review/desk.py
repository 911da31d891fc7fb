"""The parts that live as long as the app, and what they tell each other."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from mmtba.batch.worker import Worker
from mmtba.lesson import InputError, Recording, Report
from mmtba.lesson.job import Job
from mmtba.report.originals import recording_in
from mmtba.report.saved import read_report
from mmtba.review.cohort_files import CohortFiles, cohort_of
from mmtba.review.exports import Exports
from mmtba.review.library import Lesson, Library
from mmtba.review.options import NO_OPTIONS
from mmtba.review.playback import Playback
from mmtba.review.queue import Queue
from mmtba.review.uploads import Uploads

Camera = Literal["main", "class"]
_CHECK_SECONDS = 300
_log = logging.getLogger("mmtba")


class Desk:
    def __init__(self, root: Path, options: Job = NO_OPTIONS, worker: Callable[[], Worker] = Worker) -> None:
        """`options` are those of `mmtba evaluate`, for new lessons."""
        self.library = Library(root)
        self.options = options
        self.uploads = Uploads(self.library)
        self.playback = Playback()
        self.exports = Exports(self.library)
        self.cohort_files = CohortFiles(self.library)
        self.queue = Queue(self.library, self._evaluated, worker)
        # A reader that crashes on an upload must not take the app with it.
        self.checker = Worker(patience=_CHECK_SECONDS, idle_seconds=_CHECK_SECONDS)
        self._looked_at: set[tuple[str, int]] = set()
        self.catching_up = threading.Thread(target=self._catch_up, daemon=True)
        self._open = False

    def __enter__(self) -> Self:
        self._open = True
        self.queue.__enter__()
        self.changed()
        self.catching_up.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._open = False
        self.catching_up.join()
        self.queue.__exit__()
        self.playback.stop()
        self.exports.clear()
        self.checker.close()
        self.uploads.clear()
        self.cohort_files.flush()

    def changed(self) -> None:
        """After any edit, signature or new report."""
        self.cohort_files.changed()

    def _evaluated(self, lesson: Lesson) -> None:
        self.changed()
        self.make_ahead(lesson.name)

    def make_ahead(self, name: str) -> None:
        """Starts on the playable copies that the lesson will need, once for each of its reports."""
        lesson = self.library.find(name)
        report = lesson and lesson.file("report.json")
        if report and (seen := (name, report.stat().st_mtime_ns)) not in self._looked_at:
            self._looked_at.add(seen)
            threading.Thread(target=self._make_ahead, args=[lesson], daemon=True).start()

    def _make_ahead(self, lesson: Lesson) -> None:
        try:
            files = (each.file for each in recordings(read_report(lesson.folder)).values())
            paths = [recording_in(lesson.folder, file) for file in files]
            if self._open:
                self.playback.make_ahead(lesson.folder, list(filter(None, paths)))
        except Exception:  # it comes again, and is told, when the lesson is opened
            _log.debug("no copy is made ahead for %s", lesson.name, exc_info=True)

    def _catch_up(self) -> None:
        """On corrections that were saved just before a crash, or by another program."""
        with suppress(InputError, OSError):
            for each in cohort_of(self.library).lessons:
                lesson = self.library.find(each.folder) if each.outdated and self._open else None
                if lesson and lesson.name not in self.queue.places():
                    self.queue.recompute(lesson)


def recordings(report: Report) -> dict[Camera, Recording]:
    both: dict[Camera, Recording | None] = {
        "main": report.recording,
        "class": report.class_recording,
    }
    return {camera: recording for camera, recording in both.items() if recording}
