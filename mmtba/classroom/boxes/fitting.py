"""Trains the head on described pictures. Only this needs torch."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from mmtba.classroom.boxes import head
from mmtba.classroom.boxes.describing import PREFIXES
from mmtba.classroom.boxes.found import BLACKBOARD, DISCUSS, SCREEN, TEACHER
from mmtba.classroom.boxes.head import CLASSES, DEPTH, GAZES, PLACE_FACTS, REAL, Floats
from mmtba.classroom.boxes.targets import targets
from mmtba.classroom.boxes.viewing import LEVELS, View
from mmtba.classroom.datasets.types import BoxImage
from mmtba.classroom.training.cache import Arrays
from mmtba.models.child import Progress
from mmtba.models.image_encoder import WIDTH

NETWORKS = 4
_FEWEST_STEPS, _PEOPLE_A_STEP = 300, 8
_BATCH, _PATCHES = 48, 52  # of each person, a different few patches each time
_RATE, _DECAY, _DROPPED, _SMOOTHING = 3e-3, 0.3, 0.55, 0.02
_EDGE_WEIGHT, _FAIR_SHARE = 2.0, 0.1
_MOST_PEOPLE = 24_000  # about 1.5 GB
_PEOPLE_A_PICTURE = 70  # in both views


@dataclass(frozen=True)
class _People:
    patches: list[NDArray[np.int8]]
    places: list[Floats]
    builds: Floats
    answers: Floats
    weights: Floats
    legs: NDArray[np.float64]


def fit(
    described: Iterable[Arrays],
    images: Sequence[BoxImage],
    classes: Sequence[str],
    progress: Progress = lambda done: None,
) -> Arrays:
    """`described` is read once, in the order of `images`. ValueError if no label lies on a person."""
    people = _gathered(described, images, classes)
    trained = []
    for seed in range(NETWORKS):
        trained.append(_trained(people, seed))
        progress((seed + 1) / NETWORKS)
    reading, answering = (np.stack(each) for each in zip(*trained, strict=True))
    extents = [
        head.GROUP if name == DISCUSS else head.WHOLE if name == TEACHER or legs > 0 else head.BUST
        for name, legs in zip(classes, people.legs, strict=True)
    ]
    taught = people.answers[:, CLASSES].any(0) & ~np.isin(classes, [BLACKBOARD, SCREEN])
    return {"reading": reading, "answering": answering, "extents": np.where(taught, extents, head.UNTAUGHT)}


def _gathered(described: Iterable[Arrays], images: Sequence[BoxImage], classes: Sequence[str]) -> _People:
    """Of a large set, a sample that spares the rare classes."""
    random, patches, places, rows = np.random.default_rng(0), [], [], []
    counts, legs = Counter(box.label for image in images for box in image.boxes), np.zeros(len(classes))
    plain = _MOST_PEOPLE / (_PEOPLE_A_PICTURE * max(len(images), 1))
    rare = np.array([_MOST_PEOPLE / 4 / len(classes) / max(counts[name], 1) for name in classes])
    for arrays, image in zip(described, images, strict=True):
        for prefix in (prefix for prefix in PREFIXES.values() if f"{prefix}boxes" in arrays):
            view = View.of(arrays, prefix)
            wanted = targets(view, image, classes)
            share = (wanted.answers[:, CLASSES] * rare).max(1, initial=plain)
            kept = (random.random(len(share)) < share) & wanted.weights.any(1)
            patches += list(view.patches[kept])
            places += list(head.places(view)[kept])
            rows.append((head.builds(view)[kept], wanted.answers[kept], wanted.weights[kept]))
            legs += wanted.legs
    if not any(answers[:, CLASSES].any() for _, answers, _ in rows):
        raise ValueError("none of the labelled boxes lies on a person who was found")
    builds, answers, weights = (np.concatenate(column) for column in zip(*rows, strict=True))
    return _People(patches, places, builds, answers, weights, legs)


def _trained(people: _People, seed: int) -> tuple[Floats, Floats]:
    random, noise = np.random.default_rng(seed), torch.Generator().manual_seed(seed)
    some = (
        np.concatenate([people.patches[i] for i in random.integers(len(people.patches), size=300)]) / LEVELS
    )
    mean, spread = (torch.tensor(each).float() for each in (some.mean(0), some.std(0) + 1e-2))
    # Rare classes are drawn more often, though not as often as the common.
    members = people.answers[:, CLASSES]
    odds = (members / np.sqrt(members.sum(0) + 30)).max(1, initial=len(members) ** -0.5).astype(float)
    steps = max(_FEWEST_STEPS, len(odds) // _PEOPLE_A_STEP)
    drawn = random.choice(len(odds), (steps, _BATCH), p=odds / odds.sum())

    by_look = torch.randn(WIDTH, GAZES, DEPTH + 1, generator=noise) * 0.02
    by_place = torch.zeros(PLACE_FACTS, GAZES, DEPTH + 1)
    by_place[2:6, :, 0] = torch.tensor([[-1.5], [-1.0], [-0.5], [-0.5]])  # each gaze starts near the middle
    answering = torch.randn(head.POOLED + 1, people.answers.shape[1], generator=noise) * 0.01
    answering[-1, CLASSES] = -2
    by_build = torch.zeros(head.BUILD_FACTS, people.answers.shape[1])
    slow, fast = [by_look, answering], [by_place, by_build]
    for each in slow + fast:
        each.requires_grad_()
    optimiser = torch.optim.AdamW([{"params": slow}, {"params": fast}], weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [_RATE, 3 * _RATE], total_steps=steps)
    for batch in drawn:
        chosen = [random.permutation(len(people.patches[i]))[:_PATCHES] for i in batch]
        patches, placed = (
            torch.from_numpy(np.stack([each[i][where] for i, where in zip(batch, chosen, strict=True)]))
            for each in (people.patches, people.places)
        )
        kept = (torch.rand(_BATCH, 1, WIDTH, generator=noise) > _DROPPED) / (1 - _DROPPED) / spread
        looks = torch.addcmul(-mean * kept, patches.float(), kept / LEVELS)
        read = (looks @ by_look.flatten(1) + placed @ by_place.flatten(1)).unflatten(2, (GAZES, -1))
        gaze = read[..., 0].transpose(1, 2).softmax(2)
        what = (gaze.transpose(1, 2)[..., None] * read[..., 1:].relu()).sum(1)
        built = torch.from_numpy(people.builds[batch])
        pooled = torch.cat([what.flatten(1), (gaze @ placed[..., :2]).flatten(1)], 1)
        given = pooled @ answering[: pooled.shape[1]] + built @ by_build + answering[-1]
        optimiser.zero_grad()
        _loss(
            given, torch.from_numpy(people.answers[batch]), torch.from_numpy(people.weights[batch])
        ).backward()
        optimiser.step()
        schedule.step()

    with torch.no_grad():  # the scaling is folded into the weights
        scaled = by_look.flatten(1) / spread[:, None]
        reading = torch.cat([scaled, by_place.flatten(1)])
        reading[-1] -= mean @ scaled
        answering[-1 - head.BUILD_FACTS : -1] = by_build
        # A class that this set happens to lack would score low everywhere, and no threshold would carry over.
        shares = members[drawn.ravel()].mean(0).clip(_FAIR_SHARE / 4, _FAIR_SHARE)
        answering[-1, CLASSES] += torch.from_numpy(np.log(_FAIR_SHARE / shares))
    return reading.numpy(), answering.detach().numpy()


def _loss(given: torch.Tensor, answers: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    softened = answers * (1 - 2 * _SMOOTHING) + _SMOOTHING / 2
    wrong = functional.binary_cross_entropy_with_logits(given, softened, reduction="none") * weights
    off = functional.smooth_l1_loss(given, answers, reduction="none", beta=0.05) * weights
    edges = _EDGE_WEIGHT * off[:, head.EDGES].mean(1) + off[:, head.GROUP_EDGES].mean(1)
    return (wrong[:, CLASSES].sum(1) + 0.5 * wrong[:, REAL] + edges).mean()
