"""An edit is one value at one place in the review. It goes in only if its author saw what it replaces."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import reduce
from operator import getitem
from typing import Any

from pydantic import JsonValue

from mmtba.lesson import InputError
from mmtba.lesson.corrections import MAX_STEPS
from mmtba.lesson.files import validated
from mmtba.lesson.lines import noting_missed
from mmtba.lesson.review import AdviceKind, Change, Edit, Editable, Review
from mmtba.lesson.reviewed import Reviewed

_KEY = object()
_PLACES: dict[Editable, tuple[object, ...]] = {
    "score": ("dimensions", _KEY, "score"),
    "comment": ("dimensions", _KEY, "comment"),
    "item_score": ("items", _KEY, "score"),
    "item_comment": ("items", _KEY, "comment"),
    "advice": ("advice", _KEY),
    "overall": ("overall",),
    "note": ("notes", _KEY),
    "moment": ("moments", _KEY),
    "line": ("corrections", "lines", _KEY),
    "teacher": ("corrections", "teacher"),
    "gesture": ("corrections", "gestures", _KEY),
    "steps": ("corrections", "steps"),
}
_TYPED = ("comment", "item_comment", "advice", "overall", "note")  # saved again and again while being written
_ONE_SITTING = timedelta(minutes=5)
_REMEDY = "Reload the page, and check the value"

Tree = dict[str, Any]


class Conflict(Exception):
    """What the author saw is no longer what is stored. Both are None for a signature."""

    def __init__(self, edit: Edit | None, current: JsonValue) -> None:
        super().__init__("The review or its report has changed meanwhile.")
        self.edit, self.current = edit, current


def values_of(reviewed: Reviewed) -> dict[Editable, dict[str, JsonValue]]:
    """The trainer's values by field and key, which an edit gives as `before`."""
    tree = _tree(reviewed)
    found: dict[Editable, dict[str, JsonValue]] = {}
    for field, place in _PLACES.items():
        keys = reduce(getitem, map(str, place[: place.index(_KEY)]), tree) if _KEY in place else {"": None}
        values = ((key, _value(tree, Edit(field=field, key=key))) for key in keys)
        found[field] = {key: value for key, value in values if value is not None}
    return found


def edited(reviewed: Reviewed, edits: Sequence[Edit], author: str, now: datetime) -> Review:
    review, report, tree = reviewed.review, reviewed.report, _tree(reviewed)
    keys = {field: _keys(field, reviewed) for field in {edit.field for edit in edits}}
    stored = [_value(tree, edit) for edit in edits]
    for edit, current in zip(edits, stored, strict=True):
        if _compared(current) not in (_compared(edit.before), _compared(edit.value)):
            raise Conflict(edit, current)
        # A comment can be reworded even after a shorter recording has left it past the end.
        if edit.value is not None and not (edit.field == "note" and current):
            _require_fitting(edit, keys[edit.field], reviewed)
        _put(tree, edit)
        if edit.field == "advice" and (kind := _advice_kinds(reviewed).get(edit.key)):
            tree["advice_among"][edit.key] = kind
    changed = _review(tree, reviewed, {edit.field for edit in edits})
    after = _tree(Reviewed(report, reviewed.report_sha256, changed))
    # A correction goes to the line that has its words, and another recognition may have moved or lost that.
    if any(x.field == "line" and x.value is not None and _value(after, x) is None for x in edits):
        raise InputError("This edit", "the transcript no longer has that line", _REMEDY)
    made = {"revision": review.revision + 1, "at": now, "by": author}
    changes = [
        validated(Change, edit.model_dump() | made | {"before": before, "value": value}, "name", _REMEDY)
        for edit, before in zip(edits, stored, strict=True)
        if (value := _value(after, edit)) != before
    ]
    if not changes:
        return review
    return changed.model_copy(update={"revision": review.revision + 1, "history": _logged(review, changes)})


def _tree(reviewed: Reviewed) -> Tree:
    """The review as plain values, without the corrections that are not about today's report."""
    review = reviewed.review
    tree = review.model_dump(mode="json", exclude={"history"})
    tree["dimensions"] = {each.pop("id"): each for each in tree["dimensions"]}
    fixed = tree["corrections"] = reviewed.corrections.model_dump(mode="json")
    fixed["lines"] = {str(key): fix.as_edited for key, fix in reviewed.line_fixes.items()}
    return tree


def _review(tree: Tree, reviewed: Reviewed, touched: Collection[Editable]) -> Review:
    """Corrections that are not about today's report stay, in case their recording or plan comes back."""
    fixed, before = tree["corrections"], reviewed.review.corrections.model_dump(mode="json")
    if "teacher" not in touched and "gesture" not in touched:
        fixed |= {name: before[name] for name in ("teacher", "gestures", "recording")}
    if "steps" not in touched:
        fixed |= {name: before[name] for name in ("steps", "plan", "placed_on")}
    keys = list(fixed["lines"])
    fixed["lines"] = list(fixed["lines"].values()) if "line" in touched else before["lines"]
    tree["dimensions"] = [{"id": id} | each for id, each in tree["dimensions"].items()]
    review = validated(Review, tree, "This edit", _REMEDY)
    corrections = review.corrections
    if "line" in touched:
        earlier = {str(key): fix for key, fix in reviewed.line_fixes.items()}
        fixes = zip(keys, corrections.lines, strict=True)
        lines = tuple(noting_missed(fix, earlier.get(key), reviewed.heard) for key, fix in fixes)
        corrections = corrections.model_copy(update={"lines": lines})
    return review.model_copy(update={"corrections": corrections, "history": reviewed.review.history})


def _path(edit: Edit) -> list[str]:
    return [edit.key if part is _KEY else str(part) for part in _PLACES[edit.field]]


def _value(tree: Tree, edit: Edit) -> JsonValue:
    value: Any = tree
    for part in _path(edit):
        value = (value or {}).get(part)
    return None if value == "" and edit.field != "advice" else value


def _put(tree: Tree, edit: Edit) -> None:
    *branches, leaf = _path(edit)
    if edit.value is None and _value(tree, edit) is None:
        return
    branch = reduce(lambda parent, part: parent.setdefault(part, {}), branches, tree)
    if edit.value is None:
        del branch[leaf]
    else:
        branch[leaf] = edit.value


def _compared(value: Any) -> Any:
    """Without the parts that were left at their defaults, which a page may or may not send."""
    if isinstance(value, dict):
        given = {name: part for name, part in value.items() if part is not None and part is not False}
        return {name: _compared(part) for name, part in given.items() if (name, part) != ("part", 0)}
    return list(map(_compared, value)) if isinstance(value, list) else None if value == "" else value


def _advice_kinds(reviewed: Reviewed) -> dict[str, AdviceKind]:
    kinds = dict(reviewed.review.advice_among)
    kinds |= {each.title: "strengths" for each in reviewed.report.strengths}
    kinds |= {each.title: "changes" for each in reviewed.report.changes}
    return kinds


def _keys(field: Editable, reviewed: Reviewed) -> Collection[str] | None:
    """None where any key will do."""
    report = reviewed.report
    match field:
        case "score" | "comment":
            return {each.id for each in report.dimensions}
        case "item_score" | "item_comment":
            return {f"{each.id}/{item.id}" for each in report.dimensions for item in each.for_trainer}
        case "advice":
            return _advice_kinds(reviewed)
        case "gesture":
            return {str(gesture.second) for gesture in report.gestures}
    return None


def _require_fitting(edit: Edit, keys: Collection[str] | None, reviewed: Reviewed) -> None:
    if keys is not None and edit.key not in keys:
        raise InputError("This edit", f"the report has no {edit.field} {edit.key!r}", _REMEDY)
    report = reviewed.report
    # Removing the last line shortens a lesson that has no recording.
    last = max([report.duration or 0, *(line.end or 0 for line in report.replaced)]) + 1
    if edit.field == "steps" and reviewed.heard[0].start is None:
        last = len(reviewed.heard) - 1
    value = edit.value.get("lines") if edit.field == "line" and isinstance(edit.value, dict) else edit.value
    parts = [x for x in (value if isinstance(value, list) else [value]) if isinstance(x, dict)]
    parts = [part for part in parts if not part.get("skipped")]
    places = (part.get(name) for part in parts for name in ("time", "start", "end"))
    if any(isinstance(place, int | float) and place > last for place in places):
        raise InputError("This edit", "it lies after the end of the lesson", "Give an earlier moment")
    starts = [(x["start"], x.get("part", 0)) for x in parts if x.get("start") is not None]
    if edit.field == "steps" and any(starts.count(start) > 1 for start in starts[:MAX_STEPS]):
        raise InputError("This edit", "two steps start at the same moment", "Move one of them")


def _logged(review: Review, changes: list[Change]) -> tuple[Change, ...]:
    """A text that is saved as it is typed leaves one entry."""
    new, last = changes[0], review.history[-1] if review.history else None
    if (
        len(changes) == 1
        and last
        and new.field in _TYPED
        and None not in (new.value, last.value)
        and (last.field, last.key, last.by, last.revision) == (new.field, new.key, new.by, review.revision)
        and new.at - last.at < _ONE_SITTING
    ):
        return (*review.history[:-1], new.model_copy(update={"before": last.before}))
    return (*review.history, *changes)
