"""A report with its review laid over it: what stands, and whether it is signed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from mmtba.lesson.base import Frozen
from mmtba.lesson.corrections import Corrections, StepFix
from mmtba.lesson.lines import LineFix, Places, as_heard, located
from mmtba.lesson.report import Report
from mmtba.lesson.review import AdviceKind, Change, ItemMark, Note, Review, ReviewedDimension
from mmtba.lesson.scores import Dimension, Feedback
from mmtba.lesson.talk import Utterance

Status = Literal["draft", "signed", "changed"]  # the last: since it was signed


class FinalItem(ItemMark):
    key: str  # in Review.items
    name: str
    look_for: str


class Final(Frozen):
    """A dimension as it stands: the trainer's score and comment where there are any, or else the draft's."""

    id: str
    name: str
    score: float | None
    grade: str | None
    comment: str
    own_score: bool
    own_comment: bool
    items: tuple[FinalItem, ...]
    machine: Dimension


@dataclass(frozen=True)
class Reviewed:
    report: Report
    report_sha256: str
    review: Review  # a blank one until the first edit

    @property
    def status(self) -> Status:
        if not self.review.signed:
            return "draft"
        changed = self.changes_since_signing or self.report_changed or self.outdated or self._edited_by_hand
        return "changed" if changed else "signed"

    @property
    def _edited_by_hand(self) -> bool:
        """Since the app's last signature. A new time in `signed` is a new signature, by hand."""
        review, last = self.review, next(reversed(self.review.signatures), None)
        return bool(last and last.at == review.signed and last.covers not in (None, review.verdict_digest))

    @property
    def recording_replaced(self) -> bool:
        """Since the last edit or signature."""
        return self.review.source_digest not in (None, self.report.provenance.digests.source)

    @property
    def changes_since_signing(self) -> tuple[Change, ...]:
        review = self.review
        return tuple(
            each for each in review.history if review.signed and each.revision > review.signed_revision
        )

    @property
    def report_changed(self) -> bool:
        """Since it was signed."""
        return bool(self.review.signed) and self.review.report_sha256.strip().lower() != self.report_sha256

    @property
    def outdated(self) -> bool:
        """The report was made with other corrections than today's, so it must be made again."""
        return self.report.provenance.digests.corrections != self.review.corrections.digest

    @cached_property
    def dimensions(self) -> tuple[Final, ...]:
        own = {each.id: each for each in self.review.dimensions}
        return tuple(
            self._final(each, own.get(each.id) or ReviewedDimension(id=each.id))
            for each in self.report.dimensions
        )

    @property
    def signed_for(self) -> tuple[Final, ...]:
        """A signature in the app covers the drafts that were left. One typed into the file does not."""
        return tuple(each for each in self.dimensions if each.own_score or self.review.signatures)

    @property
    def strengths(self) -> tuple[Feedback, ...]:
        return self._reworded("strengths", self.report.strengths)

    @property
    def changes(self) -> tuple[Feedback, ...]:
        return self._reworded("changes", self.report.changes)

    @property
    def notes(self) -> tuple[Note, ...]:
        """In order, and with the report's own utterance ids."""
        notes = (
            note
            if note.utterance is None
            else note.model_copy(update={"utterance": self.places.id_of(note.utterance, note.part)})
            for note in self.review.notes.values()
        )
        return tuple(sorted(notes, key=lambda note: (note.time or 0, note.utterance or 0)))

    @cached_property
    def places(self) -> Places:
        return Places(self.report.utterances)

    @cached_property
    def heard(self) -> Sequence[Utterance]:
        """The transcript before any correction."""
        return as_heard(self.report.utterances, self.report.replaced)

    @property
    def line_fixes(self) -> dict[int, LineFix]:
        fixes = self.review.corrections.lines
        return located(fixes, self.heard) if fixes else {}

    @property
    def corrections(self) -> Corrections:
        """Those that are about the report's recording and plan."""
        digests = self.report.provenance.digests
        return self.review.corrections.about(digests.source, digests.plan)

    @property
    def steps(self) -> tuple[StepFix, ...]:
        """To edit: the trainer's, or else the plan's, or else the phases that were found."""
        report = self.report
        return self.corrections.steps or tuple(
            StepFix.model_construct(title=step.title, planned_minutes=step.planned_minutes, was=step.title)
            for step in (report.plan.steps if report.plan else report.phases)
        )

    @property
    def awaits_drafted_steps(self) -> bool:
        """The trainer took her steps back, and the report may still have them in place of the program's."""
        last = next((each for each in reversed(self.review.history) if each.field == "steps"), None)
        return self.outdated and last is not None and last.value is None

    def _final(self, machine: Dimension, own: ReviewedDimension) -> Final:
        score = machine.score if own.score is None else own.score
        earned = [
            (low, grade) for grade, low in self.report.grades.items() if score is not None and low <= score
        ]
        by_key = {f"{machine.id}/{item.id}": item for item in machine.for_trainer}
        items = tuple(
            FinalItem(
                key=key,
                name=item.name,
                look_for=item.look_for,
                **self.review.items.get(key, ItemMark()).model_dump(),
            )
            for key, item in by_key.items()
        )
        return Final(
            id=machine.id,
            name=machine.name,
            score=score,
            grade=machine.grade if score == machine.score else max(earned)[1] if earned else None,
            comment=own.comment.strip() or machine.comment,
            own_score=own.score is not None,
            own_comment=bool(own.comment.strip()),
            items=items,
            machine=machine,
        )

    def _reworded(self, kind: AdviceKind, drafts: tuple[Feedback, ...]) -> tuple[Feedback, ...]:
        """Her words stay when a correction takes the draft that she reworded away."""
        review, titles = self.review, {each.title for each in (*self.report.strengths, *self.report.changes)}
        gone = (
            Feedback(dimension="", title=title, text="", evidence=())
            for title in review.advice
            if title not in titles and review.advice_among.get(title, "changes") == kind
        )
        texts = ((each, review.advice.get(each.title, each.text).strip()) for each in (*drafts, *gone))
        return tuple(each.model_copy(update={"text": text}) for each, text in texts if text)
