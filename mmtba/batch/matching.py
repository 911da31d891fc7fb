"""Which lessons a plan or transcript may belong to, by its name and its folder."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, islice

from mmtba.batch.names import Name, identifies, is_student_number, read_name
from mmtba.batch.scanning import Found
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.text import plain

Folder = tuple[str, ...]
_MOST_PARTS = 8  # of a name, whose subsets are looked up
_MOST_COMPARED = 200  # a name that so many lessons hold is nobody's


@dataclass(frozen=True)
class Match:
    lessons: tuple[Found, ...] = ()  # more than one is an ambiguity
    same_name: bool = False  # which outranks a part of the name, or a shared folder


def stem_of(file: Found) -> str:
    return plain(shown_file_name(file.stem)).strip()


def _name_below(file: Found, depth: int) -> Name:
    """With the names of its folders in front, from that depth on."""
    return reduce(Name.after, map(read_name, reversed(file.within[depth:-1])), file.name)


class _Index:
    """The lessons in and below one folder, by name."""

    def __init__(self, lessons: Iterable[Found], depth: int) -> None:
        self._names = {lesson: _name_below(lesson, depth) for lesson in lessons}
        self._by_key: dict[str, list[Found]] = defaultdict(list)
        self._by_parts: dict[frozenset[str], list[Found]] = defaultdict(list)
        self._by_part: dict[str, set[Found]] = defaultdict(set)
        for lesson, name in self._names.items():
            self._by_key[name.key].append(lesson)
            self._by_parts[frozenset(name.parts)].append(lesson)
            for part in name.parts:
                self._by_part[part].add(lesson)

    def find(self, file: Found, name: Name) -> Match:
        same = self._by_key.get(name.key, [])
        if exact := [lesson for lesson in same if stem_of(lesson) == stem_of(file)]:
            return Match(tuple(exact), same_name=True)
        same = [lesson for lesson in same if lesson.name.copy == name.copy] or same
        if file.is_picture and name.parts and not identifies(name.parts[-1]):  # it may be the page's number
            same = same + self._by_key.get(Name(name.parts[:-1]).key, [])
        if same:
            return Match(tuple(same), same_name=True)
        alike = self._within(name) + self._around(name) or self._by_number(name)
        if file.role != "plan":  # 张三_2.srt is another lesson than 张三.mp4
            numbers = {part for part in name.parts if not identifies(part)}
            alike = [lesson for lesson in alike if numbers <= set(self._names[lesson].parts)]
        return Match(tuple(dict.fromkeys(alike)))

    def _within(self, name: Name) -> list[Found]:
        """张三.mp4 for 张三_一次函数_教案.docx."""
        parts = list(dict.fromkeys(name.parts))[:_MOST_PARTS]
        subsets = (frozenset(some) for size in range(len(parts)) for some in combinations(parts, size + 1))
        known = [s for s in subsets if s in self._by_parts and (any(map(identifies, s)) or s == {parts[0]})]
        return [
            lesson for s in known if not any(s < other for other in known) for lesson in self._by_parts[s]
        ]

    def _around(self, name: Name) -> list[Found]:
        """2021001_张三.mp4 for 张三教案.docx, and 07_张三.mp4 for 07_教案.docx."""
        if not name.parts:
            return []
        holders = sorted((self._by_part.get(part, set()) for part in name.parts), key=len)
        found = list(islice(holders[0].intersection(*holders[1:]), _MOST_COMPARED))
        if any(map(identifies, name.parts)) or len(found) == _MOST_COMPARED:
            return found
        return [lesson for lesson in found if lesson.name.parts[: len(name.parts)] == name.parts]

    def _by_number(self, name: Name) -> list[Found]:
        """A number that several lessons share may be the class's."""
        numbers = set(filter(is_student_number, name.parts))
        holders = [each for number in sorted(numbers) if len(each := self._by_part.get(number, set())) == 1]
        return [lesson for each in holders for lesson in each if numbers <= set(self._names[lesson].parts)]


class Matcher:
    def __init__(self, lessons: Sequence[Found]) -> None:
        self._below: dict[Folder, list[Found]] = defaultdict(list)
        self._by_own_name: dict[str, list[Found]] = defaultdict(list)
        self._indexes: dict[Folder, _Index] = {}
        for lesson in lessons:
            self._by_own_name[lesson.name.key].append(lesson)
            for depth in range(len(lesson.within)):
                self._below[lesson.within[:depth]].append(lesson)

    def match(self, file: Found) -> Match:
        """The nearest folder that holds a fitting lesson decides."""
        upwards = (file.within[:depth] for depth in reversed(range(len(file.within))))
        homes = [folder for folder in upwards if folder in self._below]
        for home in homes:
            if home not in self._indexes:
                self._indexes[home] = _Index(self._below[home], len(home))
            found = self._indexes[home].find(file, _name_below(file, len(home)))
            if not found.lessons and home == homes[0]:
                found = self._by_folder(file, home)
            if found.lessons:
                return found
        return self._in_a_folder_apart(file)

    def _by_folder(self, file: Found, home: Folder) -> Match:
        lessons = self._below[home]
        if any(read_name(between).parts for between in file.within[len(home) : -1]):
            return Match()  # it has a folder of its own, as for a trainee whose video is missing
        if len(lessons) > 1:
            return Match(tuple(lessons) if file.name.generic and not file.name.parts else ())
        own = lessons[0].name
        if file.role != "plan" and file.name.parts and own.parts and not (own.by_camera or own.generic):
            return Match()  # both are named, and differently
        if file.name.generic or own.generic:
            numbered = own.parts and file.name.parts and not (own.by_camera or file.is_picture)
            return Match(() if numbered and own.generic and file.name.generic else tuple(lessons))
        if not home:
            return Match()
        namesakes = [] if self._is_own_folder(file) else self._by_own_name.get(file.name.key, [])
        return Match((*lessons, *namesakes))

    def _is_own_folder(self, file: Found) -> bool:
        """Of 张三/张三.mp4 and 张三/一次函数.docx."""
        return any(
            set(read_name(folder).parts) & set(lesson.name.parts)
            for folder in file.within[-2:-1]
            for lesson in self._below.get(file.within[:-1], ())
        )

    def _in_a_folder_apart(self, file: Found) -> Match:
        """Camera 2/张三.mp4 for handed in/张三.docx: folders by kind, whatever they are called."""
        if not file.name.parts or (file.is_picture and file.name.generic) or file.within[:-1] in self._below:
            return Match()
        namesakes = self._by_own_name.get(file.name.key, [])[:_MOST_COMPARED]
        return Match(tuple(each for each in namesakes if len(self._below[each.within[:-1]]) > 1))
