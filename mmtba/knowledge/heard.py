"""Where each concept was said or written, and how long the lesson dwelt on it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from mmtba.knowledge.graph import Graph
from mmtba.knowledge.mentions import Mention
from mmtba.lesson import Concept, Language, Transcript
from mmtba.lesson.text import spoken_minutes

_LINGERS_SECONDS = 30  # talk that names no concept is taken to go on about the last one for this long
_LONGEST_PAUSE_SECONDS = 10  # that still belongs to the sentence before it


def lengths(transcript: Transcript) -> list[float]:
    """Each utterance's seconds, up to the next one; untimed, the time that it would take to say."""
    lines = transcript.utterances
    if not transcript.timed:
        return [60 * spoken_minutes(line.text) for line in lines]
    starts = [*(line.start or 0 for line in lines), lines[-1].end or 0]
    return [
        max(0, min(following, (line.end or 0) + _LONGEST_PAUSE_SECONDS) - start)
        for line, (start, following) in zip(lines, pairwise(starts), strict=True)
    ]


class Heard:
    """One subject's concepts in a transcript, and on the board."""

    def __init__(
        self,
        mentions: Sequence[Mention],
        transcript: Transcript,
        graph: Graph,
        language: Language,
        planned: Sequence[Mention] = (),
        board: Sequence[tuple[Mention, float]] = (),
        topic: str | None = None,
    ) -> None:
        self._topic = topic  # teaching it is no recall of the chapter that it belongs to
        self._graph, self._language, self._transcript = graph, language, transcript
        self._named: dict[str, set[int]] = defaultdict(set)
        self._exactly: dict[str, set[int]] = defaultdict(set)
        self._inside: dict[str, set[int]] = defaultdict(set)
        self.by_part: list[list[str]] = [[] for _ in transcript.utterances]
        for mention in mentions:
            utterance = transcript.utterances[mention.part].id
            self._named[mention.concept].add(utterance)
            if not mention.misheard:
                self._exactly[mention.concept].add(utterance)
            if mention.concept not in self.by_part[mention.part]:
                self.by_part[mention.part].append(mention.concept)
            for concept in mention.inner:
                self._inside[concept].add(utterance)
        # A plan writes "area of a triangle" where the teacher says "the area of this triangle".
        for term in (mention for mention in planned if len(mention.inner) > 1):
            self._inside[term.concept] |= set.intersection(*(self._named.get(c, set()) for c in term.inner))
        self._written: dict[str, set[float]] = defaultdict(set)
        self._written_inside: dict[str, set[float]] = defaultdict(set)
        for mention, time in board:
            self._written[mention.concept].add(time)
            for concept in mention.inner:
                self._written_inside[concept].add(time)
        self.lengths = lengths(transcript)
        self._seconds = self._dwelling()
        self._total = sum(self.lengths)

    def _dwelling(self) -> dict[str, float]:
        """A sentence's time is shared among the concepts that it names, so the shares sum to at most 1."""
        seconds: dict[str, float] = defaultdict(float)
        current: list[str] = []
        left = 0.0
        for named, length in zip(self.by_part, self.lengths, strict=True):
            if named:
                current, left = named, length + _LINGERS_SECONDS
            for concept in current:
                seconds[concept] += min(length, left) / len(current)
            left = max(0, left - length)
        return seconds

    def utterance(self, part: int) -> int:
        return self._transcript.utterances[part].id

    def first_met(self, concept: Concept) -> float:
        """The id of the first utterance with it, or of the one under way when it was written."""
        lines, seen = self._transcript.utterances, min(concept.written, default=None)
        during = math.inf
        if seen is not None and self._transcript.timed:
            during = max((line.id for line in lines if (line.start or 0) <= seen), default=-1)
        return min([*concept.utterances, during])

    def named(self) -> tuple[Concept, ...]:
        """In order of first mention, then those that were only written."""
        return tuple(self.concept(c, strictly=True) for c in dict.fromkeys([*self._named, *self._written]))

    def where(self, concept: str) -> set[int]:
        """Generous, since a miss costs marks: a longer term holding it counts, or else one of its parts."""
        said = self._named.get(concept, set()) | self._inside.get(concept, set())
        parts = (part for part in self._graph[concept].contains if part != self._topic)
        return said or {i for part in parts for i in self._named.get(part, ())}

    def credited(self, concepts: Iterable[str]) -> tuple[Concept, ...]:
        return tuple(map(self.concept, concepts))

    def concept(self, concept: str, strictly: bool = False) -> Concept:
        """By its own name where that was used, so that every list in a report shows the same count."""
        named, written = self._named.get(concept, set()), self._written.get(concept, set())
        loosely = not (strictly or named or written)
        seconds = self._seconds.get(concept, 0)
        return Concept(
            id=concept,
            name=self._graph[concept].name[self._language],
            utterances=tuple(sorted(self.where(concept) if loosely else named)),
            misheard=tuple(sorted(named - self._exactly.get(concept, set()))),
            written=tuple(sorted(self._written_inside.get(concept, ()) if loosely else written)),
            share=round(seconds / self._total, 4) if self._total else 0,
            seconds=round(seconds, 1) if self._transcript.timed else None,
        )
