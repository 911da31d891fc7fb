"""`mmtba classroom score`: any model, or a file of predictions, against a set's labels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mmtba.classroom.datasets.names import papers_name
from mmtba.classroom.datasets.types import BoxImage, Dataset, Example, Findings, Split, labels_of
from mmtba.classroom.metrics import Scores
from mmtba.classroom.training.cache import each_file
from mmtba.classroom.training.measuring import Answer, Classes, measure
from mmtba.classroom.training.predictions import read_predictions
from mmtba.classroom.training.summary import Summary
from mmtba.lesson import InputError
from mmtba.lesson.classes import Family
from mmtba.lesson.files import require_file, shown_file_name
from mmtba.lesson.store import file_digest

if TYPE_CHECKING:
    from mmtba.classroom.training.answering import Answerer

Part = Split | Literal["all"]
Show = Callable[[str, float], None]


def part_of(dataset: Dataset, part: Part | None) -> tuple[Dataset, str]:
    """By default what the set holds out, if anything."""
    splits = {example.split for example in dataset.examples}
    part = part or ("val" if "val" in splits else "test" if "test" in splits else "all")
    examples = tuple(example for example in dataset.examples if part in ("all", example.split))
    if not examples:
        raise InputError(dataset.name, f"it has no {part} split", "Leave out --split")
    return replace(dataset, examples=examples), "all its files" if part == "all" else f"its {part} split"


def score_predictions(
    dataset: Dataset, part: Part | None, path: Path, threshold: float | None, findings: Findings
) -> Summary:
    if dataset.kind != "boxes":
        raise InputError(
            path, f"predictions are boxes, and {dataset.name} labels {dataset.kind}", "Give --classroom-model"
        )
    dataset, scored_on = part_of(dataset, part)
    found = read_predictions(path, dataset.examples, findings)
    # The file does not say what its model can find. One of SCB's classes that it never gives is a miss.
    classes: set[tuple[Family, str]] = {("box", box.label) for boxes in found for box in boxes} | {
        (family, name)
        for family, name in _labels(dataset.examples)
        if papers_name(family, name) and name != "look up"
    }
    scores = _measured(dataset, dataset.examples, found, list(classes), threshold, findings)
    return Summary(dataset.name, shown_file_name(path.name), scored_on, scores, tuple(findings.notes))


def score_model(
    dataset: Dataset,
    part: Part | None,
    model: "Answerer",
    threshold: float | None,
    findings: Findings,
    show: Show,
) -> Summary:
    require_fitting(dataset, model)
    dataset, scored_on = part_of(dataset, part)
    examples = dataset.examples
    wanted = [index for index, each in enumerate(examples) if is_askable(each, model)]
    if model.trained_on:
        is_new = each_file(
            lambda index: _digest(examples[index]) not in model.trained_on,
            wanted,
            findings,
            lambda done: None,
        )
        findings.settle(dataset.name)
        wanted, fresh = list(is_new), [index for index, new in is_new.items() if new]
        known = f"The model was trained on {len(wanted) - len(fresh):,} of these files"
        if len(fresh) < len(wanted) and (not fresh or part in ("train", "all")):
            findings.notes.append(f"{known}, so the figures say nothing of another room.")
        elif len(fresh) < len(wanted):
            findings.notes.append(f"{known}, which were left out. Any others from their rooms flatter it.")
            wanted = fresh
    answers = answered(dataset, wanted, model, findings, show)
    scores = scores_of(dataset, answers, model, threshold, findings)
    return Summary(dataset.name, model.name, scored_on, scores, tuple(findings.notes))


def require_fitting(dataset: Dataset, model: "Answerer") -> None:
    if model.kind != dataset.kind:
        problem = f"it labels {dataset.kind}, and {model.name} is a model of {model.kind}"
        raise InputError(dataset.name, problem, f"Give a model of {dataset.kind} with --classroom-model")
    _require_shared(dataset, dataset.examples, model.classes)


def is_askable(example: Example, model: "Answerer") -> bool:
    """No time is spent on a part, or a family, of which the model has no class."""
    if isinstance(example, BoxImage):
        return any(name in example.known for _, name in model.classes)
    return any(family == example.family for family, _ in model.classes)


def answered(
    dataset: Dataset, wanted: Sequence[int], model: "Answerer", findings: Findings, show: Show
) -> dict[int, Answer]:
    _require_shared(dataset, [dataset.examples[index] for index in wanted], model.classes)
    answer = model.start(show)
    answers = each_file(
        lambda index: answer(dataset.examples[index]), wanted, findings, partial(show, "Scoring")
    )
    findings.settle(dataset.name)
    return answers


def scores_of(
    dataset: Dataset,
    answers: dict[int, Answer],
    model: "Answerer",
    threshold: float | None,
    findings: Findings,
) -> tuple[Scores, ...]:
    examples = [dataset.examples[index] for index in answers]
    return _measured(dataset, examples, list(answers.values()), model.classes, threshold, findings)


def _measured(
    dataset: Dataset,
    examples: Sequence[Example],
    answers: Sequence[Answer],
    classes: Classes,
    threshold: float | None,
    findings: Findings,
) -> tuple[Scores, ...]:
    _require_shared(dataset, examples, classes)
    if lacking := sorted(name for _, name in _labels(dataset.examples) - set(classes)):
        findings.notes.append(f"The model has no class for these labels: {', '.join(lacking)}.")
    if dataset.kind == "boxes" and threshold is None:
        findings.notes.append(
            "The least score was chosen for the best mean F1 here, as YOLO does. --threshold fixes it."
        )
    return measure(examples, answers, classes, threshold)


def _require_shared(dataset: Dataset, examples: Sequence[Example], classes: Classes) -> None:
    if not _labels(examples) & set(classes):
        names = ", ".join(name for _, name in classes[:8])
        problem = f"the files to score have no label of the model's classes ({names})"
        raise InputError(dataset.name, problem, "Give the classes the same names in both")


def _labels(examples: Sequence[Example]) -> set[tuple[Family, str]]:
    return {label for example in examples for label in labels_of(example)}


def _digest(example: Example) -> str:
    require_file(example.path)
    return file_digest(example.path)
