"""Which files of a set are one picture twice, or come from one room or recording."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from mmtba.classroom.datasets.clips import first_picture
from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.names import papers_name, split_named
from mmtba.classroom.datasets.types import Dataset, Example, Findings, Kind, Labelled
from mmtba.classroom.training.cache import Arrays, Cache, each_file
from mmtba.lesson import InputError
from mmtba.lesson.files import require_file, shown_file_name
from mmtba.lesson.store import file_digest
from mmtba.models.child import Progress
from mmtba.models.devices import core_count

Indices = NDArray[np.int64]

_THUMBNAIL = 32, 18
# Levels of 255. A smaller, poorer JPEG of a frame differed by 2 at most, and two frames of a room by 20.
_SAME_PICTURE = 5
# Correlation of the thumbnails' detail. Different rooms reached 0.51; one camera's pictures are near 0.85.
SAME_SCENE = 0.65
_ROWS = 256  # compared at once
_NUMBERED = re.compile(r"(.*?)[\s_.(-]*(?:frame|clip|img|part)?[\s_.(-]*\d+\)?(?:_(?:jpe?g|png)\.rf\.\w+)?")
_ANY_FILE = re.compile(r"(?:img|image|frame|pic|picture|photo|screenshot|clip|video|vid|mvi|dsc)?s?")


@dataclass(frozen=True)
class Print:
    digest: str  # of the file's bytes
    thumbnail: NDArray[np.uint8]  # of a clip's first picture


def fingerprinted(
    dataset: Dataset, cache: Cache, findings: Findings, progress: Progress
) -> tuple[Dataset, list[Print]]:
    """The set without its damaged files, and the print of each that is left."""
    examples = dataset.examples
    prints = each_file(
        lambda index: _fingerprint(examples[index].path, dataset.kind, cache),
        range(len(examples)),
        findings,
        progress,
        core_count(),
    )
    findings.settle(dataset.name)
    if not prints:
        raise InputError(dataset.name, "none of its files can be read", "Copy or unpack it again")
    return replace(dataset, examples=tuple(examples[index] for index in prints)), list(prints.values())


def _fingerprint(path: Path, kind: Kind, cache: Cache) -> Print:
    def take() -> Arrays:
        rgb = first_picture(path) if kind == "clips" else read_image(path, at_least=4 * _THUMBNAIL[0])
        thumbnail = cv2.resize(rgb, _THUMBNAIL, interpolation=cv2.INTER_AREA)
        return {"digest": np.frombuffer(bytes.fromhex(file_digest(path)), np.uint8), "thumbnail": thumbnail}

    require_file(path)
    arrays = cache.reuse((shown_file_name(str(path)), path.stat().st_size, path.stat().st_mtime_ns), take)
    return Print(arrays["digest"].tobytes().hex(), arrays["thumbnail"])


def copies(prints: Sequence[Print], of: Sequence[Print], kind: Kind) -> NDArray[np.bool_]:
    """Which of `prints` are among the others: byte for byte, or as a picture that was saved again."""
    digests = {each.digest for each in of}
    same = np.array([each.digest in digests for each in prints], bool)
    if kind == "clips" or not of:  # two clips may start alike and go on differently
        return same
    others = _levels(of)
    halves = (others**2).sum(1) / 2
    for start in range(0, len(prints), _ROWS):
        rows = _levels(prints[start : start + _ROWS])
        nearest = others[(rows @ others.T - halves).argmax(1)]
        same[start : start + _ROWS] |= np.abs(rows - nearest).max(1) <= _SAME_PICTURE
    return same


def _levels(prints: Sequence[Print]) -> NDArray[np.float32]:
    return np.array([each.thumbnail.ravel() for each in prints], np.float32) - 128


def named_sources(examples: Sequence[Example]) -> list[str | None]:
    """From the layout, or else from a name such as lesson3_0042.jpg. None where nothing tells."""
    stems = [_NUMBERED.fullmatch(example.path.stem.lower()) for example in examples]
    prefixes = [stem[1] if stem else None for stem in stems]
    counts, classes = Counter(prefixes), defaultdict(set)
    by_class: dict[object, set[str | None]] = defaultdict(set)
    for example, prefix in zip(examples, prefixes, strict=True):
        label = (example.family, example.label) if isinstance(example, Labelled) else None
        classes[prefix].add(label)
        by_class[label].add(prefix)

    def tells(prefix: str) -> bool:
        """As HandRaise_005.mp4 does not, nor a prefix that nearly every file has."""
        label, *more = classes[prefix]
        of_class = label and not more and (by_class[label] == {prefix} or papers_name(label[0], prefix))
        return not (of_class or split_named(prefix) or counts[prefix] > 0.9 * len(examples))

    telling = {prefix for prefix in counts if prefix and tells(prefix)}
    laid_out = len({example.source for example in examples}) > 1
    sources = [
        example.source if laid_out and example.source else prefix if prefix in telling else None
        for example, prefix in zip(examples, prefixes, strict=True)
    ]
    return [source if source and not _ANY_FILE.fullmatch(source) else None for source in sources]


def scenes(prints: Sequence[Print], sources: Sequence[str | None], alike: float = SAME_SCENE) -> Indices:
    """A number for each file. Files share one if they have one source, or look like one room."""
    groups = np.arange(len(prints))
    for keys in (sources, [each.digest for each in prints]):
        first: dict[str, int] = {}
        firsts = [first.setdefault(key, index) if key else index for index, key in enumerate(keys)]
        groups = _joined(groups, np.arange(len(prints)), np.array(firsts))
    details = np.array([_detail(each.thumbnail) for each in prints])
    for start in range(0, len(prints), _ROWS):
        end = start + _ROWS
        apart = groups[start:end, None] != groups[:end]
        rows, columns = np.nonzero(apart & (details[start:end] @ details[:end].T > alike))
        groups = _joined(groups, rows + start, columns)
    return np.unique(groups, return_inverse=True)[1]


def familiar(prints: Sequence[Print], among: Sequence[Print]) -> NDArray[np.bool_]:
    """Which look like one of the others. Unlike `scenes`, it follows no chain of likenesses."""
    others, digests = np.array([_detail(each.thumbnail) for each in among]), {each.digest for each in among}
    found = np.array([each.digest in digests for each in prints], bool)
    for start in range(0, len(prints) if among else 0, _ROWS):
        rows = np.array([_detail(each.thumbnail) for each in prints[start : start + _ROWS]])
        found[start : start + _ROWS] |= (rows @ others.T).max(1) > SAME_SCENE
    return found


def _detail(thumbnail: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Without the broad light and shade, which most rooms share."""
    grey = cv2.cvtColor(thumbnail, cv2.COLOR_RGB2GRAY).astype(np.float32)
    detail = (grey - cv2.blur(grey, (7, 7))).ravel()
    detail -= detail.mean()
    return detail / (np.linalg.norm(detail) + 1)


def _joined(groups: Indices, these: Indices, those: Indices) -> Indices:
    links = coo_array((np.ones(len(these), bool), (groups[these], groups[those])), shape=(len(groups),) * 2)
    return connected_components(links, directed=False)[1][groups]
