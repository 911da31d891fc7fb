"""The plan beside the lesson, as the page shows them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from mmtba.lesson import Aim, Evidence, LinkedStep, Report
from mmtba.report.chapters import Chapter, chapters, shown_steps
from mmtba.report.inside_step import Inside, inside
from mmtba.report.moments import Moment, Moments, Span
from mmtba.report.wording import Wording

# A step is off its time when it is this far from it in proportion, and by enough of the lesson to matter.
_OVER, _SHORT, _MATTERS = 1.25, 0.6, 0.04
_REHEARSAL = 0.6  # of the planned minutes: a lesson this short was not meant to keep to them
_NUMBERING = re.compile(r"^[（(]?(?:[一二三四五六七八九十]+|\d+)[、.．)）]\s*(?=[^\d\s])")


@dataclass(frozen=True)
class StepRow:
    """Planned against actual: both in minutes, or both as shares when the lesson has no times."""

    number: int
    step: LinkedStep
    spans: Sequence[Span]  # the first time, then each return
    planned: float | None
    actual: float | None
    due: float | None  # its planned minutes, cut in proportion in a rehearsal; None without times
    pace: Literal["over", "short"] | None
    inside: Inside


@dataclass(frozen=True)
class Finding:
    text: str
    moment: Moment | None = None


@dataclass(frozen=True)
class Band:
    """One chapter in the picture of plan above lesson. Places are percentages of the width."""

    chapter: Chapter
    span: Span
    left: float
    right: float


@dataclass(frozen=True)
class Comparison:
    rows: Sequence[StepRow]
    bands: Sequence[Band]
    planned_edges: Sequence[float]  # of the steps, in percent; empty unless all have minutes
    rehearsal: bool
    findings: Sequence[Finding]
    to_check: Sequence[Finding]  # steps that may or may not have been taught

    @property
    def longest(self) -> float:
        return max((value for row in self.rows for value in (row.planned, row.actual) if value), default=1)


def unnumbered(title: str) -> str:
    """The page numbers the steps itself."""
    return _NUMBERING.sub("", title)


def span_of(chapter: Chapter, moments: Moments) -> Span | None:
    lines = moments.spans(chapter.utterances)
    if moments.timed and chapter.start is not None and chapter.end is not None:
        first = lines[0].moment.line if lines else None
        return Span(chapter.start, chapter.end, Moment(first, chapter.start, moments.at(chapter.start).label))
    return Span(lines[0].start, lines[-1].end, lines[0].moment) if lines else None


def placed_chapters(report: Report, moments: Moments, say: Wording) -> list[tuple[Chapter, Span]]:
    found = chapters(report, say, marked=False)
    return [(chapter, span) for chapter in found if (span := span_of(chapter, moments))]


def compare(report: Report, moments: Moments, say: Wording) -> Comparison:
    steps, placed = shown_steps(report), placed_chapters(report, moments, say)
    start, end = (placed[0][1].start, placed[-1][1].end) if placed else (0.0, 0.0)
    whole = max(end - start, 1e-6)
    # Shares of a plan that times only some of its steps would overstate those steps.
    minutes = [step.planned_minutes or 0.0 for step in steps]
    total = sum(minutes) if all(step.planned_minutes is not None for step in steps) else 0.0
    rehearsal = moments.timed and bool(placed) and whole / 60 < _REHEARSAL * sum(minutes)

    rows = []
    for index, step in enumerate(steps):
        spans = [span for chapter, span in placed if chapter.step == index]
        due = None
        if moments.timed:
            planned = step.planned_minutes
            actual = sum(span.end - span.start for span in spans) / 60 if spans else None
            due = planned and planned * (whole / 60 / sum(minutes) if rehearsal else 1)
        else:
            planned, actual = minutes[index] / total if total else None, step.talk_share if spans else None
        pace = None if step.is_estimate else _pace(actual, due, whole / 60)
        rows.append(
            StepRow(index + 1, step, spans, planned, actual, due, pace, inside(step, spans, report, moments))
        )
    bands = [
        Band(chapter, span, *(round(100 * (edge - start) / whole, 2) for edge in (span.start, span.end)))
        for chapter, span in placed
    ]
    edges = [round(100 * sum(minutes[:stop]) / total, 2) for stop in range(len(steps) + 1)] if total else []
    to_check = [
        Finding(say("finding.unconfirmed", step=row.step.title), row.spans[0].moment)
        for row in rows
        if row.step.unconfirmed and row.spans and not report.phases
    ]
    findings = _findings(report, rows, bands, rehearsal, moments, say)
    return Comparison(rows, bands, edges, rehearsal, findings, to_check)


def _pace(actual: float | None, due: float | None, whole: float) -> Literal["over", "short"] | None:
    if actual is None or not due or abs(actual - due) < _MATTERS * whole:
        return None
    return "over" if actual >= _OVER * due else "short" if actual <= _SHORT * due else None


def _findings(
    report: Report,
    rows: Sequence[StepRow],
    bands: Sequence[Band],
    rehearsal: bool,
    moments: Moments,
    say: Wording,
) -> list[Finding]:
    """Where the lesson left its plan: what was left out first."""
    if report.phases or not report.plan:
        return []
    missing, found = [], []
    for row in rows:
        step = row.step.title
        if row.step.status == "not_found":
            before = [other.spans[0] for other in rows[row.number :] if other.spans]
            missing.append(Finding(say("finding.not_found", step=step), before[0].moment if before else None))
        if row.pace and row.actual is not None and row.due:
            took, due = say.duration(60 * row.actual), say.duration(60 * row.due)
            key = f"finding.{row.pace}{'_share' * rehearsal}"
            found.append(Finding(say(key, step=step, took=took, due=due), row.spans[0].moment))
        if row.step.moved and row.spans:
            found.append(Finding(say("finding.moved", step=step), row.spans[0].moment))
        found += [Finding(say("finding.returned", step=step), span.moment) for span in row.spans[1:]]
    found += [
        Finding(say("finding.unplanned"), band.span.moment) for band in bands if band.chapter.step is None
    ]
    for aim in report.plan.aims:
        kind = say(f"aim.{aim.kind}")
        if aim.status in ("not_heard", "partly_heard"):
            missing.append(Finding(say(f"finding.{aim.status}", kind=kind, aim=aim.text)))
        elif aim.kind != "objective" and aim.only_touched_on:
            lines = moments.spans(aim.utterances[:1])
            text = say("finding.touched_on", kind=kind, aim=aim.text)
            found.append(Finding(text, lines[0].moment if lines else None))
    return missing + found


def quotes_for(aim: Aim, report: Report) -> list[Evidence]:
    said = {utterance.id: utterance.text for utterance in report.utterances}
    return [Evidence(note="", quote=said[line], utterance=line) for line in aim.utterances if line in said]
