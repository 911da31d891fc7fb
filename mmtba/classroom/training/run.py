"""`mmtba classroom train`: divide, describe each file once, fit, and measure on what was held out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

import numpy as np

from mmtba.classroom.datasets.types import Dataset, Example, Findings, labels_of
from mmtba.classroom.training.cache import Arrays, Cache, each_file
from mmtba.classroom.training.card import Card, ClassCard
from mmtba.classroom.training.likeness import Print, fingerprinted
from mmtba.classroom.training.measuring import Answer, keys_of, measure, with_figures
from mmtba.classroom.training.model_file import TRAINED_ON, built_on, write_model
from mmtba.classroom.training.scoring import Show
from mmtba.classroom.training.splitting import Choice, Method, divide
from mmtba.classroom.training.summary import Summary
from mmtba.lesson import InputError
from mmtba.lesson.files import shown_file_name
from mmtba.models.child import Progress
from mmtba.models.weights import Weights

_HELD_OUT: dict[Method, str] = {
    "given": "as the set is split",
    "sources": "by room or recording",
    "scenes": "by scenes that look alike",
    "order": "as the last by name, since no scene can be spared",
}


class Learner(Protocol):
    @property
    def weights(self) -> Sequence[Weights]: ...

    def chosen(self, examples: Sequence[Example], indices: Sequence[int], training: bool) -> Sequence[int]:
        """Those of `indices` that are worth their cost."""

    def key(self, training: bool) -> object:
        """What `describe` depends on, besides the file and the weights."""

    def describe(self, example: Example, training: bool) -> Arrays:
        """The slow part, which is kept. It does not depend on the labels."""

    def classes(self, examples: Sequence[Example]) -> Sequence[ClassCard]:
        """Those that can be learned from these."""

    def fit(
        self,
        classes: Sequence[ClassCard],
        examples: Sequence[Example],
        described: Iterable[Arrays],
        scenes: Sequence[int],
        progress: Progress,
    ) -> Arrays: ...

    def answers(
        self, classes: Sequence[ClassCard], arrays: Arrays, described: Iterable[Arrays]
    ) -> Sequence[Answer]: ...


@dataclass(frozen=True)
class _Descriptions:
    """They stay on disk, and are read one at a time."""

    examples: Sequence[Example]
    prints: Sequence[Print]
    learner: Learner
    cache: Cache
    training: bool

    def make(self, indices: Sequence[int], findings: Findings, show: Show) -> list[int]:
        """Those that could be made."""
        chosen, purpose = (
            self.learner.chosen(self.examples, indices, self.training),
            "train on" if self.training else "measure on",
        )
        if len(chosen) < len(indices):
            findings.notes.append(
                f"Took {len(chosen):,} of {len(indices):,} pictures to {purpose}. --pictures takes more."
            )
        progress = partial(show, f"Describing the files to {purpose}")
        return list(each_file(lambda index: bool(self._of(index)), chosen, findings, progress))

    def read(self, indices: Sequence[int]) -> Iterator[Arrays]:
        return map(self._of, indices)

    def _of(self, index: int) -> Arrays:
        key = (
            self.prints[index].digest,
            self.learner.key(self.training),
            [each.identity for each in self.learner.weights],
        )
        return self.cache.reuse(key, partial(self.learner.describe, self.examples[index], self.training))


def train(
    dataset: Dataset,
    learner: Learner,
    output: Path,
    cache: Cache,
    choice: Choice,
    findings: Findings,
    show: Show,
) -> Summary:
    _learnable(dataset, learner, dataset.examples)
    dataset, prints = fingerprinted(dataset, cache, findings, partial(show, "Comparing the files"))
    examples, division = dataset.examples, divide(dataset, prints, choice)
    _learnable(dataset, learner, [examples[index] for index in division.train])
    for weights in learner.weights:
        weights.fetch(partial(show, f"Fetching {weights.source}"))
    to_learn, to_measure = (
        _Descriptions(examples, prints, learner, cache, training) for training in (True, False)
    )
    learned = to_learn.make(list(division.train), findings, show)
    held = to_measure.make(division.held_out, findings, show)
    findings.settle(dataset.name)

    show("Fitting", 0)
    taught = [examples[index] for index in learned]
    classes = _learnable(dataset, learner, taught)
    arrays = learner.fit(
        classes,
        taught,
        to_learn.read(learned),
        [division.train[index] for index in learned],
        partial(show, "Fitting"),
    )
    answers = dict(zip(held, learner.answers(classes, arrays, to_measure.read(held)), strict=True))

    classes = with_figures(classes, examples, answers, division)
    base = built_on(learner.weights)
    card = Card(
        kind=dataset.kind, data=dataset.name[:2000], split=division.method, classes=classes, built_on=base
    )
    digests = np.array([list(bytes.fromhex(prints[index].digest)) for index in learned], np.uint8)
    write_model(output, card, arrays | {TRAINED_ON: digests})
    scores = measure([examples[index] for index in held], list(answers.values()), keys_of(classes))
    how = f"{len(learned):,} files trained on, and {len(held):,} held out {_HELD_OUT[division.method]}"
    notes = (*findings.notes, *division.notes, *_unlearned(dataset, classes))
    return Summary(dataset.name, shown_file_name(output.name), how, scores, notes, classes)


def _learnable(dataset: Dataset, learner: Learner, examples: Sequence[Example]) -> Sequence[ClassCard]:
    if classes := learner.classes(examples):
        return classes
    if len(examples) < len(dataset.examples):
        problem = (
            f"without what is held out, or a copy of that, {len(examples):,} files are too few to train on"
        )
        raise InputError(
            dataset.name, problem, "Give other files for training than for validation, or --resplit"
        )
    if dataset.kind == "boxes":
        raise InputError(
            dataset.name, "it has no boxes of people", "Check that its label files are not empty"
        )
    raise InputError(
        dataset.name, "it has no two classes to tell apart", "Give the folder around the classes' folders"
    )


def _unlearned(dataset: Dataset, classes: Sequence[ClassCard]) -> Iterator[str]:
    labels = {label for example in dataset.examples for label in labels_of(example)}
    if names := ", ".join(sorted(name for _, name in labels - set(keys_of(classes)))):
        other = "" if dataset.kind == "boxes" else ", of it and of another class of its family"
        yield f"Not learned: {names}. A class needs training examples{other}."
