"""What is said about a criterion, and about a dimension as a whole."""

from collections.abc import Sequence

from mmtba.lecture.feedback import Scored
from mmtba.lecture.gaps import why_left_out
from mmtba.lecture.phrases import Phrase
from mmtba.lecture.rubric import CriterionRule
from mmtba.lecture.wording import Writer
from mmtba.lesson import Criterion, Evidence, Text

_MOST_EVIDENCE = 4


def criterion(rule: CriterionRule, scored: Scored | Phrase, writer: Writer, counts: bool) -> Criterion:
    """`counts` is False for one that was measured, may only raise the score, and does not."""
    name = rule.name[writer.language]
    if not isinstance(scored, Scored):
        why = why_left_out(scored, writer)
        return Criterion(id=rule.id, name=name, weight=rule.weight, value=None, score=None, finding=why)
    finding = _findings(scored, writer)
    if counts and scored.score < rule.score(scored.reading.value):
        finding.append(writer.phrase("few_instances", score=f"{scored.highest:g}"))
    if scored.credit_only:
        finding.append(writer.phrase("credited" if counts else "not_credited"))
    return Criterion(
        id=rule.id,
        name=name,
        weight=rule.weight,
        value=round(scored.reading.value, 3),
        score=round(scored.score, 1) if counts else None,
        finding=writer.joined(finding),
        evidence=tuple(map(writer.evidence, scored.moments)),
    )


def ranked(scored: Sequence[Scored]) -> list[Scored]:
    """The criterion that earned most, and then the others from the one with most to gain."""
    best = max(scored, key=lambda x: (not x.reading.off_plan, x.earned))
    rest = (x for x in scored if x is not best)
    return [best, *sorted(rest, key=lambda x: (not x.reading.off_plan, not x.wanting, -x.to_gain))]


def comment_on(told: Sequence[Scored], writer: Writer) -> str:
    """A verdict, the finding that earned most with the teacher's words, and the one that cost most."""
    best, *rest = told
    sentences = _findings(best, writer)[:1]
    if moment := next((x for x in best.reading.shown if x.quote), None):
        sentences.append(writer.sentence(writer.rubric.phrases["for_instance"], {}, moment))
    if not rest:
        return writer.joined(sentences)
    verdict: Phrase = "verdict"
    if not any(x.wanting for x in told):
        verdict = "verdict_strong"
    elif best.score < writer.rubric.strength_from:
        verdict = "verdict_weak"
    best_name, weakest_name = (writer.quoted(x.rule.name[writer.language]) for x in told[:2])
    opening = writer.phrase(verdict, best=best_name, weakest=weakest_name)
    return writer.joined([opening, *sentences, *_findings(rest[0], writer)])


def evidence_for(told: Sequence[Scored], writer: Writer) -> tuple[Evidence, ...]:
    evidence: dict[int | None, Evidence] = {}
    for each in (*told[:2], *sorted(told[2:], key=lambda x: -x.rule.weight)):
        for moment in each.moments[:1]:
            item = writer.evidence(moment)
            if not isinstance(moment.note, Text):
                note = writer.phrase("labelled", name=each.rule.name[writer.language], note=item.note)
                item = item.model_copy(update={"note": note})
            evidence.setdefault(item.utterance, item)
    return tuple(evidence.values())[:_MOST_EVIDENCE]


def _findings(scored: Scored, writer: Writer) -> list[str]:
    finding = writer.sentence(scored.case.finding, scored.reading.facts)
    if (validated := scored.reading.validated) is not None:
        finding = writer.joined([finding, writer.phrase("validated" if validated else "not_validated")])
    return [finding, writer.phrase("repeats")] if scored.reading.repeats else [finding]
