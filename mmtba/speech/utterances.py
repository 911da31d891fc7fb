"""Recognised words become sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from mmtba.lesson import Utterance, Word
from mmtba.lesson.text import HAN, simplified
from mmtba.speech.invented import is_stock_phrase
from mmtba.speech.priming import is_recital
from mmtba.speech.sentences import sentence_spans

_PAUSE, _LONG_PAUSE = 0.8, 3.0
_FULL_WIDTH = str.maketrans(",﹐?!:;", "，，？！：；")
# Whisper runs on from its prompt in lower case. A lone letter may be a variable, and keeps its case.
_SMALL_START = re.compile(r"(?:^|(?<=[^.][.?!])) [a-z](?=[a-z])")
_MARK_BESIDE_HAN = re.compile(f"(?<=[{HAN}])[,﹐?!:;]|[,﹐?!:;](?= ?[{HAN}])")


def to_utterances(words: Sequence[Word], primed: Sequence[str] = ()) -> tuple[Utterance, ...]:
    utterances: list[Utterance] = []
    for sentence in _sentences(_tidied(words)):
        text = "".join(word.text for word in sentence).strip()
        if any(map(str.isalnum, text)) and not is_stock_phrase(text) and not is_recital(text, primed):
            utterances.append(
                Utterance(
                    id=len(utterances),
                    start=sentence[0].start,
                    end=sentence[-1].end,
                    text=text,
                    words=tuple(Word(text=w.text.strip(), start=w.start, end=w.end) for w in sentence),
                )
            )
    return tuple(utterances)


def _tidied(words: Sequence[Word]) -> list[Word]:
    """In Simplified characters with Chinese punctuation, and each mark joined to the word before it."""
    text = simplified("".join(word.text for word in words))
    text = _MARK_BESIDE_HAN.sub(lambda mark: mark[0].translate(_FULL_WIDTH), text)
    text = _SMALL_START.sub(lambda start: start[0].upper(), text)
    tidied: list[Word] = []
    for word, end in zip(words, accumulate(len(word.text) for word in words), strict=True):
        piece = (
            text[end - len(word.text) : end].replace("\ufffd", "").replace("...", "")
        )  # ... marks a window's end
        if tidied and not any(map(str.isalnum, piece)) and not piece.startswith(" "):
            tidied[-1] = tidied[-1].model_copy(update={"text": tidied[-1].text + piece})
        elif piece.strip():
            tidied.append(word.model_copy(update={"text": piece}))
    return tidied


def _pause_ends_sentence(before: Word, after: Word) -> bool:
    """Whisper leaves out many full stops, but teachers also pause in mid-sentence."""
    runs_on = after.text.strip()[0].islower() or before.text.endswith(",")
    return after.start - before.end > (_LONG_PAUSE if runs_on else _PAUSE)


def _sentences(words: list[Word]) -> Iterator[list[Word]]:
    pauses = [index for index, pair in enumerate(pairwise(words), 1) if _pause_ends_sentence(*pair)]
    for first, last in pairwise([0, *pauses, len(words)]):
        phrase = words[first:last]
        ends = list(accumulate(len(word.text) for word in phrase))
        spans = sentence_spans("".join(word.text for word in phrase))
        cuts = sorted({0, len(phrase), *(bisect_right(ends, start) for start, _ in spans)})
        yield from (phrase[start:end] for start, end in pairwise(cuts))
