"""Giving every row a start and an end, and refusing times that cannot be right."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

from mmtba.lesson import InputError, Text
from mmtba.lesson.text import clock
from mmtba.speech.formats.rows import MAX_HOURS, Row, Unit, about_rows, spoken_seconds

_HOUR = 3600
_TIME_OF_DAY_FROM = 5 * _HOUR  # no recording is silent for this long before its first word
_OVERLAP_SECONDS = 60  # tools list a long turn before the interruptions inside it, or after them
_SLOW_SPEECH, _PAUSE_SECONDS = 1.5, 1.0
_IMPOSSIBLE_PACE, _ENOUGH_SPEECH_SECONDS = 15, 5


def share(start: float, end: float, texts: Sequence[str]) -> list[tuple[float, float]]:
    """Consecutive spans that fill start..end in proportion to how long each text takes to say."""
    said = [0, *accumulate(map(spoken_seconds, texts))]
    return list(pairwise(start + (end - start) * part / said[-1] for part in said))


def settle_times(path: Path, rows: list[Row], unit: Unit) -> tuple[list[Row], list[Text]]:
    """The rows in spoken order, either all with a start and an end or all with neither."""
    timed = [row for row in rows if row.start is not None]
    missing = [row.number for row in rows if row.start is None and not row.continues]
    if not timed or (len(timed) == 1 and len(missing) > 1):
        why = ("the only time given, so the lesson was read as untimed", "只有此处标了时间，已按无时间处理")
        untimed = [replace(row, start=None, end=None, words=()) for row in rows]
        return untimed, about_rows([row.number for row in timed], unit, *why)
    origin, warnings = _origin(min(_start(row) for row in timed))
    _require_sound_times(path, timed, unit, origin)
    blocks = sorted(_blocks(rows, origin), key=lambda block: _start(block[0]))
    _require_possible_pace(path, blocks)
    limits = [_start(block[0]) for block in blocks[1:]]
    settled = [
        row
        for block, limit in zip(blocks, [*limits, None], strict=True)
        for row in _fill(block, limit, origin)
    ]
    estimated = ("no time is given, so one was estimated", "未标时间，已按前后内容估算")
    return settled, warnings + about_rows(missing, unit, *estimated)


def _start(row: Row) -> float:
    return row.start or 0.0


def _origin(first: float) -> tuple[float, list[Text]]:
    at = clock(first)
    if _TIME_OF_DAY_FROM <= first < 24 * _HOUR:
        return first, [
            Text(
                en=f"The transcript's times were taken as times of day, and are counted from {at}.",
                zh=f"转写稿中的时间视为当天的钟点，已从 {at} 起计时。",
            )
        ]
    if first >= _HOUR:
        return 0, [
            Text(
                en=f"The transcript begins at {at}. Check that its times count from the recording's start.",
                zh=f"转写稿从 {at} 才开始，请确认其时间是从录像开头起算的。",
            )
        ]
    return 0, []


def _require_sound_times(path: Path, timed: list[Row], unit: Unit, origin: float) -> None:
    for previous, row in pairwise([timed[0], *timed]):
        start, place = _start(row), f"{unit} {row.number}"
        end = start if row.end is None else row.end
        if end < start:
            problem = f"ends at {clock(end)}, before it starts at {clock(start)}"
            raise InputError(path, problem, "Correct the time", place)
        if end - origin > MAX_HOURS * _HOUR:
            problem = f"{clock(end)} is past the limit of {MAX_HOURS} hours"
            raise InputError(
                path, problem, "Check the time and its unit, or give one lesson at a time", place
            )
        if start < _start(previous) - _OVERLAP_SECONDS:
            problem = f"the time goes back from {clock(_start(previous))} to {clock(start)}"
            raise InputError(path, problem, "Put everything in spoken order, on one clock", place)


def _blocks(rows: list[Row], origin: float) -> list[list[Row]]:
    """Runs of rows that share one stretch of time. The first of each has a start."""
    if rows[0].start is None:
        first = next(index for index, row in enumerate(rows) if row.start is not None)
        start = max(origin, _start(rows[first]) - _seconds_to_say(rows[:first]))
        rows = [replace(rows[0], start=start), *rows[1:]]
    blocks = [rows[:1]]
    for row in rows[1:]:
        head = blocks[-1][0]
        if row.start is None and not row.continues and head.end is not None:
            blocks.append([replace(row, start=head.end)])
        elif row.start is None or (row.start == head.start and row.end is None and head.end is None):
            blocks[-1].append(row)
        else:
            blocks.append([row])
    return blocks


def _seconds_to_say(rows: list[Row]) -> float:
    return sum(spoken_seconds(row.text) for row in rows)


def _require_possible_pace(path: Path, blocks: list[list[Row]]) -> None:
    """Hours and minutes read as minutes and seconds would make the lesson sixty times too short."""
    allowed = _start(blocks[-1][0]) - _start(blocks[0][0])
    needed = sum(map(_seconds_to_say, blocks[:-1]))
    if needed > _ENOUGH_SPEECH_SECONDS and needed > _IMPOSSIBLE_PACE * allowed:
        problem = f"its times allow {allowed:.3g} s for words that take about {needed:.0f} s to say"
        raise InputError(path, problem, "Write times as hours:minutes:seconds, or remove them")


def _fill(block: list[Row], next_start: float | None, origin: float) -> list[Row]:
    start, end = _start(block[0]), block[0].end
    if end is None or end == start:
        needed = _seconds_to_say(block)
        # The wait until the next start may be minutes of seatwork, which is not talk.
        latest = start + _SLOW_SPEECH * needed + _PAUSE_SECONDS
        end = start + needed if next_start is None else min(next_start, latest)
    spans = share(start - origin, end - origin, [row.text for row in block])
    return [
        replace(row, start=begins, end=ends, words=() if origin else row.words)
        for row, (begins, ends) in zip(block, spans, strict=True)
    ]
