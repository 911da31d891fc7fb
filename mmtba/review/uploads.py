"""Files from the browser. Each streams to disk once, and is then moved into its lesson."""

import hashlib
import os
import secrets
import shutil
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from anyio.to_thread import run_sync

from mmtba.lesson.file_names import safe_name
from mmtba.lesson.files import MEGABYTE, write_text
from mmtba.lesson.revised import UPLOADED
from mmtba.report.folder import copy_name
from mmtba.review.library import Lesson, Library
from mmtba.review.problems import Problem

GIGABYTE = 1024 * MEGABYTE
MAX_UPLOAD_BYTES = 32 * GIGABYTE
_SPARE_BYTES = 300 * MEGABYTE  # for the report and its saved stages
_UNCLAIMED_SECONDS = 6 * 3600


@dataclass
class Upload:
    path: Path
    size: int
    touched: float = field(default_factory=time.monotonic)
    started: bool = False
    digest: str | None = None  # once it is whole; as `file_digest` gives it


class Uploads:
    def __init__(self, library: Library) -> None:
        self._library, self._folder = library, library.state / "uploads"
        self._by_id: dict[str, Upload] = {}
        self.clear()

    def clear(self) -> None:
        """Of what a closed tab or a crash left behind."""
        shutil.rmtree(self._folder, ignore_errors=True)

    def announce(self, name: str, size: int) -> str:
        """Refuses before any byte is sent, as a browser cannot read an answer while it sends."""
        for id, old in list(self._by_id.items()):
            if time.monotonic() > old.touched + _UNCLAIMED_SECONDS:
                self.discard(id)
        given = PureWindowsPath(name)  # which knows both separators
        name = safe_name(given.stem) + (given.suffix and f".{safe_name(given.suffix[1:13])}")
        if size == 0:
            raise Problem("empty", name=name)
        if size > MAX_UPLOAD_BYTES:
            raise Problem("too_large", 413, name=name, limit=MAX_UPLOAD_BYTES // GIGABYTE)
        coming = sum(each.size for each in list(self._by_id.values()) if each.started and not each.digest)
        if (lacking := size + coming + _SPARE_BYTES - shutil.disk_usage(self._library.root).free) > 0:
            raise Problem("no_room", 507, name=name, lacking=f"{lacking / GIGABYTE + 0.05:.1f}")
        id = secrets.token_hex(12)
        self._by_id[id] = Upload(self._folder / id / name, size)
        return id

    async def receive(self, id: str, chunks: AsyncIterator[bytes]) -> None:
        if (upload := self.announced(id)).started:
            raise Problem("upload_gone", 404)
        upload.started = True
        contents, received, held = hashlib.sha256(), 0, bytearray()
        try:
            upload.path.parent.mkdir(parents=True)
            with upload.path.open("wb") as file:

                def write() -> None:
                    file.write(held)
                    contents.update(held)
                    held.clear()

                async for chunk in chunks:
                    held += chunk
                    if (received := received + len(chunk)) > upload.size:
                        break
                    if len(held) >= MEGABYTE:
                        await run_sync(write)
                if received != upload.size:
                    raise Problem("upload_broken", name=upload.path.name)
                write()
                file.flush()
                await run_sync(os.fsync, file.fileno())
        except BaseException:
            self._by_id.pop(id, None)  # a request to discard it may have come before its folder was made
            shutil.rmtree(upload.path.parent, ignore_errors=True)
            raise
        upload.digest, upload.touched = contents.hexdigest()[:24], time.monotonic()

    def announced(self, id: str) -> Upload:
        if upload := self._by_id.get(id):
            return upload
        raise Problem("upload_gone", 404)

    def whole(self, id: str) -> Upload:
        if (upload := self.announced(id)).digest is None:
            raise Problem("upload_gone", 404)
        return upload

    def discard(self, id: str) -> None:
        if upload := self._by_id.pop(id, None):
            shutil.rmtree(upload.path.parent, ignore_errors=True)

    def as_recording(self, id: str, lesson: Lesson) -> Path:
        """Lessons with the same recording share its bytes."""
        upload = self.whole(id)
        place = copy_name(upload.path, str(upload.digest))
        target = lesson.folder / place
        write_text(lesson.folder / UPLOADED / target.name, "")
        target.parent.mkdir(exist_ok=True)
        sharing = (other for other in self._library.lessons() if (other.folder / place).exists())
        twin = next(filter(None, (other.file(place) for other in sharing)), None)
        if twin and twin.stat().st_size == upload.size:
            with suppress(OSError):  # not every disk has links
                target.hardlink_to(twin)
        return self._moved(id, target)

    def as_document(self, id: str, lesson: Lesson) -> Path:
        """It lies there until a run has kept its own copy."""
        return self._moved(id, lesson.folder / UPLOADED / id / self.whole(id).path.name)

    def as_rubric(self, id: str) -> Path:
        """It serves many lessons, so it stays when one is deleted."""
        upload = self.whole(id)
        return self._moved(id, self._library.state / "rubrics" / str(upload.digest) / upload.path.name)

    def _moved(self, id: str, target: Path) -> Path:
        target.parent.mkdir(parents=True, exist_ok=True)
        upload = self.whole(id)
        if not (target.exists() and target.stat().st_size == upload.size):  # a copy may have been cut short
            upload.path.replace(target)
        self.discard(id)
        return target
