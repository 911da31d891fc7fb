"""What went on in one step: who spoke, and its questions, gestures and concepts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mmtba.lesson import Evidence, Gesture, LinkedStep, Report
from mmtba.lesson.text import spoken_minutes
from mmtba.report import gestures
from mmtba.report.marks import longest_run
from mmtba.report.moments import Moment, Moments, Span

_QUOTED_QUESTIONS, _NAMED_CONCEPTS, _NAMED_GESTURES = 8, 6, 3


@dataclass(frozen=True)
class Inside:
    teacher_share: float | None  # of the step's talk; None if no pupil was heard in the whole lesson
    pupil_turn: Moment | None  # the longest
    questions: int
    open_questions: int
    quoted: Sequence[Evidence]  # open questions first
    gestures: Sequence[tuple[Gesture, float, Moment]]  # one of each kind, its share, and its longest run
    concepts: Sequence[tuple[str, Moment]]  # the most said first, each at its first mention here


def inside(step: LinkedStep, spans: Sequence[Span], report: Report, moments: Moments) -> Inside:
    ids = set(step.utterances)
    said = [utterance for utterance in report.utterances if utterance.id in ids]
    by_pupils = [utterance for utterance in said if utterance.speaker == "student"]
    spoken, pupils = (sum(spoken_minutes(one.text) for one in lines) for lines in (said, by_pupils))
    pupils_heard = any(one.is_surely_pupils for one in report.utterances)
    longest = max(by_pupils, key=lambda utterance: len(utterance.text), default=None)
    asked = [one for one in said if one.is_question]
    asked.sort(key=lambda utterance: "open_question" not in utterance.moves)
    mentions = [
        (concept.name, moments.spans(ids.intersection(concept.utterances))) for concept in report.concepts
    ]
    mentions.sort(key=lambda pair: -len(pair[1]))
    return Inside(
        teacher_share=1 - pupils / spoken if pupils_heard and spoken else None,
        pupil_turn=moments.lines[longest.id].moment if longest else None,
        questions=len(asked),
        open_questions=sum("open_question" in utterance.moves for utterance in asked),
        quoted=[Evidence(note="", quote=one.text, utterance=one.id) for one in asked[:_QUOTED_QUESTIONS]],
        gestures=_gestures(spans, report, moments) if moments.timed else (),
        concepts=[(name, lines[0].moment) for name, lines in mentions[:_NAMED_CONCEPTS] if lines],
    )


def _gestures(spans: Sequence[Span], report: Report, moments: Moments) -> list[tuple[Gesture, float, Moment]]:
    seen = gestures.seen_during(report.gestures, [(span.start, span.end) for span in spans])
    kinds = Counter((one.action, one.label) for one in seen if one.action or one.label != "neutral")
    found = []
    for kind, seconds in kinds.most_common(_NAMED_GESTURES):
        made = [one for one in seen if (one.action, one.label) == kind]
        found.append((made[0], seconds / len(seen), longest_run(gestures.spans(made, moments))))
    return found
