"""What was said. Times are seconds on the recording's clock, or None where the input has none."""

from typing import Literal

from mmtba.lesson.base import Frozen, Language, Text

Speaker = Literal["teacher", "student", "unknown"]
Guess = Literal["voice", "words"]  # from voice and words together, or from words alone
QUESTIONS = ("open_question", "closed_question")  # moves, in the order in which they are quoted


class Word(Frozen):
    text: str
    start: float
    end: float


class Utterance(Frozen):
    """About one sentence by one speaker."""

    id: int  # its index in the transcript
    start: float | None = None
    end: float | None = None
    speaker: Speaker = "unknown"
    guessed: Guess | None = None  # None where the input named the speaker, or nobody is named
    text: str
    corrected: bool = False  # a trainer changed its words, speaker or times, split it off, or added it
    heard: str | None = None  # its words before that, where they differ
    added: bool = False  # the trainer added it
    origin: int | None = None  # the id as heard of the line that it comes from, once any line is corrected
    part: int = 0  # tells apart the lines of one origin
    moves: tuple[str, ...] = ()
    row: int | None = None  # the sheet row or line it came from, counted from 1
    step: int | None = None  # index into the plan's steps
    words: tuple[Word, ...] = ()

    @property
    def place(self) -> tuple[int, int]:
        """Unlike its id, this stays when a trainer adds, splits or removes lines."""
        return self.id if self.origin is None else self.origin, self.part

    @property
    def is_question(self) -> bool:
        """One of the teacher's. An unknown speaker is taken to be the teacher."""
        return self.speaker != "student" and any(move in self.moves for move in QUESTIONS)

    @property
    def is_surely_pupils(self) -> bool:
        """A guess from the words alone is often wrong, and finds mostly the short answers."""
        return self.speaker == "student" and self.guessed != "words"


class Transcript(Frozen):
    """Utterances in spoken order. Either all of them have a start and an end, or none has."""

    language: Language | None  # None when nothing was said
    utterances: tuple[Utterance, ...]
    cut_short: bool = False  # the file breaks off, and the rest of the lesson is lost
    ends_estimated: bool = False  # the file gave only starts, so pauses are unknown
    warnings: tuple[Text, ...] = ()
    replaced: tuple[Utterance, ...] = ()  # as they were heard and numbered, those that a trainer corrected

    @property
    def timed(self) -> bool:
        return bool(self.utterances) and self.utterances[0].start is not None
