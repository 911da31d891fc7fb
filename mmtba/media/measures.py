"""What is known of a run's recordings. Finding it out reads each file through, so it is saved."""

from pathlib import Path

from mmtba.lesson import Media
from mmtba.lesson.store import Store, contents_digest


def identity(path: Path) -> tuple[int, ...]:
    """While this stays, so do the file's bytes."""
    stat = path.stat()
    return stat.st_dev, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


class Measures:
    """Writes nothing until `save`, as a file that is refused must leave no folder behind."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._new: dict[object, Media] = {}

    def __call__(self, path: Path, track: int | None = None) -> Media:
        key = identity(path), track, contents_digest(Path(__file__).parent)
        if known := self._new.get(key) or (self._store and self._store.saved("media", key, Media)):
            return known
        from mmtba.media.container import measure  # FFmpeg loads only when it is needed

        return self._new.setdefault(key, measure(path, track))

    def save(self) -> None:
        while self._store and self._new:
            key, media = self._new.popitem()
            self._store.save("media", key, Media, media)
