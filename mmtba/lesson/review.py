"""A trainer's work on one report, exactly as the review.json beside it holds it."""

import json
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, StringConstraints, model_validator

from mmtba.lesson.base import Frozen
from mmtba.lesson.corrections import Corrections
from mmtba.lesson.store import digest

REVIEW_FILE = "review.json"

Score = Annotated[float, Field(ge=0, le=10)]
Prose = Annotated[str, StringConstraints(max_length=20_000)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
AdviceKind = Literal["strengths", "changes"]
# What an edit changes. docs/review.md gives each one's key and value.
Editable = Literal[
    "score",
    "comment",
    "item_score",
    "item_comment",
    "advice",
    "overall",
    "note",
    "moment",
    "line",
    "teacher",
    "gesture",
    "steps",
]


class ReviewedDimension(Frozen):
    id: str
    score: Score | None = None  # None where the trainer gave none
    comment: Prose = ""
    quotes: tuple[str, ...] = ()  # words of the transcript that support the score


class ItemMark(Frozen):
    """For an item of the rubric that only a person can judge."""

    score: Score | None = None
    comment: Prose = ""


class Note(Frozen):
    """A comment at a moment: a time, or in an untimed lesson a line's origin and part."""

    time: float | None = Field(default=None, ge=0)
    utterance: int | None = Field(default=None, ge=0)
    part: int = Field(default=0, ge=0)
    text: Annotated[str, StringConstraints(min_length=1, max_length=20_000)]


class Edit(Frozen):
    field: Editable
    key: Annotated[str, StringConstraints(max_length=500)] = ""
    value: JsonValue = None  # None takes the trainer's value back
    before: JsonValue = None  # the trainer's value as its author last saw it


class Change(Edit):
    revision: int  # edits that were made together share one
    at: datetime
    by: Name


class Signature(Frozen):
    by: Name
    at: datetime
    revision: int
    dimensions: tuple[ReviewedDimension, ...]  # as they stood, whether the trainer's or the draft's
    covers: str | None = None  # the review's `verdict_digest`


class Review(Frozen):
    format_version: Literal[1, 2] = 2
    report_sha256: str  # of the report.json that was last signed, or else first reviewed
    reviewer: str = ""
    signed: datetime | None = None
    dimensions: tuple[ReviewedDimension, ...] = ()
    overall: Prose = ""
    items: dict[str, ItemMark] = {}  # noqa: RUF012  (by "dimension/item")
    advice: dict[str, Prose] = {}  # noqa: RUF012  (for a strength or change, by its title; "" drops it)
    advice_among: dict[str, AdviceKind] = {}  # noqa: RUF012  (so that her words outlive the draft's)
    notes: dict[str, Note] = {}  # noqa: RUF012
    moments: dict[str, bool] = {}  # noqa: RUF012  (classroom moments: confirmed, or dismissed)
    corrections: Corrections = Corrections()
    source: str | None = None  # the name of the lesson's file, and its digest
    source_digest: str | None = None
    trainee: str | None = None
    draft: tuple[ReviewedDimension, ...] = ()  # the machine's, before the first edit
    revision: int = 0
    history: tuple[Change, ...] = ()
    signatures: tuple[Signature, ...] = ()

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.signed and not self.reviewer.strip():
            raise ValueError("a signed review needs its reviewer's name")
        if len({each.id for each in self.dimensions}) < len(self.dimensions):
            raise ValueError("a dimension is given twice")
        return self

    @property
    def verdict_digest(self) -> str:
        """Of all that the trainer says, whether it came through the app or was typed into the file."""
        said = {"reviewer", "dimensions", "overall", "items", "advice", "notes", "moments"}
        # Without defaults, or a field that a later release adds would undo every signature.
        return digest(json.dumps(self.model_dump(include=said, exclude_defaults=True), sort_keys=True))

    @property
    def signed_revision(self) -> int:
        """0 for a review that was filled in and signed by hand."""
        return self.signatures[-1].revision if self.signatures else 0
