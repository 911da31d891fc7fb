"""Which of a folder's recordings are parts of one lesson. Only a name or a camcorder's split joins them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mmtba.batch.matching import Matcher
from mmtba.batch.scanning import Found
from mmtba.media.part_names import are_one_lesson, in_order, part_name

_SPANNING = (".mts", ".m2ts", ".ts")  # camcorders carry their clock on into the next file
_NUMBERED = re.compile(r"(.*?)(\d{1,9})\W?")
_FILE_LIMITS, _NEARLY = (1 << 31, 1 << 32), 0.87


class InParts(NamedTuple):
    whole: Found  # the first part, which stands for all
    plans: list[Found]  # named after one of its parts
    transcripts: list[Found]  # likewise, and so on that part's clock


def lessons_in_parts(files: Sequence[Found]) -> list[InParts]:
    """Parts that have a plan each, or that stand alone, are lessons of their own."""
    recordings = [file for file in files if file.role == "recording"]
    series = list(_by_name(recordings))
    named = {file for parts in series for file in parts}
    series += _by_clock([file for file in recordings if file not in named])
    own = _named_after(recordings, files) if series else {}
    lessons = []
    for parts in series:
        plans = [[file for file in own.get(part, ()) if file.role == "plan"] for part in parts]
        if sum(map(bool, plans)) < 2 and sum(part.alone for part in parts) < 2:
            whole = replace(parts[0], parts=tuple(part.path for part in parts[1:]))
            transcripts = [file for part in parts for file in own.get(part, ()) if file.role == "transcript"]
            lessons.append(InParts(whole, max(plans, key=len), transcripts))
    return lessons


def as_wholes(files: Sequence[Found], lessons: Sequence[InParts]) -> list[Found]:
    wholes = {each.whole.path: each.whole for each in lessons}
    later = {path for each in lessons for path in each.whole.parts}
    return [wholes.get(file.path, file) for file in files if file.path not in later]


def standing_alone(files: Sequence[Found], is_lesson: Callable[[Found], bool]) -> list[Found]:
    return [replace(x, alone=True) if x.role == "recording" and is_lesson(x) else x for x in files]


def _by_name(recordings: Sequence[Found]) -> Iterator[list[Found]]:
    namesakes = defaultdict(list)
    for file in recordings:
        if name := part_name(file.path.stem):
            namesakes[file.within[:-1], name.whole.casefold()].append(file)
    for group in namesakes.values():
        by_path = {file.path: file for file in group}
        if len(group) > 1 and are_one_lesson(list(by_path)):
            yield [by_path[path] for path in in_order(list(by_path))]


def _by_clock(recordings: Sequence[Found]) -> list[list[Found]]:
    """00001.MTS and 00002.MTS are as often two trainees', and a clock may run on though it was stopped."""
    runs: list[list[Found]] = []
    for one, other in numbered_on(recordings):
        if is_full(one) and runs_on(one, other):
            if not runs or runs[-1][-1] is not one:
                runs.append([one])
            runs[-1].append(other)
    return runs


def _named_after(recordings: Sequence[Found], files: Sequence[Found]) -> dict[Found, list[Found]]:
    """The plans and transcripts that would be one recording's alone, if none were joined."""
    matcher, own = Matcher([x for x in recordings if "class" not in x.name.says]), defaultdict(list)
    for file in files:
        if file.role in ("plan", "transcript"):
            match = matcher.match(file)
            is_page = file.is_picture and not match.same_name  # 张三_2.jpg is not of 张三 part 2
            if len(match.lessons) == 1 and not is_page:
                own[match.lessons[0]].append(file)
    return own


def numbered_on(files: Sequence[Found]) -> Iterator[tuple[Found, Found]]:
    """Each with the one that has the next number."""
    numbered = {
        (file.within[:-1], found[1], int(found[2])): file
        for file in files
        if (found := _NUMBERED.fullmatch(file.path.stem))
    }
    for before, after in pairwise(sorted(numbered)):
        if after == (*before[:2], before[2] + 1):
            yield numbered[before], numbered[after]


def is_full(file: Found) -> bool:
    """As large as a camera lets a file grow before it begins the next."""
    with suppress(OSError):
        size = file.size or file.path.stat().st_size
        return any(_NEARLY * limit < size <= limit for limit in _FILE_LIMITS)
    return False


def runs_on(first: Found, second: Found) -> bool:
    """In the app they have not arrived yet, and so do not."""
    if not all(file.path.suffix.lower() in _SPANNING and file.path.is_file() for file in (first, second)):
        return False
    from mmtba.media import joining

    return joining.runs_on(first.path, second.path)
