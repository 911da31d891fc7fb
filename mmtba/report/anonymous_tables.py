"""The allow-list of the research export. A value leaves only through a column that is named here."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from mmtba.lesson.classes import BOX_CLASSES, Family
from mmtba.lesson.reviewed import Reviewed
from mmtba.report.chapters import shown_steps
from mmtba.report.cohort.indicators import INDICATORS, indicators
from mmtba.report.csv_text import Cell

FORMAT_VERSION = 1  # raised when a column goes, or changes its meaning
Rows = Iterator[tuple[Cell, ...]]
_CODE = re.compile(r"[a-z][a-z0-9_.-]{0,59}")


@dataclass(frozen=True)
class Table:
    columns: str  # after `lesson`
    rows: Callable[[Reviewed], Rows]


def _code(id: str, otherwise: str = "other") -> str:
    """A user's rubric or model chooses its own ids, and one that is not a plain code may be anything."""
    return id if _CODE.fullmatch(id) else otherwise


def _lesson(reviewed: Reviewed) -> Rows:
    report, measured = reviewed.report, indicators(reviewed.report)
    subject = report.subject if report.subject in ("math", "it", None) else "other"
    topic = _code(report.topic.id) if report.topic and subject != "other" else None
    yield (
        *(report.attempt, reviewed.status, report.language, subject, topic, report.plan_mismatch),
        *(len(report.warnings), len(report.failures), *map(measured.get, INDICATORS)),
    )


def _scores(reviewed: Reviewed) -> Rows:
    for number, each in enumerate(reviewed.dimensions, 1):
        machine = each.machine
        judged = machine.judged.score if machine.judged else None
        trainers = each.score if each.own_score else None
        yield _code(each.id, f"d{number}"), each.score, trainers, machine.score, machine.measured, judged


def _criteria(reviewed: Reviewed) -> Rows:
    for number, each in enumerate(reviewed.dimensions, 1):
        dimension = _code(each.id, f"d{number}")
        for place, one in enumerate(each.machine.criteria, 1):
            yield dimension, _code(one.id, f"c{place}"), "program", one.weight, one.value, one.score
        for place, (rule, item) in enumerate(zip(each.machine.for_trainer, each.items, strict=True), 1):
            yield dimension, _code(rule.id, f"i{place}"), "trainer", None, None, item.score


def _utterances(reviewed: Reviewed) -> Rows:
    for line in reviewed.report.utterances:
        moves = " ".join(map(_code, line.moves))
        said = line.id, line.start, line.end, line.speaker, line.guessed, len(line.text), moves
        yield *said, line.step, line.corrected, line.added


def _steps(reviewed: Reviewed) -> Rows:
    source = "talk" if reviewed.report.phases else "plan"
    for index, x in enumerate(shown_steps(reviewed.report)):
        yield index, source, x.kind, x.status, x.planned_minutes, x.start, x.end, x.talk_share, x.confidence


def _gestures(reviewed: Reviewed) -> Rows:
    for each in reviewed.report.gestures:
        yield each.second, each.label, each.confidence, each.facing, each.corrected


def _states(reviewed: Reviewed) -> Rows:
    """Never the moments: they accuse a person."""
    if seen := reviewed.report.classroom:
        families: tuple[Family, ...] = ("teacher", "students")
        for family in families:
            for span in seen.teacher if family == "teacher" else seen.students:
                standing = seen.standing(family, span.state)
                yield family, span.start, span.end, span.state, standing.status if standing else None


def _pupils(reviewed: Reviewed) -> Rows:
    if seen := reviewed.report.classroom:
        standings = {name: x.status for name in BOX_CLASSES if (x := seen.standing("box", name))}
        for look in (each for each in seen.looks if each.pupils):
            for name, standing in standings.items():
                if standing != "not_measured":
                    yield look.time, look.after, look.pupils, name, look.counts.get(name, 0), standing


def _words(reviewed: Reviewed) -> Rows:
    return ((line.id, line.text) for line in reviewed.report.utterances)


# `lessons` also gets the pseudonyms of the trainee and the rater, and the group.
TABLES: Mapping[str, Table] = {
    "lessons": Table(
        f"attempt status language subject topic plan_mismatch warnings failures {' '.join(INDICATORS)}",
        _lesson,
    ),
    "scores": Table("dimension final trainer program measured judge", _scores),
    "criteria": Table("dimension criterion scored_by weight value score", _criteria),
    "utterances": Table(
        "utterance start end speaker guessed characters moves step corrected added", _utterances
    ),
    "steps": Table("step source kind status planned_minutes start end talk_share confidence", _steps),
    "gestures": Table("second label confidence facing corrected", _gestures),
    "states": Table("who start end state standing", _states),
    "pupils": Table("time after_utterance in_view behaviour count standing", _pupils),
}
TRANSCRIPTS = Table("utterance text", _words)  # not anonymous, and only on request
