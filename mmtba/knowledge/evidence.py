"""What speaks for each topic that a lesson may be about."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mmtba.knowledge.cues import Title, introduced, of_another_day
from mmtba.knowledge.graph import Graph, Node
from mmtba.knowledge.mentions import Mention
from mmtba.knowledge.spoken import is_read_aloud
from mmtba.knowledge.terms import Tokens, spellings, tokens
from mmtba.lesson.sounds import sound
from mmtba.lesson.text import language_of

_ANOTHER_DAY_WEIGHT = 0.3
_INNER_WEIGHT = 0.3
_READ_ALOUD_WEIGHT = 0.1  # a lesson on slope is full of "two thirds"
_CANDIDATES = 25
_UNEXPLAINED = 0.01  # the chance of a concept that has nothing to do with the topic
_JOINERS = {*"的与和及其之间,", "of", "the", "a", "an", "and", "in", "with", "as", "by"}
_tokens, _spellings = lru_cache(20_000)(tokens), lru_cache(20_000)(spellings)


class Evidence(NamedTuple):
    """As weights, the same fields say how much each counts."""

    named: float  # log of how often
    unnamed: float
    fit: float  # how well it explains all the terms heard
    key_points: float  # the share of them heard
    announced: float
    title: float  # how much an announcement sounds like one of its names
    defined: float
    built_on: float  # log of how often topics that need it are named: it may be only their groundwork
    common: float  # many topics use it

    def score(self, weights: "Evidence") -> float:
        return sum(value * weight for value, weight in zip(self, weights, strict=True))


def gather(
    text: str, mentions: Sequence[Mention], titles: Sequence[Title], graph: Graph
) -> dict[str, Evidence]:
    """For the topics that are worth weighing."""
    counts: dict[str, float] = defaultdict(float)
    defined: Counter[str] = Counter()
    for mention in mentions:
        weight = _ANOTHER_DAY_WEIGHT if of_another_day(text, mention) else 1
        if is_read_aloud(text[mention.at : mention.end]):
            weight *= _READ_ALOUD_WEIGHT
        counts[mention.concept] += weight
        defined[mention.concept] += weight == 1 and introduced(text, mention)
        for concept in mention.inner:
            counts[concept] += weight * _INNER_WEIGHT
    if language_of(text) == "en":  # Mandarin teachers say the textbook's title whole
        for topic, times in _in_pieces(counts, graph).items():
            counts[topic] += times
    announced = _announced(titles)
    fits = {topic: _fit(graph[topic], counts, graph) for topic in _near(counts, graph)}
    best = sorted(fits, key=lambda topic: -fits[topic])[:_CANDIDATES]
    heard = [(_pairs(title.text), title.weight) for title in titles]

    def evidence(node: Node) -> Evidence:
        users = (user for user in graph.prerequisites.predecessors(node.id) if user not in node.contains)
        return Evidence(
            named=math.log1p(counts.get(node.id, 0)),
            unnamed=node.id not in counts,
            fit=fits[node.id],
            key_points=sum(point in counts for point in node.key_points) / (len(node.key_points) + 1),
            announced=announced.get(node.id, 0) * math.sqrt(graph.specificity(node.id)),
            title=max((weight * _likeness(node, pairs) for pairs, weight in heard), default=0),
            defined=math.log1p(defined[node.id]),
            built_on=math.log1p(sum(counts.get(user, 0) for user in users if graph[user].key_points)),
            common=1 - graph.specificity(node.id),
        )

    return {topic: evidence(graph[topic]) for topic in dict.fromkeys([*best, *announced]) if topic in fits}


def _near(concepts: Iterable[str], graph: Graph) -> list[str]:
    """The topics that are named, or have a key point or part that is."""
    owners = {
        owner
        for concept in concepts
        for owner in (concept, *graph.key_points.pred[concept], *graph.contains.pred[concept])
    }
    return sorted(owner for owner in owners if graph[owner].key_points)


def _in_pieces(counts: dict[str, float], graph: Graph) -> dict[str, float]:
    """How often a name was said in pieces: a teacher of "dividing fractions" says "divide" and "fraction"."""
    heard = {
        spelling: concept
        for concept in sorted(counts, key=counts.__getitem__)
        for term in graph[concept].terms
        for spelling in _spellings(term)
    }

    def times(term: Tokens) -> float:
        pieces, at = set(), 0
        while at < len(term):
            ends = (end for end in range(len(term) - (at == 0), at, -1) if term[at:end] in heard)
            if end := next(ends, 0):
                pieces.add(heard[term[at:end]])
            elif term[at] not in _JOINERS:
                return 0
            at = end or at + 1
        return min(counts[piece] for piece in pieces) if len(pieces) > 1 else 0

    found = {
        topic: max(times(_tokens(term)) for term in graph[topic].terms) for topic in _near(counts, graph)
    }
    return {topic: times for topic, times in found.items() if times}


def _fit(topic: Node, counts: dict[str, float], graph: Graph) -> float:
    """The mean log-likelihood of the terms heard, if a lesson on the topic draws them from around it."""
    rings = (
        (0.3, (topic.id,)),
        (0.3, topic.key_points),
        (0.1, topic.contains),
        (0.15, topic.prerequisites),
        (0.15, graph.relatives(topic.id)),
    )
    chances: dict[str, float] = defaultdict(float)
    for share, ring in rings:
        for concept in counts.keys() & set(ring):
            chances[concept] += share / len(ring)
    # Square roots, since a word that was said once is soon said again.
    gain = sum(
        math.sqrt(counts[concept]) * math.log1p(chance * graph.specificity(concept) / _UNEXPLAINED)
        for concept, chance in sorted(chances.items())
    )
    return gain / sum(map(math.sqrt, counts.values()))


def _announced(titles: Sequence[Title]) -> dict[str, float]:
    """0..1, rising with each announcement. Later ones are more often of a step than of the lesson."""
    doubt: dict[str, float] = defaultdict(lambda: 1.0)
    for rank, title in enumerate(title for title in titles if title.mentions):
        for concept in {mention.concept for mention in title.mentions}:
            doubt[concept] *= 1 - 0.8 * title.weight / math.sqrt(1 + rank)
    return {concept: 1 - left for concept, left in sorted(doubt.items())}


def _pairs(text: str) -> set[object]:
    """Neighbouring syllables of Chinese by their sound, and the stems of English words."""
    words = [word for word in tokens(text) if word not in _JOINERS]
    stems = {word.removesuffix("s")[:5] for word in words if word.isascii() and word.isalpha()}
    return {*stems, *pairwise(sound(word) for word in words if not word.isascii())}


def _likeness(topic: Node, heard: set[object]) -> float:
    """0..1: high where nearly all of a long name was heard."""
    names = [pairs for term in topic.terms if (pairs := _pairs(term))]
    return max(
        (len(name & heard) / len(name)) ** 2 * len(name & heard) / (len(name & heard) + 2)
        for name in names or [{""}]
    )
