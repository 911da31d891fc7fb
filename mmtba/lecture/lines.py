"""The teacher's talk, laid out on a clock of speaking time that timed and untimed lessons share."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mmtba.lecture.moves import Span, find_cues, normalised
from mmtba.lecture.padding import addresses_grader, is_bare, is_habit, stock_lines, wording
from mmtba.lecture.patterns.exchanges import Turn, pupil_turns
from mmtba.lesson import Grounding, Language, Transcript, Utterance
from mmtba.lesson.text import spoken_minutes

_PAUSE = re.compile(r"[,.?]")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
# The coder had few examples of these to learn from, and misses many whose usual words are there.
_TOLD_BY_WORDS = frozenset(
    {"scenario", "learning_goal", "summary", "transition", "example", "explanation", "emphasis", "task"}
)


@dataclass(frozen=True)
class Line:
    said: Utterance
    moves: frozenset[str]
    cues: Mapping[str, Span] = field(compare=False)
    at: float  # minutes of the teacher's speech before it
    minutes: float  # 0 for a repeat, so that padding neither lengthens the lesson nor dilutes it
    concepts: tuple[str, ...]
    answered: bool  # a pupil spoke next

    def has(self, moves: Collection[str]) -> bool:
        return not self.moves.isdisjoint(moves)

    def cue(self, moves: Collection[str]) -> Span | None:
        """The usual words for the move. The coder also finds moves that have none."""
        return next((span for move, span in self.cues.items() if move in moves), None)

    def may_have(self, moves: Collection[str]) -> bool:
        """By the coder or by its words: either is enough to withhold advice to do it."""
        return self.has(moves) or self.cue(moves) is not None


@dataclass(frozen=True)
class Talk:
    lines: tuple[Line, ...]
    fresh: tuple[Utterance, ...]  # everyone's lines, less the teacher's repeats
    minutes: float
    cut_short: bool
    language: Language | None
    _grouped: dict[frozenset[str], list[list[Line]]] = field(default_factory=dict, compare=False)

    @cached_property
    def pupil_turns(self) -> tuple[Turn, ...]:
        return pupil_turns(self.fresh)

    @property
    def speakers_unknown(self) -> bool:
        return not self.pupil_turns and any(line.said.speaker == "unknown" for line in self.lines)

    def heard(self, moves: Collection[str]) -> list[Line]:
        return [line for line in self.lines if line.has(moves)]

    def counted(self, moves: Collection[str]) -> list[Line]:
        """The lines that earn credit: each wording once, and stock phrases not at all."""
        return [same[0] for same in self._wordings(moves)]

    def made(self, moves: Collection[str], start: float, end: float) -> list[Line]:
        """The lines that make one of the moves in this part of the talk, stock phrases aside."""
        lines = (line for same in self._wordings(moves) for line in same)
        return sorted((x for x in lines if x.at <= end and x.at + x.minutes >= start), key=lambda x: x.at)

    def may_have(self, moves: Collection[str], start: float, end: float) -> bool:
        """Stock phrases included: they earn nothing, but the teacher did say them."""
        return any(x.at <= end and x.at + x.minutes >= start and x.may_have(moves) for x in self.lines)

    def _wordings(self, moves: Collection[str]) -> list[list[Line]]:
        if (key := frozenset(moves)) not in self._grouped:
            by_wording: dict[str, list[Line]] = {}
            for line in self.heard(moves):
                if line.minutes:
                    by_wording.setdefault(_NOT_LETTERS.sub("", _clause(line, moves)), []).append(line)
            self._grouped[key] = [x for x in by_wording.values() if not is_habit(len(x), self.minutes)]
        return self._grouped[key]

    def between(self, start: float, end: float) -> list[Line]:
        return [
            line for line in self.lines if line.minutes and line.at < end and line.at + line.minutes > start
        ]

    def blocks(self, minutes: float) -> list[list[Line]]:
        """The talk cut into equal parts of about this length."""
        count = max(1, round(self.minutes / minutes))
        size = self.minutes / count
        blocks: list[list[Line]] = [[] for _ in range(count)]
        for line in self.lines:
            if line.minutes:
                blocks[min(int(line.at / size), count - 1)].append(line)
        return [block for block in blocks if block]

    def longest_without(self, breaks: Callable[[Line], bool]) -> list[Line]:
        """Talk about the subject counts double: advice belongs there, not in the roll call."""
        stretches: list[list[Line]] = [[]]
        for line in self.lines:
            if breaks(line):
                stretches.append([])
            elif line.minutes:
                stretches[-1].append(line)
        return max(stretches, key=lambda lines: sum(x.minutes * (2 if x.concepts else 1) for x in lines))


def lay_out(transcript: Transcript, grounding: Grounding | None) -> Talk:
    concepts: dict[int, list[str]] = {}
    for concept in grounding.concepts if grounding else ():
        for utterance in concept.utterances:
            concepts.setdefault(utterance, []).append(concept.name)

    everything = [said for said in transcript.utterances if not addresses_grader(said.text)]
    teacher = [(index, said) for index, said in enumerate(everything) if said.speaker != "student"]
    lengths = _lengths([said.text for _, said in teacher])
    lines, at = [], 0.0
    for (index, said), minutes in zip(teacher, lengths, strict=True):
        answered = index + 1 < len(everything) and everything[index + 1].speaker == "student"
        cues = find_cues(said.text)
        moves = _TOLD_BY_WORDS.intersection(cues).union(said.moves)
        lines.append(Line(said, moves, cues, at, minutes, tuple(concepts.get(said.id, ())), answered))
        at += minutes
    repeats = {line.said.id for line in lines if not line.minutes}
    fresh = tuple(said for said in everything if said.id not in repeats)
    return Talk(tuple(lines), fresh, at, transcript.cut_short, transcript.language)


def _lengths(texts: Sequence[str]) -> list[float]:
    wordings = list(map(wording, texts))
    stock = stock_lines(Counter(wordings))
    unspent = {each: spoken_minutes(text) for each, text in zip(wordings, texts, strict=True)}
    return [0.0 if each in stock else unspent.pop(each, 0.0) for each in wordings]


def _clause(line: Line, moves: Collection[str]) -> str:
    """The clause that makes the move, so that "Good, Ann" and "Good, Ben" are one wording."""
    if "praise" in moves and line.has(["praise"]) and is_bare(line.said.text):
        return ""  # "Good" and "Great" say the same
    text, cue = normalised(line.said.text), line.cue(line.moves.intersection(moves))
    if cue is None:
        return text
    start, end = cue
    before = "" if _PAUSE.match(text, start) else _PAUSE.split(text[:start])[-1]
    after = "" if _PAUSE.match(text, end - 1) else _PAUSE.split(text[end:])[0]
    return before + text[start:end] + after
