"""A trainee's lessons from one attempt to the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mmtba.lesson.text import person
from mmtba.report.cohort.alike import NEEDS, mean_of, uneven
from mmtba.report.cohort.groups import Group, Row
from mmtba.report.cohort.summary import Score


@dataclass(frozen=True)
class Change:
    """In one dimension, like for like."""

    before: Score | None
    after: Score | None
    earlier: float | None
    later: float | None

    @property
    def by(self) -> float | None:
        return _change(self.earlier, self.later)


@dataclass(frozen=True)
class Step:
    """Two attempts of one trainee. What the rest of the group lacks is no reason to leave anything out."""

    before: Row
    after: Row
    left_out: Sequence[str]  # criteria that only one of the two has
    changes: Sequence[Change]

    @property
    def mean_change(self) -> float | None:
        return _change(mean_of([x.earlier for x in self.changes]), mean_of([x.later for x in self.changes]))

    @property
    def needs(self) -> list[str]:
        return list(dict.fromkeys(NEEDS[id] for id in self.left_out))


def _step(before: Row, after: Row) -> Step:
    pairs = list(zip(before.scores, after.scores, strict=True))
    left_out = uneven([score.basis for score in pair if score] for pair in pairs)
    changes = [
        Change(old, new, old.compared(left_out) if old else None, new.compared(left_out) if new else None)
        for old, new in pairs
    ]
    return Step(before, after, list(left_out), changes)


def _change(before: float | None, after: float | None) -> float | None:
    return None if before is None or after is None else round(after - before, 2)


def steps(group: Group) -> Iterator[Step]:
    """Two lessons given as the same attempt are not a step. Each is compared with the attempt before."""
    attempts: dict[str, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in group.rows:
        if row.lesson.trainee and row.lesson.attempt is not None:
            attempts[person(row.lesson.trainee)][row.lesson.attempt].append(row)
    for numbered in attempts.values():
        for earlier, later in pairwise(sorted(numbered)):
            yield from (_step(numbered[earlier][-1], row) for row in numbered[later])


def split_trainees(groups: Sequence[Group]) -> list[str]:
    """Those with lessons in more than one group, which cannot be compared."""
    names: dict[str, dict[int, str]] = defaultdict(dict)
    for group in groups:
        for row in group.rows:
            if row.lesson.trainee:
                names[person(row.lesson.trainee)][group.number] = row.lesson.trainee
    return [next(iter(by_group.values())) for by_group in names.values() if len(by_group) > 1]
