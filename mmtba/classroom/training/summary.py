"""What `train` and `score` print, as lines and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from pydantic import JsonValue

from mmtba.classroom.metrics import ClassScore, Scores
from mmtba.classroom.training.card import ClassCard
from mmtba.lesson.classes import ACCUSING, NAMES
from mmtba.lesson.columns import aligned

_TITLES = {"box": "Boxes", "teacher": "Teacher's states", "students": "Students' states", "edunet": "Actions"}
_MAX_MATRIX_CLASSES = 24


@dataclass(frozen=True)
class Summary:
    data: str
    model: str
    scored_on: str  # which of the set's files
    scores: tuple[Scores, ...]
    notes: tuple[str, ...]
    classes: tuple[ClassCard, ...] = ()  # as they were just written to a card


def as_json(summary: Summary) -> dict[str, JsonValue]:
    standings = [
        each.model_dump() | {"validated": not each.shortfall, "why_not": each.shortfall and each.shortfall.en}
        for each in summary.classes
    ]
    return {"format_version": 1, **asdict(summary), "classes": list(standings)}


def as_lines(summary: Summary) -> Iterator[str]:
    yield f"{summary.model} on {summary.data}: {summary.scored_on}"
    for scores in summary.scores:
        yield from ("", *_figures(scores), "", *_confusion(scores))
    if summary.classes:
        yield from ("", "Standing in a report, from held-out scenes that training never saw:")
        header = [
            "class",
            "trained on",
            "held out",
            "scenes",
            "AP50" if summary.classes[0].family == "box" else "F1",
        ]
        rows = aligned([header, *map(_standing, summary.classes)])
        yield from (
            f"{row}  {verdict}".rstrip()
            for row, verdict in zip(rows, ["", *map(_verdict, summary.classes)], strict=True)
        )
    if summary.notes:
        yield from ("", *(f"Note: {note}" for note in summary.notes))


def _figures(scores: Scores) -> Iterator[str]:
    boxes = scores.threshold is not None
    unit = "clips" if scores.family == "edunet" else "pictures"
    yield f"{_TITLES[scores.family]}: {scores.examples:,} {unit}"
    header = [
        "class",
        "labels",
        "predicted",
        "P",
        "R",
        "F1",
        *(["AP50", "AP50-95"] if boxes else []),
        "chance",
    ]
    yield from aligned([header, *map(_row, (*scores.classes, scores.mean))])
    if boxes:
        yield f"Accuracy, the share of labels found and named rightly: {scores.accuracy:.3f}."
        yield f"All but AP count the boxes that score {scores.threshold:g} or more."
        yield "Chance is the AP of giving every true box the same score."
    else:
        yield f"Accuracy: {scores.accuracy:.3f} (always the commonest class: {scores.majority:.3f})."
        yield "Chance is the F1 of always naming that class."


def _row(row: ClassScore) -> list[str]:
    shares = (row.precision, row.recall, row.f1, row.ap50, row.ap50_95, row.chance)
    return [
        row.name,
        f"{row.labels:,}",
        f"{row.predictions:,}",
        *(f"{share:.3f}" for share in shares if share is not None),
    ]


def _confusion(scores: Scores) -> Iterator[str]:
    if len(scores.classes) > _MAX_MATRIX_CLASSES:
        yield "--json gives the confusion matrix."
        return
    numbers = [str(number) for number in range(1, len(scores.classes) + 1)]
    names = [
        *(f"{number} {row.name}" for number, row in zip(numbers, scores.classes, strict=True)),
        "no label",
    ]
    rows = [[name, *map(str, counts)] for name, counts in zip(names, scores.confusion, strict=False)]
    yield from aligned([["true \\ predicted", *numbers, "none"], *rows])


def _standing(card: ClassCard) -> list[str]:
    name = f"{card.family}: {card.name}" if card.family in ("teacher", "students") else card.name
    trained, held = "-" if card.trained_on is None else f"{card.trained_on:,}", card.held_out
    if held is None:
        return [name, trained, "0", "0", "-"]
    return [
        name,
        trained,
        f"{held.examples:,}",
        f"{held.scenes:,}",
        f"{held.f1 if held.ap50 is None else held.ap50:.3f}",
    ]


def _verdict(card: ClassCard) -> str:
    if card.name not in NAMES[card.family]:
        return "not a class of the report"
    if short := card.shortfall:
        return f"not validated: {short.en}" + (
            "; it accuses, so it is never reported" if card.name in ACCUSING else ""
        )
    return "validated"
