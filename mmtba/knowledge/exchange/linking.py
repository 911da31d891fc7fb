"""From rows that refer to each other by name to strands that refer by id."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from mmtba.knowledge.exchange.columns import items, text_of
from mmtba.knowledge.exchange.entries import entry_of, extended, slug
from mmtba.knowledge.exchange.index import Index
from mmtba.knowledge.exchange.rows import Row, Table
from mmtba.knowledge.graph import Entry
from mmtba.knowledge.strands import EDGE_FIELDS, Fault, Findings, Strand

_SERIAL = re.compile(r"n?[\d.]+")  # 7, 1.2 or n7 tells rows apart, but is no id for a report to keep
_MOST_SUGGESTIONS = 20


@dataclass(frozen=True)
class Linked:
    row: Row | None  # None for a shipped concept that a row says it is part of
    entry: Entry


class Linker:
    """For one subject's rows. `known` are the strands that are there already, of every subject."""

    def __init__(self, table: Table, subject: str, known: Sequence[Strand], findings: Findings) -> None:
        self._table, self._subject, self._findings = table, subject, findings
        self._same = Index(e for strand in known if strand.subject == subject for e in strand.concepts)
        self._elsewhere = {e.id: e for strand in known if strand.subject != subject for e in strand.concepts}
        self._own = Index()
        self._rows: dict[str, Row] = {}
        self._keys: dict[str, str] = {}  # the file's ids, which may differ from ours
        self._additions: set[str] = set()  # concepts that were there, and that rows add to

    @property
    def entries(self) -> list[Entry]:
        return list(self._own.entries.values())

    def add(self, row: Row) -> None:
        name, key = text_of(row.cells, "name"), row.cells.get("id")
        if name is None:
            return self._fault(row, "the concept has no name", "Fill it in, or delete the row")
        if key in self._keys:
            first = self._rows[self._keys[key]].place
            return self._fault(row, f"the id '{key}' is already used in {first}", "Give each concept its own")
        stated = None if key is None or _SERIAL.fullmatch(key) else key
        twins = [] if stated in self._same.entries else self._same.named(name.zh) or self._same.named(name.en)
        id = twins[0] if twins else stated or slug(name.en)
        while id in self._elsewhere or (not stated and not twins and id in self._same.entries):
            id = f"{slug(self._subject)}-{id}"
        if id in self._rows:
            problem = f"'{name.zh}' is already in {self._rows[id].place}"
            return self._fault(row, problem, "Join the two rows, or give each its own id")
        entry = entry_of(row.cells, id, name, "ambiguous" not in self._table.columns and not twins)
        if "level" in row.cells and not entry.level:
            remedy = "Use primary, junior or senior (小学, 初中, 高中), or a grade from 1 to 12"
            self._fault(row, f"the level '{row.cells['level']}' is not known", remedy)
        self._additions.update(twins[:1])
        self._rows[id] = row
        self._own.add(entry)
        if key:
            self._keys[key] = id
        return None

    def link(self, others: Sequence[Entry] = ()) -> list[Linked]:
        """`others` are the concepts of the file's other subjects."""
        self._elsewhere |= {entry.id: entry for entry in others}
        edges: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for id, row in self._rows.items():
            for field in EDGE_FIELDS:
                edges[id][field] += self._references(id, row, field)
        for id, row in self._rows.items():
            for parent in self._references(id, row, "part_of"):
                edges[parent]["contains"].append(id)
        if not any(fields["key_points"] for fields in edges.values()) and not self._same.entries:
            self._assume_topics(edges)
        linked = []
        for id, fields in edges.items():
            own = self._own.entries.get(id) or self._same.entries[id]
            entry = own.model_copy(update={f: tuple(dict.fromkeys(ids)) for f, ids in fields.items()})
            if id in self._additions or id not in self._rows:
                entry = extended(self._same.entries[id], entry)
            linked.append(Linked(self._rows.get(id), entry))
        if self._additions:
            note = f"{len(self._additions)} concepts are in {self._subject} already, and were added to."
            self._findings.assumed.append(note)
        return linked

    def _assume_topics(self, edges: dict[str, dict[str, list[str]]]) -> None:
        for fields in list(edges.values()):
            fields["key_points"] = [part for part in fields["contains"] if not edges[part]["contains"]]
        if any(fields["key_points"] for fields in edges.values()):
            note = (
                "No key points are given: a concept with parts is taken as a topic, with them as key points."
            )
        else:
            note = "No concept has key points or parts: lessons get concepts, but no topic and no coverage."
        self._findings.assumed.append(note)

    def _references(self, id: str, row: Row, field: str) -> list[str]:
        cell, found = row.cells.get(field, ""), []
        # A name may itself hold a separator: 长、宽.
        words = [cell] if cell and self._find(cell, field) else items(cell)
        words = [part for whole in words for part in ([whole] if self._find(whole, field) else items(whole))]
        for word in words:
            matches = self._find(word, field)
            listed = f"{field.replace('_', ' ')} lists '{word[:100]}'"
            if not matches:
                self._fault(row, f"{listed}, which is no concept's name or id", self._suggestion(word))
            elif len(matches) > 1:
                self._fault(row, f"{listed}, which may be {' or '.join(matches)}", "Use one of these ids")
            elif matches == [id] and field == "key_points":
                continue  # a topic is expected in its own lesson anyway
            elif matches == [id]:
                self._fault(row, f"{listed}, which is the concept itself", "Remove it")
            else:
                found += matches
        return found

    def _find(self, word: str, field: str) -> list[str]:
        if word in self._keys:
            return [self._keys[word]]
        if "id" in self._table.columns and word in self._same.entries:
            return [word]
        abroad = field == "prerequisites" or (field != "part_of" and "id" in self._table.columns)
        if found := self._own.named(word) or self._same.named(word):
            return [word] if abroad and word in self._elsewhere and "source" in self._table.columns else found
        if word in self._same.entries or (abroad and word in self._elsewhere):
            return [word]
        return self._other_subjects.named(word) if field == "prerequisites" else []

    @cached_property
    def _other_subjects(self) -> Index:
        return Index(self._elsewhere.values())

    def _suggestion(self, word: str) -> str:
        if len(self._findings.faults) < _MOST_SUGGESTIONS:
            terms = [term for entry in self.entries for term in entry.terms]
            if close := get_close_matches(word[:100], terms, n=1):
                return f"Correct it (to '{close[0]}'?), or give it a row"
        return "Correct it, or give it a row"

    def _fault(self, row: Row, problem: str, remedy: str) -> None:
        self._findings.faults.append(Fault(self._table.path, row.place, problem, remedy))
