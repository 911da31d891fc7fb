"""Divides a set into what is learned from and what is held out, and says where the two may touch."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.datasets.types import Dataset, Example, Labelled, labels_of
from mmtba.classroom.training.likeness import Indices, Print, copies, named_sources, scenes
from mmtba.lesson import InputError

# The set's own split; whole sources; whole scenes, told by their look alone; or the last files by name.
Method = Literal["given", "sources", "scenes", "order"]

HELD_OUT = 0.2
_LEAST_HELD_OUT, _MOST_HELD_OUT = 0.08, 0.5
_HOW_TO_TELL = "Give each room or recording a folder of its own, or a name such as room3_0042.jpg"


@dataclass(frozen=True)
class Choice:
    """What the user said of the split."""

    resplit: bool = False  # the set's own is ignored
    sources: tuple[str, ...] = ()  # to hold out


@dataclass(frozen=True)
class Division:
    method: Method
    train: Indices
    held_out: Indices
    scenes: Indices  # of every example
    notes: tuple[str, ...]

    @property
    def unseen(self) -> NDArray[np.bool_]:
        """Which of the held-out examples have nothing of their scene in training."""
        return ~np.isin(self.scenes[self.held_out], self.scenes[self.train])


def divide(dataset: Dataset, prints: Sequence[Print], choice: Choice) -> Division:
    examples, notes = dataset.examples, []
    sources = named_sources(examples)
    groups = scenes(prints, sources)
    splits = np.array([example.split or "train" for example in examples])
    method: Method
    if choice.sources:
        method = "sources"
        held = apart = _of_sources(sources, choice.sources)
    elif not choice.resplit and "train" in splits and len(set(splits)) > 1:
        method, held, apart = "given", splits == ("val" if "val" in splits else "test"), splits != "train"
    elif (chosen := _whole_scenes(examples, groups)) is not None:
        method, held, apart = "sources" if all(sources) else "scenes", chosen, chosen
    else:
        method = "order"
        held = apart = _last_by_name(examples)
    train = np.flatnonzero(~apart)
    leaked = copies([prints[i] for i in train], [prints[i] for i in np.flatnonzero(apart)], dataset.kind)
    if leaked.any():
        first = examples[train[leaked][0]].path
        notes.append(
            f"{leaked.sum():,} training files, such as {first}, are also held out, and were not trained on."
        )
    train, held_out = train[~leaked], np.flatnonzero(held)
    seen = int(np.isin(groups[held_out], groups[train]).sum())
    if seen:
        remedy = "Choose other rooms with --hold-out" if all(sources) else _HOW_TO_TELL
        remedy = "--resplit divides the set by scene" if method == "given" else remedy
        notes.append(
            f"The split leaks: {seen:,} of {len(held_out):,} held-out files share a scene with "
            f"training files. They flatter the figures, and validate no class. {remedy}."
        )
    elif not all(sources[index] for index in held_out):
        notes.append(
            "The split may leak: file names do not tell the sources, and one room seen from two sides "
            f"passes for two. {_HOW_TO_TELL}."
        )
    return Division(method, train, held_out, groups, tuple(notes))


def _of_sources(sources: Sequence[str | None], wanted: Sequence[str]) -> NDArray[np.bool_]:
    """A COCO file's source is folder/stem, and either names it."""
    names = [set((source or "").lower().split("/")) - {""} for source in sources]
    known, asked = set().union(*names), {name.lower() for name in wanted}
    if unknown := sorted(asked - known):
        remedy = f"Name one such as {', '.join(sorted(known)[:5])}" if known else _HOW_TO_TELL
        raise InputError("--hold-out", f"the set has no source {unknown[0]!r}", remedy)
    return np.array([bool(each & asked) for each in names])


def _whole_scenes(examples: Sequence[Example], groups: Indices) -> NDArray[np.bool_] | None:
    """About a fifth of every class, where the scenes allow it."""
    columns = {label: None for example in examples for label in labels_of(example)}
    index = {label: column for column, label in enumerate(columns)}
    shares = np.zeros((groups.max() + 1, len(index)))
    for example, group in zip(examples, groups, strict=True):
        for label, count in Counter(labels_of(example)).items():
            shares[group, index[label]] += count
    shares /= shares.sum(0)
    sizes = np.bincount(groups) / len(groups)
    chosen, taken = np.zeros(len(sizes), bool), np.zeros(len(index))
    for group in np.random.default_rng(0).permutation(len(sizes)):
        more = taken + shares[group]
        if more.max() <= _MOST_HELD_OUT and abs(more - HELD_OUT).sum() < abs(taken - HELD_OUT).sum():
            chosen[group], taken = True, more
    if (size := sizes[chosen].sum()) >= _LEAST_HELD_OUT:
        return chosen[groups]
    for group in np.argsort(sizes, kind="stable"):  # there are only a few large scenes
        fits = not chosen[group] and _LEAST_HELD_OUT <= size + sizes[group] <= _MOST_HELD_OUT
        if fits and shares[group].any() and (taken + shares[group]).max() < 1 - 1e-9:
            chosen[group] = True
            return chosen[groups]
    return None


def _last_by_name(examples: Sequence[Example]) -> NDArray[np.bool_]:
    """Neighbours by name are often neighbours in time, so they stay together."""
    by_class = defaultdict(list)
    for index, example in enumerate(examples):
        by_class[(example.family, example.label) if isinstance(example, Labelled) else example.known].append(
            index
        )
    held = np.zeros(len(examples), bool)
    for indices in by_class.values():
        indices.sort(key=lambda index: (len(examples[index].path.name), examples[index].path.name))
        count = max(round(HELD_OUT * len(indices)), len(indices) > 1)
        held[indices[len(indices) - count :]] = True
    return held
