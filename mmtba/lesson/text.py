"""Measures of Mandarin and English text that several stages must agree on."""

import re
import unicodedata
from functools import cache

from opencc import OpenCC

from mmtba.lesson.base import Language, Text

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # left in text that was saved from a terminal
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_WORD = re.compile(r"[A-Za-z0-9]+(?:['’][A-Za-z]+)?")

# Typical classroom pace, pauses between sentences included.
_CHARACTERS_PER_MINUTE = 220
_WORDS_PER_MINUTE = 140


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    """As long as the original, so that a place in one is the same place in the other."""
    if text.isascii():
        return text
    convert = _to_simplified().convert
    whole = convert(text)  # some characters depend on their neighbours
    return whole if len(whole) == len(text) else "".join(convert(one)[:1] or one for one in text)


def plain(text: str) -> str:
    """The form that vocabulary is matched in: half-width, lower-case and Simplified."""
    return simplified(unicodedata.normalize("NFKC", text)).lower().replace("’", "'")


def plain_letters(text: str) -> str:
    """The plain form without spaces or punctuation."""
    return "".join(filter(str.isalnum, plain(text)))


def language_of(text: str) -> Language:
    """Mandarin lessons are full of Latin letters and code, so Chinese wins from a third of the text."""
    return "zh" if 2 * len(_HAN_CHARACTER.findall(text)) > len(_WORD.findall(text)) else "en"


def spoken_minutes(text: str) -> float:
    """About how long the text takes to say: one measure of length for both languages, timed or not."""
    characters, words = len(_HAN_CHARACTER.findall(text)), len(_WORD.findall(text))
    return characters / _CHARACTERS_PER_MINUTE + words / _WORDS_PER_MINUTE


def clock(seconds: float) -> str:
    """As a player shows it: 3:07 or 1:03:07."""
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def length(seconds: float) -> Text:
    """How long something took, in words, since 0:14 reads as a moment."""
    minutes, rest = divmod(round(seconds), 60)
    if minutes and rest:
        return Text(en=f"{minutes} min {rest} s", zh=f"{minutes} 分 {rest} 秒")
    return (
        Text(en=f"{minutes} min", zh=f"{minutes} 分钟") if minutes else Text(en=f"{rest} s", zh=f"{rest} 秒")
    )


def person(trainee: str) -> str:
    """One trainee, however a roster spaced or cased the name. Letters stay apart, as in Li Na and Lin A."""
    words = plain(trainee).split()
    return (" " if all(word.isascii() for word in words) else "").join(words)
