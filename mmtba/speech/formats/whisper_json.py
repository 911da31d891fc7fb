"""The JSON that Whisper, WhisperX, whisper.cpp and the transformers pipeline write."""

import json
import re
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from mmtba.lesson import InputError, Text, Word
from mmtba.lesson.files import validated
from mmtba.lesson.text import plain
from mmtba.speech.formats.rows import Reading, Row, join_lines, require_few_rows
from mmtba.speech.formats.speakers import label_in
from mmtba.speech.formats.times import parse_time
from mmtba.speech.formats.timing import share

_REMEDY = 'Give Whisper\'s JSON, with "segments" of "start", "end" and "text", or export it as .srt'
_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_OTHER_TIME_KEY = re.compile(r'"(?:start\w*|begin\w*|time\w*|offsets?|from)"\s*:', re.IGNORECASE)
_SLACK_SECONDS = 5
_SUPPORTED = ("zh", "en", "chinese", "mandarin")


def _spelled_time(value: object) -> object:
    if not isinstance(value, str):
        return value
    seconds = parse_time(value)
    return (value or None) if seconds is None else seconds


_Seconds = Annotated[Annotated[float, Field(ge=0)] | None, BeforeValidator(_spelled_time)]


class _Checked(BaseModel):
    # Stripping also refuses half a character, such as "\ud800", which no report could hold.
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, str_strip_whitespace=True)


class _Stretch(_Checked):
    start: _Seconds = None
    end: _Seconds = None
    speaker: str | None = None


class _Word(_Stretch):
    word: str = ""
    text: str = ""  # whisper-timestamped's name for it


class _Segment(_Stretch):
    text: str
    words: Annotated[list[_Word], Field(fail_fast=True)] | None = None


class _Result(_Checked):
    segments: Annotated[list[_Segment], Field(fail_fast=True)]
    language: str | None = None


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_whisper_json(path: Path, text: str) -> Reading:
    result = validated(_Result, _with_segments(path, _parsed(path, text)), path, _REMEDY)
    rows = [_row(number, segment) for number, segment in enumerate(result.segments, 1)]
    warnings = []
    if result.language and not plain(result.language).startswith(_SUPPORTED):
        warnings.append(
            Text(
                en=f'The transcript is in "{result.language}"; only Mandarin and English are evaluated.',
                zh=f"转写稿标注的语言是“{result.language}”，本系统只评价普通话和英语授课。",
            )
        )
    if rows and all(row.start is None for row in rows) and _OTHER_TIME_KEY.search(text):
        warnings.append(
            Text(
                en='The transcript has no times under "start" and "end", so it was read as untimed.',
                zh="转写稿的“start”和“end”字段没有时间，已按无时间处理。",
            )
        )
    return Reading(rows, "segment", warnings)


def _parsed(path: Path, text: str) -> object:
    try:
        # WhisperX writes NaN for a word that it could not align.
        return json.loads(text, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON ({error.msg})"
        raise InputError(path, problem, "Export the transcript again", f"line {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(path, "this JSON is not a transcript", _REMEDY) from error


def _with_segments(path: Path, data: object) -> object:
    if isinstance(data, list):
        data = {"segments": data}
    if isinstance(data, dict) and "format_version" in data and "dimensions" in data:
        raise InputError(
            path, "this is a report, not a transcript", "Give the lesson's recording or transcript"
        )
    if isinstance(data, dict) and "segments" not in data:
        for key in ("transcription", "chunks"):
            if isinstance(data.get(key), list):
                result = data.get("result")
                language = result.get("language") if isinstance(result, dict) else None
                data |= {"segments": list(map(_as_segment, data[key])), "language": language}
    if isinstance(data, dict) and "text" in data and data.keys() <= {"text", "language", "duration", "usage"}:
        data = data | {"segments": [{"text": data["text"]}]}
    if not isinstance(data, dict) or not isinstance(data.get("segments"), list):
        raise InputError(path, "this JSON is not a transcript", _REMEDY)
    require_few_rows(path, len(data["segments"]))
    return data


def _as_segment(item: object) -> object:
    match item:
        case {"timestamps": {"from": start, "to": end}, **rest} | {"timestamp": [start, end], **rest}:
            return {**rest, "start": start, "end": end}
    return item


def _row(number: int, segment: _Segment) -> Row:
    words = [word for word in segment.words or () if _text(word)]
    voices = Counter(word.speaker for word in words if word.speaker)
    label = segment.speaker or max(voices, key=voices.__getitem__, default="")
    timed = [word for word in words if _is_timed(word)]
    start = timed[0].start if timed and segment.start is None else segment.start
    end = timed[-1].end if timed and segment.end is None else segment.end
    end = None if start is None else end  # it may lie before the start that is estimated
    row_words = _timed_words(words, start or 0, end or 0) if timed else ()
    return Row(number, join_lines(segment.text.split("\n")), label_in(label), start, end, row_words)


def _text(word: _Word) -> str:
    return word.word or word.text


def _is_timed(word: _Word) -> bool:
    return word.start is not None and word.end is not None and word.start <= word.end


def _timed_words(words: list[_Word], start: float, end: float) -> tuple[Word, ...]:
    """The aligner leaves numbers and symbols untimed; they share the gap between their neighbours."""
    result: list[Word] = []
    for timed, group in groupby(words, _is_timed):
        run = list(group)
        if timed:
            spans = [(word.start or 0, word.end or 0) for word in run]
        else:
            following = len(result) + len(run)
            until = (words[following].start or 0) if following < len(words) else end
            spans = share(min(result[-1].end if result else start, until), until, list(map(_text, run)))
        result += [
            Word(text=_text(word), start=round(begins, 3), end=round(ends, 3))
            for word, (begins, ends) in zip(run, spans, strict=True)
        ]
    # Word times far outside their segment are in another unit or on another clock.
    fits = all(start - _SLACK_SECONDS <= word.start and word.end <= end + _SLACK_SECONDS for word in result)
    return tuple(result) if fits else ()
