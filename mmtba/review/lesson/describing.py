"""Edits in words, for the history and for two versions that are in conflict."""

from collections.abc import Sequence
from typing import Any

from pydantic import JsonValue

from mmtba.lesson import Frozen
from mmtba.lesson.classes import NAMES
from mmtba.lesson.review import Edit, Editable
from mmtba.lesson.reviewed import Reviewed
from mmtba.lesson.text import clock
from mmtba.report.moments import Moment, Moments
from mmtba.report.wording import Wording
from mmtba.review.lesson.describing_lines import LineEdit


class Versions(Frozen):
    field: Editable
    key: str
    current: JsonValue
    what: str
    mine: str
    theirs: str


class Describer:
    """A value in conflict has not been validated, and an old one may name what the report no longer has."""

    def __init__(self, reviewed: Reviewed, say: Wording) -> None:
        self._say, report = say, reviewed.report
        self._moments = Moments(report, say)
        self._names = {each.id: each.name for each in reviewed.dimensions}
        self._names |= {item.key: item.name for each in reviewed.dimensions for item in each.items}
        self._suspicions = {each.id: each for each in report.classroom.moments} if report.classroom else {}
        self._reviewed = reviewed

    def versions(self, edit: Edit, current: JsonValue) -> Versions:
        mine, theirs = (self.value(edit, value) for value in (edit.value, current))
        moment = self.moment(edit)
        what = f"{self.what([edit])} {moment.label}" if moment else self.what([edit])
        return Versions(field=edit.field, key=edit.key, current=current, what=what, mine=mine, theirs=theirs)

    def what(self, edits: Sequence[Edit]) -> str:
        """They are of one field, and only gestures come several at once."""
        edit = edits[0]
        if edit.field == "line":
            return self._say(f"history.line.{LineEdit.of(edit, self._reviewed).kind}")
        name = self._names.get(edit.key, edit.key)
        if suspicion := self._suspicions.get(edit.key):
            name = NAMES["edunet"][suspicion.name][self._say.language]
        return self._say(f"history.{edit.field}", name=name, length=self._say.duration(len(edits)))

    def moment(self, edit: Edit) -> Moment | None:
        place = edit.value or edit.before
        place = place if isinstance(place, dict) else {}
        time, line = place.get("time"), self._line_at(place.get("utterance"), place.get("part", 0))
        if edit.field == "line":
            changed = LineEdit.of(edit, self._reviewed)
            said, heard = changed.changed, changed.heard
            time = heard.start if said is None or said.start is None else said.start
            line = self._line_at(heard.id, said.part) if said and changed.is_heard else None
        elif edit.field == "gesture" and edit.key.isdecimal():
            time = int(edit.key)
        elif edit.field == "moment" and edit.key in self._suspicions:
            time = self._suspicions[edit.key].start
        if isinstance(time, int | float):
            return self._moments.at(time)
        span = self._moments.lines.get(line) if line is not None else None
        return span.moment if span else None

    def value(self, edit: Edit, value: JsonValue) -> str:
        say = self._say
        match edit.field, value:
            case "line", _:
                return LineEdit.of(edit, self._reviewed).told(value, say)
            case "note" | "overall" | "item_score" | "item_comment" | "moment", None:
                return say("history.nothing")
            case _, None:
                return say("history.machines")
            case "advice", "":
                return say("edit.left_out")
            case "moment", bool(confirmed):
                return say("edit.confirmed" if confirmed else "edit.dismissed")
            case "gesture", str(name):
                return say.name(edit.field, name)
            case "note", {"text": str(text)}:
                return text
            case "teacher", {"time": int(time) | float(time), "x": int(x) | float(x)}:
                side = ("left", "middle", "right")[(x > 1 / 3) + (x > 2 / 3)]
                return say(f"history.person_{side}", time=clock(time))
            case "steps", list(steps):
                return "\n".join(self._step(step) for step in steps if isinstance(step, dict))
            case _, int(number) | float(number):
                return f"{number:g}"
        return str(value)

    def _step(self, step: dict[str, Any]) -> str:
        say, parts = self._say, [str(step.get("title"))]
        if isinstance(minutes := step.get("planned_minutes"), int | float):
            parts.append(say("unit.minutes", n=f"{minutes:g}"))
        if step.get("skipped"):
            parts.append(say("edit.skipped"))
        elif isinstance(start := step.get("start"), int | float):
            line = None if self._moments.timed else self._line_at(int(start), step.get("part", 0))
            place = clock(start) if line is None else say("moment.line", n=line + 1)
            parts.append(say("history.from", place=place))
        return " · ".join(parts)

    def _line_at(self, origin: object, part: object) -> int | None:
        if isinstance(origin, int) and isinstance(part, int):
            return self._reviewed.places.id_of(origin, part)
        return None
