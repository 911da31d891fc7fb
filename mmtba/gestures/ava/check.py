"""What goes wrong in AVA sets without any error: offsets, clashing ids, and leaks between splits."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

from mmtba.gestures.ava.frame_files import frame_files
from mmtba.gestures.ava.metric import MIN_IOU, iou
from mmtba.gestures.ava.types import FPS, Dataset, Finding, Key, Split, has_area, people
from mmtba.lesson import InputError
from mmtba.lesson.text import person
from mmtba.media.container import probe

AVA_START = 900
_RARE_SHARE = 0.01
_SAME_BOXES = 3  # this many labelled seconds with equal boxes are no coincidence


def check_labels(dataset: Dataset) -> list[Finding]:
    found = []
    for split in dataset.splits:
        found += [*_rows(split, dataset), *_classes(split, dataset), *_proposals(split)]
    for first, second in combinations(dataset.splits, 2):
        found += _between(first, second, dataset)
    return found


def check_footage(dataset: Dataset, split: Split) -> Iterator[Finding]:
    """Reads each video's packets, and decodes none."""
    last = {label.key.video: label for label in sorted(split.kept, key=lambda label: label.key.second)}
    if last and split.posed and not split.footage:
        problem, remedy = "it comes with poses and no pixels", "Only the pose model can use it (--model pose)"
        yield Finding("note", "footage", split.file, problem, remedy)
    elif missing := [video for video in last if video not in split.footage]:
        problem = f"there is no video or folder of frames for {some(missing)}"
        remedy = "Put <id>.mp4 in videos/ or <id>/img_00001.jpg in rawframes/, or give --footage"
        yield Finding("error" if split.footage else "note", "footage", split.file, problem, remedy)
    for video, label in last.items():
        if (source := split.footage.get(video)) is None:
            continue
        try:
            length = _length(source)
        except InputError as error:
            problem = f"the footage of {video} cannot be used: {str(error).rstrip('.')}"
            yield Finding("error", "footage", split.file, problem, "Or exclude its seconds", label.line)
            continue
        if label.key.second - dataset.timestamp_start > length + 0.5:
            problem = (
                f"second {label.key.second} is past the end of {source.name}, which lasts {length:.1f} s"
            )
            remedy = f"Count seconds from the clip's start, and extract raw frames at {FPS} a second"
            if label.key.second >= AVA_START > dataset.timestamp_start:
                remedy = f"If the clips were cut as AVA's are, give --timestamp-start {AVA_START}"
            yield Finding("error", "offset", split.file, problem, remedy, label.line)


def _length(source: Path) -> float:
    if source.is_dir():
        return len(frame_files(source)) / FPS
    if (media := probe(source)).picture_stream is None:
        raise InputError(source, "it has no picture", "Give the video")
    return media.duration


def some(names: Iterable[object]) -> str:
    listed = [f"{name.video},{name.second}" if isinstance(name, Key) else str(name) for name in names]
    return "; ".join(listed[:3]) + (f" and {len(listed) - 3:,} more" if len(listed) > 3 else "")


def _rows(split: Split, dataset: Dataset) -> Iterator[Finding]:
    if not split.kept:
        yield Finding("error", "row", split.file, "it holds no label that can be used", "Add some")
    ids = {action.id for action in dataset.actions}
    seen: dict[object, int] = {}
    owners: dict[object, object] = {}
    for label in split.labels:
        key, line = label.key, label.line
        if label.action not in ids:
            problem = f"action {label.action} is not in the label map, so the row is left out"
            yield Finding("warning", "classes", split.file, problem, "Add the class, or correct the id", line)
        if key.second < dataset.timestamp_start:
            problem = f"second {key.second} is before the videos start, at {dataset.timestamp_start}"
            yield Finding("error", "offset", split.file, problem, "Give the true --timestamp-start", line)
        if (first := seen.setdefault((key, label.box, label.action), line)) != line:
            yield Finding("warning", "row", split.file, f"it repeats line {first}", "Delete it", line)
        # -1 is a tracker's "not yet known".
        if label.person >= 0 and owners.setdefault((key, label.person), label.box) != label.box:
            problem = f"person {label.person} has two boxes in this second, which count as two people"
            remedy = "Give one person's rows exactly the same corners, and others their own id"
            yield Finding("warning", "clash", split.file, problem, remedy, line)
    if 2 * sum(not has_area(label.box) for label in split.labels) > len(split.labels):
        problem = "most boxes have no area, as when YOLO's centre and size are taken for corners"
        yield Finding("error", "row", split.file, problem, "Write left, top, right, bottom")


def _classes(split: Split, dataset: Dataset) -> Iterator[Finding]:
    counts = Counter(label.action for label in split.kept)
    if counts and (absent := [action.name for action in dataset.actions if not counts[action.id]]):
        problem = f"it has no label for {some(absent)}"
        yield Finding("warning", "classes", split.file, problem, "Such a class cannot be learnt or scored")
    if rare := [a.name for a in dataset.actions if 0 < counts[a.id] < _RARE_SHARE * counts.total()]:
        problem = f"under 1% of the labels are {some(rare)}"
        yield Finding("note", "classes", split.file, problem, "Training gives rare classes more weight")


def _proposals(split: Split) -> Iterator[Finding]:
    if not split.proposals:
        return
    truth = people(split.kept)
    if missing := [key for key in truth if not len(split.proposals.get(key, ()))]:
        problem = f"there are no proposals for {some(missing)}"
        remedy = "mmaction2 then takes the whole frame or crashes; `mmtba gestures export` fills them in"
        yield Finding("warning", "proposals", split.file, problem, remedy)

    def matched(shift: int) -> float:
        """Boxes move little in a second, so the best fit is told by the sum of overlaps."""
        overlaps = (
            max((iou(box, row[:4]) for row in proposed.tolist()), default=0)
            for key, boxes in truth.items()
            if (proposed := split.proposals.get(Key(key.video, key.second + shift))) is not None
            for box in boxes
        )
        return sum(overlap for overlap in overlaps if overlap >= MIN_IOU)

    fits = {shift: matched(shift) for shift in (0, 1, -1, 2, -2, AVA_START, -AVA_START)}
    if shift := max(fits, key=lambda shift: fits[shift]):
        problem = f"the proposals fit the labels best at {shift:+d} s"
        yield Finding("warning", "offset", split.file, problem, "Count both from the same first frame")
    elif 4 * fits[0] < len(truth):
        problem = "few proposals overlap a labelled box"
        yield Finding("warning", "proposals", split.file, problem, "Check that they are this split's corners")


def _between(first: Split, second: Split, dataset: Dataset) -> Iterator[Finding]:
    def leak(what: str, names: Iterable[object]) -> Finding:
        problem = f"{first.name} holds the same {what}: {some(names)}"
        return Finding("error", "leak", second.file, problem, "Split by teacher or lesson, never by clip")

    copied = _copies(_box_marks(first), _box_marks(second))
    seen = {(label.key, label.box) for label in first.labels}
    repeated = [label.key.video for label in second.labels if (label.key, label.box) in seen]
    filmed, filmed_again = _footage_marks(first), _footage_marks(second)
    copied |= {video: video for video in repeated if filmed.get(video) == filmed_again.get(video)}
    if copied:
        yield leak("labelled boxes", copied.values())
    if refilmed := _copies(filmed, filmed_again):
        yield leak("footage", refilmed.values())
    theirs = set(first.videos)
    if clashing := [video for video in second.videos if video in theirs and video not in copied | refilmed]:
        problem = f"{first.name} uses the same video ids, with other labels: {some(clashing)}"
        remedy = "If these are other videos, keep each split's in its own folder; if the same, they leak"
        yield Finding("warning", "clash", second.file, problem, remedy)
    trained, tested = (
        {person(name): name for video in split.videos if (name := dataset.teachers.get(video))}
        for split in (first, second)
    )
    if both := trained.keys() & tested.keys():
        yield leak("teachers", sorted(trained[name] for name in both))


def _copies(first: dict[str, object], second: dict[str, object]) -> dict[str, str]:
    """The second split's videos that bear the mark of one in the first, each with how to name it."""
    originals = {mark: video for video, mark in first.items()}
    return {
        video: video if first.get(video) == mark else f"{video} as {originals[mark]}"
        for video, mark in second.items()
        if mark in originals
    }


def _box_marks(split: Split) -> dict[str, object]:
    """Only boxes that move are a mark: a fixed box may serve many videos."""
    rows = defaultdict(set)
    for label in split.labels:
        rows[label.key.video].add((label.key.second, label.box, label.action))
    return {
        video: frozenset(own) for video, own in rows.items() if len({row[1] for row in own}) >= _SAME_BOXES
    }


def _footage_marks(split: Split) -> dict[str, object]:
    return {video: _digest(source) for video, source in split.footage.items()}


def _digest(source: Path) -> object:
    """Of the size and three samples, so that hours of video take no longer than a clip."""
    try:
        names = frame_files(source) if source.is_dir() else ()
        files = [source / name for name in names[:: max(len(names) // 3, 1)]] or [source]
        digest = hashlib.sha256()
        for file in files:
            size = file.stat().st_size
            with file.open("rb") as data:
                for place in (0, size // 3, 2 * size // 3):
                    data.seek(place)
                    digest.update(b"%d" % size + data.read(1 << 16))
    except (OSError, InputError):  # check_footage names it
        return source
    return digest.digest()
