"""The review's changes and signatures as one list, the newest first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from pydantic import JsonValue

from mmtba.lesson.review import Change, Editable, Signature
from mmtba.lesson.reviewed import Reviewed
from mmtba.report.moments import Moment
from mmtba.report.wording import Wording
from mmtba.review.lesson.describing import Describer

Values = Mapping[Editable, Mapping[str, JsonValue]]


@dataclass(frozen=True)
class Entry:
    revision: int
    at: datetime
    by: str
    what: str
    moment: Moment | None = None
    before: str = ""
    after: str = ""
    undo: Sequence[tuple[Editable, str, JsonValue]] = ()  # empty once something else stands in its place
    since_signing: bool = False
    signature: Signature | None = None


def entries(reviewed: Reviewed, values: Values, say: Wording) -> list[Entry]:
    review, describe = reviewed.review, Describer(reviewed, say)
    found = [Entry(x.revision, x.at, x.by, say("edit.signed"), signature=x) for x in review.signatures]
    after_signing = {change.revision for change in reviewed.changes_since_signing}
    latest = {(change.field, change.key): change.revision for change in review.history}

    def stands(change: Change) -> bool:
        is_latest = latest[change.field, change.key] == change.revision
        return is_latest and values[change.field].get(change.key) == change.value

    for _, together in groupby(review.history, key=_made_together):
        changes = list(together)
        first = changes[0]
        before, after = _differences(
            [describe.value(each, each.before) for each in changes],
            [describe.value(each, each.value) for each in changes],
            by_line=first.field in ("steps", "line"),
        )
        found.append(
            Entry(
                first.revision,
                first.at,
                first.by,
                describe.what(changes),
                describe.moment(first),
                before or say("history.nothing"),
                after or say("history.nothing"),
                [(x.field, x.key, x.before) for x in changes if stands(x) and x.before != x.value],
                first.revision in after_signing,
            )
        )
    return sorted(found, key=lambda entry: -entry.revision)


def _made_together(change: Change) -> tuple[int, str, str]:
    return change.revision, change.field, "" if change.field == "gesture" else change.key


def _differences(before: list[str], after: list[str], by_line: bool) -> tuple[str, str]:
    """Of a list of steps or lines only those that changed, unless it was their order."""
    old, new = (" / ".join(dict.fromkeys(texts)) for texts in (before, after))
    same = set(old.splitlines()) & set(new.splitlines())
    if not by_line or sorted(old.splitlines()) == sorted(new.splitlines()):
        return old, new
    old, new = ("\n".join(line for line in text.splitlines() if line not in same) for text in (old, new))
    return old, new
