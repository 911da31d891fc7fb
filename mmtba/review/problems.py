"""What went wrong, in words that the trainer can act on."""

import re
from functools import cache

from mmtba.lesson import Frozen, Text
from mmtba.lesson.files import read_yaml
from mmtba.report.wording import TEMPLATES, Wording

# A message names files by their whole path, of which she knows only the end.
_FOLDERS = re.compile(r"(?:^|(?<=[ (]))(?:[A-Za-z]:)?[/\\](?:[^/\\:]*[/\\])+")


class Problem(Exception):
    """Ends a request with the phrase `problem.<key>`."""

    def __init__(self, key: str, status: int = 400, **values: object) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values

    def told(self, say: Wording) -> str:
        return say(f"problem.{self.key}", **self.values)


class Refused(Exception):
    """An InputError's message, from another process."""


class _Known(Frozen):
    when: str  # a regular expression
    say: Text


def explained(message: str, say: Wording, otherwise: str | None = None) -> str:
    """The engine's errors are in English and speak of options. The usual ones are told anew."""
    message = _FOLDERS.sub("", message)
    for known in _known():
        if found := re.search(known.when, message):
            return known.say[say.language].format(**found.groupdict(""))
    return otherwise or say("problem.other", detail=message)


@cache
def _known() -> tuple[_Known, ...]:
    entries = read_yaml(TEMPLATES / "app" / "errors.yaml")
    assert isinstance(entries, list)
    return tuple(map(_Known.model_validate, entries))
