"""What the patterns of talk add: waiting for an answer, building on it, and pace."""

import re
from bisect import bisect
from collections.abc import Sequence

from mmtba.lecture.indicators.base import Indicator, Observed, Reading, percent, terms
from mmtba.lecture.lines import Line
from mmtba.lecture.moments import Moment, excerpt, showing, standing_for
from mmtba.lecture.padding import is_bare
from mmtba.lecture.patterns.exchanges import exchanges
from mmtba.lecture.phrases import Fact, Phrase
from mmtba.lesson import Text, Utterance
from mmtba.lesson.patterns import LONG_WAIT_SECONDS, Reason
from mmtba.lesson.talk import QUESTIONS
from mmtba.lesson.text import spoken_minutes

_FEWEST_ANSWERS = 5
_FEWEST_WAITS = 3
_NO_WAIT_SECONDS = 1.0
_REAL_ANSWER_MINUTES = 3 / 60
_REPLY_LINES, _NEAR_LINES = 2, 40
_BUILDING = ("revoicing", "uptake", "press_reasoning", "correction", "praise")
_ANY_REPLY = (*_BUILDING, *QUESTIONS, "inviting", "checking", "guidance")
_UNCLEAR = re.compile(r"inau(?![gst])|unintelligible|听不清", re.IGNORECASE)  # "inaugural" was heard well
_SLOW, _FAST = 0.75, 1.45  # of a usual pace
_UNITS = {"words": Text(en="words", zh="词"), "characters": Text(en="characters", zh="字")}
_BECAUSE: dict[Reason | None, Phrase] = {
    "too_short": "too_short",
    "pupils_unheard": "pupils_unheard",
    "speakers_unknown": "speakers_unknown",
    "speakers_unsure": "speakers_unsure",
    "untimed": "no_times",
    "no_pauses": "no_pauses",
    "few_questions": "few_questions",
}


def why_no_pupils(lesson: Observed) -> Phrase | None:
    return _BECAUSE.get(lesson.patterns.why_no("shares"))


def is_unclear(said: Utterance) -> bool:
    return _UNCLEAR.search(said.text) is not None


def _follow_up(lesson: Observed) -> Reading | Phrase:
    """Among the answers that were heard, those that got more than a word or two, or a stock phrase."""
    if reason := why_no_pupils(lesson):
        return reason
    talk, said = lesson.talk, {each.id: each for each in lesson.talk.fresh}
    found = exchanges(talk.fresh)
    if len(found) < _FEWEST_ANSWERS:
        return "pupils_unheard"
    built, dropped = [], []
    for exchange in found:
        first = bisect(talk.lines, exchange.answer[-1], key=lambda line: line.said.id)
        after = talk.lines[first : first + _NEAR_LINES]
        fresh = [line for line in after if line.minutes][:_REPLY_LINES]
        built += [line for line in fresh if line.has(_BUILDING) and not is_bare(line.said.text)][:1]
        answer = max((said[each] for each in exchange.answer), key=lambda each: len(each.text))
        if len(exchange.answer) == 1 and _is_dropped(answer, after[: 2 * _REPLY_LINES]):
            dropped.append(answer)
    longest = sorted(dropped, key=lambda each: -len(each.text))[:1]
    share = len(built) / len(found)
    return Reading(
        share,
        "measured",
        {"count": len(found), "percent": percent(share)},
        shown=showing(built, _BUILDING, talk.minutes),
        missed=tuple(
            Moment("answer_dropped", each, excerpt(each.text), share=_share(each, talk.lines))
            for each in longest
        ),
        instances=len(built),
    )


def _is_dropped(answer: Utterance, replies: Sequence[Line]) -> bool:
    """A real answer, of which the teacher's next lines take up neither the point nor a word."""
    if spoken_minutes(answer.text) < _REAL_ANSWER_MINUTES or is_unclear(answer) or not replies:
        return False
    if any(line.may_have(_ANY_REPLY) for line in replies):
        return False
    return not any(terms(answer.text) & terms(line.said.text) for line in replies)


def _share(said: Utterance, lines: Sequence[Line]) -> float:
    return sum(line.said.id < said.id for line in lines) / len(lines)


def _wait_time(lesson: Observed) -> Reading | Phrase:
    """Only open questions need time. A quick answer is no fault, nor is putting the question another way."""
    talk, wait = lesson.talk, lesson.patterns.wait
    if wait is None:
        return _BECAUSE[lesson.patterns.why_no("wait")]
    asked = {line.said.id: line for line in talk.counted(["open_question"])}
    goes_on = {line.said.id - 1 for line in talk.heard([*QUESTIONS, "inviting", "guidance", "task"])}
    waits = [x for x in wait.waits if x.question in asked and x.question not in goes_on]
    if len(waits) < _FEWEST_WAITS:
        return "few_questions"
    left = [asked[x.question] for x in waits if x.answered or x.seconds >= LONG_WAIT_SECONDS]
    cut = [asked[x.question] for x in waits if not x.answered and x.seconds <= _NO_WAIT_SECONDS]
    return Reading(
        len(left) / len(waits),
        "measured",
        {"count": len(waits), "waited": len(left)},
        shown=showing(left, ["open_question"], talk.minutes),
        missed=showing(cut, ["open_question"], talk.minutes),
        instances=len(left),
    )


def _pace(lesson: Observed) -> Reading | Phrase:
    """As a multiple of a usual pace, so that one set of bands serves both languages."""
    talk, pace = lesson.talk, lesson.patterns.pace
    if pace is None:
        return _BECAUSE[lesson.patterns.why_no("pace")]
    value = pace.per_minute * spoken_minutes("word" if pace.unit == "words" else "字")
    facts: dict[str, Fact] = {"pace": round(pace.per_minute), "unit": _UNITS[pace.unit]}
    case = "fast" if value > _FAST else "slow" if value < _SLOW else "usual"
    run = pace.slowest if case == "slow" else pace.fastest
    stretch = [line for line in talk.lines if run and line.said.id in run.utterances]
    moment = standing_for(stretch, "slowest" if case == "slow" else "fastest", talk.minutes)
    return Reading(value, case, facts, missed=moment)


INDICATORS = {
    "follow_up": Indicator(_follow_up, ("measured",), ("count", "percent")),
    "wait_time": Indicator(_wait_time, ("measured",), ("count", "waited")),
    "pace": Indicator(_pace, ("usual", "fast", "slow"), ("pace", "unit")),
}
