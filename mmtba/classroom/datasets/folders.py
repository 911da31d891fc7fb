"""A folder for each class: of pictures, as in SCB-Dataset, or of clips, as in EduNet.

A split, `teacher` or `students` may be a folder above or below the class's. Any other folder below it is
taken for a room or a recording.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mmtba.classroom.datasets.names import class_name, papers_name, split_named, subject_named
from mmtba.classroom.datasets.types import Findings, Kind, Labelled
from mmtba.lesson.classes import Family
from mmtba.lesson.files import shown_file_name

_FAMILIES: dict[Kind, tuple[Family, ...]] = {"frames": ("teacher", "students"), "clips": ("edunet",)}


@dataclass(frozen=True)
class _Place:
    label: str  # as spelled
    families: tuple[Family, ...]  # those that it may be of
    source: str | None


def read_folders(root: Path, files: Sequence[Path], kind: Kind, findings: Findings) -> list[Labelled]:
    by_folder: dict[Path, list[Path]] = defaultdict(list)
    for file in files:
        by_folder[file.parent].append(file)
    names = {
        folder: [shown_file_name(name) for name in folder.relative_to(root).parts if not split_named(name)]
        for folder in by_folder
    }
    wrapping = _wrapping([each for each in names.values() if each])
    places = {
        folder: _place([root.name, *each], wrapping + 1, _FAMILIES[kind]) for folder, each in names.items()
    }
    certain = {place.families[0] for place in places.values() if place and len(place.families) == 1}
    examples = []
    for folder, place in places.items():
        left_out = f"{len(by_folder[folder]):,} files in {shown_file_name(str(folder))} were left out"
        if place is None:
            findings.notes.append(f"{left_out}: they are in no class's folder.")
            continue
        families = [family for family in place.families if family in certain] or place.families[-1:]
        if len(families) > 1:
            findings.notes.append(
                f"{left_out}: put the folder under teacher/ or students/, to say whose it is."
            )
            continue
        split = next(filter(None, map(split_named, reversed(folder.relative_to(root.parent).parts))), None)
        label = class_name(families[0], place.label)
        examples += [Labelled(file, families[0], label, split, place.source) for file in by_folder[folder]]
    return examples


def _wrapping(paths: list[list[str]]) -> int:
    """How many folders around everything an archive added."""
    depth = 0
    while paths and all(len(path) > depth + 1 and path[depth] == paths[0][depth] for path in paths):
        depth += 1
    return depth


def _place(names: list[str], first: int, families: tuple[Family, ...]) -> _Place | None:
    """`names` start with the set's own folder, and those before `first` are around all its classes."""
    known = [index for index, name in enumerate(names) if any(papers_name(each, name) for each in families)]
    own = [index for index in range(first, len(names)) if not _only_a_subject(names, index)]
    if (at := next((index for index in known if index or len(names) == 1), own[0] if own else None)) is None:
        return None
    label = names[at]
    subject = next(filter(None, map(subject_named, reversed(names[:at]))), None)
    possible = tuple(family for family in families if papers_name(family, label)) or families
    if subject is not None and subject in possible:
        possible = (subject,)
    elif "teacher" in possible and papers_name("teacher", label) not in (None, "others"):
        possible = ("teacher",)  # as "answer" and "blackboard-writing" are, by themselves
    below = [name for name in names[at + 1 :] if name != label]
    return _Place(label, possible, below[0] if below else None)


def _only_a_subject(names: list[str], index: int) -> bool:
    return subject_named(names[index]) is not None and index < len(names) - 1
