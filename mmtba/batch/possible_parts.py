"""Marks the lessons that are graded alone, though each may be only a part of one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mmtba.batch.lessons import Lesson
from mmtba.batch.names import identifies, names_someone, read_name
from mmtba.batch.parts import is_full, numbered_on, runs_on
from mmtba.batch.scanning import Found
from mmtba.media.part_names import lacks_a_part, part_name

_BY_CAMERA = re.compile(r"[A-Z]{0,4}_?\d{4,5}", re.IGNORECASE)
_MOST_UNMARKED = 4  # more files under one name are a cohort's


def with_possible_parts_noted(lessons: Sequence[Lesson], sources: Sequence[Found]) -> list[Lesson]:
    recorded = {source: x for x, source in zip(lessons, sources, strict=True) if source.role == "recording"}
    doubted = {*_of_one_trainee(recorded), *_of_one_camera(list(recorded))}
    doubted |= {source for source in recorded if lacks_a_part(source.paths)}
    return [
        replace(lesson, job=replace(lesson.job, may_be_part=True)) if source in doubted else lesson
        for lesson, source in zip(lessons, sources, strict=True)
    ]


def _of_one_trainee(lessons: dict[Found, Lesson]) -> Iterator[Found]:
    """张三-1 and 张三-2, or two of a camera's files in 张三/, may as well be two attempts."""
    groups = defaultdict(list)
    for source, lesson in lessons.items():
        if (whose := _without_count(source)) and not lesson.job.attempt:
            groups[source.within[:-1], whose].append(source)
    for group in groups.values():
        if 1 < len(group) <= _MOST_UNMARKED and not all(lessons[source].job.plan for source in group):
            yield from group


def _of_one_camera(recordings: Sequence[Found]) -> Iterator[Found]:
    """Either sign of a split, where a join takes both."""
    for one, other in numbered_on(recordings):
        is_cut_off = _BY_CAMERA.fullmatch(one.stem) and is_full(one)
        if not one.parts and (is_cut_off or runs_on(one, other)):
            yield from (one, other)


def _without_count(source: Found) -> str | None:
    name = read_name(marked.whole if (marked := part_name(source.stem)) else source.stem)
    if name.generic or (marked and marked.by_camera):
        return "/" if source.within[:-1] and names_someone(source.within[-2]) else None
    whose = "".join(name.parts if identifies(name.parts[-1]) else name.parts[:-1])
    return whose if len(whose) > 1 and names_someone(whose) else None
