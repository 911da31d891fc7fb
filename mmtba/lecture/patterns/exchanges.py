"""The teacher's questions, and what follows them."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median

from mmtba.lesson import Transcript, Utterance
from mmtba.lesson.patterns import LONG_WAIT_SECONDS, Exchange, Reason, Wait, WaitTime
from mmtba.lesson.text import HAN, plain

Turn = tuple[Utterance, ...]

_FEEDBACK = frozenset({"praise", "correction", "revoicing", "uptake", "press_reasoning"})
_VERDICT = re.compile(
    r"(?:(?:oh|ah|okay|ok|嗯|啊|哎|唉|好)\W*)?"
    r"(?:yes|yeah|yep|no|nope|(?:that's )?(?:right|correct)|exactly"
    r"|对[的了]?|是的|没错|不对|不是)(?:[,.!。]|$)"
)
_TOKEN = re.compile(rf"[{HAN}]|[a-z0-9]+")
_BEFORE_ANSWER, _AFTER_ANSWER = 3, 2  # sentences: a hint or a name may follow the question
_LATEST_REPLY_SECONDS = 30
_FEWEST_WAITS = 3
_TOUCHING_SECONDS, _MOSTLY_TOUCHING = 0.1, 0.8


def pause(before: Utterance, after: Utterance) -> float:
    """In seconds; 0 where there are no times."""
    return max(0.0, (after.start or 0.0) - (before.end or 0.0))


def turns(said: Sequence[Utterance]) -> list[Turn]:
    """The teacher's and the pupils', by turns."""
    return [tuple(turn) for _, turn in groupby(said, key=lambda each: each.speaker == "student")]


def pupil_turns(said: Sequence[Utterance]) -> tuple[Turn, ...]:
    return tuple(turn for turn in turns(said) if turn[0].speaker == "student")


def exchanges(said: Sequence[Utterance]) -> tuple[Exchange, ...]:
    every = turns(said)
    found = []
    for index, (asking, answer) in enumerate(pairwise(every)):
        question = next((each for each in reversed(asking[-_BEFORE_ANSWER:]) if each.is_question), None)
        if question is None or pause(asking[-1], answer[0]) > _LATEST_REPLY_SECONDS:
            continue
        replies = every[index + 2][:_AFTER_ANSWER] if index + 2 < len(every) else ()
        feedback = next((reply.id for reply in replies if _is_feedback(reply, answer[-1])), None)
        found.append(Exchange(question=question.id, answer=tuple(a.id for a in answer), feedback=feedback))
    return tuple(found)


def _is_feedback(reply: Utterance, answer: Utterance) -> bool:
    """A plain yes or no, or the answer said again, tells the pupil as much as praise does."""
    if pause(answer, reply) > _LATEST_REPLY_SECONDS:
        return False
    text, answered = plain(reply.text), " ".join(_TOKEN.findall(plain(answer.text)))
    again = bool(answered) and f" {answered} " in f" {' '.join(_TOKEN.findall(text))} "
    return again or bool(_VERDICT.match(text)) or not _FEEDBACK.isdisjoint(reply.moves)


def wait_time(transcript: Transcript) -> WaitTime | Reason:
    """The silence after each question, whoever ends it."""
    if not _shows_pauses(transcript):
        return "no_pauses"
    waits = tuple(
        Wait(question=asked.id, seconds=round(pause(asked, after), 1), answered=after.speaker == "student")
        for asked, after in pairwise(transcript.utterances)
        if asked.is_question
    )
    if len(waits) < _FEWEST_WAITS:
        return "few_questions"
    long = sum(wait.seconds >= LONG_WAIT_SECONDS for wait in waits)
    middle = median(wait.seconds for wait in waits)
    return WaitTime(median=round(middle, 1), long_share=round(long / len(waits), 3), waits=waits)


def _shows_pauses(transcript: Transcript) -> bool:
    """Many subtitles keep each cue on screen until the next, which would read as never waiting."""
    said = transcript.utterances
    if 2 * sum(bool(each.words) for each in said) > len(said):
        return True
    between_rows = [pause(a, b) for a, b in pairwise(said) if a.row is None or a.row != b.row]
    touching = sum(gap < _TOUCHING_SECONDS for gap in between_rows)
    return not transcript.ends_estimated and touching < _MOSTLY_TOUCHING * len(between_rows)
