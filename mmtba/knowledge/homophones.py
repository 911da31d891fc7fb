"""Terms that a speech recogniser wrote as other characters of about the same sound."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from mmtba.knowledge.graph import Graph
from mmtba.knowledge.lexicon import Candidate, Lexicon
from mmtba.knowledge.loading import Sense
from mmtba.knowledge.terms import Tokens
from mmtba.lesson.sounds import Sound, near, sound

# The shorter a term, the more often other words sound like it, and the more the lesson must vouch for it.
_TELLING_LENGTH = 4
_TIMES_SAID_IF_SHORT = 2
_TIMES_SAID_IF_CONFUSED = 3
_GRAMMAR = set("的了是在我你他它就也都和与个这那呢啊吧吗嗯呃不有一")

# By two syllables: each term that has them and where, and its concepts.
_Index = dict[tuple[Sound, Sound], dict[tuple[Tokens, int], list[str]]]


class Homophones:
    def __init__(self, lexicon: Lexicon, graph: Graph) -> None:
        self._lexicon, self._graph = lexicon, graph

    @cached_property
    def _terms(self) -> dict[str, list[Tokens]]:
        terms = defaultdict(list)
        for term, senses in self._lexicon.senses.items():
            if len(term) > 1 and not "".join(term).isascii():
                for sense in senses:
                    terms[sense.concept].append(term)
        return terms

    def candidates(self, words: Tokens, said: Counter[str], known: Container[int]) -> Iterator[Candidate]:
        """`said` counts the concepts that lesson and plan name; `known` are the places of phrases."""
        if all(word.isascii() for word in words):
            return
        sounds = tuple(map(sound, words))
        index = self._by_syllables(said)
        for at, pair in enumerate(pairwise(sounds)):
            for (term, offset), concepts in index.get(pair, {}).items():
                times = _times_needed(term, at - offset, words, sounds, known)
                if times is not None and (senses := _senses(concepts, said, times)):
                    yield Candidate(at - offset, at - offset + len(term), term, senses, misheard=True)

    def _by_syllables(self, said: Counter[str]) -> _Index:
        """The terms in and around the lesson. With one syllable off, the first or second pair is right."""
        index: _Index = defaultdict(dict)
        around = {relative for concept in said for relative in self._graph.relatives(concept)}
        for concept in sorted(around.union(said)):
            for term in self._terms.get(concept, ()):
                for offset in (0, 2) if len(term) >= _TELLING_LENGTH else (0,):
                    pair = sound(term[offset]), sound(term[offset + 1])
                    index[pair].setdefault((term, offset), []).append(concept)
        return index

    def confused(self, words: Tokens, said: Counter[str]) -> Iterator[Candidate]:
        """Real words that recognisers are known to put for a term, where the lesson dwells on that term."""
        for heard, meant in self._lexicon.confusions.items():
            concepts = [sense.concept for sense in self._lexicon.senses.get(meant, ())]
            if senses := _senses(concepts, said, _TIMES_SAID_IF_CONFUSED):
                for start, word in enumerate(words):
                    if word == heard[0] and words[start : start + len(heard)] == heard:
                        yield Candidate(start, start + len(heard), meant, senses, misheard=True)


def _senses(concepts: Iterable[str], said: Counter[str], times: int) -> tuple[Sense, ...]:
    return tuple(Sense(concept, ambiguous=True) for concept in concepts if said[concept] >= times)


def _times_needed(
    term: Tokens, start: int, words: Tokens, sounds: tuple[Sound, ...], known: Container[int]
) -> int | None:
    """How often the lesson must name the concept for the words at `start` to be its term; None for never."""
    if not 0 <= start <= len(words) - len(term):
        return None
    off = None
    for at, own in enumerate(term, start):
        if sounds[at] != sound(own):
            if (
                off is not None
                or len(term) < _TELLING_LENGTH
                or at in known
                or not near(sounds[at], sound(own))
            ):
                return None
            off = at
    changed = [words[at] for at, own in enumerate(term, start) if words[at] != own]
    if not changed or any(word.isascii() for word in changed):
        return None
    if off is None and len(term) >= _TELLING_LENGTH:
        return 0
    if not _GRAMMAR.isdisjoint(changed):
        return None
    if off is None:
        return 0 if len(term) - len(changed) >= 2 else _TIMES_SAID_IF_SHORT
    # A term and any character beside it would otherwise pass for a longer term.
    merely_longer = off in (start, start + len(term) - 1) and all(
        at in known for at in range(start, start + len(term)) if at != off
    )
    if merely_longer or len(changed) > len(term) // 2:
        return None
    return 0 if len(term) >= 2 * _TELLING_LENGTH else 1
