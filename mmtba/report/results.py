"""What the stages found, before it is a report."""

from dataclasses import dataclass

from mmtba.lesson import (
    Alignment,
    Assessment,
    BoardState,
    Failure,
    Gap,
    Gesture,
    Grounding,
    Language,
    LinkedStep,
    Media,
    Plan,
    TalkPatterns,
    Text,
    Transcript,
)
from mmtba.lesson.body import GestureModelUsed
from mmtba.lesson.classroom import Classroom
from mmtba.lesson.crossings import Crossings


@dataclass(frozen=True)
class Results:
    """None stands for a stage that had nothing to do, or failed."""

    language: Language  # of the report
    media: Media | None
    transcript: Transcript
    plan: Plan | None
    gestures: tuple[Gesture, ...] | None
    grounding: Grounding | None
    alignment: Alignment | None
    assessment: Assessment | None
    failures: tuple[Failure, ...]
    talk: TalkPatterns | None = None
    boards: tuple[BoardState, ...] | None = None
    phases: tuple[LinkedStep, ...] = ()
    gesture_model: GestureModelUsed | None = None
    gesture_warnings: tuple[Text, ...] = ()
    gesture_gaps: tuple[Gap, ...] = ()
    classroom: Classroom | None = None
    crossings: Crossings | None = None
    unused_corrections: tuple[Text, ...] = ()
