"""A folder of files that are written again and again, and that a person may have edited in between."""

import hashlib
from contextlib import suppress
from pathlib import Path

from mmtba.lesson.files import replacing


class Written:
    """Knows its own files by their digests. It keeps those as empty files, so that no record holds a name."""

    def __init__(self, folder: Path, marks: Path) -> None:
        self.folder, self._marks = folder, marks

    def is_foreign(self, name: str) -> bool:
        """A file of this name is there, and it is not as it was written."""
        mark = self._present_mark(name)
        return mark is not None and not mark.exists()

    def put(self, name: str, data: bytes) -> None:
        """The new mark comes first and the old one goes last, so a kill at any point leaves the file ours."""
        old, new = self._present_mark(name), self._mark(name, data)
        self._marks.mkdir(parents=True, exist_ok=True)
        new.touch()
        if old == new:
            return
        with replacing(self.folder / name) as scratch:
            scratch.write_bytes(data)
        if old:
            old.unlink(missing_ok=True)

    def _present_mark(self, name: str) -> Path | None:
        with suppress(FileNotFoundError):
            return self._mark(name, (self.folder / name).read_bytes())
        return None

    def _mark(self, name: str, data: bytes) -> Path:
        return self._marks / hashlib.sha256(name.encode("utf-8", "replace") + data).hexdigest()[:24]
