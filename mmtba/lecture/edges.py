"""Whether a recording holds the lesson's start and end.

Only a broken file, or words that point outside the recording, say that it does not. A lesson that merely
begins or stops without ceremony is whole, and is scored as it is.
"""

import re
from collections.abc import Sequence

from mmtba.lecture.lines import Line, Talk
from mmtba.lecture.moves import Sign, find_sign, normalised

_EDGE_SHARE = 0.2
_EDGE_MINUTES = (0.6, 4.0)
_LONGEST_OPENING_MINUTES = 3.0
_FIRST_WORDS_MINUTES = 0.15
_LAST_WORDS_MINUTES = 0.05
_LATEST_GREETING_SHARE = 0.4
_SUMMARY_MINUTES = 2.0
_LONGEST_SUMMARY_SHARE = 1 / 3
_LONGEST_LEAD_IN_MINUTES = 5.0
_AFTER_THE_TOPIC_MINUTES = 1.0
_CALLED_A_LEAD_IN = re.compile(
    r"我的.{0,4}(?:导入|引入)|(?:导入|引入)(?:部分|环节)?.{0,2}(?:到这|结束)|\bmy lead-in\b"
)


def opening(talk: Talk) -> tuple[float, float]:
    """In minutes of talk. Chatter before the class is greeted does not use it up."""
    early = talk.between(0, min(_LATEST_GREETING_SHARE * talk.minutes, _EDGE_MINUTES[1]))
    start = next((line.at for line in early if find_sign("greeting", line.said.text)), 0.0)
    return start, start + min(_edge_minutes(talk), _LONGEST_OPENING_MINUTES)


def ending(talk: Talk) -> tuple[float, float]:
    """A summary is told by its first words, and can fill more than a fifth of a short lesson."""
    room_for_summary = min(_SUMMARY_MINUTES, _LONGEST_SUMMARY_SHARE * talk.minutes)
    return talk.minutes - max(_edge_minutes(talk), room_for_summary), talk.minutes


def starts_midway(talk: Talk) -> bool:
    """The first words take up something from earlier in the lesson, and nothing opens one."""
    lines = talk.between(0, _EDGE_MINUTES[0])
    opened = _any("greeting", lines) or any(line.has(["objective", "learning_goal"]) for line in lines)
    return not opened and _any("resuming", talk.between(0, _FIRST_WORDS_MINUTES))


def stops_midway(talk: Talk) -> bool:
    """The file breaks off; or nothing closes the lesson, and it announces more or lacks its start too."""
    if talk.cut_short or _is_only_a_lead_in(talk):
        return True
    lines = talk.between(*ending(talk))
    if _any("sign_off", lines) or any(line.has(["summary"]) for line in lines):
        return False
    if _any("announcing", talk.between(talk.minutes - _LAST_WORDS_MINUTES, talk.minutes)):
        return True
    return starts_midway(talk) and not any(line.has(["homework"]) for line in lines)


def is_part_of_lesson(talk: Talk) -> bool:
    return starts_midway(talk) or stops_midway(talk)


def _is_only_a_lead_in(talk: Talk) -> bool:
    """Trainees often rehearse just the way in, and stop once the topic is out."""
    last = talk.between(talk.minutes - _FIRST_WORDS_MINUTES, talk.minutes)
    if any(_CALLED_A_LEAD_IN.search(normalised(line.said.text)) for line in last):
        return True
    announced = talk.heard(["objective"])
    if not announced or talk.minutes > _LONGEST_LEAD_IN_MINUTES:
        return False
    closed = talk.made(["summary", "homework"], *ending(talk))
    return announced[0].at >= talk.minutes - _AFTER_THE_TOPIC_MINUTES and not closed


def _edge_minutes(talk: Talk) -> float:
    shortest, longest = _EDGE_MINUTES
    return min(max(_EDGE_SHARE * talk.minutes, shortest), longest)


def _any(sign: Sign, lines: Sequence[Line]) -> bool:
    return any(find_sign(sign, line.said.text) for line in lines)
