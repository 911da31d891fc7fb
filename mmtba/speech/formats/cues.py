"""The structure that SRT and WebVTT share: a line of times, then lines of text."""

import re
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson import InputError
from mmtba.speech.formats.rows import require_few_rows, trimmed
from mmtba.speech.formats.times import CLOCK, parse_time

Line = tuple[int, str]  # its number from 1, and its text

TIMING = re.compile(rf"({CLOCK})\s{{0,9}}(?:[-–—]{{1,3}} ?(?:>|&gt;)|→)\s{{0,9}}({CLOCK})")
_BROKEN_TIMING = re.compile(
    r"-?\d+:\S{1,20}\s{0,9}-->|\d+:\d+:\d+[,.]\d+(?:\s*$|\s+-)|\S{1,20} --> \d+:\d"
    r"|\d\d?(?:\W{1,2}\d{1,3}){3}\s{0,9}-+>"
)
# What may follow the times: WebVTT's align:start, or SRT's X1:100.
_SETTINGS = re.compile(r"(?:\s*(?:[a-z]+|[XY][12]):[-\w%.,]+(?!\S))*+")
_COMMENT = re.compile(r"NOTE(?:\s|$)|(?:STYLE|REGION)$")


@dataclass(frozen=True)
class Cue:
    start: float
    end: float
    lines: list[Line]  # none is blank


def parse_cues(path: Path, text: str) -> list[Cue]:
    """Cues are found by their times, since editors add and drop the blank lines between them."""
    lines = list(enumerate(map(trimmed, text.split("\n")), 1))
    heads = [
        index for index, (_, line) in enumerate(lines) if TIMING.match(line) or _BROKEN_TIMING.match(line)
    ]
    require_few_rows(path, len(heads))
    if not heads:
        return []
    numbered = next((line for _, line in reversed(lines[: heads[0]]) if line), "").isdigit()
    return [
        _cue(path, lines[head], _text_lines(lines[head + 1 : following], numbered, following is None))
        for head, following in zip(heads, [*heads[1:], None], strict=True)
    ]


def _cue(path: Path, line: Line, below: list[Line]) -> Cue:
    timing = TIMING.match(line[1])
    start, end = map(parse_time, timing.groups()) if timing else (None, None)
    if timing is None or start is None or end is None:
        remedy = "Write them as 00:01:02,000 --> 00:01:05,500"
        raise InputError(path, f'cannot read the times in "{line[1][:60]}"', remedy, f"line {line[0]}")
    beside = _SETTINGS.sub("", line[1][timing.end() :], count=1).strip()
    return Cue(start, end, [(line[0], beside), *below] if beside else below)


def _text_lines(body: list[Line], numbered: bool, last: bool) -> list[Line]:
    """The lines between two cues' times, less comments and the second cue's number or name."""
    named = not last and len(body) >= 2 and body[-1][1] and not body[-2][1]
    kept, in_comment, after_blank = [], False, False
    for number, line in body[:-1] if named else body:
        in_comment = bool(line) and (in_comment or (after_blank and bool(_COMMENT.match(line))))
        after_blank = not line
        if line and not in_comment:
            kept.append((number, line))
    if numbered and not named and len(kept) > 1 and kept[-1][1].isdigit():
        adjoins_text = kept[-1][0] == kept[-2][0] + 1
        adjoins_next_cue = not last and kept[-1] == body[-1]
        if adjoins_next_cue or not adjoins_text:
            kept.pop()
    return kept
