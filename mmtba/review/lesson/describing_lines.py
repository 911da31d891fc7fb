"""A correction to the transcript in words."""

from dataclasses import dataclass
from typing import Self

from pydantic import JsonValue, ValidationError

from mmtba.lesson.lines import LineFix, Said, located
from mmtba.lesson.review import Edit
from mmtba.lesson.reviewed import Reviewed
from mmtba.lesson.talk import Utterance
from mmtba.lesson.text import clock
from mmtba.report.wording import Wording


@dataclass(frozen=True)
class LineEdit:
    heard: Utterance
    is_heard: bool  # in today's transcript, under this id
    edit: Edit

    @classmethod
    def of(cls, edit: Edit, reviewed: Reviewed) -> Self:
        fix = _fix(edit.value) or _fix(edit.before) or LineFix(id=0, heard="", lines=())
        at = int(edit.key) if edit.key.isdecimal() else -1
        if at >= 0 and at in located([fix], reviewed.heard[at : at + 1]):
            return cls(reviewed.heard[at], True, edit)
        return cls(Utterance(id=fix.id, start=fix.start, text=fix.heard), False, edit)

    @property
    def kind(self) -> str:
        before, after = self._lines(self.edit.before), self._lines(self.edit.value)
        if self.edit.value is None and not any(said.added for said in before):
            return "back"
        if len(after) <= len(before):
            return "corrected" if len(after) == len(before) else "removed"
        if sum(said.added for said in after) > sum(said.added for said in before):
            return "added"
        return "split" if any(not said.added for said in before) else "back"

    @property
    def changed(self) -> Said | None:
        """The first line that differs."""
        before, after = self._lines(self.edit.before), self._lines(self.edit.value)
        return next((said for said in (*after, *before) if (said in before) != (said in after)), None)

    def told(self, value: JsonValue, say: Wording) -> str:
        return "\n".join(self._told(said, say) for said in self._lines(value)) or say("history.nothing")

    def _lines(self, value: JsonValue) -> tuple[Said, ...]:
        fix = _fix(value)
        return fix.lines if fix else (Said.model_construct(text=self.heard.text),) * bool(self.heard.text)

    def _told(self, said: Said, say: Wording) -> str:
        speaker = said.speaker or (self.heard.speaker if self.is_heard else None)
        times = "–".join("" if time is None else _tenths(time) for time in (said.start, said.end))
        parts = speaker and say.name("speaker", speaker), times != "–" and times, " ".join(said.text.split())
        return " · ".join(part for part in parts if part)


def _fix(value: JsonValue) -> LineFix | None:
    try:
        return LineFix.model_validate(value)
    except ValidationError:  # the trainer has none, or it is in conflict and was never validated
        return None


def _tenths(seconds: float) -> str:
    whole, tenth = divmod(round(10 * seconds), 10)
    return f"{clock(whole)}.{tenth}"
