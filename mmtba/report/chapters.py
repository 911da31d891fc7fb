"""The lesson as consecutive chapters: the plan's steps, or else the phases that were found."""

from collections.abc import Sequence
from dataclasses import dataclass

from mmtba.lesson import LinkedStep, Report
from mmtba.report.wording import Wording


@dataclass(frozen=True)
class Chapter:
    step: int | None  # index into `shown_steps`; None for an unplanned stretch
    title: str
    start: float | None
    end: float | None
    utterances: tuple[int, ...]


def shown_steps(report: Report) -> Sequence[LinkedStep]:
    return report.phases or (report.plan.steps if report.plan else ())


def chapters(report: Report, say: Wording, marked: bool = True) -> list[Chapter]:
    """In the order taught. If `marked`, an unconfirmed step says so in its title, as a file needs."""
    found = []
    for index, step in enumerate(shown_steps(report)):
        if step.status == "taught":
            title = (
                say("chapter.unconfirmed", title=step.title) if marked and step.unconfirmed else step.title
            )
            found.append(Chapter(index, title, step.start, step.end, step.first_utterances))
            again = say("step.again", step=title)
            found += [Chapter(index, again, one.start, one.end, one.utterances) for one in step.returns]
    unplanned = report.plan.unplanned if report.plan else ()
    found += [Chapter(None, say("step.unplanned"), one.start, one.end, one.utterances) for one in unplanned]
    return sorted(found, key=lambda chapter: (chapter.start or 0.0, chapter.utterances[:1]))
