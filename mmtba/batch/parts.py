"""Which of a folder's recordings are parts of one lesson. Only a name or a clock that says so joins them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from mmtba.batch.lessons import Lesson, Pairing
from mmtba.batch.names import identifies, names_someone, read_name
from mmtba.batch.scanning import Found
from mmtba.media.part_names import are_one_lesson, in_order, lacks_a_part, part_name

_SPANNING = (".mts", ".m2ts", ".ts")  # camcorders carry their clock on into the next file
_NUMBERED = re.compile(r"(.*?)(\d{1,9})\W?")
_BY_CAMERA = re.compile(r"[A-Z]{0,4}_?\d{4,5}", re.IGNORECASE)
_FILE_LIMITS, _NEARLY = (1 << 31, 1 << 32), 0.87
_MOST_UNMARKED = 4  # more files under one name are a cohort's

_Marked = dict[tuple[tuple[str, ...], str, str], list[Found]]


def with_parts(files: Sequence[Found]) -> list[Found]:
    """The first part of each such lesson stands for all. Parts with a plan each are lessons of their own."""
    marked = _marked(files)
    series = [
        group
        for (folder, whole, role), group in marked.items()
        if role == "recording" and len(marked.get((folder, whole, "plan"), ())) < 2
    ]
    changed: dict[Path, Found | None] = {}
    for group in (*_by_name(series), *_by_clock(files)):
        if len(group) > 1 and not any(file.path in changed for file in group):
            changed |= dict.fromkeys(file.path for file in group)
            changed[group[0].path] = replace(group[0], parts=tuple(file.path for file in group[1:]))
    return [kept for file in files if (kept := changed.get(file.path, file))]


def transcripts_of_parts(files: Sequence[Found]) -> dict[Found, list[Found]]:
    """Of the lessons that `with_parts` has joined. Each is on its own part's clock."""
    marked = _marked(files)
    keys = ((file, _key(file)) for file in files if file.parts)
    return {file: own for file, key in keys if key and (own := marked.get((*key, "transcript")))}


def _key(file: Found) -> tuple[tuple[str, ...], str] | None:
    name = part_name(file.path.stem)
    if name is None:
        return None
    whole = read_name(name.whole)
    return file.within[:-1], f"{whole.key}|{whole.attempt}|{whole.copy}|{'class' in whole.says}"


def _marked(files: Sequence[Found]) -> _Marked:
    marked: _Marked = defaultdict(list)
    for file in files:
        if not file.is_picture and (key := _key(file)):
            marked[*key, file.role].append(file)
    return marked


def _by_name(series: list[list[Found]]) -> Iterator[list[Found]]:
    for group in series:
        by_path = {file.path: file for file in group}
        if are_one_lesson(list(by_path)):
            yield [by_path[path] for path in in_order(list(by_path))]


def _by_clock(files: Sequence[Found]) -> list[list[Found]]:
    """00001.MTS and 00002.MTS are as often two trainees' as one lesson's."""
    runs: list[list[Found]] = []
    for one, other in _numbered_on([file for file in files if file.path.suffix.lower() in _SPANNING]):
        if _runs_on(one.path, other.path):
            if not runs or runs[-1][-1] is not one:
                runs.append([one])
            runs[-1].append(other)
    return runs


def _numbered_on(files: Sequence[Found]) -> Iterator[tuple[Found, Found]]:
    """Each with the one that has the next number."""
    numbered = {
        (file.within[:-1], found[1], int(found[2])): file
        for file in files
        if (found := _NUMBERED.fullmatch(file.path.stem))
    }
    for before, after in pairwise(sorted(numbered)):
        if after == (*before[:2], before[2] + 1):
            yield numbered[before], numbered[after]


def _is_full(file: Found) -> bool:
    """As large as a camera lets a file grow before it begins the next."""
    with suppress(OSError):
        size = file.size or file.path.stat().st_size
        return not file.parts and any(_NEARLY * limit < size <= limit for limit in _FILE_LIMITS)
    return False


def _runs_on(first: Path, second: Path) -> bool:
    if not (first.is_file() and second.is_file()):  # in the app they have not arrived yet
        return False
    from mmtba.media.joining import runs_on

    return runs_on(first, second)


def with_possible_parts_noted(lessons: Sequence[Lesson], sources: Sequence[Found]) -> list[Lesson]:
    """张三-1 and 张三-2, or two of a camera's files in 张三/, may as well be two attempts."""
    groups = defaultdict(list)
    for lesson, source in zip(lessons, sources, strict=True):
        if source.role == "recording" and (whose := _without_count(source)) and not lesson.job.attempt:
            groups[source.within[:-1], whose].append(lesson)
    doubted = {
        lesson.job.source
        for group in groups.values()
        if 1 < len(group) <= _MOST_UNMARKED and not all(each.job.plan for each in group)
        for lesson in group
    }
    of_cameras = [each for each in sources if each.role == "recording" and _BY_CAMERA.fullmatch(each.stem)]
    doubted |= {file.path for pair in _numbered_on(of_cameras) if _is_full(pair[0]) for file in pair}
    return [
        replace(lesson, job=replace(lesson.job, may_be_part=True))
        if lesson.job.source in doubted or (source.role == "recording" and lacks_a_part(source.paths))
        else lesson
        for lesson, source in zip(lessons, sources, strict=True)
    ]


def _without_count(source: Found) -> str | None:
    name = read_name(marked.whole if (marked := part_name(source.stem)) else source.stem)
    if name.generic or (marked and marked.by_camera):
        return "/" if source.within[:-1] and names_someone(source.within[-2]) else None
    whose = "".join(name.parts if identifies(name.parts[-1]) else name.parts[:-1])
    return whose if len(whose) > 1 and names_someone(whose) else None


def with_unlisted_parts(pairing: Pairing, files: Sequence[Found]) -> Pairing:
    """A roster may name only the first part. One that lists the others too has made lessons of them."""
    unused = {file.path for file in pairing.unpaired}
    later = {file.path: file.parts for file in with_parts(files) if unused.issuperset(file.parts)}
    lessons = tuple(
        replace(each, job=replace(each.job, parts=each.job.parts or later.get(each.job.source, ())))
        for each in pairing.lessons
    )
    used = {path for lesson in lessons for path in lesson.job.parts}
    return replace(
        pairing, lessons=lessons, unpaired=tuple(x for x in pairing.unpaired if x.path not in used)
    )
