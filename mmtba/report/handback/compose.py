"""From a reviewed report to the trainee's copy."""

from mmtba.lesson import Report
from mmtba.lesson.reviewed import Reviewed
from mmtba.report.handback import lesson_parts, verdict
from mmtba.report.handback.content import Handout
from mmtba.report.handback.remedies import without_remedy
from mmtba.report.handback.strip import strip
from mmtba.report.moments import Moments
from mmtba.report.tables import whose
from mmtba.report.wording import Wording


def compose(reviewed: Reviewed) -> Handout:
    report = reviewed.report
    say = Wording(report.report_language)
    moments = Moments(report, say)
    opening = (
        verdict.scores(reviewed, moments, say),
        verdict.overall(reviewed, say),
        verdict.advice("strengths", reviewed, moments, say),
        verdict.advice("changes", reviewed, moments, say),
    )
    closing = (
        lesson_parts.steps(report, moments, say),
        verdict.notes(reviewed, moments, say),
        verdict.items(reviewed, say),
        lesson_parts.classroom(report, moments, say),
        lesson_parts.limits(report, say),
    )
    failed = [say("page.failed", stage=say.name("stage", failure.stage)) for failure in report.failures]
    return Handout(
        language=report.report_language,
        kind=say("page.kind"),
        title=report.title,
        trainee=whose(report),
        facts=" · ".join(_facts(report, say)),
        draft="" if reviewed.status == "signed" else say("handback.draft"),
        standing=_standing(reviewed, say),
        warnings=(*failed, *filter(None, map(without_remedy, report.warnings))),
        opening=tuple(section for section in opening if section.entries),
        strip=strip(reviewed, moments, say),
        closing=tuple(section for section in closing if section.entries),
        footer=say("handback.footer"),
    )


def _facts(report: Report, say: Wording) -> list[str]:
    facts = [say("handback.attempt", n=report.attempt)] if report.attempt is not None else []
    if report.subject:
        # `subject_name` is in the lesson's language, which may not be the report's.
        shipped = say.name("subject", report.subject)
        facts.append(report.subject_name or shipped if shipped == report.subject else shipped)
    if topic := report.topic:
        facts.append(say("page.guessed_topic" if topic.guessed else "page.topic", name=topic.name))
    if report.duration:
        facts.append(say("page.length", length=say.duration(report.duration)))
    elif report.utterances:
        facts.append(say("page.lines", n=len(report.utterances)))
    if by_trainer := sum(line.corrected for line in report.utterances) + len(report.removed_lines):
        facts.append(say("corrected.lines", n=by_trainer))
    return facts


def _standing(reviewed: Reviewed, say: Wording) -> str:
    review = reviewed.review
    if review.signed is None:
        return say("handback.status.draft")
    when = f"{review.signed:%Y-%m-%d %H:%M}"
    return say(f"handback.status.{reviewed.status}", name=review.reviewer, when=when)
