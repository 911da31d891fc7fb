"""Questions, and what happens around pupils' answers."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from mmtba.lecture.edges import opening
from mmtba.lecture.indicators.base import Indicator, Observed, Reading, frequency, percent, rate
from mmtba.lecture.indicators.dialogue import is_unclear, why_no_pupils
from mmtba.lecture.lines import Line
from mmtba.lecture.moments import Moment, excerpt, showing, standing_for
from mmtba.lecture.moves import normalised
from mmtba.lecture.padding import is_bare
from mmtba.lecture.patterns.runs import involves_pupils
from mmtba.lecture.phrases import Phrase
from mmtba.lesson import Utterance
from mmtba.lesson.talk import QUESTIONS
from mmtba.lesson.text import spoken_minutes

_REASONING = ("open_question", "press_reasoning", "ask_why", "ask_how")
_ASKS_FOR_MORE = re.compile(
    r"什么[是叫]|意思|理由|原因|[怎如咋]|的话|有什么|\b(?:mean|means|happens?|reason|think|if)\b"
)
_HIGHER_ORDER = ("bloom_analyse", "bloom_evaluate", "bloom_create")
_FEWEST_SIGNS_OF_PUPILS = 2
_FEWEST_PUPIL_TURNS = 5
_FULL_ANSWER_MINUTES = 2.5 / 60  # about six words, or nine characters
_LONG_TELLING_MINUTES = 1.5
_FOLLOW_UP_MINUTES = 0.6
_HABIT_TAGS = 8


def _with_pupils(indicator: Indicator) -> Indicator:
    """For what takes a class: one that is heard, or one that the teacher calls on and answers."""

    def measure(lesson: Observed) -> Reading | Phrase:
        signs = lesson.talk.counted(["inviting", "praise", "correction"])
        if why_no_pupils(lesson) and len(signs) < _FEWEST_SIGNS_OF_PUPILS:
            return "no_pupils"
        return indicator.measure(lesson)

    return replace(indicator, measure=measure)


def _responses(lesson: Observed) -> Reading:
    """Praise and correction together, since a class that makes no mistake needs no correcting."""
    talk = lesson.talk
    reading = rate(talk, ["praise", "correction"])
    # What can be improved is an actual response: bare praise, or failing that a question that was answered.
    if praise := talk.heard(["praise"]):
        bare = [line for line in praise if is_bare(line.said.text)]
        is_habit = len(bare) > max(3, 2 * len(praise) / 3)
        return replace(reading, missed=showing(bare if is_habit else [], ["praise"], talk.minutes))
    answered = [line for line in talk.heard(QUESTIONS) if line.answered]
    missed = showing(answered, QUESTIONS, talk.minutes)[:1] or showing(
        talk.heard(["inviting"]), ["inviting"], talk.minutes
    )
    return replace(
        reading,
        case="corrections" if reading.shown else "none",
        missed=missed[:1],
        advisable=not talk.may_have(["praise"], 0, talk.minutes),
    )


def _questions(lesson: Observed) -> Reading:
    """Advice points only at long telling: not at pupils' work, nor at a question that was missed."""
    talk = lesson.talk
    reading = rate(talk, QUESTIONS)
    if reading.case == "none":
        return reading
    stretch = talk.longest_without(lambda x: x.answered or involves_pupils(x.said) or x.may_have(QUESTIONS))
    is_long = sum(line.minutes for line in stretch) >= _LONG_TELLING_MINUTES
    return replace(reading, missed=standing_for(stretch, "longest_without", talk.minutes), advisable=is_long)


def _open_questions(lesson: Observed) -> Reading:
    """Advice points at a closed question that no open one goes with, where there is one."""
    talk = lesson.talk
    reading = rate(talk, ["open_question"])
    opened = [line.at for line in talk.lines if line.may_have(_REASONING)]
    # The opening asks what pupils recall, and that has no reasons to ask for.
    _, teaching_from = opening(talk)
    closed = [
        line
        for line in talk.counted(["closed_question"])
        if line.concepts  # one that names none may be about pencils
        and line.at >= teaching_from
        and line.cue(["closed_question"])  # the coder and the words agree
        and not _ASKS_FOR_MORE.search(normalised(line.said.text))
        and bisect(opened, line.at - _FOLLOW_UP_MINUTES)
        == bisect(opened, line.at + line.minutes + _FOLLOW_UP_MINUTES)
    ]
    if missed := showing(closed, ["closed_question"], talk.minutes)[:1]:
        return replace(reading, case="some" if reading.shown else "closed", missed=missed, advisable=True)
    return replace(reading, advisable=not opened)


def _checking(lesson: Observed) -> Reading:
    talk = lesson.talk
    reading, tags = rate(talk, ["checking"]), list(filter(_ends_in_tag, talk.heard(["tag_question"])))
    if len(tags) < max(_HABIT_TAGS, talk.minutes, 4 * len(talk.heard(["checking"]))):
        # A teacher who keeps asking is checking, whatever the words.
        asked = len(talk.heard([*QUESTIONS, "inviting", "praise"]))
        return replace(reading, advisable=reading.advisable and asked < _FEWEST_PUPIL_TURNS)
    missed = showing(tags, ["tag_question"], talk.minutes)
    return replace(
        reading, case="tags", facts={**reading.facts, "tags": len(tags)}, missed=missed, advisable=True
    )


def _ends_in_tag(line: Line) -> bool:
    """Inside a sentence, 是不是 often asks a real question."""
    cue = line.cue(["tag_question"])
    return cue is not None and not line.said.text[cue[1] : cue[1] + 1].isalnum()


def _pupil_answers(lesson: Observed) -> Reading | Phrase:
    """Among the turns that were heard, so that a microphone which misses most of them costs nothing."""
    talk = lesson.talk
    turns = [turn for turn in talk.pupil_turns if not any(map(is_unclear, turn))]
    if (reason := why_no_pupils(lesson)) or len(turns) < _FEWEST_PUPIL_TURNS:
        return reason or "pupils_unheard"
    full = [turn for turn in turns if _minutes(turn) >= _FULL_ANSWER_MINUTES]
    best = max((said for turn in full for said in turn), key=lambda said: len(said.text), default=None)
    shown = (Moment("pupil_answer", best, excerpt(best.text)),) if best else ()
    before_brief = {turn[0].id - 1 for turn in turns if _minutes(turn) < _FULL_ANSWER_MINUTES}
    asked = [line for line in talk.heard(["closed_question"]) if line.said.id in before_brief]
    share = len(full) / len(turns)
    missed = showing(asked, ["closed_question"], talk.minutes)[:1]
    return Reading(share, "measured", {"count": len(turns), "percent": percent(share)}, shown, missed)


def _minutes(turn: Sequence[Utterance]) -> float:
    return sum(spoken_minutes(said.text) for said in turn)


INDICATORS = {
    "questions": Indicator(_questions, ("some", "none"), ("count",)),
    "open_questions": Indicator(_open_questions, ("some", "closed", "none"), ("count",)),
    "higher_order": frequency(*_HIGHER_ORDER),
    "checking": Indicator(_checking, ("some", "tags", "none"), ("count", "tags")),
    "inviting": _with_pupils(frequency("inviting")),
    "responses": _with_pupils(Indicator(_responses, ("some", "corrections", "none"), ("count",))),
    "pupil_answers": Indicator(_pupil_answers, ("measured",), ("count", "percent")),
}
