"""The parts of the trainee's copy that judge: scores, advice and the trainer's comments."""

from collections.abc import Iterator
from typing import Literal

from mmtba.lesson import Dimension, Evidence
from mmtba.lesson.classes import EDUNET
from mmtba.lesson.review import Note
from mmtba.lesson.reviewed import Final, Reviewed
from mmtba.report.handback.content import Entry, Passage, Section
from mmtba.report.moments import Moments
from mmtba.report.tables import shared_reason
from mmtba.report.wording import Wording

_MOST_QUOTES = 3


def scores(reviewed: Reviewed, moments: Moments, say: Wording) -> Section:
    reason = shared_reason(reviewed.report)
    entries = tuple(
        Entry(
            head=each.name,
            figures=(_score(each.score, say), each.grade or "", _whose(each, say)),
            passages=(*_comment(each, reason, say), *_trainers_quotes(each, reviewed, moments)),
            by_trainer=each.own_score or each.own_comment,
        )
        for each in reviewed.dimensions
    )
    return Section(
        id="scores",
        heading=say("handback.scores"),
        columns=tuple(say(f"handback.column.{name}") for name in ("dimension", "score", "grade", "whose")),
        entries=entries,
        note=say("handback.why_unscored", why=reason) if reason else "",
    )


def _score(score: float | None, say: Wording) -> str:
    return say("score.none") if score is None else f"{round(score, 2):g} / 10"


def _whose(final: Final, say: Wording) -> str:
    if final.score is None:
        return ""
    return say("handback.by_trainer" if final.own_score else "handback.by_program")


def _comment(final: Final, shared_reason: str | None, say: Wording) -> Iterator[Passage]:
    """The program's words stand beside a score that is not its own only under a label that says so."""
    machine = final.machine
    changed = final.score != machine.score
    drafted = "" if machine.score is None else f"{machine.score:g}"
    if final.own_comment:
        yield Passage(kind="trainer", label=say("handback.trainer"), text=final.comment)
        if changed and drafted:
            yield Passage(kind="note", label=say("handback.changed", score=drafted), text="")
    elif changed and drafted:
        yield Passage(
            kind="program", label=say("handback.changed_comment", score=drafted), text=machine.comment
        )
    elif changed:
        why = "" if machine.is_trainers or shared_reason else machine.comment
        yield Passage(kind="note", label=say("handback.trainer_alone"), text=why)
    elif not shared_reason:
        yield Passage(kind="program", text=machine.comment)
    if drafted and not changed:
        yield from (Passage(kind="note", text=text) for text in _basis(machine, say))


def _basis(machine: Dimension, say: Wording) -> Iterator[str]:
    scored = [f"{each.name} {round(each.score, 1):g}" for each in machine.criteria if each.score is not None]
    if scored:
        counts = {"n": len(scored), "total": len(machine.criteria)}
        yield say("handback.criteria", **counts, scores=" · ".join(scored))
    if machine.judged and machine.measured is not None:
        yield say("judge.pair", measured=f"{machine.measured:g}", judged=f"{machine.judged.score:g}")


def _trainers_quotes(final: Final, reviewed: Reviewed, moments: Moments) -> Iterator[Passage]:
    lines = reviewed.report.utterances
    for words in (q for each in reviewed.review.dimensions if each.id == final.id for q in each.quotes):
        line = next((line.id for line in lines if words in line.text), None)
        yield _quote(Evidence(note="", quote=words, utterance=line), moments)


def overall(reviewed: Reviewed, say: Wording) -> Section:
    text = reviewed.review.overall.strip()
    entries = (Entry(passages=(Passage(kind="trainer", text=text),), by_trainer=True),) if text else ()
    return Section(id="overall", heading=say("handback.overall"), entries=entries)


def advice(
    kind: Literal["strengths", "changes"], reviewed: Reviewed, moments: Moments, say: Wording
) -> Section:
    drafts = reviewed.report.strengths if kind == "strengths" else reviewed.report.changes
    drafted = {each.text.strip() for each in drafts}
    entries = []
    for each in reviewed.strengths if kind == "strengths" else reviewed.changes:
        own = each.text not in drafted
        said = Passage(kind="program", text=each.text)
        if own:
            said = Passage(kind="trainer", label=say("handback.trainer"), text=each.text)
        quotes = (_quote(evidence, moments, each.text) for evidence in each.evidence[:_MOST_QUOTES])
        entries.append(Entry(head=each.title, passages=(said, *quotes), by_trainer=own))
    return Section(id=kind, heading=say(f"summary.{kind}"), entries=tuple(entries))


def _quote(evidence: Evidence, moments: Moments, beside: str = "") -> Passage:
    """Words that the advice already quotes whole need only their time."""
    moment = moments.of_evidence(evidence)
    repeated = not evidence.quote or f"{evidence.quote.rstrip('。.,， ')}”" in beside
    text = evidence.note if repeated else f"“{evidence.quote}”"
    return Passage(kind="quote", label=moment.label if moment else "", text=text)


def notes(reviewed: Reviewed, moments: Moments, say: Wording) -> Section:
    """A model's suspicion is here only if the trainer confirmed it."""
    classroom = reviewed.report.classroom
    confirmed = [
        Note(time=each.start, text=say("handback.confirmed", what=EDUNET[each.name].name[say.language]))
        for each in (classroom.moments if classroom else ())
        if reviewed.review.moments.get(each.id)
    ]
    entries = []
    for note in sorted([*reviewed.notes, *confirmed], key=lambda note: note.time or 0):
        moment = moments.of_evidence(Evidence(note="", utterance=note.utterance, start=note.time))
        said = Passage(kind="trainer", text=note.text)
        entries.append(Entry(head=moment.label if moment else "", passages=(said,), by_trainer=True))
    return Section(id="notes", heading=say("handback.notes"), entries=tuple(entries))


def items(reviewed: Reviewed, say: Wording) -> Section:
    entries = tuple(
        Entry(
            head=item.name,
            figures=(_score(item.score, say),),
            passages=(
                Passage(kind="trainer", text=item.comment)
                if item.comment.strip()
                else Passage(
                    kind="note", label=say("handback.looks_for") if item.look_for else "", text=item.look_for
                ),
            ),
            by_trainer=item.score is not None or bool(item.comment.strip()),
        )
        for dimension in reviewed.dimensions
        for item in dimension.items
    )
    columns = (say("handback.column.item"), say("handback.column.score"))
    return Section(id="items", heading=say("handback.items"), columns=columns, entries=entries)
