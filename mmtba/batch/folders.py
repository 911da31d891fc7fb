"""Which folder each lesson's report goes in. It keeps its name as files are added, and is never another's."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mmtba.batch.lessons import Lesson, shown
from mmtba.batch.scanning import RECORDINGS, Found
from mmtba.batch.stamps import sample
from mmtba.lesson.batch import Origin, read_origin
from mmtba.lesson.file_names import folded, safe_name
from mmtba.lesson.files import shown_file_name
from mmtba.media.part_names import part_name
from mmtba.report.cohort.writing import FILES as COHORT_FILES
from mmtba.report.folder import COPIES, STAGES
from mmtba.report.kept import KEPT


class Place(NamedTuple):
    name: str
    before: str | None  # the folder that it has now, which differs if its file was renamed


def origins_in(output: Path) -> dict[str, Origin]:
    names = os.listdir(output) if output.is_dir() else []  # noqa: PTH208 (only names are wanted)
    return {name: origin for name in sorted(names) if (origin := read_origin(output / name))}


def had_a_folder(origins: Mapping[str, Origin], folder: Path) -> Callable[[Found], bool]:
    """Whether an earlier batch made a lesson of a file alone, under its present name."""
    single = [origin for origin in origins.values() if not origin.in_parts]
    uris, samples = {each.source for each in single}, {each.within: each.sample for each in single}

    def had(file: Found) -> bool:
        within = shown(file.path, folder)
        return within in samples and (file.path.as_uri() in uris or samples[within] == sample(file.path))

    return had


def name_folders(
    lessons: Sequence[Lesson], folder: Path, output: Path, origins: Mapping[str, Origin]
) -> list[Place]:
    """The source's stem. Namesakes get their subfolders in front, except one that already has the name."""
    before = _earlier(lessons, folder, origins)
    names = {
        place: name
        for place, name in before.items()
        if PurePosixPath(origins[name].within).stem == shown_file_name(lessons[place].job.source.stem)
        or folded(name) == folded(safe_name(lessons[place].stem))
        or _whole_of(origins[name]) == _of_transcript(folder, lessons[place].job.source)
    }
    taken = {folded(name) for name in (*COHORT_FILES, *origins)}
    present = {folded(path.name): path for path in output.glob("*")}
    stems = Counter(folded(safe_name(lesson.stem)) for lesson in lessons)
    alone = [stems[folded(safe_name(lesson.stem))] == 1 for lesson in lessons]
    for place in sorted(range(len(lessons)), key=lambda place: not alone[place]):
        source = lessons[place].job.source
        for name in () if place in names else _choices(lessons[place], folder, alone[place]):
            there = present.get(folded(name))
            if folded(name) not in taken and (there is None or may_take(there, source)):
                names[place] = there.name if there else name
                taken.add(folded(name))
                break
    return [Place(names[place], before.get(place)) for place in range(len(lessons))]


def may_take(folder: Path, source: Path) -> bool:
    """If it is empty, or `evaluate` or the web app made it of this very file."""
    if not folder.is_dir() or folder.is_symlink():
        return not os.path.lexists(folder)
    if all(path.name == STAGES or path.suffix == ".part" for path in folder.iterdir()):
        return True
    # A transcript must not take the place of a recording, which may be the only copy.
    copies = list(folder.glob(COPIES)) or folder.glob(f"{KEPT}/*/*")
    return sample(source) in filter(None, map(sample, copies))


def _earlier(lessons: Sequence[Lesson], folder: Path, origins: Mapping[str, Origin]) -> dict[int, str]:
    """Each test is tried on all lessons before the next, which is weaker."""
    tests: list[tuple[Callable[[Origin], object], Callable[[Path], object]]] = [
        (lambda origin: origin.source, Path.as_uri),
        # Saved again in another format, or given its video at last.
        (lambda origin: origin.source.rpartition(".")[0], lambda path: path.as_uri().rpartition(".")[0]),
        # Its parts were cleared away, and its transcript stays.
        (lambda origin: _is_gone(origin, folder) and _whole_of(origin), partial(_of_transcript, folder)),
        # The cohort's folder was moved or copied.
        (lambda origin: (origin.within, origin.sample), lambda path: (shown(path, folder), sample(path))),
        # The file was moved, or renamed.
        (lambda origin: origin.sample if _is_gone(origin, folder) else None, sample),
    ]
    names: dict[int, str] = {}
    free = dict(origins)
    for of_origin, of_file in tests:
        known = defaultdict(list)
        for name, origin in free.items():
            known[of_origin(origin)].append(name)
        for place, lesson in enumerate(lessons if any(known) else ()):
            sources = () if place in names else filter(None, (*lesson.job.sources, lesson.job.transcript))
            fitting = (name for path in sources for name in known.get(of_file(path), ()) if name in free)
            if name_before := next(fitting, None):
                names[place] = name_before
                del free[name_before]
    return names


def _whole_of(origin: Origin) -> PurePosixPath | None:
    path = PurePosixPath(origin.within)
    return path.parent / name.whole if origin.in_parts and (name := part_name(path.stem)) else None


def _of_transcript(folder: Path, path: Path) -> PurePosixPath:
    """As `_whole_of` gives it. A recording keeps its suffix, since it would take the joined one's place."""
    within = PurePosixPath(shown(path, folder))
    return within if path.suffix.lower() in RECORDINGS else within.parent / within.stem


def _is_gone(origin: Origin, folder: Path) -> bool:
    path = folder / origin.within
    return origin.source == path.as_uri() and not path.exists()


def _choices(lesson: Lesson, folder: Path, alone: bool) -> Iterator[str]:
    source = lesson.job.source
    above = source.parent.relative_to(folder).parts if source.is_relative_to(folder) else ()
    long = safe_name("-".join((*above, lesson.stem)))
    if alone:
        yield safe_name(lesson.stem)
    yield long
    yield from (f"{long}-{number}" for number in count(2))
