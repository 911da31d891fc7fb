"""The generative judge: a language model's reading of a report, set beside the measured scores."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mmtba.lecture.judge import running
from mmtba.lecture.judge.brief import brief_of
from mmtba.lecture.judge.prompt import Form, wording_digest
from mmtba.lecture.judge.quotes import evidence_of
from mmtba.lecture.judge.reading import Reading, read
from mmtba.lecture.judge.trained import read_trained
from mmtba.lecture.judge.verdict import Verdict, with_verdict, without_verdict
from mmtba.lecture.rubric import Rubric
from mmtba.lesson import Report, StageError
from mmtba.lesson.judgement import Judgement
from mmtba.lesson.store import Store, contents_digest
from mmtba.models.judge_choice import Judge, Local, Server, choose_judge, to_fetch

__all__ = ["Judge", "choose_judge", "hear", "to_fetch", "with_verdict", "without_verdict"]


class _Incomplete(Exception):
    """Carries a reading past the store, so that the next run asks again."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading


def hear(
    judge: Judge, report: Report, rubric: Rubric, store: Store, on_progress: Callable[[str, float], None]
) -> Verdict:
    """On the dimensions that were measured. Raises StageError if the judge gives nothing that counts."""
    form = Form(tuple(x.id for x in report.dimensions if x.measured is not None), report.report_language)
    brief, judge = brief_of(report, rubric, form), running.named(judge)

    def ask() -> Reading:
        reading = running.run(judge, partial(read, brief), on_progress)
        if len(reading.checked.dimensions) < len(form.dimensions):
            raise _Incomplete(reading)
        return reading

    key = running.identity(judge), brief, wording_digest(), contents_digest(Path(__file__).parent)
    try:
        reading = store.reuse("judge", key, Reading, ask)
    except _Incomplete as incomplete:
        reading = incomplete.reading
    checked = reading.checked
    if not checked.dimensions:
        raise StageError("none of its scores came with a comment, and a quote that is in the transcript")
    trained = read_trained(judge.adapter) if isinstance(judge, Local) and judge.adapter else None
    return Verdict(
        dimensions=checked.dimensions,
        judgement=Judgement(
            model=running.shown(judge),
            overall=checked.overall,
            recommendations=checked.recommendations,
            parts=reading.parts,
            dropped_quotes=checked.dropped_quotes,
            withheld=tuple(evidence_of(report.utterances[each]) for each in brief.withheld),
        ),
        on_server=isinstance(judge, Server),
        older_prompt=trained is not None and trained.prompt != wording_digest(),
    )
