"""Finding a concept by the word that a user has for it."""

from collections import defaultdict
from collections.abc import Iterable

from mmtba.knowledge.checks import is_term
from mmtba.knowledge.graph import Entry
from mmtba.knowledge.terms import Tokens, spellings, tokens

_MOST_NAMED = 10  # enough to show that a word is ambiguous


class Index:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: dict[str, Entry] = {}
        self._names: dict[Tokens, list[str]] = defaultdict(list)
        self._aliases: dict[Tokens, list[str]] = defaultdict(list)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.entries[entry.id] = entry
        for term in filter(is_term, entry.terms):
            table = self._names if term in (entry.name.en, entry.name.zh) else self._aliases
            for spelling in spellings(term):
                if entry.id not in (ids := table[spelling]) and len(ids) < _MOST_NAMED:
                    ids.append(entry.id)

    def named(self, term: str) -> list[str]:
        """The concepts with this name or, failing any, with this alias."""
        forms = [tokens(term), *sorted(spellings(term))] if is_term(term) else []
        found = (table[form] for table in (self._names, self._aliases) for form in forms if form in table)
        return list(next(found, ()))
