"""Finding speaker labels at the start of text, where a colon may equally be ordinary prose."""

import re
from collections import Counter
from dataclasses import replace

from mmtba.lesson.text import HAN
from mmtba.speech.formats.rows import Row, trimmed
from mmtba.speech.formats.speakers import role_of

_PREFIX = re.compile(
    r"[\[【(（](?P<enclosed>[^\[\]【】()（）]{1,40})[\]】)）] ?(?P<colon>[:：])?"
    r"|(?:\d{1,4}[.、)] ?)?(?P<open>[^:：。！？!?\t]{1,40})[:：]"
)
# "师 上课", "T. Sit down" and "T - Sit down" have no colon. "S - 3" is a subtraction.
_BARE_PREFIX = re.compile(
    r"(师|生\d{0,2}|(?:[老教]师|学生\d{0,2})(?=[;；∶﹕︰]))[\s;；∶﹕︰]+"
    r"|(T|Ss?|Teacher|Students?)(?: ?\d{1,2})? [-–—] (?=[A-Za-z]{2}|I )"
    r"|(T|S[SsN]?\d{0,2})(?:\.? +(?=[A-Z][a-z'’]|OK|I )|\?: *)"
)
_NUMBERED = re.compile(
    r"(?:speaker|spk|说话人|說話人|发言人|發言人|讲话人|发言者)[ _-]?(?:\d{1,3}|[a-z])", re.I
)
_NOTE = re.compile(r" ?[(（][^()（）]*[)）]$")
_CHINESE_NAME = re.compile(f"[{HAN}]{{2,4}}[A-Z0-9]?|[甲乙丙丁]")
_PARTICLES = {"de", "van", "von", "der", "da", "del", "la", "al", "bin"}
_PROSE = re.compile(
    r"\b(?:notes?|nb|ps|example|question|answer|problem|solution|step|hint|tip|remember|definition|theorem"
    r"|proof|rule|formula|summary|homework|exercise|task|activity|goal|aim|objectives?|title|topic|subject"
    r"|date|time|lesson|grade|part|method|case|first|second|third|next|then|finally|now|so|look|listen"
    r"|warning|important|reason|result|conclusion|given|input|output|error|keywords|transcript|the|i|we|you"
    r"|https?|today|again|okay|ok|recap|review|think|try|one|two|three|if|else|for|while)\b"
    r"|[我你他她它这那是说看问了的解答例题注第即]|证明|已知|定[义理]|公式|方法|步骤|[总小]结|结[论果]|作业|练习"
    r"|思考|分析|提示|板书|目标|[重难]点|时间|日期|地点|比如|首先|其次|然后|最后|所以|因为|性质|活动|输[入出]"
    r"|记[住录]|关键|如下|大家|同学们|法则|规律|条件|原因",
    re.IGNORECASE,
)
# Lesson records often run several turns together in one paragraph.
_NEXT_TURN = re.compile(
    r"(?<=[。？！.?!…）)])\s?(?=(?:[老教]?师|学?生\d{0,2}|T|Ss?\d{0,2}|Teacher|Students?)[:：])"
)


def is_label(text: str) -> bool:
    """Whether the text can be nothing but a speaker: a role, or a recogniser's numbered voice."""
    return role_of(text) is not None or bool(_NUMBERED.fullmatch(text))


def could_be_name(text: str) -> bool:
    if is_label(text):
        return True
    name = _NOTE.sub("", text[:80])
    if _PROSE.search(name):
        return False
    words = name.replace(",", " ").split()
    latin = 1 <= len(words) <= 4 and all(
        word in _PARTICLES or (word[0].isupper() and re.sub(r"[-.'’_]", "", word).isalnum()) or word.isdigit()
        for word in words
    )
    abbreviated = not name.endswith(".") or len(words[-1]) <= 2
    return bool(_CHINESE_NAME.fullmatch(name)) or (latin and abbreviated and name[0].isalpha())


def take_labels(rows: list[Row]) -> list[Row]:
    """Move "T:", "【老师】" or "Ana:" from each text to its label, if the rows read as a dialogue."""
    candidates = [None if row.label else _prefix(row.text) for row in rows]
    seen = Counter(prefix[0] for prefix in candidates if prefix)
    all_named = None not in candidates  # as a meeting tool writes, even for someone who speaks once
    # Where only the students have a role, the teacher goes by a name, often the surname alone: "王：".
    shortest = 1 if {role_of(label) for label in seen} & {"teacher", "student"} == {"student"} else 3
    names = {
        label
        for label, count in seen.items()
        if could_be_name(label) or ((count > 1 or all_named) and _is_handle(label, shortest))
    }
    prefixes = [prefix if prefix and prefix[0] in names else None for prefix in candidates]
    counts = Counter(prefix[0] for prefix in prefixes if prefix)
    if not _is_dialogue(counts, len(rows)):
        return rows
    labelled = []
    for row, prefix in zip(rows, prefixes, strict=True):
        if prefix is None:
            labelled.append(row)
            continue
        first, *later = _NEXT_TURN.split(prefix[1])
        labelled.append(replace(row, label=prefix[0], text=first))
        for label, text in filter(None, map(_prefix, later)):
            labelled.append(Row(row.number, text, label, continues=True))
    return labelled


def starts_with_label(text: str) -> bool:
    prefix = _prefix(text)
    return prefix is not None and is_label(prefix[0])


def _is_handle(text: str, shortest: int) -> bool:
    """What people call themselves in a meeting, such as "bo.li" or "初二3班-张伟"."""
    name = _NOTE.sub("", text)
    return len(name.split()) <= 2 and len(name) >= shortest and name[0].isalpha() and not _PROSE.search(name)


def _prefix(text: str) -> tuple[str, str] | None:
    """What might be a label, and the text after it."""
    if bare := _BARE_PREFIX.match(text):
        return bare[1] or bare[2] or bare[3], text[bare.end() :]
    match = _PREFIX.match(text)
    if match is None:
        return None
    label, rest = trimmed(match["enclosed"] or match["open"]).strip("*"), trimmed(text[match.end() :])
    if match["enclosed"] and not match["colon"]:  # [Music] and (Ana laughs) have the shape of names
        return (label, rest) if rest and is_label(label) else None
    return label, rest.removeprefix("** ")


def _is_dialogue(counts: Counter[str], row_count: int) -> bool:
    most_rows = 2 * counts.total() >= row_count
    certain = [label for label in counts.elements() if is_label(label)]
    # One "S:" or "Class:" in a page of prose is more likely a set or a heading.
    if len(certain) >= 2 or (certain and (most_rows or role_of(certain[0]) == "teacher")):
        return True
    regulars = sum(count >= 3 for count in counts.values())
    return regulars >= 2 or (most_rows and max(counts.values(), default=0) >= 2)
