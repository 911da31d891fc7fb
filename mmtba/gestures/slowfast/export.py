"""A dataset, config and checkpoint as mmaction2 1.2 reads them."""

import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from mmtba.gestures.ava.folder import write_dataset
from mmtba.gestures.ava.types import FPS, Dataset, Key, Split, has_area, people
from mmtba.gestures.slowfast.batches import MAX_ZOOM
from mmtba.gestures.slowfast.checkpoint import write_model
from mmtba.gestures.slowfast.export_config import config_text
from mmtba.gestures.slowfast.footage import Rgb, read_pictures
from mmtba.gestures.slowfast.model import Model, Preprocessing
from mmtba.gestures.slowfast.network import Architecture
from mmtba.lesson import InputError
from mmtba.lesson.files import write_text
from mmtba.media.ahead import map_ahead
from mmtba.models.devices import core_count

_SECONDS_AFTER = 2  # a window reaches just over a second past its key frame


def export(
    dataset: Dataset,
    folder: Path,
    model: Model | None,
    architecture: Architecture,
    progress: Callable[[float], None] = lambda done: None,
) -> None:
    """The folder appears whole or not at all. Splits without footage get their labels only."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(folder, "it exists already", "Name a new or empty folder")
    preprocessing = model.preprocessing if model else Preprocessing()
    dataset = _for_mmaction2(dataset)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        made = Path(scratch, "export")
        write_dataset(made, dataset)
        ends = {
            label.key.video: (split.footage.get(label.key.video), label.key.second + _SECONDS_AFTER)
            for split in dataset.splits
            for label in sorted(split.kept, key=lambda label: label.key.second)
        }
        for done, (video, (source, end)) in enumerate(ends.items(), 1):
            if source:
                side = round(MAX_ZOOM * preprocessing.short_side)
                _extract(source, made / "rawframes" / video, FPS * (end - dataset.timestamp_start), side)
            progress(done / len(ends))
        last = max(end for _, end in ends.values())
        write_text(
            made / "config.py", config_text(dataset, last, architecture, preprocessing, model is not None)
        )
        if model:
            write_model(made / "checkpoint.pth", model)
        if folder.exists():  # it may be the folder that the user's shell is in
            for path in made.iterdir():
                path.rename(folder / path.name)
        else:
            made.rename(folder)


def _for_mmaction2(dataset: Dataset) -> Dataset:
    """All frames share one folder there, so ids that two splits use get the split's name in front."""
    clash = any(count > 1 for count in Counter(v for split in dataset.splits for v in split.videos).values())
    ids = {action.id for action in dataset.actions}
    splits = []
    teachers: dict[str, str] = {}
    for split in dataset.splits:
        prefix = f"{split.name}_" if clash else ""
        splits.append(_renamed(_complete(split, ids), prefix))
        teachers |= {
            prefix + video: dataset.teachers[video] for video in split.videos if video in dataset.teachers
        }
    return replace(dataset, splits=tuple(splits), teachers=teachers)


def _complete(split: Split, ids: set[int]) -> Split:
    """Excluded labels go, or mmaction2 counts them as missed. True boxes fill in for missing proposals."""
    labels = tuple(
        {(r.key, r.box, r.action): r for r in split.kept if has_area(r.box) and r.action in ids}.values()
    )
    if not labels:
        raise InputError(split.file, "it holds no label that can be used", "Run `mmtba gestures check`")
    proposals = {key: np.array([(*box, 1.0) for box in boxes]) for key, boxes in people(labels).items()}
    proposals |= {key: boxes for key, boxes in split.proposals.items() if len(boxes)}
    return replace(split, labels=labels, proposals=proposals)


def _renamed(split: Split, prefix: str) -> Split:
    def renamed(key: Key) -> Key:
        return Key(prefix + key.video, key.second)

    return replace(
        split,
        labels=tuple(replace(label, key=renamed(label.key)) for label in split.labels),
        excluded=frozenset(map(renamed, split.excluded)),
        reviewed=frozenset(map(renamed, split.reviewed)),
        proposals={renamed(key): boxes for key, boxes in split.proposals.items()},
        footage={prefix + video: source for video, source in split.footage.items()},
    )


def _extract(source: Path, folder: Path, count: int, short_side: int) -> None:
    """One timestamp_end serves all videos, so a short one's last picture is repeated as far as is read."""
    folder.mkdir(parents=True)

    def write(numbered: tuple[int, Rgb]) -> None:
        _, data = cv2.imencode(".jpg", cv2.cvtColor(numbered[1], cv2.COLOR_RGB2BGR))
        (folder / f"img_{numbered[0]:05d}.jpg").write_bytes(data.tobytes())

    threads = min(core_count(), 8)
    for _ in map_ahead(
        write, enumerate(read_pictures(source, range(count), short_side, threads), 1), threads
    ):
        pass
