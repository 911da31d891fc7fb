"""The cohort as rows of cells, for the workbook and the CSV file."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

from mmtba.lesson.batch import Problem
from mmtba.report.cohort.groups import Group, Row, Spread
from mmtba.report.cohort.indicators import INDICATORS
from mmtba.report.cohort.progress import steps
from mmtba.report.csv_text import Cell
from mmtba.report.explaining import cause
from mmtba.report.wording import Wording

_WHO = ("trainee", "attempt", "folder", "title", "status", "file")
_REVIEW = ("turn", "why", "signed_by", "signed_at", "subject", "topic", "warnings")


@dataclass(frozen=True)
class Table:
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def _headings(say: Wording, *names: str) -> list[str]:
    return [say(f"cohort.column.{name}") for name in names]


def _who(row: Row, say: Wording) -> list[Cell]:
    lesson = row.lesson
    return [
        lesson.trainee,
        lesson.attempt,
        lesson.folder,
        lesson.title,
        say(f"cohort.status.{lesson.status}"),
        row.place or "/".join(lesson.path[1:]),
    ]


def _review(row: Row, say: Wording) -> list[Cell]:
    lesson = row.lesson
    why = say("cohort.and").join(reason.text for reason in row.reasons)
    signed = f"{lesson.signed_at:%Y-%m-%d %H:%M}" if lesson.signed_at else None
    return [row.turn, why, lesson.signed_by, signed, lesson.subject, lesson.topic, " ".join(lesson.warnings)]


def _indicator_heading(id: str, say: Wording) -> str:
    return say(f"cohort.indicator.{id}") + " (%)" * INDICATORS[id].share


def _in_its_unit(id: str, value: float | None) -> float | None:
    return None if value is None else round(100 * value, 1) if INDICATORS[id].share else round(value, 2)


def _measure_headings(group: Group, say: Wording) -> list[str]:
    names = group.dimensions.values()
    scores = [*names, say("cohort.column.mean")]
    return [
        *scores,
        *(say("cohort.column.alike", name=name) for name in scores if group.left_out),
        *(
            say(f"cohort.column.{kind}", name=name)
            for kind in ("grade", "whose", "machine")
            for name in names
        ),
        *group.items.values(),
        *(_indicator_heading(id, say) for id in group.indicators),
    ]


def _measures(row: Row, group: Group, say: Wording) -> list[Cell]:
    whose = {True: say("cohort.trainer"), False: say("cohort.program")}
    items = {each.id: each.score for each in row.lesson.items}
    return [
        *(score.final if score else None for score in row.scores),
        row.lesson.mean,
        *([*row.compared, row.compared_mean] if group.left_out else ()),
        *(score.grade if score else None for score in row.scores),
        *(whose[score.by_trainer] if score and score.final is not None else None for score in row.scores),
        *(score.machine if score else None for score in row.scores),
        *map(items.get, group.items),
        *(_in_its_unit(id, row.lesson.indicators.get(id)) for id in group.indicators),
    ]


def lessons(group: Group, say: Wording) -> Table:
    headings = [*_headings(say, *_WHO), *_measure_headings(group, say), *_headings(say, *_REVIEW)]
    rows = [[*_who(row, say), *_measures(row, group, say), *_review(row, say)] for row in group.rows]
    return Table(say("cohort.sheet.lessons"), headings, rows)


def criteria(group: Group, say: Wording) -> Table:
    rows = []
    for row in group.rows:
        scores = {each.id: each.score for each in row.lesson.criteria}
        rows.append([*_who(row, say)[:3], *map(scores.get, group.criteria)])
    return Table(say("cohort.sheet.criteria"), [*_headings(say, *_WHO[:3]), *group.criteria.values()], rows)


def distributions(group: Group, say: Wording) -> Table:
    def figures(spread: Spread | None, id: str | None = None) -> list[Cell]:
        count = spread.count if spread else 0
        values = astuple(spread)[1:] if spread else [None] * (len(fields(Spread)) - 1)
        scaled = (_in_its_unit(id, value) if id else value and round(value, 2) for value in values)
        return [count, len(group.rows) - count, *scaled]

    kinds = {False: "alike", True: "own"} if group.left_out else {True: ""}
    rows: list[list[Cell]] = [
        [
            say(f"cohort.column.{kind}", name=name) if kind else name,
            *figures(group.score_spread(index, own)),
            *map(sum, group.histogram(index, own)),
        ]
        for own, kind in kinds.items()
        for index, name in enumerate(group.dimensions.values())
    ]
    rows += [
        [_indicator_heading(id, say), *figures(group.indicator_spread(id), id)] for id in group.indicators
    ]
    names = ("measure", "count", "unmeasured", *(field.name for field in fields(Spread)[1:]))
    headings = [*_headings(say, *names), *(say("cohort.column.scoring", score=score) for score in range(11))]
    return Table(say("cohort.sheet.distributions"), headings, rows)


def progress(group: Group, say: Wording) -> Table:
    names = [*group.dimensions.values(), say("cohort.column.mean")]
    headings = _headings(say, "trainee", "from", "to", "from_folder", "to_folder")
    headings += [say("cohort.column.change", name=name) for name in names]
    headings += _headings(say, "left_out")
    rows = []
    for step in steps(group):
        before, after = step.before.lesson, step.after.lesson
        who: list[Cell] = [after.trainee, before.attempt, after.attempt, before.folder, after.folder]
        left_out = say("page.comma").join(map(group.criterion_name, step.left_out))
        rows.append([*who, *(change.by for change in step.changes), step.mean_change, left_out])
    return Table(say("cohort.sheet.progress"), headings, rows)


def problems(found: Sequence[Problem], say: Wording) -> Table:
    rows = [
        [
            x.trainee,
            x.attempt,
            x.name,
            say(f"cohort.status.{x.kind}"),
            cause(x, say),
            "; ".join(x.files),
        ]
        for x in found
    ]
    headings = _headings(say, "trainee", "attempt", "folder", "status", "why", "files")
    return Table(say("cohort.sheet.problems"), headings, rows)


def everything(groups: Sequence[Group], found: Sequence[Problem], say: Wording) -> list[Sequence[Cell]]:
    """One table. Each group has its own columns of figures, so that no sort or sum can mix two groups."""
    measures = [_measure_headings(group, say) for group in groups]
    if groups[1:]:
        measures = [
            [f"{heading} [{say('cohort.group', n=group.number)}]" for heading in headings]
            for group, headings in zip(groups, measures, strict=True)
        ]
    columns = [heading for headings in measures for heading in headings]
    rows: list[Sequence[Cell]] = [[*_headings(say, *_WHO, "group"), *columns, *_headings(say, *_REVIEW)]]
    for group in groups:
        before, after = (
            sum(map(len, part)) for part in (measures[: group.number - 1], measures[group.number :])
        )
        for row in group.rows:
            figures = [*[None] * before, *_measures(row, group, say), *[None] * after]
            rows.append([*_who(row, say), group.number, *figures, *_review(row, say)])
    for each in found:
        if each.kind != "unpaired":
            who = [each.trainee, each.attempt, each.name, None, say(f"cohort.status.{each.kind}")]
            who += [next(iter(each.files), None), None]
            rows.append([*who, *[None] * len(columns), None, cause(each, say), *[None] * (len(_REVIEW) - 2)])
    return rows
