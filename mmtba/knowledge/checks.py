"""Everything that can be wrong with a graph."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

import networkx as nx

from mmtba.knowledge.graph import Entry, Level
from mmtba.knowledge.strands import EDGE_FIELDS, Fault, Filed
from mmtba.knowledge.terms import Tokens, spelling_count, spellings, tokens

_LONGEST_TERM = 30  # words or Chinese characters
_MOST_SPELLINGS = 256  # each 的, 与 or 一元 multiplies them
_MOST_TERMS = 200  # of one concept
_SHOWN_OF_A_CIRCLE = 20
_UNMISTAKABLE = frozenset("π圆弧幂栈")  # single characters that lessons hardly use in another sense
_LEVELS = get_args(Level)
_DECLARE = "List it as ambiguous, so that it counts only near related concepts"


@dataclass(frozen=True)
class _Concept:
    entry: Entry
    filed: Filed
    order: int  # a fault that two concepts share is laid to the later one: the user's, not a shipped one

    @property
    def subject(self) -> str:
        return self.filed.strand.subject

    @property
    def where(self) -> str:
        return ", ".join(filter(None, (self.filed.path.name, self.filed.places.get(self.entry.id))))

    def fault(self, problem: str, remedy: str, fatal: bool = True) -> Fault:
        return Fault(self.filed.path, self.filed.place(self.entry.id), problem, remedy, fatal)


def is_term(text: str) -> bool:
    return 0 < len(tokens(text)) <= _LONGEST_TERM and spelling_count(text) <= _MOST_SPELLINGS


def is_one_character(term: str) -> bool:
    text = "".join(tokens(term))
    return len(text) == 1 and text not in _UNMISTAKABLE


def check(strands: Sequence[Filed], everyday: Collection[str] = ()) -> list[Fault]:
    concepts: dict[str, _Concept] = {}
    faults = []
    for filed in strands:
        for entry in filed.strand.concepts:
            concept = _Concept(entry, filed, len(concepts))
            if (first := concepts.setdefault(entry.id, concept)) is not concept:
                problem = f"this id is already used in {first.where}"
                faults.append(concept.fault(problem, "Give each concept its own id"))
    faults += [*_edges(concepts), *_cycles(concepts), *_terms(concepts.values(), everyday)]
    faults += [
        concept.fault("no definition", "Add a line that says what it is", fatal=False)
        for concept in concepts.values()
        if not (concept.entry.definition and concept.entry.definition.en and concept.entry.definition.zh)
    ]
    return sorted(faults, key=lambda fault: not fault.fatal)


def _edges(concepts: dict[str, _Concept]) -> Iterator[Fault]:
    linked = set()
    for id, concept in concepts.items():
        for field in EDGE_FIELDS:
            for other in getattr(concept.entry, field):
                if other not in concepts or other == id:
                    problem = f"{field} lists '{other}', which is no other concept's id"
                    yield concept.fault(problem, "Correct or remove it")
                    continue
                linked |= {id, other}
                own, needed = concept.entry.level, concepts[other].entry.level
                if field == "prerequisites" and own and needed and _LEVELS.index(needed) > _LEVELS.index(own):
                    problem = f"it is {own}, but its prerequisite '{other}' is {needed}"
                    yield concept.fault(problem, "Correct a level, or remove the prerequisite", fatal=False)
    for id, concept in concepts.items():
        if id not in linked:
            remedy = "Make it part of a topic, or give it a prerequisite"
            yield concept.fault("an orphan: no edge joins it to another concept", remedy, fatal=False)


def _cycles(concepts: dict[str, _Concept]) -> Iterator[Fault]:
    for field in ("contains", "prerequisites"):
        edges = nx.DiGraph((id, other) for id, c in concepts.items() for other in getattr(c.entry, field))
        for knot in nx.strongly_connected_components(edges):
            if len(knot) > 1:
                last = max(knot, key=lambda id: concepts[id].order)
                back = next(other for other in edges[last] if other in knot and other != last)
                path = [last, *nx.shortest_path(edges.subgraph(knot), back, last)]
                path[_SHOWN_OF_A_CIRCLE:-1] = ["…"] * (len(path) > _SHOWN_OF_A_CIRCLE + 1)
                circle = " > ".join(path)
                yield concepts[last].fault(
                    f"{field} runs in a circle ({circle})", "Remove one of these edges"
                )


def _terms(concepts: Collection[_Concept], everyday: Collection[str]) -> Iterator[Fault]:
    phrases = {tokens(phrase) for phrase in everyday}
    # By spelling, then subject: the first concept to use it, and whether it called it ambiguous.
    users: dict[Tokens, dict[str, tuple[_Concept, bool]]] = defaultdict(dict)
    for concept in concepts:
        if len(concept.entry.terms) > _MOST_TERMS:
            yield concept.fault(f"over the limit of {_MOST_TERMS} names and aliases", "Keep the usual ones")
            continue
        seen: set[Tokens] = set()
        # Ambiguous terms go first, as they do when the graph is loaded.
        for term in sorted(concept.entry.terms, key=lambda term: term not in concept.entry.ambiguous):
            if not is_term(term):
                problem = (
                    f"'{term[:40]}' is too long for a term" if tokens(term) else "a name or alias is empty"
                )
                yield concept.fault(problem, "Give the words that a teacher would say")
                continue
            declared = term in concept.entry.ambiguous
            new = sorted(spellings(term) - seen)
            seen.update(new)
            if tokens(term) in phrases:
                problem = f"'{term}' is listed as an everyday phrase in context.yaml"
                yield concept.fault(problem, "Use a longer term", fatal=False)
            if new and not declared and is_one_character(term):
                yield concept.fault(f"'{term}' is one character", _DECLARE, fatal=False)
            rivals = {rival.entry.id: (rival, aware) for s in new for rival, aware in users[s].values()}
            for rival, aware in rivals.values():
                problem = f"'{term}' also names {rival.entry.id} in {rival.where}"
                if rival.subject == concept.subject and not (declared and aware):
                    yield concept.fault(problem, "Remove one, or list it as ambiguous in both")
                elif not (declared or aware):
                    yield concept.fault(f"{problem}, of another subject", _DECLARE, fatal=False)
            for spelling in new:
                users[spelling].setdefault(concept.subject, (concept, declared))
