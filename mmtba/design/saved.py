"""A plan as it was read, in a small file that a person can correct and give back."""

import re
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import ConfigDict, Field, StringConstraints, field_validator

from mmtba.lesson import InputError, Plan, PlanStep
from mmtba.lesson.base import Frozen
from mmtba.lesson.files import MAX_YAML_BYTES, read_text, read_yaml, validated, write_text
from mmtba.lesson.store import digest
from mmtba.lesson.text import plain

SUFFIXES = {".yaml", ".yml"}

_HELP = """\
# The plan as it was read. Correct it, then give this file as --plan.
# Check each step that has "unsure: true" against the original, and delete that line.
# Keep the read_from line at the end: it says which plan this corrects.
# 这是识别出的教案。改正后，用 --plan 指定本文件即可。
# 标有 "unsure: true" 的环节请对照原件核对，然后删去该行。
# 请保留末尾的 read_from 行，它记录本文件改正的是哪份教案。
"""
_CHECKSUM = re.compile(r"^checksum: .*\n?", re.MULTILINE)
_SOURCE = re.compile(r"^read_from: '?(\w+)", re.MULTILINE)


class _Typed(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)  # a title such as 5.2


class _Step(_Typed):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    unsure: bool = False
    planned_minutes: Annotated[float, Field(gt=0, le=240)] | None = None
    content: str | None = None

    @field_validator("planned_minutes", mode="before")
    @classmethod
    def _without_unit(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return re.sub(r"(?:分钟?|min(?:ute)?s?)$", "", plain(value)).strip() or None


class _Saved(_Typed):
    format_version: Literal[1]
    title: str | None = None
    objectives: tuple[str, ...] | None = None
    key_points: tuple[str, ...] | None = None
    difficult_points: tuple[str, ...] | None = None
    steps: tuple[_Step, ...]
    read_from: str | None = None  # a digest of the original files
    checksum: str | None = None  # of the rest of this file, as it was written

    @field_validator("steps", mode="before")
    @classmethod
    def _titles_alone(cls, steps: object) -> object:
        if not isinstance(steps, list):
            return steps
        # YAML takes `- title：导入` for one text, with the lines below it.
        for number, step in enumerate(steps):
            if isinstance(step, str) and re.match("title[:：]", step):
                raise ValueError(f'step {number} needs a half-width colon and a space after "title"')
        return [{"title": step} if isinstance(step, str) else step for step in steps]


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def read_saved(path: Path) -> Plan:
    data = read_yaml(path)
    if isinstance(data, dict) and isinstance(version := data.get("format_version"), int) and version > 1:
        raise InputError(path, f"format_version {version} is from a newer mmtba", "Upgrade mmtba")
    saved = validated(
        _Saved, data, path, "Follow the form that `mmtba plan show -o` writes (steps count from 0)"
    )
    return Plan(
        title=saved.title,
        objectives=saved.objectives or (),
        key_points=saved.key_points or (),
        difficult_points=saved.difficult_points or (),
        steps=tuple(PlanStep(**step.model_dump(exclude_none=True)) for step in saved.steps),
    )


def require_replaceable(path: Path) -> None:
    """Only a file that was written here, and not changed since, may be replaced."""
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(path, "a plan is saved as YAML", "End the name with .yaml")
    if path.exists() and not is_untouched(path):
        raise InputError(
            path, "this file holds corrections, or something else", "Choose another name, or delete it"
        )


def save_plan(path: Path, plan: Plan, source: str) -> None:
    require_replaceable(path)
    steps = [
        {"title": step.title}
        | ({"unsure": True} if step.unsure else {})
        | {"planned_minutes": step.planned_minutes, "content": step.content}
        for step in plan.steps
    ]
    fields = {
        "format_version": 1,
        **plan.model_dump(mode="json", exclude={"steps", "warnings"}),
        "steps": steps,
    }
    text = _HELP + yaml.dump(fields, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)
    text += f"read_from: '{source}'\n"
    try:
        write_text(path, f"{text}checksum: '{digest(text)}'\n")
    except OSError as error:
        raise InputError(path, f"cannot be written ({error.strerror})", "Choose another place") from error


def is_untouched(path: Path) -> bool:
    text = _text(path)
    return f"checksum: '{digest(_CHECKSUM.sub('', text))}'" in text


def source_of(path: Path) -> str | None:
    """The digest of the files that it was read from, or None if it is not a saved plan."""
    found = _SOURCE.search(_text(path))
    return found[1] if found else None


def _text(path: Path) -> str:
    try:
        return read_text(path, MAX_YAML_BYTES)
    except InputError:
        return ""
