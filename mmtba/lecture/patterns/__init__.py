"""How the talk was shared and paced, from a transcript that has its speakers and moves."""

from collections.abc import Sequence
from typing import TypeVar

from mmtba.lecture.coding.schemes import BLOOM_LEVELS, QUESTION_TYPES
from mmtba.lecture.patterns.exchanges import exchanges, pupil_turns, wait_time
from mmtba.lecture.patterns.runs import longest_monologue, longest_telling, pace, seconds
from mmtba.lecture.patterns.st import st_chart
from mmtba.lesson import Gesture, Transcript, Utterance
from mmtba.lesson.patterns import Figure, QuestionKind, Questions, Reason, Shares, TalkPatterns, Unmeasured
from mmtba.lesson.talk import QUESTIONS
from mmtba.lesson.text import spoken_minutes

_SHORTEST_MINUTES = 0.5
T = TypeVar("T")


def measure_talk(transcript: Transcript, gestures: Sequence[Gesture] = ()) -> TalkPatterns:
    """`gestures` tell the teacher's silent writing from the pupils' silent work."""
    said = transcript.utterances
    minutes = seconds(said) / 60
    short: Reason | None = "too_short" if minutes < _SHORTEST_MINUTES else None
    no_clock: Reason | None = short or (None if transcript.timed else "untimed")
    no_pupils = short or _why_no_pupils(said)
    unmeasured: list[Unmeasured] = []

    def kept(figure: Figure, result: T | Reason) -> T | None:
        if isinstance(result, str):
            unmeasured.append(Unmeasured.model_validate({"figure": figure, "reason": result}))
            return None
        return result

    return TalkPatterns(
        minutes=round(minutes, 2),
        timed=transcript.timed,
        speakers_guessed=any(each.guessed for each in said),
        shares=kept("shares", no_pupils or _shares(said)),
        questions=kept("questions", short or _questions(said, minutes)),
        wait=kept("wait", no_clock or wait_time(transcript)),
        exchanges=kept("exchanges", no_pupils or exchanges(said)),
        monologue=kept("monologue", no_pupils or longest_monologue(said)),
        telling=kept("telling", short or longest_telling(said)),
        pace=kept("pace", no_clock or pace(transcript)),
        st=kept("st", no_clock or no_pupils or st_chart(said, gestures)),
        unmeasured=tuple(unmeasured),
    )


def _why_no_pupils(said: Sequence[Utterance]) -> Reason | None:
    pupils = [each for each in said if each.speaker == "student"]
    if not pupils:
        return "pupils_unheard" if any(each.speaker == "teacher" for each in said) else "speakers_unknown"
    return None if any(each.is_surely_pupils for each in pupils) else "speakers_unsure"


def _shares(said: Sequence[Utterance]) -> Shares:
    turns = pupil_turns(said)
    theirs = sum(spoken_minutes(each.text) for turn in turns for each in turn)
    share = round(theirs / (sum(spoken_minutes(each.text) for each in said) or 1), 3)
    ids = tuple(tuple(each.id for each in turn) for turn in turns)
    return Shares(teacher=round(1 - share, 3), students=share, turns=ids)


def _questions(said: Sequence[Utterance], minutes: float) -> Questions:
    asked = [each for each in said if each.is_question]
    others = [each for each in said if each.speaker != "student" and not each.is_question]

    def having(move: str, among: Sequence[Utterance] = asked) -> tuple[int, ...]:
        return tuple(each.id for each in among if move in each.moves)

    kinds = (
        *(QuestionKind(sorted_by="form", move=move, utterances=having(move)) for move in QUESTIONS),
        QuestionKind(sorted_by="form", move="tag_question", utterances=having("tag_question", others)),
        *(QuestionKind(sorted_by="level", move=move, utterances=having(move)) for move in BLOOM_LEVELS),
        *(QuestionKind(sorted_by="type", move=move, utterances=having(move)) for move in QUESTION_TYPES),
    )
    ids = tuple(each.id for each in asked)
    return Questions(per_minute=round(len(asked) / minutes, 2), utterances=ids, kinds=kinds)
