"""A softmax over one family's classes, on frozen features."""

import warnings
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mmtba.classroom.datasets.types import Kind
from mmtba.classroom.plugin import Score
from mmtba.classroom.training.cache import Arrays
from mmtba.classroom.training.card import ClassCard
from mmtba.lesson.classes import Family
from mmtba.models.image_encoder import WIDTH

Table = NDArray[np.float32]

MOTION = 36  # the last entries of a clip's vector
_STRENGTHS = (0.01, 0.001, 0.1)  # scikit-learn's C. The first stands unless another does better
_FOLDS = 3
# Standardised alike, a few dozen entries for motion would drown among the encoder's 2,304.
_MOTION_WEIGHT = 4


def vector_length(kind: Kind) -> int:
    return 6 * WIDTH + MOTION if kind == "clips" else 4 * WIDTH


def fit_head(vectors: Table, labels: NDArray[np.int64], scenes: NDArray[np.int64], motion: int = 0) -> Table:
    """(entry of the vector and then 1, class). The last `motion` entries of a vector are motion."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold

    mean, spread = vectors.mean(0), vectors.std(0)
    scale = 1 / (spread + 0.1 * spread.mean() + 1e-6)
    scale[len(scale) - motion :] *= _MOTION_WEIGHT
    inputs = (vectors - mean) * scale

    def fitted(strength: float, rows: NDArray[np.int64]) -> LogisticRegression:
        with warnings.catch_warnings(action="ignore"):  # that a few examples are not many, and such
            model = LogisticRegression(C=strength, class_weight="balanced", max_iter=300)
            return model.fit(inputs[rows], labels[rows])

    # The strength is chosen across the training scenes, so the held-out ones stay unused.
    count = len(set(scenes))
    folds = GroupKFold(min(_FOLDS, count)).split(inputs, labels, scenes) if count > 1 else ()
    usable = [(learn, check) for learn, check in folds if len(set(labels[learn])) == labels.max() + 1]
    weights = 1 / np.bincount(labels)[labels]

    def balanced_hits(strength: float) -> float:
        return sum(
            weights[check] @ (fitted(strength, learn).predict(inputs[check]) == labels[check])
            for learn, check in usable
        )

    model = fitted(max(_STRENGTHS, key=balanced_hits), np.arange(len(labels)))
    slopes = model.coef_ * scale
    table = np.vstack([slopes.T, model.intercept_ - slopes @ mean])
    # Two classes come as one column, the second's against the first's.
    return (np.hstack([0 * table, table]) if table.shape[1] == 1 else table).astype(np.float32)


def families_of(classes: Sequence[ClassCard]) -> dict[Family, list[str]]:
    """Each family's classes, in the order of its head's columns."""
    families: dict[Family, list[str]] = {}
    for each in classes:
        families.setdefault(each.family, []).append(each.name)
    return families


def best_classes(vector: Table, families: dict[Family, list[str]], heads: Arrays) -> Sequence[Score]:
    """One of each family. Only the best is given, since that is what the card's figures measure."""
    scores = []
    for family, names in families.items():
        logits = np.append(vector, 1) @ heads[family]
        share = 1 / np.exp(logits - logits.max()).sum()
        scores.append(Score(family=family, name=names[logits.argmax()], score=float(share)))
    return scores
