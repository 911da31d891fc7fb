"""Divides a set into what is learned from and what is held out, and says where the two may touch."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.datasets.types import Dataset, Example, Labelled, labels_of
from mmtba.classroom.training.likeness import (
    SAME_SCENE,
    Indices,
    Print,
    copies,
    familiar,
    named_sources,
    scenes,
)
from mmtba.lesson import InputError

# The set's own split; whole sources; whole scenes, told by their look alone; or the last files by name.
Method = Literal["given", "sources", "scenes", "order"]
Mask = NDArray[np.bool_]
Sources = Sequence[str | None]

_HELD_OUT = 0.2
_LEAST_HELD_OUT, _MOST_HELD_OUT = 0.08, 0.5
_HOW_TO_TELL = "Give each room or recording a folder of its own, or a name such as room3_0042.jpg"


@dataclass(frozen=True)
class Choice:
    """What the user said of the split."""

    resplit: bool = False  # the set's own is ignored
    sources: tuple[str, ...] = ()  # to hold out
    trained: bool = False  # training is over, so it is too late to drop a copy of a held-out file


@dataclass(frozen=True)
class Division:
    """Of a set's examples, by index."""

    method: Method
    train: Mapping[int, int]  # each with its scene
    held_out: Sequence[int]
    unseen: Mapping[int, int]  # held out, with no source or look-alike in training; each with its scene
    notes: tuple[str, ...]


def divide(dataset: Dataset, prints: Sequence[Print], choice: Choice) -> Division:
    examples, sources = dataset.examples, named_sources(dataset.examples)
    splits = np.array([example.split or "train" for example in examples])

    def divided(method: Method, held: Mask, apart: Mask) -> Division:
        """`apart` is all that may not be trained on: a test split too, where val is what is held out."""
        leaked = np.zeros(len(prints), bool)
        if not choice.trained:
            leaked[~apart] = copies(_of(prints, ~apart), _of(prints, apart), dataset.kind)
        division = _divided(prints, sources, method, ~apart & ~leaked, held)
        if not leaked.any():
            return division
        first = examples[leaked.argmax()].path
        note = f"{leaked.sum():,} training files, such as {first}, are also held out, and were dropped."
        return replace(division, notes=(note, *division.notes))

    if choice.sources:
        return divided("sources", held := _of_sources(sources, choice.sources), held)
    if not choice.resplit and "train" in splits and len(set(splits)) > 1:
        return divided("given", splits == ("val" if "val" in splits else "test"), splits != "train")
    # Among thousands of rooms, chance likenesses chain into one scene, which a stricter limit breaks up.
    for alike in (SAME_SCENE, 0.75, 0.85):
        if (chosen := _whole_scenes(examples, scenes(prints, sources, alike))) is not None:
            division = divided("sources" if all(sources) else "scenes", chosen, chosen)
            if len(division.unseen) >= len(division.held_out) / 2:
                return division
    return divided("order", held := _last_by_name(examples), held)


def with_scenes(indices: Sequence[int], prints: Sequence[Print], sources: Sources) -> dict[int, int]:
    numbers = scenes([prints[i] for i in indices], [sources[i] for i in indices]).tolist() if indices else []
    return dict(zip(indices, numbers, strict=True))


def _of(prints: Sequence[Print], mask: Mask) -> list[Print]:
    return list(compress(prints, mask))


def _divided(
    prints: Sequence[Print], sources: Sources, method: Method, learned: Mask, held: Mask
) -> Division:
    notes = []
    known = set(compress(sources, learned)) - {None}
    seen = held & [source in known for source in sources]
    seen[held] |= familiar(_of(prints, held), _of(prints, learned))
    if seen.any():
        remedy = "Choose other rooms with --hold-out" if all(sources) else _HOW_TO_TELL
        remedy = "`train --resplit` divides the set by scene" if method == "given" else remedy
        notes.append(
            f"The split leaks: {seen.sum():,} of {held.sum():,} held-out files share a scene with "
            f"training files. They flatter the figures, and validate no class. {remedy}."
        )
    elif not all(compress(sources, held)):
        notes.append(
            "The split may leak: file names do not tell the sources, and one room seen from two sides "
            f"passes for two. {_HOW_TO_TELL}."
        )
    train, held_out, unseen = (np.flatnonzero(mask).tolist() for mask in (learned, held, held & ~seen))
    return Division(
        method,
        with_scenes(train, prints, sources),
        held_out,
        with_scenes(unseen, prints, sources),
        tuple(notes),
    )


def _of_sources(sources: Sources, wanted: Sequence[str]) -> Mask:
    """A COCO file's source is folder/stem, and either names it."""
    names = [set((source or "").lower().split("/")) - {""} for source in sources]
    known, asked = set().union(*names), {name.lower() for name in wanted}
    if unknown := sorted(asked - known):
        remedy = f"Name one such as {', '.join(sorted(known)[:5])}" if known else _HOW_TO_TELL
        raise InputError("--hold-out", f"the set has no source {unknown[0]!r}", remedy)
    return np.array([bool(each & asked) for each in names])


def _whole_scenes(examples: Sequence[Example], groups: Indices) -> Mask | None:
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
        if more.max() <= _MOST_HELD_OUT and abs(more - _HELD_OUT).sum() < abs(taken - _HELD_OUT).sum():
            chosen[group], taken = True, more
    if (size := sizes[chosen].sum()) >= _LEAST_HELD_OUT:
        return chosen[groups]
    for group in np.argsort(sizes, kind="stable"):  # there are only a few large scenes
        fits = not chosen[group] and _LEAST_HELD_OUT <= size + sizes[group] <= _MOST_HELD_OUT
        if fits and shares[group].any() and (taken + shares[group]).max() < 1 - 1e-9:
            chosen[group] = True
            return chosen[groups]
    return None


def _last_by_name(examples: Sequence[Example]) -> Mask:
    """Neighbours by name are often neighbours in time, so they stay together."""
    by_class = defaultdict(list)
    for index, example in enumerate(examples):
        by_class[(example.family, example.label) if isinstance(example, Labelled) else example.known].append(
            index
        )
    held = np.zeros(len(examples), bool)
    for indices in by_class.values():
        indices.sort(key=lambda index: (len(examples[index].path.name), examples[index].path.name))
        count = max(round(_HELD_OUT * len(indices)), len(indices) > 1)
        held[indices[len(indices) - count :]] = True
    return held
