"""The sums behind the page's classroom tables. An accusing class never comes out of here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mmtba.lesson import Evidence, Report
from mmtba.lesson.classes import ACCUSING, EDUNET, NAMES, Family
from mmtba.lesson.classroom import Classroom, Standing
from mmtba.lesson.text import clock
from mmtba.report.chapters import shown_steps
from mmtba.report.classroom_counts import count_chart
from mmtba.report.classroom_names import Who, named, state_spans
from mmtba.report.gestures import Share
from mmtba.report.marks import longest_run
from mmtba.report.moments import Moments, Span
from mmtba.report.wording import Wording

__all__ = ["count_chart", "named"]  # the template's, beside what is defined here


@dataclass(frozen=True)
class Hands:
    asked: int
    looked: Sequence[Evidence]  # the most hands first
    raised: int


def why_absent(report: Report) -> str | None:
    """The phrase for a report with no class to show."""
    if report.classroom and report.classroom.in_view:
        return None
    if report.classroom:
        return "absent.pupils"
    if any(failure.stage in ("classroom", "vision") for failure in report.failures):
        return "absent.failed"
    return "absent.classroom" if report.recording and report.recording.has_picture else "absent.no_picture"


def state_shares(classroom: Classroom, who: Who, moments: Moments) -> list[Share]:
    """Empty if they were never seen."""
    spans = state_spans(classroom, who, moments)
    seen = sum(map(_seconds, spans.values()))
    return [_share(name, some, seen) for name, some in spans.items() if seen]


def edunet_shares(classroom: Classroom, who: Who, moments: Moments) -> list[Share]:
    """The positive classes. Several may hold in one window, so the shares need not add up."""
    seen = [
        (Span(window.start, window.end, moments.at(window.start)), names)
        for window in classroom.windows
        if (names := window.teacher if who == "teacher" else window.students) is not None
    ]
    total = _seconds(span for span, _ in seen)
    return [
        _share(name, [span for span, names in seen if name in names], total)
        for name, entry in EDUNET.items()
        if total and entry.positive and (entry.who == "teacher") == (who == "teacher")
    ]


def looks_for_negative(classroom: Classroom) -> bool:
    return any(classroom.measures("edunet", name) for name in ACCUSING)


def standings(classroom: Classroom, family: Family, say: Wording) -> list[tuple[list[str], Standing]]:
    """Classes of which the same is said share an entry."""
    grouped: dict[object, tuple[list[str], Standing]] = {}
    for name, text in NAMES[family].items():
        if name not in ACCUSING and (each := classroom.standing(family, name)):
            grouped.setdefault((each.status, each.note, each.model), ([], each))[0].append(text[say.language])
    return list(grouped.values())


def hands(report: Report, say: Wording) -> Hands | None:
    if not report.crossings or (questions := report.crossings.questions) is None:
        return None
    said = {utterance.id: utterance.text for utterance in report.utterances}
    looked = sorted(
        (each for each in questions if each.hands is not None), key=lambda each: -(each.hands or 0)
    )
    evidence = [
        Evidence(
            note=say(
                "hands.some" if each.hands else "hands.none",
                n=each.hands,
                pupils=each.pupils,
                time=clock(each.look or 0),
            )
            + (say("hands.answered") if each.answered else ""),
            quote=said.get(each.question),
            utterance=each.question,
        )
        for each in looked
    ]
    return Hands(len(questions), evidence, sum(each.raised for each in looked))


def step_title(report: Report, step: int | None, say: Wording) -> str:
    return say("practice.seen") if step is None else shown_steps(report)[step].title


def _share(key: str, spans: Sequence[Span], total: float) -> Share:
    longest = longest_run(spans) if spans else None
    return Share(key, round(_seconds(spans)), _seconds(spans) / total, longest)


def _seconds(spans: Iterable[Span]) -> float:
    return sum(span.end - span.start for span in spans)
