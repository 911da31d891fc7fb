"""SRT and WebVTT. Tools mix the habits of the two, so one reader takes both."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from mmtba.lesson import InputError, Text, Word
from mmtba.lesson.text import HAN
from mmtba.speech.formats.cues import TIMING, Cue, Line, parse_cues
from mmtba.speech.formats.labels import starts_with_label, take_labels
from mmtba.speech.formats.rows import Reading, Row, join_lines, trimmed
from mmtba.speech.formats.speakers import carry_labels
from mmtba.speech.formats.times import CLOCK, parse_time

# Only known tags are removed, because "a<b and c>d" is something that maths teachers say.
_TAG = re.compile(
    r"<rt>[^<]*</rt>|</?(?:[biusc]|em|strong|ruby|v|lang|font|span)(?:\.[\w.-]{1,80})?>"
    rf"|<(?:font|span|lang) [^<>]{{1,200}}>|<{CLOCK}>|\{{\\[^{{}}]{{1,200}}\}}",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br ?/?>|\\N", re.IGNORECASE)
_VOICE = re.compile(r"(?:^-? ?|(?<=</v>) ?)<v(?:\.[\w.-]{1,80})? ([^<>]{1,200})>")
_WORD_TIME = re.compile(f"<({CLOCK})>")
_ENTITY = re.compile(r"&#?\w{1,30};")
_NEW_SPEAKER = re.compile(rf"(?:>>+ ?|[-–—] |-(?=[A-Z][a-z' ]|[{HAN}]))")
_HAN = re.compile(f"[{HAN}]")
_NUMBER_LINE = re.compile(r"^ *\d+\s+(?=\d+:)", re.MULTILINE)


def looks_like_subtitles(text: str) -> bool:
    head = text[:1000].lstrip()
    return head.startswith("WEBVTT") or any(TIMING.match(head, n.end()) for n in _NUMBER_LINE.finditer(head))


def read_subtitles(path: Path, text: str) -> Reading:
    cues = parse_cues(path, text)
    if not cues and not _is_empty_vtt(text):
        remedy = "Subtitles need lines like 00:01:02,000 --> 00:01:05,500; rename plain text to .txt"
        raise InputError(path, "no subtitle times were found", remedy)
    cues, warnings = _in_one_language(_without_rolling_repeats(_without_copies(cues)))
    rows = take_labels([row for cue in cues for row in _rows(cue)])
    # A voice tag covers its own cue only.
    return Reading(rows if "<v " in text else carry_labels(rows), "line", warnings)


def _is_empty_vtt(text: str) -> bool:
    return text.lstrip().startswith("WEBVTT") and "\n\n" not in text.strip()


def _plain(markup: str) -> str:
    untagged = _TAG.sub("", _BREAK.sub(" ", _VOICE.sub("", markup)))
    return trimmed(_ENTITY.sub(lambda entity: html.unescape(entity[0]), untagged))


def _without_copies(cues: list[Cue]) -> list[Cue]:
    """An editor with the same captions on two tracks exports each twice."""
    distinct: dict[object, Cue] = {}
    for cue in cues:
        distinct.setdefault((cue.start, cue.end, *(text for _, text in cue.lines)), cue)
    return list(distinct.values())


def _without_rolling_repeats(cues: list[Cue]) -> list[Cue]:
    """Automatic captions scroll: each cue shows the previous one's last line above the new one."""
    repeats = [False] + [
        bool(one.lines and other.lines) and _plain(one.lines[-1][1]) == _plain(other.lines[0][1])
        for one, other in pairwise(cues)
    ]
    scrolled = sum(repeat and len(cue.lines) > 1 for cue, repeat in zip(cues, repeats, strict=False))
    word_timed = any(_WORD_TIME.search(line) for cue in cues for _, line in cue.lines)
    if not word_timed and (scrolled < 2 or 4 * scrolled < len(cues)):
        return cues  # a class may well repeat what the teacher said
    return [
        replace(cue, lines=cue.lines[1:]) if repeat and not _WORD_TIME.search(cue.lines[0][1]) else cue
        for cue, repeat in zip(cues, repeats, strict=False)
    ]


def _is_chinese(line: Line) -> bool:
    return bool(_HAN.search(line[1]))


def _in_one_language(cues: list[Cue]) -> tuple[list[Cue], list[Text]]:
    """Bilingual subtitles say everything twice. The upper language is kept."""
    spoken = [cue for cue in cues if cue.lines]
    tops = [
        _is_chinese(cue.lines[0]) for cue in spoken if _is_chinese(cue.lines[0]) != _is_chinese(cue.lines[-1])
    ]
    chinese = 2 * sum(tops) > len(tops)
    if len(tops) < 2 or tops.count(chinese) < 0.6 * len(spoken):
        return cues, []
    kept = [
        replace(cue, lines=[cue.lines[0], *(line for line in cue.lines[1:] if _is_chinese(line) == chinese)])
        for cue in spoken
    ]
    en, zh = ("Chinese", "中文") if chinese else ("English", "英文")
    warning = Text(
        en=f"The subtitles are in two languages. Only the upper lines, in {en}, were read. "
        "If the lesson was taught in the other, give subtitles in that one alone.",
        zh=f"字幕为双语，只读取了上方的{zh}。如果授课用的是另一种语言，请提供该语言的单语字幕。",
    )
    return kept, [warning]


def _rows(cue: Cue) -> Iterator[Row]:
    """One row for the cue, or one for each speaker in it."""
    turns: list[tuple[int, str | None, list[str]]] = []
    for number, line in cue.lines:
        unvoiced, *voiced = _VOICE.split(line)
        for voice, markup in [(None, unvoiced), *zip(voiced[::2], voiced[1::2], strict=True)]:
            text = _plain(markup)
            dash = _NEW_SPEAKER.match(text)
            if voice or (text and (not turns or dash or starts_with_label(text))):
                turns.append((number, voice and _plain(voice), []))
            if text:
                turns[-1][2].append(text[dash.end() :] if dash else text)
    for index, (number, voice, lines) in enumerate(turns):
        row = Row(number, join_lines(lines), voice)
        if index == 0:
            yield replace(row, start=cue.start, end=cue.end, words=_words(cue) if len(turns) == 1 else ())
        else:
            yield replace(row, continues=True)


def _words(cue: Cue) -> tuple[Word, ...]:
    parts = _WORD_TIME.split(" ".join(line for _, line in cue.lines))
    edges = [cue.start, *(parse_time(stamp) or 0 for stamp in parts[1::2]), cue.end]
    if len(parts) == 1 or edges != sorted(edges):
        return ()
    texts = (_NEW_SPEAKER.sub("", _plain(part), count=1) for part in parts[::2])
    return tuple(
        Word(text=text, start=start, end=end)
        for text, (start, end) in zip(texts, pairwise(edges), strict=True)
        if text
    )
