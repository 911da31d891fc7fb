"""Learning what each person in a picture does, from boxes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import cast

import numpy as np

from mmtba.classroom.boxes import describing
from mmtba.classroom.boxes.finder import PupilFinder
from mmtba.classroom.boxes.found import BLACKBOARD, SCREEN
from mmtba.classroom.boxes.shipped import weights_needed
from mmtba.classroom.boxes.viewing import QUICK, THOROUGH, open_eyes
from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.names import in_order
from mmtba.classroom.datasets.types import Box, BoxImage, Example, labels_of
from mmtba.classroom.training.cache import Arrays
from mmtba.classroom.training.card import ClassCard
from mmtba.lesson import InputError
from mmtba.models.child import Progress
from mmtba.models.settings import VisionSettings

_THINGS = (BLACKBOARD, SCREEN)  # found by a rule, which is measured but not trained


class BoxLearner:
    def __init__(self, vision: VisionSettings, most_pictures: int) -> None:
        self._vision, self._most = vision, most_pictures
        self.weights = weights_needed(vision)

    def chosen(self, examples: Sequence[Example], indices: Sequence[int], training: bool) -> list[int]:
        """A picture costs seconds and megabytes, and the head is small, so a large set is sampled.

        Training takes turns among the classes. What is held out takes turns among the parts only, so that
        classes keep their true shares.
        """
        most = self._most if training else self._most // 2
        queues: dict[object, list[int]] = defaultdict(list)
        for index in np.random.default_rng(0).permutation(indices).tolist():
            image = cast(BoxImage, examples[index])
            own = dict.fromkeys(box.label for box in image.boxes if box.label not in _THINGS)
            for key in own if training and own else (image.known,):
                queues[key].append(index)
        in_turn = dict.fromkeys(index for index in chain(*zip_longest(*queues.values())) if index is not None)
        return sorted(list(in_turn)[:most])

    def key(self, training: bool) -> object:
        return describing.VERSION, training

    def describe(self, example: Example, training: bool) -> Arrays:
        efforts = (THOROUGH, QUICK) if training else (THOROUGH,)
        return describing.describe(open_eyes(self._vision), read_image(example.path), efforts)

    def classes(self, examples: Sequence[Example]) -> list[ClassCard]:
        counts = Counter(name for example in examples for _, name in labels_of(example))
        if counts.keys() <= set(_THINGS):
            return []
        return [
            ClassCard(family="box", name=name, trained_on=0 if name in _THINGS else counts[name])
            for name in in_order("box", set(counts))
        ]

    def fit(
        self,
        classes: Sequence[ClassCard],
        examples: Sequence[Example],
        described: Iterable[Arrays],
        scenes: Sequence[int],
        progress: Progress,
    ) -> Arrays:
        from mmtba.classroom.boxes.fitting import fit

        images = [
            replace(image, boxes=tuple(box for box in image.boxes if box.label not in _THINGS))
            for image in cast(Sequence[BoxImage], examples)
        ]
        try:
            return fit(described, images, [each.name for each in classes], progress)
        except InputError:
            raise
        except ValueError as error:
            raise InputError(
                images[0].path.parent, str(error), "Check that the boxes are around people"
            ) from error

    def answers(
        self, classes: Sequence[ClassCard], arrays: Arrays, described: Iterable[Arrays]
    ) -> list[list[Box]]:
        finder = PupilFinder(tuple(each.box_class() for each in classes), arrays, self._vision)
        sights = map(finder.sight_of, described)
        return [[Box(box.label, box.xyxy, box.score) for box in sight.found] for sight in sights]
