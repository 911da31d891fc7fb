"""The figures that describe a lesson in one row. None is "not measured"."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mmtba.lesson import Report


@dataclass(frozen=True)
class Indicator:
    """Its heading is the phrase "cohort.indicator.<id>"."""

    measure: Callable[[Report], float | None]
    decimals: int = 0
    share: bool = False  # 0..1, shown as a percentage

    def shown(self, value: float) -> str:
        return f"{value:.0%}" if self.share else f"{value:.{self.decimals}f}"


def _open_questions(report: Report) -> float | None:
    questions = report.talk and report.talk.questions
    if not questions or not questions.utterances or not questions.kinds:
        return None
    asked_openly = sum(len(kind.utterances) for kind in questions.kinds if kind.move == "open_question")
    return asked_openly / len(questions.utterances)


def _pace(unit: str) -> Callable[[Report], float | None]:
    """Characters and words do not compare, so each has its column."""
    return lambda r: r.talk.pace.per_minute if r.talk and r.talk.pace and r.talk.pace.unit == unit else None


def _coverage(report: Report) -> float | None:
    expected = report.coverage.expected if report.coverage else ()
    return sum(concept.met for concept in expected) / len(expected) if expected else None


def _steps(report: Report) -> float | None:
    steps = report.plan.steps if report.plan else ()
    if not steps or any(step.status == "unlinked" for step in steps):
        return None
    return sum(step.status == "taught" and not step.unconfirmed for step in steps) / len(steps)


def _gesturing(report: Report) -> float | None:
    seen = report.gestures
    return sum(each.label != "neutral" for each in seen) / len(seen) if seen else None


INDICATORS: Mapping[str, Indicator] = {
    "minutes": Indicator(lambda r: r.duration / 60 if r.duration else None, 1),
    "teacher_talk": Indicator(
        lambda r: r.talk.shares.teacher if r.talk and r.talk.shares else None, share=True
    ),
    "questions": Indicator(lambda r: r.talk.questions.per_minute if r.talk and r.talk.questions else None, 1),
    "open_questions": Indicator(_open_questions, share=True),
    "wait": Indicator(lambda r: r.talk.wait.median if r.talk and r.talk.wait else None, 1),
    "telling": Indicator(lambda r: r.talk.telling.seconds if r.talk and r.talk.telling else None),
    "characters": Indicator(_pace("characters")),
    "words": Indicator(_pace("words")),
    "coverage": Indicator(_coverage, share=True),
    "steps": Indicator(_steps, share=True),
    "gesturing": Indicator(_gesturing, share=True),
}


def indicators(report: Report) -> dict[str, float]:
    """Those that were measured."""
    values = {id: indicator.measure(report) for id, indicator in INDICATORS.items()}
    return {id: round(value, 3) for id, value in values.items() if value is not None}
