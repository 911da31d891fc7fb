"""Times as people and programs spell them."""

import re
import unicodedata

_DATE = r"(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.]\d{4})[ T]"
_NUMBER = r"\d{1,9}(?:[.,]\d{1,20})?"

# For finding a time among words: 1:02, 0:01:02.5, 0:1:2.50, 00:01:02:12, with or without a date.
CLOCK = (
    rf"(?:{_DATE})?\d{{1,3}}[:：](?:\d\d?[:：]\d\d?(?:[:;：]\d{{2,3}})?|\d\d)"
    r"(?:[.,．]\d{1,6}|，\d{3}(?=\s|$|-))?(?!\d)(?: ?[AP]M\b)?"
)
UNTIL = r"\s{0,9}(?:-{1,2}>|[-–—~～－]{1,2}|→|to|至|到|(?<=[.．]\d{3}),)\s{0,9}"

_CLOCK = re.compile(
    rf"(?:{_DATE})?(?P<before>上午|下午)? ?"
    r"(?:(?P<h>\d{1,3})(?:[:;](?=\d\d?[:;])|\.(?=\d\d\.\d\d$)))?(?P<m>\d{1,3})(?(h)[:;.]|:)"
    r"(?P<s>\d\d?(?:[.,]\d{1,9})?)(?:[:;](?P<frames>\d{2,3}))? ?(?P<after>[ap]m)?",
    re.IGNORECASE,
)
_UNITS = re.compile(
    rf"(?:(?P<h>{_NUMBER}) ?(?:h|hrs?|hours?|小?[时時]) ?)?"
    rf"(?:(?P<m>{_NUMBER}) ?(?:m|mins?|minutes?|分[钟鐘]?|['’′]) ?)?"
    rf"(?:(?P<s>{_NUMBER}) ?(?:s|secs?|seconds?|秒钟?|[\"”]|''|′′|(?P<ms>ms|毫秒))?)?",
    re.IGNORECASE,
)
_BARE = re.compile(_NUMBER)
_UNTIL = re.compile(UNTIL)
_FRAMES_PER_SECOND = 30  # the real rate is not given; a wrong one costs a fraction of a second
_LONGEST_SPELLING = 80


def is_bare_number(text: str) -> bool:
    return bool(_BARE.fullmatch(text))


def parse_time(text: str, bare_unit: float = 1) -> float | None:
    """Seconds, or None for what is no time. Two parts are minutes and seconds.

    `bare_unit` is the seconds that a number with no unit of its own stands for.
    """
    text = _normal(text)
    if is_bare_number(text):
        return _number(text) * bare_unit
    if clock := _CLOCK.fullmatch(text):
        return _clock_seconds(clock)
    if text and (units := _UNITS.fullmatch(text)):
        seconds = _number(units["s"]) / (1000 if units["ms"] else 1)
        return 3600 * _number(units["h"]) + 60 * _number(units["m"]) + seconds
    return None


def parse_span(text: str, bare_unit: float = 1) -> tuple[float, float | None] | None:
    """A start and an end from a range, or a start alone from one time."""
    if len(text) > _LONGEST_SPELLING:
        return None
    if (start := parse_time(text, bare_unit)) is not None:
        return start, None
    for until in _UNTIL.finditer(text):
        first, second = text[: until.start()], text[until.end() :]
        if is_bare_number(first) and (unit := parse_time("1" + second.lstrip("0123456789.,"))):
            bare_unit = bare_unit if is_bare_number(second) else unit  # "3-5 min"
        start, end = parse_time(first, bare_unit), parse_time(second, bare_unit)
        if start is not None and end is not None:
            return start, end
    return None


def _normal(text: str) -> str:
    # A leading apostrophe is how spreadsheet users stop a time from being converted.
    return unicodedata.normalize("NFKC", text).strip().lstrip("'").strip("[]()【】 ")


def _number(text: str | None) -> float:
    return float(text.replace(",", ".")) if text else 0


def _clock_seconds(clock: re.Match[str]) -> float | None:
    hours, minutes, seconds = (_number(clock[part]) for part in "hms")
    if half_day := (clock["before"] or clock["after"] or "").lower():
        if clock["h"] is None:
            hours, minutes, seconds = minutes, seconds, 0
        hours = hours % 12 + 12 * (half_day in ("pm", "下午"))
    if seconds >= 60 or (clock["h"] and minutes >= 60):
        return None
    if frames := clock["frames"]:
        seconds += int(frames) / 1000 if len(frames) == 3 else min(int(frames) / _FRAMES_PER_SECOND, 0.99)
    return 3600 * hours + 60 * minutes + seconds
