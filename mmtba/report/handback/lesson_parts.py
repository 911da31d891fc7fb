"""The parts of the trainee's copy that describe: the steps, the classroom, and what was not measured."""

from collections.abc import Iterator

from mmtba.lesson import Report
from mmtba.lesson.classroom import Classroom
from mmtba.report.classroom import state_shares
from mmtba.report.classroom_names import Who, named
from mmtba.report.handback.content import Entry, Passage, Section
from mmtba.report.handback.remedies import without_remedy
from mmtba.report.moments import Moments
from mmtba.report.plan import StepRow, compare, unnumbered
from mmtba.report.wording import Wording, percent

_NONE = "–"


def steps(report: Report, moments: Moments, say: Wording) -> Section:
    comparison = compare(report, moments, say)
    planned = any(row.planned is not None for row in comparison.rows)

    def amount(value: float | None) -> str:
        return _NONE if value is None else say.duration(60 * value) if moments.timed else percent(value)

    entries = tuple(
        Entry(
            head=f"{row.number}. {unnumbered(row.step.title)}",
            figures=(
                row.spans[0].moment.label if row.spans else _NONE,
                *[amount(row.planned)] * planned,
                "≈ " * row.step.is_estimate + amount(row.actual),
                say("page.comma").join(_remarks(row, say)),
            ),
        )
        for row in comparison.rows
    )
    notes = {
        "plan.phases": bool(report.phases),
        "plan.rehearsal": comparison.rehearsal,
        "plan.estimates": any(row.step.is_estimate for row in comparison.rows),
    }
    columns = ["plan.step", "plan.starts", *["plan.planned"] * planned]
    columns += ["plan.actual" if moments.timed else "plan.talk_share", "handback.column.remark"]
    return Section(
        id="steps",
        heading=say("handback.phases" if report.phases else "section.plan"),
        columns=tuple(map(say, columns)),
        entries=entries,
        note=" ".join(say(key) for key, holds in notes.items() if holds),
    )


def _remarks(row: StepRow, say: Wording) -> Iterator[str]:
    step = row.step
    if step.status != "taught":
        yield say(f"step.{step.status}")
    if row.pace and row.actual is not None and row.due:
        yield say(f"step.{row.pace}", by=say.duration(60 * abs(row.actual - row.due)))
    flags = {"unconfirmed": step.unconfirmed, "moved": step.moved, "unsure": step.unsure}
    yield from (say(f"step.{name}") for name, holds in flags.items() if holds)


def classroom(report: Report, moments: Moments, say: Wording) -> Section:
    seen = report.classroom
    entries = (
        (*_states(seen, "teacher", moments, say), *_states(seen, "students", moments, say)) if seen else ()
    )
    return Section(
        id="classroom",
        heading=say("handback.classroom"),
        entries=entries,
        note=say("handback.classroom_note"),
    )


def _states(seen: Classroom, who: Who, moments: Moments, say: Wording) -> Iterator[Entry]:
    """Each share stands after its standing, so that no shortening can part them."""
    shares: dict[str, list[str]] = {"validated": [], "not_validated": []}
    found = state_shares(seen, who, moments)
    for each in sorted(found, key=lambda each: -each.share):
        state = named(seen, who, each.key, say)
        if each.share and state.status in shares:
            shares[state.status].append(f"{state.name} {percent(each.share)}")
    passages = tuple(
        Passage(kind="program", label=say(f"handback.{status}"), text=" · ".join(texts))
        for status, texts in shares.items()
        if texts
    )
    if passages:
        # Of a teacher who was seldom in view, "100%" would read as the whole lesson.
        seconds = sum(each.seconds for each in found)
        basis = Passage(kind="note", text=say("handback.classroom_basis", length=say.duration(seconds)))
        yield Entry(head=say(f"handback.{who}"), passages=(*passages, basis))


def limits(report: Report, say: Wording) -> Section:
    """Less the items that only a person can judge, which have their own section."""
    human = [item.name for dimension in report.dimensions for item in dimension.for_trainer]
    entries = tuple(
        Entry(head=gap.what, passages=(Passage(kind="note", text=without_remedy(gap.why) or gap.why),))
        for gap in report.not_measured
        if not (human and all(name in gap.what for name in human))
    )
    return Section(id="limits", heading=say("section.limits"), entries=entries, note=say("limits.lead"))
