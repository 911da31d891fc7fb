"""What the timeline shows. To add a lane, write a function like these and list it in LANES."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import get_args

from mmtba.lesson import GESTURE_LABELS, Report, Speaker
from mmtba.report import gestures
from mmtba.report.chapters import shown_steps
from mmtba.report.classroom_names import Who, named, state_spans
from mmtba.report.moments import Moments, Span
from mmtba.report.plan import placed_chapters
from mmtba.report.tables import absence, speakers_known
from mmtba.report.wording import Wording

NAMED_CONCEPTS = 6  # the rest share one row


@dataclass(frozen=True)
class Row:
    """Every category has its own labelled row, so that nothing is told by colour alone."""

    name: str
    spans: Sequence[Span]
    note: str = ""  # written in the row when it has no spans
    estimate: bool = False
    standing: str = ""  # how far a classroom behaviour can be trusted


@dataclass(frozen=True)
class Lane:
    id: str  # its heading is the phrase "lane.<id>", and its colour the class "lane-<id>"
    rows: Sequence[Row] = ()
    note: str = ""  # why it is empty, or how to read it
    from_speech: bool = True  # placed by the transcript, which may have no times


def plan_lane(report: Report, moments: Moments, say: Wording) -> Lane:
    placed = placed_chapters(report, moments, say)
    if not placed:
        return Lane("plan", note=say(absence(report, "plan")))
    rows = []
    for index, step in enumerate(shown_steps(report)):
        spans = [span for chapter, span in placed if chapter.step == index]
        rows.append(Row(step.title, spans, say(f"step.{step.status}"), step.is_estimate))
    if unplanned := [span for chapter, span in placed if chapter.step is None]:
        rows.append(Row(say("step.unplanned"), unplanned))
    return Lane("plan", rows, say("plan.phases") if report.phases else "")


def speaker_lane(report: Report, moments: Moments, say: Wording) -> Lane:
    if not report.utterances:
        return Lane("speakers", note=say("absent.speech"))
    if not speakers_known(report):
        return Lane("speakers", [Row(say("speaker.any"), [*moments.lines.values()])], say("absent.speakers"))
    rows = [
        Row(say(f"speaker.{speaker}"), moments.spans(u.id for u in report.utterances if u.speaker == speaker))
        for speaker in get_args(Speaker)
    ]
    return Lane("speakers", [row for row in rows if row.spans])


def gesture_lane(report: Report, moments: Moments, say: Wording) -> Lane:
    if not report.gestures:
        return Lane("gestures", note=say(absence(report, "gestures")))
    rows = []
    for label in GESTURE_LABELS:
        note = "" if gestures.could_be_seen(label, report, moments) else say("gestures.unmeasured")
        spans = gestures.spans(gestures.of_label(report.gestures, label), moments)
        rows.append(Row(say(f"gesture.{label}"), spans, note))
    rows += [
        Row(name, gestures.spans(some, moments)) for name, some in gestures.of_own_classes(report).items()
    ]
    return Lane("gestures", rows, from_speech=False)


def teacher_lane(report: Report, moments: Moments, say: Wording) -> Lane | None:
    return _state_lane("teacher_states", "teacher", report, moments, say)


def class_lane(report: Report, moments: Moments, say: Wording) -> Lane | None:
    return _state_lane("class_states", "students", report, moments, say)


def _state_lane(id: str, who: Who, report: Report, moments: Moments, say: Wording) -> Lane | None:
    """Only the states that were seen: the classroom section lists all. Without a class there is no lane."""
    if not (room := report.classroom) or not room.in_view:
        return None
    rows = []
    for state, spans in state_spans(room, who, moments).items():
        if spans:
            shown = named(room, who, state, say)
            rows.append(Row(shown.name, spans, standing=shown.standing))
    return Lane(id, rows, "" if rows else say(f"states.{who}.unseen"), from_speech=False)


def concept_lane(report: Report, moments: Moments, say: Wording) -> Lane:
    if not report.concepts:
        return Lane("concepts", note=say(absence(report, "concepts")))
    ranked = sorted(report.concepts, key=lambda concept: -len(concept.utterances))
    # One leftover concept may as well be named.
    rest = ranked[NAMED_CONCEPTS:] if len(ranked) > NAMED_CONCEPTS + 1 else []
    rows = [Row(each.name, moments.spans(each.utterances)) for each in report.concepts if each not in rest]
    if rest:
        lines = (line for concept in rest for line in concept.utterances)
        rows.append(Row(say("lane.other_concepts", n=len(rest)), moments.spans(lines)))
    return Lane("concepts", rows)


LANES: tuple[Callable[[Report, Moments, Wording], Lane | None], ...] = (
    plan_lane,
    speaker_lane,
    teacher_lane,
    class_lane,
    gesture_lane,
    concept_lane,
)
