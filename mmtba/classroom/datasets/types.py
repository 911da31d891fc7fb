"""What every layout is read into."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mmtba.lesson import InputError, Xyxy
from mmtba.lesson.classes import Family

Kind = Literal["boxes", "frames", "clips"]
Split = Literal["train", "val", "test"]


@dataclass(frozen=True)
class Box:
    label: str
    xyxy: Xyxy  # pixels of the upright picture
    score: float = 1.0
    crowd: bool = False  # COCO's mark for a region of many: what is found in it is neither right nor wrong


@dataclass(frozen=True)
class BoxImage:
    path: Path
    width: int
    height: int
    boxes: tuple[Box, ...]
    known: frozenset[str]  # the classes that were looked for. Any other may be there without a box
    split: Split | None = None
    source: str | None = None  # the room or recording, where the layout tells


@dataclass(frozen=True)
class Labelled:
    """A whole picture, or a clip, of one class."""

    path: Path
    family: Family
    label: str
    split: Split | None = None
    source: str | None = None


Example = BoxImage | Labelled


@dataclass(frozen=True)
class Dataset:
    name: str  # without folders, since it goes into a model's card
    kind: Kind
    examples: tuple[Example, ...]


class BadFiles(InputError):
    def __init__(self, dataset: str, errors: list[InputError]) -> None:
        problem = f"{len(errors):,} of its files or entries cannot be used"
        super().__init__(dataset, problem, "Correct them, or give --skip-bad to go on without them")
        self.errors = errors


@dataclass
class Findings:
    """What reading a set turned up. It goes on past a bad file, so that one run names them all."""

    skip_bad: bool = False
    errors: list[InputError] = field(default_factory=list)  # each cost an example
    notes: list[str] = field(default_factory=list)

    def settle(self, dataset: str) -> None:
        """Before each slow step: the errors so far stop the run, or become a note."""
        errors, self.errors = self.errors, []
        if errors and not self.skip_bad:
            raise BadFiles(dataset, errors)
        if errors:
            self.notes.append(f"{len(errors):,} bad files or entries were left out. The first: {errors[0]}")


def labels_of(example: Example) -> list[tuple[Family, str]]:
    if isinstance(example, Labelled):
        return [(example.family, example.label)]
    return [("box", box.label) for box in example.boxes if not box.crowd]


def stretched(xyxy: Xyxy, across: float, down: float) -> Xyxy:
    return xyxy[0] * across, xyxy[1] * down, xyxy[2] * across, xyxy[3] * down
