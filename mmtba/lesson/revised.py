"""Which parts of a lesson's job the trainer has changed in the app, so that a later batch keeps them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from mmtba.lesson.base import Frozen
from mmtba.lesson.files import write_text

REVISED = ".mmtba-revised.json"
# Her new plans and transcripts, until a run has kept its own copies; and for each new recording an empty
# file of its name, so that no other run takes it for a leftover meanwhile.
UPLOADED = ".mmtba-uploads"


class _Revised(Frozen):
    format_version: Literal[1] = 1
    fields: tuple[str, ...]  # of Job


def revised_fields(folder: Path) -> frozenset[str]:
    try:
        return frozenset(_Revised.model_validate_json((folder / REVISED).read_bytes()).fields)
    except (OSError, ValueError):
        return frozenset()


def note_revised(folder: Path, fields: Iterable[str]) -> None:
    write_text(
        folder / REVISED, _Revised(fields=tuple(sorted({*revised_fields(folder), *fields}))).model_dump_json()
    )
