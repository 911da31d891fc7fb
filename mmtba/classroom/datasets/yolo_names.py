"""What YOLO's class numbers stand for: `names` in a YAML, or the lines of classes.txt."""

import re
from collections.abc import Iterable
from pathlib import Path

from mmtba.classroom.datasets.names import class_name
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, read_text, read_yaml

YAML_SUFFIXES = (".yaml", ".yml")
MAX_CLASSES = 2000
_LEVELS_UP = 2  # an archive may add a folder level
_REMEDY = "List its classes in order, as in `names: [hand-raising, read, write]`"


def numbered(names: object, source: Path) -> dict[int, str]:
    """From a list, or from a mapping by number."""
    pairs = list(
        enumerate(names) if isinstance(names, list) else names.items() if isinstance(names, dict) else ()
    )
    if any(isinstance(name, bool) for _, name in pairs):
        raise InputError(
            source, "YAML takes a name such as no, on or off for true or false", "Put it in quotes"
        )
    sound = all(
        re.fullmatch(r"\d{1,9}", str(key)) and isinstance(name, str | int) and str(name).strip()
        for key, name in pairs
    )
    if not sound or not 0 < len(pairs) <= MAX_CLASSES:
        raise InputError(source, f"`names` is not a list of 1 to {MAX_CLASSES:,} names", _REMEDY)
    return {int(key): class_name("box", str(name)) for key, name in pairs}


def names_in(file: Path) -> dict[int, str] | None:
    """None for a YAML of another kind, such as a training run's settings."""
    if file.suffix.lower() not in YAML_SUFFIXES:
        return numbered(read_text(file, MEGABYTE).strip().split("\n"), file)
    data = read_yaml(file)
    entries = {str(key).lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    if "names" not in entries:
        return None
    names = numbered(entries["names"], file)
    if str(count := entries.get("nc", len(names))) != str(len(names)):
        raise InputError(file, f"`nc` is {count}, but it has {len(names)} names", "Correct one of them")
    return names


def names_among(folder: Path, wanted: Iterable[str]) -> dict[int, str] | None:
    """From the folder's YAML. If it has several that differ, the one with a wanted stem counts."""
    files = sorted(f for f in folder.iterdir() if f.suffix.lower() in YAML_SUFFIXES and f.name[0] != ".")
    stems = [stem.lower() for stem in wanted]
    own = [file for file in files if file.stem.lower() in stems]
    # SCB's archives add -2 to some folders.
    near = [file for file in files if any(stem.startswith(file.stem.lower()) for stem in stems)]
    for chosen in (own, near, files):
        found = {file: names for file in chosen if (names := names_in(file))}
        if len({tuple(names.items()) for names in found.values()}) > 1:
            problem = f"{' and '.join(file.name for file in list(found)[:2])} name different classes"
            raise InputError(folder, problem, f"Call the right one {stems[0]}.yaml")
        if found:
            return next(iter(found.values()))
    return None


def part_names(part: Path, yaml: Path | None) -> dict[int, str]:
    if yaml and (names := names_in(yaml)):
        return names
    folders = [part, *part.parents[:_LEVELS_UP]]
    near = (file for pattern in ("", "*/", "*/*/") for file in part.glob(f"{pattern}[Cc][Ll]*"))
    listed = sorted(file for file in near if file.name.lower() == "classes.txt")
    for level, folder in enumerate(folders):
        # Above the part, a YAML may be that of another part, whose numbers mean other classes.
        inner = [inside.name for inside in folders[: level + 1]]
        if (not level or _holds_one_part(folder) or _has_yaml_for(folder, inner[:-1])) and (
            names := names_among(folder, inner[:-1] or inner)
        ):
            return names
        if listed and (names := names_in(listed[0])):
            return names
    raise InputError(part, "no YAML names this part's classes", f"Add data.yaml here. {_REMEDY}")


def _holds_one_part(folder: Path) -> bool:
    patterns = ("*/labels", "*/*/labels")
    parts = {labels.relative_to(folder).parts[0] for pattern in patterns for labels in folder.glob(pattern)}
    return len(parts) <= 1


def _has_yaml_for(folder: Path, names: list[str]) -> bool:
    stems = [file.stem.lower() for file in folder.iterdir() if file.suffix.lower() in YAML_SUFFIXES]
    return any(name.lower().startswith(stem) for name in names for stem in stems)
