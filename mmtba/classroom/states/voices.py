"""Who is heard in each second."""

from dataclasses import dataclass

import numpy as np

from mmtba.classroom.states.cues import timed_lines
from mmtba.classroom.states.seconds import Mask, bridged, covered, lasting
from mmtba.lesson import Transcript

_PAUSE = 2
_SHORTEST_ANSWER = 2  # a "yes" from the class changes no state
_HUSH = 15


@dataclass(frozen=True, eq=False)
class Voices:
    known: bool  # there is timed speech; without it every mask is empty
    teacher: Mask
    pupil: Mask
    hush: Mask  # nobody has spoken for a good while


def voices_in(talk: Transcript, count: int) -> Voices:
    lines = list(timed_lines(talk))
    teacher = covered((span for span, line in lines if line.speaker != "student"), count)
    pupil = covered((span for span, line in lines if line.is_surely_pupils), count)
    silent = ~covered((span for span, _ in lines), count)
    return Voices(
        known=bool(lines),
        teacher=bridged(teacher, _PAUSE) & ~pupil,
        pupil=lasting(bridged(pupil, _PAUSE) & ~teacher, _SHORTEST_ANSWER),
        hush=lasting(silent, _HUSH) if lines else np.zeros(count, bool),
    )
