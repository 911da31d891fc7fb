"""What tools add to a text transcript that nobody said."""

import re
from itertools import pairwise
from pathlib import Path

from mmtba.lesson import InputError
from mmtba.speech.formats.rows import Row
from mmtba.speech.formats.times import parse_time

_NOTICE = re.compile(
    r"^(?:Transcribed by \S+|.{1,60} (?:started|stopped) transcription"
    r"|.{0,10}内容由.{0,12}(?:AI|人工智能) ?生成.{0,20})$",
    re.MULTILINE,
)
_SPELLED = "".join(
    rf"(?:\d\d? ?(?:{unit}),? ?)?" for unit in ("hours?|小时", "minutes?|分钟?", "seconds?|秒钟?")
)
# YouTube spells each time out for screen readers, and copying takes that along: "1:051 minute, 5 seconds".
_SPELLED_TIME = re.compile(
    rf"^(?P<clock>(?:\d\d?:)?\d\d?:\d\d)(?P<gap>\n?)(?P<spelled>{_SPELLED})",
    re.MULTILINE,
)
_START_RUN_TOGETHER = re.compile(r"^0:00(?=[A-Za-z])", re.MULTILINE)  # the one time that is not spelled out
_CHAPTER = re.compile(r"(?:Chapter \d+|第 ?\d+ ?章) ?[:：]")
_TITLE = re.compile(r"[^a-z].{0,99}(?<![.。,，])")  # YouTube allows 100 characters
_CHAT = re.compile(r"^[\d:]{8}\s+From\s.{1,80}\sto\s.{1,80}:", re.MULTILINE | re.IGNORECASE)
_MARKDOWN = re.compile(r"^(?:> ?|[-*] (?=\*\*))|\*\*(?=\S)([^*\n]{1,200})\*\*", re.MULTILINE)
_BOLD_LABEL = re.compile(r"^(?:> ?|[-*] )?\*\*[^*\n]{1,60}\*\*", re.MULTILINE)


def without_additions(path: Path, text: str) -> str:
    """They are blanked, so that lines keep their numbers."""
    if len(_CHAT.findall(text)) > 1:
        remedy = "Give the meeting's audio transcript (.vtt) or its recording"
        raise InputError(path, "this is a meeting's chat, not what was said", remedy)
    if _BOLD_LABEL.search(text):  # elsewhere ** and > may be maths
        text = _MARKDOWN.sub(lambda mark: mark[1] or "", text)
    text = _NOTICE.sub("", "\n".join(line.rstrip() for line in text.split("\n")))
    clocks = _SPELLED_TIME.sub(_clock_alone, text)
    return clocks if clocks == text else _START_RUN_TOGETHER.sub("0:00 ", clocks)


def chapter_titles(rows: list[Row]) -> set[int]:
    """YouTube gives one caption for each time, so a further line above the next time is a chapter's title."""
    times = [index for index, row in enumerate(rows) if row.start is not None]
    # Each time's lines, whether the first is beside it or below.
    blocks = [[row for row in rows[start:end] if row.text] for start, end in pairwise(times)]
    last_lines = [block[-1] for block in blocks if len(block) > 1]
    seldom = 2 * len(last_lines) <= len(blocks) and not any(rows[index].text for index in times)
    return {
        row.number
        for row in last_lines
        if _CHAPTER.match(row.text) or (seldom and _TITLE.fullmatch(row.text))
    }


def _clock_alone(match: re.Match[str]) -> str:
    """A speaker who says "5 minutes" just after a time keeps those words."""
    repeats = parse_time(match["spelled"].replace(",", "")) == parse_time(match["clock"])
    return match["clock"] + (match["gap"] or " ") if repeats else match[0]
