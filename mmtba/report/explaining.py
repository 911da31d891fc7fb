"""The engine's errors are in English and speak of options. Those that a trainer can meet are told anew."""

import re
from functools import cache

from mmtba.lesson import Frozen, Text
from mmtba.lesson.batch import Problem
from mmtba.lesson.files import read_yaml
from mmtba.report.wording import TEMPLATES, Wording

# A message names files by their whole path, of which she knows only the end.
_FOLDERS = re.compile(r"(?:^|(?<=[ (]))(?:[A-Za-z]:)?[/\\](?:[^/\\:]*[/\\])+")
_HEAD = re.compile(r"(?P<file>.+?)(?:, (?P<unit>line|row|page|segment) (?P<n>\d+))?: ")


class _Known(Frozen):
    when: str  # a regular expression
    say: Text


def explained(message: str, say: Wording, otherwise: str | None = None) -> str:
    message = _FOLDERS.sub("", message)
    for known in _known():
        if found := re.search(known.when, message):
            values = {"message": message, "file": _file(message, say)} | found.groupdict("")
            return known.say[say.language].format(**values)
    return otherwise or say("problem.other", detail=message)


def cause(problem: Problem, say: Wording) -> str:
    """Why a lesson has no report. One text in both languages was never translated."""
    why = problem.why
    return explained(why.en, say, why[say.language] if why.zh != why.en else None)


def _file(message: str, say: Wording) -> str:
    """The one that an InputError is about, with the place in it."""
    if not (head := _HEAD.match(message)):
        return ""
    return say(f"problem.at_{head['unit']}", file=head["file"], n=head["n"]) if head["unit"] else head["file"]


@cache
def _known() -> tuple[_Known, ...]:
    entries = read_yaml(TEMPLATES / "app" / "errors.yaml")
    assert isinstance(entries, list)
    return tuple(map(_Known.model_validate, entries))
