"""A trainee's lessons from one attempt to the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from mmtba.lesson.text import person
from mmtba.report.cohort.groups import Group, Row
from mmtba.report.cohort.summary import Score


@dataclass(frozen=True)
class Step:
    """Two attempts of one trainee that were scored alike."""

    before: Row
    after: Row

    @property
    def scores(self) -> list[tuple[Score | None, Score | None, float | None]]:
        """For each dimension, both scores and the change."""
        return [
            (before, after, _change(before.final, after.final) if before and after else None)
            for before, after in zip(self.before.scores, self.after.scores, strict=True)
        ]

    @property
    def mean_change(self) -> float | None:
        return _change(self.before.lesson.mean, self.after.lesson.mean)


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
            yield from (Step(numbered[earlier][-1], row) for row in numbered[later])


def split_trainees(groups: Sequence[Group]) -> list[str]:
    """Those with lessons in more than one group, which cannot be compared."""
    names: dict[str, dict[int, str]] = defaultdict(dict)
    for group in groups:
        for row in group.rows:
            if row.lesson.trainee:
                names[person(row.lesson.trainee)][group.number] = row.lesson.trainee
    return [next(iter(by_group.values())) for by_group in names.values() if len(by_group) > 1]
