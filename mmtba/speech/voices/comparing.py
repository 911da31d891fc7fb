"""How unlike the voice that talks most a stretch of speech is.

The constants are read off meetings and lectures; docs/figures.md says which.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

# A distance is tan² of the angle between two vectors, so that independent causes add up.
_DRIFT = 0.1  # of one voice from sentence to sentence
_NOISE, _NOISE_A_SECOND = 0.17, 0.27  # of one piece: a short one says little
_ANOTHER = 0.65  # what another person in the same room adds
_SPREAD = 0.38  # of the logarithm of a distance, for one voice
_SUREST = 7.0
_USUAL_SCALES = (0.8, 1.5)  # studio sound repeats itself closely, and a noisy room does not
_MOST_CANDIDATES, _ALIKE, _ROUNDS = 500, 0.72, 3
_SAME_VOICE = 2.0  # times the distance that chance gives


@dataclass(frozen=True)
class Voices:
    """Pieces of speech. Each method takes the indices of some of them."""

    vectors: np.ndarray
    seconds: np.ndarray
    main: np.ndarray  # whether each is counted into the main voice
    centre: np.ndarray  # the sum of those, by length
    scale: float

    def other_odds(self, pieces: Sequence[int]) -> float:
        """The log likelihood ratio for another voice than the main one."""
        if not len(pieces):
            return 0.0
        excess, expected = self.excess(pieces)
        apart = np.log1p(_ANOTHER / expected)
        return float(np.clip(apart * (excess - apart / 2) / _SPREAD**2, -_SUREST, _SUREST))

    def excess(self, pieces: Sequence[int]) -> tuple[float, float]:
        """The logarithm of the distance from the main voice over that expected of it, and the latter."""
        own = np.asarray(pieces)
        rest = self.centre - self._sum(own[self.main[own]])
        expected = self._by_chance(own)
        return float(
            np.log(_distance(self._sum(own), rest if rest.sum() > 0.1 else self.centre) / expected)
        ), expected

    def clusters(self, sentences: Sequence[Sequence[int]]) -> list[list[int]]:
        """The sentences' indices, grouped by voice. Longer ones found the groups."""
        groups: list[list[int]] = []
        sums = np.zeros((len(sentences), self.vectors.shape[1]), np.float32)
        chance = np.zeros(len(sentences))  # of each group's founder
        for index in sorted(range(len(sentences)), key=lambda n: -self.seconds[list(sentences[n])].sum()):
            own = np.asarray(sentences[index])
            vector, count = self._sum(own), len(groups)
            ratios = _distance(sums[:count], vector) / (chance[:count] + self._by_chance(own))
            if count and ratios.min() < _SAME_VOICE:
                group = int(ratios.argmin())
            else:
                group, chance[count] = count, self._by_chance(own) / 2
                groups.append([])
            groups[group].append(index)
            sums[group] += vector
        return groups

    def _sum(self, pieces: np.ndarray) -> np.ndarray:
        return self.seconds[pieces] @ self.vectors[pieces]

    def _by_chance(self, pieces: np.ndarray) -> float:
        seconds = self.seconds[pieces]
        noise = (seconds / seconds.sum()) ** 2 @ (_NOISE + _NOISE_A_SECOND / seconds)
        return self.scale * (_DRIFT + float(noise))


def find_main_voice(vectors: np.ndarray, seconds: np.ndarray) -> Voices:
    """It starts from the piece that most speech is like, and takes in what lies near."""
    candidates = vectors[:: 1 + len(vectors) // _MOST_CANDIDATES]
    likeness = candidates @ vectors.T
    nearest = likeness[(np.maximum(likeness - _ALIKE, 0).clip(max=0.15) @ seconds).argmax()]
    main = nearest >= np.quantile(nearest, 0.5, weights=seconds, method="inverted_cdf")
    scale = 1.0
    for _ in range(_ROUNDS):
        voices = Voices(vectors, seconds, main, seconds[main] @ vectors[main], 1.0)
        excess = np.array([voices.excess([n])[0] for n in range(len(seconds))])
        usual = np.median(excess[main])
        main, scale = excess <= usual + _SPREAD, float(np.clip(np.exp(usual), *_USUAL_SCALES))
    return Voices(vectors, seconds, main, seconds[main] @ vectors[main], scale)


def _distance(some: np.ndarray, other: np.ndarray) -> np.ndarray:
    lengths = np.maximum(np.linalg.norm(some, axis=-1) * np.linalg.norm(other), 1e-9)
    return 1 / np.clip(some @ other / lengths, 0.05, 0.999) ** 2 - 1
