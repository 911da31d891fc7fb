"""SCB's boxes in two real classrooms, each by a head trained on the other. --ship makes the shipped head.

The pupils' boxes are ClaBehavior's own. The teacher's are model-labelled.
"""

import argparse
import inspect
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from pupils_intervals import ap50_interval
from teacher_in_class import outcome, stills

from mmtba.classroom.boxes import BoxClass, Sight, describing, fitting, found, head, shipped, targets
from mmtba.classroom.boxes.finder import PupilFinder
from mmtba.classroom.boxes.viewing import open_eyes
from mmtba.classroom.datasets.coco import read_coco
from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.types import Box, BoxImage
from mmtba.classroom.metrics import ClassScore, overlaps, score_boxes
from mmtba.classroom.training.cache import Arrays, Cache
from mmtba.classroom.training.card import LEAST_EXAMPLES, Card, ClassCard, HeldOut
from mmtba.classroom.training.model_file import TRAINED_ON, built_on, write_model
from mmtba.lesson.classes import BOX_CLASSES
from mmtba.lesson.store import file_digest
from mmtba.models.settings import load_settings

CLASSES = (*BOX_CLASSES, found.LOOK_UP, found.TEACHER, found.BLACKBOARD, found.SCREEN)
CACHE = Cache(Path(tempfile.gettempdir(), "mmtba-pupils"))
VISION = load_settings("cpu").vision
MANY_HANDS, HEAD_DOWN = 3, (found.READ, found.WRITE, found.BOW_THE_HEAD)
LEAST_F1 = 0.25  # under this, the best threshold is noise, and 0.5 stays
LEAST_THRESHOLD = 0.3  # a head that has seen both rooms is bolder than one that has seen one
LEAST_FOR_HANDS = 0.4  # lower, it counts chins on hands, which would flatter a lesson
FIGURES = ("precision", "recall", "f1", "chance", "ap50", "ap50_95")


@dataclass(frozen=True)
class Trial:
    """One room, as the other room's head saw it."""

    room: str
    images: Sequence[BoxImage]
    sights: Sequence[Sight]

    def boxes(self) -> list[list[Box]]:
        return [[Box(box.label, box.xyxy, box.score) for box in sight.found] for sight in self.sights]

    def score(self, kind: BoxClass) -> ClassScore | None:
        if not any(box.label == kind.name for image in self.images for box in image.boxes):
            return None
        return score_boxes(self.images, self.boxes(), [kind.name], kind.threshold).classes[0]


@cache
def rooms(data: Path) -> dict[str, list[BoxImage]]:
    teachers = {still.path: still for still in stills(data)}

    def with_teacher(image: BoxImage) -> BoxImage:
        if (still := teachers[image.path]).state == "part":
            return image
        box = () if still.box is None else (Box(found.TEACHER, tuple(still.box.tolist())),)
        return replace(image, boxes=image.boxes + box, known=image.known | {found.TEACHER})

    return {
        path.stem: list(map(with_teacher, read_coco(path))) for path in sorted(data.glob("pupils/*.json"))
    }


def key(image: BoxImage) -> object:
    return file_digest(image.path), describing.VERSION, repr(describing.PREFIXES)


def described(image: BoxImage) -> Arrays:
    return CACHE.reuse(key(image), lambda: describing.describe(open_eyes(VISION), read_image(image.path)))


def fitted(images: Sequence[BoxImage]) -> Arrays:
    code = [inspect.getsource(module) for module in (fitting, head, targets)]
    name = code, [(key(image), repr(image.boxes)) for image in images]
    return CACHE.reuse(name, lambda: fitting.fit(map(described, images), images, CLASSES))


@cache
def trials(data: Path, quick: bool, classes: tuple[BoxClass, ...]) -> list[Trial]:
    made = []
    for room, images in rooms(data).items():
        others = [image for other, listed in rooms(data).items() if other != room for image in listed]
        finder = PupilFinder(classes, fitted(others), VISION, quick)
        made.append(Trial(room, images, [finder.sight_of(described(image)) for image in images]))
    return made


@cache
def thresholds(data: Path) -> tuple[BoxClass, ...]:
    """Those of the best F1 over both rooms, at a report's quick look."""
    seen = trials(data, True, tuple(BoxClass(name=name) for name in CLASSES))
    images = [image for trial in seen for image in trial.images]
    boxes = [each for trial in seen for each in trial.boxes()]
    best = {}
    for name in {box.label for image in images for box in image.boxes}:
        scores = score_boxes(images, boxes, [name])
        if scores.classes[0].f1 >= LEAST_F1:
            best[name] = max(round(scores.threshold, 2), LEAST_THRESHOLD)
    best[found.HAND_RAISING] = max(best[found.HAND_RAISING], LEAST_FOR_HANDS)
    return tuple(BoxClass(name=name, threshold=best.get(name, 0.5)) for name in CLASSES)


@dataclass(frozen=True)
class Classes:
    classes: tuple[BoxClass, ...]


def sights_across_rooms(data: Path, quick: bool) -> dict[tuple[str, str], Sight | Classes]:
    """By room and file name. Under ("classes", room) are the classes that they were counted by."""
    sights = {}
    for trial in trials(data, quick, thresholds(data)):
        sights["classes", trial.room] = Classes(thresholds(data))
        sights |= {(trial.room, i.path.name): s for i, s in zip(trial.images, trial.sights, strict=True)}
    return sights


def count_errors(counts: np.ndarray, true: np.ndarray) -> str:
    return f"{abs(counts - true).mean():.2f} ({abs(np.median(true) - true).mean():.2f})"


def report(trial: Trial, classes: Sequence[BoxClass], data: Path) -> None:
    pairs = list(zip(trial.images, trial.sights, strict=True))
    columns = "labels  AP50 (95% interval) 50-95 chance least     P     R  count error (best constant)"
    print(f"  class          {columns}")
    for kind in classes:
        if row := trial.score(kind):
            true = np.array([sum(box.label == kind.name for box in image.boxes) for image, _ in pairs])
            counts = np.array([sum(one.doing == kind.name for one in sight.people) for _, sight in pairs])
            if kind.name == found.DISCUSS:  # labelled by the group
                counts = np.array([len(sight.counted(kind)) for _, sight in pairs])
            low, high = ap50_interval(trial.images, trial.boxes(), kind.name)
            start = f"  {kind.name:14} {row.labels:6} {row.ap50:5.2f} ({low:.2f} to {high:.2f})"
            figures = (row.ap50_95, row.chance, kind.threshold, row.precision, row.recall)
            errors = count_errors(counts, true)
            print(start, *(f"{each:5.2f}" for each in figures), "", errors)
            if kind.name == found.HAND_RAISING:
                many, said = true >= MANY_HANDS, counts >= MANY_HANDS
                hands = (
                    f"{(many & said).sum()} of {many.sum()} frames found, and {(said & ~many).sum()} false"
                )
    print(f"  {MANY_HANDS} or more hands: {hands}")
    true = np.array([sum(box.label in HEAD_DOWN for box in image.boxes) for image, _ in pairs])
    counts = np.array([sum(one.doing in HEAD_DOWN for one in sight.people) for _, sight in pairs])
    print(f"  Heads down, of any of the three classes: count error {count_errors(counts, true)}")
    met = [
        overlaps([Box("", box.xyxy) for box in sight.found], [label]).max(initial=0) >= 0.5
        for image, sight in pairs
        for label in image.boxes
        if label.label not in (found.DISCUSS, found.TEACHER)
    ]
    people = np.median([len(sight.people) for sight in trial.sights])
    print(
        f"  Pupils with a box of some class: {np.mean(met):.0%} of {len(met)}. People a frame: {people:.0f}"
    )
    teachers = {still.path: still for still in stills(data) if still.state != "part"}
    picks = [
        outcome(teachers[image.path], next((p.xyxy for p in sight.people if p.doing == found.TEACHER), None))
        for image, sight in pairs
        if image.path in teachers
    ]
    print("  Frames by", {each: picks.count(each) for each in sorted(set(picks))})


def write_head(data: Path, names: Sequence[str], path: Path) -> None:
    """The card's figures are the quick look's, in the worse of the rooms with enough labels."""
    images = [image for name in names for image in rooms(data)[name]]
    seen, cards = trials(data, True, thresholds(data)), []
    for kind in thresholds(data):
        rows = [row for trial in seen if (row := trial.score(kind)) and row.labels >= LEAST_EXAMPLES]
        worse = min(rows, key=lambda row: row.ap50, default=None)
        held = worse and HeldOut(
            examples=worse.labels, scenes=1, **{name: getattr(worse, name) for name in FIGURES}
        )
        count = sum(box.label == kind.name for image in images for box in image.boxes)
        cards.append(
            ClassCard(family="box", name=kind.name, trained_on=count, threshold=kind.threshold, held_out=held)
        )
    base = built_on(shipped.weights_needed(VISION))
    card = Card(kind="boxes", data="ClaBehavior", split="sources", classes=tuple(cards), built_on=base)
    digests = np.array([list(bytes.fromhex(file_digest(image.path))) for image in images], np.uint8)
    write_model(path, card, fitted(images) | {TRAINED_ON: digests})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument(
        "--ship", action="store_true", help=f"train on both rooms, and write {shipped.PATH.name}"
    )
    parser.add_argument("--heads", type=Path, help="a folder for each room's own head, to give to `detect`")
    given = parser.parse_args()
    for quick in (False, True):
        for trial in trials(given.data, quick, thresholds(given.data)):
            print(f"{trial.room}, {len(trial.images)} frames, {'quick' if quick else 'thorough'}")
            report(trial, thresholds(given.data), given.data)
    if given.ship:
        write_head(given.data, list(rooms(given.data)), shipped.PATH)
    for room in rooms(given.data) if given.heads else ():
        write_head(given.data, [room], given.heads / f"{room}.safetensors")


if __name__ == "__main__":
    main()
