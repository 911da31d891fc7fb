"""Who is behind each pseudonym. They are drawn at random, so without the key nothing leads back."""

import secrets
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from mmtba.lesson.files import replacing, validated
from mmtba.lesson.json_files import read_json

Who = Literal["lessons", "trainees", "raters"]
_REMEDY = "Name the key of an earlier export, or a new file"


class Key(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: Literal[1]
    lessons: dict[str, str] = {}
    trainees: dict[str, str] = {}
    raters: dict[str, str] = {}

    def pseudonym(self, who: Who, name: str) -> str:
        known: dict[str, str] = getattr(self, who)
        return known.setdefault(name, f"{who[0].upper()}{secrets.token_hex(6)}")


def read_key(path: Path | None) -> Key:
    if path and path.exists():
        return validated(Key, read_json(path), path, _REMEDY)
    return Key(format_version=1)


def write_key(path: Path, key: Key) -> None:
    with replacing(path) as scratch:
        scratch.touch(mode=0o600)
        scratch.write_text(key.model_dump_json(indent=1), encoding="utf-8")
