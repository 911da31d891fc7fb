"""Planned times: finding one in a title, and turning a plan's times into minutes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mmtba.design.numerals import ENGLISH, value_of

MAX_MINUTES = 240  # anything longer is not a time within a lesson
_LONGEST_STEP = 75  # minutes between two start times

_WORDS = "|".join(sorted(ENGLISH, key=len, reverse=True)).replace("-", "[- ]")
_DECIMALS = r"(?:[.．]\d\d?|(?<=[(\[]\d),\d(?!\d))"  # a comma only as in (2,5 min): elsewhere it lists
_NUMBER = rf"(?:(?<![\d.])(?<!\d/)\d{{1,3}}{_DECIMALS}?|[一二两三四五六七八九十]{{1,3}}|\b(?:{_WORDS})\b)"
_COMPOUND = r"[a-z]{3,5}ty-"  # twenty-five is no range
_TO = r"\s?(?:[-–—~～－至到]{1,2}|to)\s?"
_MINUTE = (
    r"(?:分[钟鐘]?|(?:minutes?|mins?|(?<=\d)m(?=\s?[)）\]]))(?![a-z])\.?"
    r"|['’′＇](?:(?![a-z\d])|(?=\d\d?[\"”″])))"
)
_HOUR = r"(?:个?小[时時]|(?:hours?|hrs?|h)(?![a-z]))"
_SECOND = r"(?:秒[钟鐘]?|(?:seconds?|secs?)\b|[\"”″])"
_CLOCK = r"\d\d?[:：.][0-5]\d(?!\d)"
_HALF_DAY = r"(?: ?[ap]\.?m\b\.?)?"
# 9.15 is a time only at the start: elsewhere it numbers an exercise.
_CLOCK_RANGE = (
    rf"(?:^|(?!\d+\.))(?P<from>{_CLOCK}){_HALF_DAY}{_TO}(?P<until>{_CLOCK})(?!\s?{_MINUTE}){_HALF_DAY}"
)
_START = re.compile(rf"({_CLOCK}){_HALF_DAY}(?=$|\s(?!{_MINUTE}))", re.IGNORECASE)
_ABOUT = (
    r"(?:(?:预计|预设|建议|计划|大约|大概|时间|用时|时长|^最?[前中后後]|[约約共第~≈]"
    r"|\b(?:about|approx(?:imately)?|around|ca|est(?:imated)?|suggested|time|duration|timing)\b)[.:：\s]{0,2}){0,3}"
)
_TIME = re.compile(
    rf"{_ABOUT}(?:(?<![\d.]){_CLOCK_RANGE}"
    rf"|(?P<half>半个?小[时時]|half an hour)|(?P<half_minute>半分[钟鐘])"
    rf"|(?P<hours>{_NUMBER})\s?{_HOUR}(?:\s?(?P<and_minutes>{_NUMBER})\s?{_MINUTE})?"
    rf"|(?:(?!{_COMPOUND})(?<![例题节])(?P<low>{_NUMBER})\s?{_MINUTE}?{_TO})?"
    rf"(?P<minutes>{_NUMBER})[\s-]?{_MINUTE}"
    rf"(?:\s?(?P<and_seconds>{_NUMBER})\s?{_SECOND})?"
    rf"|(?P<seconds>{_NUMBER})\s?{_SECOND})(?:左右|以?内)?",
    re.IGNORECASE,
)
_AMOUNT = r"\d{1,3}(?:\.\d\d?)?"
_AMOUNTS = re.compile(rf"(?:{_AMOUNT}(?![\d.])(?: ?{_MINUTE})?[ +＋]{{0,3}}){{2,20}}", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"^\d(?:\.\d+)?E[+-]\d\d$")  # as a spreadsheet may save a number
_PROSE = re.compile(r" (?:[a-z=的是和与]|化[简成]|表示)")
_OPENERS, _CLOSERS = "(（[【", ")）]】"
_SEPARATORS = " -–—:：,，;；|/、…"


@dataclass(frozen=True)
class Time:
    """One amount (low equals high) or a range. A clock time a:b is held as 60a + b; alone, it is a start."""

    low: float
    high: float
    clock: bool = False
    as_length: float | None = None  # a start's minutes, should 5:00 prove to be a length

    @property
    def is_start(self) -> bool:
        return self.as_length is not None


def split_time(text: str) -> tuple[str, Time | None, str]:
    """The text before its planned time, the time, and the text after it.

    A time counts in brackets or set apart from the words, so 1分钟有多长 keeps its minute.
    """
    found = [(match, time) for match in _TIME.finditer(text) if (time := _time_of(match))]
    for match, time in found:
        before, after = text[: match.start()].rstrip(), text[match.end() :].lstrip()
        opened, closed = before.endswith(tuple(_OPENERS)), after.startswith(tuple(_CLOSERS))
        if opened and closed:
            return before[:-1].rstrip(_SEPARATORS), time, after[1:].lstrip(_SEPARATORS + ".。")
        if opened and after[:1] in ",，;；-–—":  # (10 min, in pairs)
            remark = re.sub(r"[)）\]】][:：]?", "", after.lstrip(_SEPARATORS), count=1)
            return before[:-1].rstrip(_SEPARATORS), time, remark
        if closed and before[-1:] in ",，;；-–—":
            return before.rstrip(_SEPARATORS) + after[0], time, after[1:].lstrip(_SEPARATORS + ".。")
    for match, time in found:
        before, after = text[: match.start()], text[match.end() :]
        if _stands_apart(before, match[0], after):
            return before.rstrip(_SEPARATORS), time, after.lstrip(_SEPARATORS + ".。")
    # "1:20 is the scale" begins with a ratio.
    if (start := _START.match(text)) and "." not in start[1] and not _PROSE.match(text, start.end()):
        return "", _start_time(start), text[start.end() :].lstrip(_SEPARATORS)
    return text, None, ""


def time_in_cell(text: str) -> Time | None:
    """In a column of times a bare number is minutes, and words around a time do not matter."""
    if start := _START.fullmatch(text):
        return _start_time(start)
    text = re.sub(r"^(\d+),(?=\d(?!\d))", r"\1.", text)
    text = _SCIENTIFIC.sub(lambda number: f"{float(number[0]):.2f}", text)
    if _AMOUNTS.fullmatch(text):  # a time for each of the step's parts
        total = sum(map(float, re.findall(_AMOUNT, text)))
        return Time(total, total) if 0 < total <= MAX_MINUTES else None
    matches = (match for attempt in (text, text + " min") for match in _TIME.finditer(attempt))
    return next(filter(None, map(_time_of, matches)), None)


def planned_minutes(times: Sequence[Time | None]) -> list[float | None]:
    """Only the whole plan shows whether 10-15 min is a place in the lesson or an estimate of 12.5."""
    times = _with_ends(times)
    ranges = [time for time in times if time and time.low < time.high and not time.clock]
    chained = len(ranges) > 1 and all(0 <= late.low - early.high <= 1 for early, late in pairwise(ranges))
    running = chained and (ranges[0].low <= 1 or len(ranges) > 2)
    # 00:00-05:00 counts seconds, and 9:00-9:05 minutes.
    clocks = [time for time in times if time and time.clock]
    spans = [time.high - time.low for time in clocks]
    clock_unit = 60 if sum(spans) > MAX_MINUTES or (clocks and clocks[0].low == 0 and min(spans) >= 30) else 1
    # In 0-5, 6-15 the first number of a range is itself a minute of the step.
    inclusive = running and all(late.low > early.high for early, late in pairwise(ranges))

    def minutes(time: Time) -> float:
        if time.clock:
            return (time.high - time.low) / clock_unit
        if time.low < time.high and (running or time.low == 0):
            return time.high - time.low + (inclusive and time.low > 0)
        return (time.low + time.high) / 2

    return [round(minutes(time), 2) if time else None for time in times]


def _with_ends(times: Sequence[Time | None]) -> list[Time | None]:
    """A start lasts until the next. Times that make no timetable, such as 2:00 and 8:00, are lengths."""
    clocks = [time for time in times if time and time.clock]
    spans = [_clock_range(early.low, late.low) for early, late in pairwise(clocks)]
    timetable = bool(spans) and all(
        span and (clocks[0].low == 0 or span.high - span.low <= _LONGEST_STEP) for span in spans
    )
    # No plan has only steps of under a minute: 0:05 and 0:20 are hours and minutes.
    in_hours = all(time.as_length is not None and time.as_length < 1 for time in clocks)

    def ended(time: Time | None, following: Time | None) -> Time | None:
        if time is None or time.as_length is None:
            return time
        if timetable:
            return _clock_range(time.low, following.low) if following and following.clock else None
        length = time.low if in_hours else time.as_length
        return Time(length, length)

    return [ended(time, following) for time, following in pairwise([*times, None])]


def _on_clock(clock: str) -> int:
    return 60 * int(clock[:-3]) + int(clock[-2:])


def _start_time(match: re.Match[str]) -> Time:
    at = _on_clock(match[1])
    return Time(at, at, clock=True, as_length=float(match[1]) if "." in match[1] else at / 60)


def _clock_range(start: float, end: float) -> Time | None:
    if end < 120 and 720 <= start < 780:  # 12:50-1:05
        end += 720
    return Time(start, end, clock=True) if start < end else None


def _stands_apart(before: str, written: str, after: str) -> bool:
    if re.search(r"\b(?:for|in|of|after|within|every|to|than) $", before):
        return False
    if not before.strip():
        return not after or after[0] in _SEPARATORS
    if not after.strip(" .。"):
        return before[-1] in _SEPARATORS or (not before[-1].isascii() and written[0] not in "一两")
    return before.rstrip()[-1] in _SEPARATORS and after.lstrip()[0] in _SEPARATORS + ".。"


def _time_of(match: re.Match[str]) -> Time | None:
    def value(group: str) -> float:
        return value_of(match[group] or "0") or 0

    if match["from"]:
        return _clock_range(_on_clock(match["from"]), _on_clock(match["until"]))
    high = 60 * value("hours") + value("minutes") + value("and_minutes") + 30 * bool(match["half"])
    high += (value("seconds") + value("and_seconds") + 30 * bool(match["half_minute"])) / 60
    low = min(value("low"), high) if match["low"] else high
    return Time(low, high) if 0 < high <= MAX_MINUTES else None
