"""Archives of the whole cohort. Each is made in a process of its own, and kept only until the next."""

import secrets
import shutil
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Literal

from mmtba.lesson import Frozen, Text
from mmtba.review.background import Background
from mmtba.review.library import Library

Kind = Literal["pdf", "docx", "anonymous"]


class Made(Frozen):
    count: int
    drafts: int
    left_out: dict[str, Text | None]  # why, by name; None if all that is known is that it has no report


class Export(Background[Made]):
    def __init__(self, kind: Kind, folder: Path) -> None:
        super().__init__()
        self.kind, self.id = kind, secrets.token_hex(8)
        self.path = folder / f"{self.id}.zip"


class Exports:
    def __init__(self, library: Library) -> None:
        self._root, self._folder = library.root, library.state / "exports"
        self._lock = threading.RLock()
        self._pool = ThreadPoolExecutor(1)
        self.latest: Export | None = None
        self.clear()

    def start(self, kind: Kind, only_signed: bool) -> Export:
        with self._lock:
            self.clear()
            export = self.latest = Export(kind, self._folder)
            export.start(self._pool, partial(_make, self._root, kind, only_signed, export.path))
            return export

    def clear(self) -> None:
        with self._lock:
            if self.latest:
                self.latest.end()
            self.latest = None
            shutil.rmtree(self._folder, ignore_errors=True)


def _make(root: Path, kind: Kind, only_signed: bool, target: Path, progress: Callable[[float], None]) -> Made:
    from mmtba.report.anonymous import export_anonymous
    from mmtba.report.handback import hand_back_zip

    if kind == "anonymous":
        exported = export_anonymous(root, target, only_signed=only_signed, on_progress=progress)
        return Made(count=exported.lessons, drafts=0, left_out=dict.fromkeys(exported.left_out))
    outcome = hand_back_zip(root, [kind], target, only_signed, progress)
    left_out = {each.name: each.why for each in outcome.failures}
    return Made(count=len(outcome.written), drafts=outcome.drafts, left_out=left_out)
