"""Graded lessons: from MM-TBA's file, from judged reports, and from trainers' signed reviews."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from mmtba.lecture.judge.brief import Brief, brief_of, brief_of_words
from mmtba.lecture.judge.guard import defused
from mmtba.lecture.judge.prompt import Form
from mmtba.lecture.judge.quotes import Quotes
from mmtba.lecture.judge.reply import MOST_QUOTES, Advice, Mark, Reply
from mmtba.lecture.judge.tuning import mm_tba
from mmtba.lecture.judge.tuning.examples import Example, read_examples
from mmtba.lecture.rubric import Rubric
from mmtba.lesson import Evidence, InputError, Report
from mmtba.lesson.review import REVIEW_FILE
from mmtba.lesson.reviewed import Reviewed
from mmtba.lesson.store import digest
from mmtba.lesson.text import plain

Origin = Literal["signed review", "judged report", "MM-TBA report"]  # the most trusted first
Warn = Callable[[str], None]
_REMEDY = "Give MM-TBA's fine-tuning file, or reports made with --judge or with a signed review.json"


@dataclass(frozen=True)
class Graded:
    lesson: str  # a digest of its words, whoever graded it and in whichever language
    origin: Origin
    form: Form
    example: Example


def gather(
    sources: Sequence[Path],
    rubric: Rubric,
    open_reviewed: Callable[[Path], Reviewed],
    warn: Warn,
    reviews_only: bool,
) -> list[Graded]:
    graded: list[Graded] = []
    for path in dict.fromkeys(file for source in sources for file in _files(source)):
        if path.name != "report.json":
            graded += () if reviews_only else _from_mm_tba(path, rubric, warn)
            continue
        reviewed = open_reviewed(path)
        found = _from_review(path.with_name(REVIEW_FILE), reviewed, rubric, warn)
        if found := found or (None if reviews_only else _from_judge(reviewed.report, rubric)):
            graded.append(found)
        elif not path.with_name(REVIEW_FILE).exists():  # or its reason has been given
            warn(
                f"{path} is left out: it has no signed review{'' if reviews_only else ' and no judged score'}"
            )
    if not graded:
        raise InputError(sources[0], "no graded lesson was found", _REMEDY)
    return graded


def _files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source.with_name("report.json") if source.name in (REVIEW_FILE, "report.html") else source]
    if not (reports := sorted(source.rglob("report.json"))):
        raise InputError(source, "there is no report.json in this folder or below it", _REMEDY)
    return reports


def _from_mm_tba(path: Path, rubric: Rubric, warn: Warn) -> Iterator[Graded]:
    for number, example in enumerate(read_examples(path), 1):
        reply = mm_tba.reply_in(example.reply)
        if names := tuple(name for name in reply.marks if name in rubric.dimensions) if reply else ():
            assert reply
            form = Form(names, "zh", quotes=False, advice=False)
            brief = brief_of_words(mm_tba.utterances_in(example.prompt.user), rubric, form)
            yield _graded("MM-TBA report", brief, reply)
        else:
            warn(f"{path}, record {number} is left out: no score for a dimension of the rubric was found")


def _from_judge(report: Report, rubric: Rubric) -> Graded | None:
    """The judge's own scores: the draft is half the rubric's."""
    marks = {
        each.id: Mark(quotes=_words(judged.evidence), comment=judged.comment, score=judged.score)
        for each in report.dimensions
        if (judged := each.judged)
    }
    if not (marks and report.judgement):
        return None
    advice = tuple(
        Advice(quote=quote, advice=each.text)
        for each in report.judgement.recommendations
        for quote in _words(each.evidence)[:1]
    )
    brief = brief_of(report, rubric, Form(tuple(marks), report.report_language, advice=bool(advice)))
    return _graded("judged report", brief, Reply(marks, report.judgement.overall, advice))


def _from_review(path: Path, reviewed: Reviewed, rubric: Rubric, warn: Warn) -> Graded | None:
    if not path.exists():
        return None
    report, review = reviewed.report, reviewed.review
    known = {each.id: each for each in report.dimensions}
    if reviewed.status != "signed":
        why = "it or its report has changed since it was signed" if review.signed else "it is not signed"
        warn(f"{path} is left out: {why}")
        return None
    # The judge is never asked about a dimension that could not be measured, or that is left to a person.
    # The draft's comment does not explain a score that the trainer changed.
    given = {
        x.id: x
        for x in reviewed.signed_for
        if x.own_comment or (review.signatures and x.score == x.machine.score)
    }
    quoted = {x.id: x.quotes for x in review.dimensions}
    names = tuple(name for name in known if name in given and known[name].measured is not None)
    if not names:
        warn(f"{path} is left out: no measured dimension has both a score and a comment")
        return None
    brief = brief_of(report, rubric, Form(names, report.report_language, advice=False))
    quotes, marks = Quotes(brief.lines), {}
    for name in names:
        found = [quotes.find(quote) for quote in quoted.get(name, ())]
        if None in found:
            warn(f"{path}, {name}: a quote is not in the transcript, and is left out")
        drafted = () if given[name].own_comment else given[name].machine.evidence
        words = _words([each for each in found if each] or drafted)
        marks[name] = Mark(quotes=words, comment=given[name].comment, score=given[name].score or 0)
    form = replace(brief.form, quotes=all(mark.quotes for mark in marks.values()))
    return _graded("signed review", replace(brief, form=form), Reply(marks, review.overall.strip()))


def _words(evidence: Sequence[Evidence]) -> list[str]:
    return [defused(each.quote) for each in evidence if each.quote][:MOST_QUOTES]


def _graded(origin: Origin, brief: Brief, reply: Reply) -> Graded:
    lesson = digest(re.sub(r"[\W_]+", "", plain("".join(line.text for line in brief.lines))))
    return Graded(lesson, origin, brief.form, Example(brief.whole(), reply.text(brief.form)))
