"""The many spellings of SCB's and EduNet's classes, and of the splits."""

import re
from collections.abc import Mapping
from functools import cache

from mmtba.classroom.datasets.types import Split
from mmtba.lesson.classes import NAMES, Family
from mmtba.lesson.text import plain, plain_letters

# Case, spaces and punctuation never matter. Every class also answers to its name in either language.
_SPELLINGS: Mapping[Family, Mapping[str, str]] = {
    "box": {
        "hand-raising": "handraise handrise raisehand raisinghand raisehands handup handsup",
        "read": "看书",
        "write": "写字",
        "discuss": "discussion",
        "bow the head": "bowhead bowinghead bowingthehead headdown",
        "turn the head": "turnhead turninghead turningthehead",
        "stand": "",
        "guide": "guiding 指导",
        "answer": "answering 应答",
        "on-stage interaction": "stageinteraction 台上互动",
        "blackboard-writing": "板书 教师板书",
        "teacher": "教师 老师",
        "screen": "sreen 屏幕",  # as one of SCB's folders spells it
        "blackboard": "黑板",
        "look up": "lookingup 抬头",  # not SCB's, but common beside its classes
    },
    "teacher": {
        "teach": "lecture lecturing",
        "guide": "guiding guidance 指导",
        "answer": "respond responding 应答",
        "on-stage interaction": "stageinteraction",
        "blackboard-writing": "teacherblackboardwriting 板书",
        "patrol": "patrolling",
        "others": "其它",
    },
    "students": {
        "listen": "listeningtolecture",
        "read and write": "readwrite readingwriting",
        "hand-raising": "handraise raisehand studenthandraising 学生举手",
        "answering questions": "answerquestions answerquestion answeringquestion answer",
        "discuss": "discussion",
        "reading aloud": "readaloud",
        "on-stage presentation": "stagepresentation",
        "student blackboard-writing": "blackboardwriting 板书",
        "others": "其它",
    },
    "edunet": {
        "explaining the subject": "explaining explain explainingsubject",
        "holding books": "holdingbook",
        "sitting on chair": "sittingchair",
        "walking in classroom": "walking walkinginclass",
        "writing on board": "writingboard writingonblackboard",
        "holding mobile phone": "holdingphone holdingmobile holdingcellphone holdingamobilephone",
        "holding stick": "holdingsticks",
        "hand raise": "handraising raisehand raisinghand handrise",
        "reading book": "reading readingbooks",
        "sitting on desk": "sittingdesk",
        "writing on textbook": "writingontextbooks writingtextbook writingonbook writingonnotebook",
        "eating in classroom": "eatinginclass",
        "gossip": "gossips",
        "sleeping": "sleep",
    },
}
_SUBJECTS: Mapping[Family, re.Pattern[str]] = {
    "teacher": re.compile(r"teachers?|教师|老师"),
    "students": re.compile(r"students?|pupils?|学生"),
}
_SPLITS: Mapping[Split, re.Pattern[str]] = {
    "train": re.compile(r"train(?:ing)?(?:set)?\d*|训练集?"),
    "val": re.compile(r"(?:val|valid|validation|dev)(?:set)?\d*|验证集?"),
    "test": re.compile(r"test(?:ing)?(?:set)?\d*|测试集?"),
}


@cache
def _by_spelling(family: Family) -> dict[str, str]:
    shown = [(word, name) for name, text in NAMES[family].items() for word in (name, text.en, text.zh)]
    others = [(word, name) for name, words in _SPELLINGS[family].items() for word in (name, *words.split())]
    return {plain_letters(word): name for word, name in shown + others}


@cache
def papers_name(family: Family, spelling: str) -> str | None:
    """A leading number, as in 03_Clapping, is only an order."""
    return _by_spelling(family).get(plain_letters(spelling).lstrip("0123456789"))


def class_name(family: Family, spelling: str) -> str:
    """The papers' name, or else the user's own, tidied."""
    words = "".join(each if each.isprintable() and each != "_" else " " for each in plain(spelling)).split()
    return papers_name(family, spelling) or " ".join(words)[:100] or "unnamed"


def subject_named(folder: str) -> Family | None:
    """Whose states a folder such as teacher/ or 学生行为/ holds."""
    named = [family for family, pattern in _SUBJECTS.items() if pattern.search(plain(folder))]
    return named[0] if len(named) == 1 else None


@cache
def split_named(name: str) -> Split | None:
    return next((split for split, pattern in _SPLITS.items() if pattern.fullmatch(plain_letters(name))), None)


def in_order(family: Family, names: set[str]) -> list[str]:
    """The papers' classes first."""
    usual = list(dict.fromkeys([*NAMES[family], *_SPELLINGS[family]]))
    return [name for name in usual if name in names] + sorted(names - set(usual))
