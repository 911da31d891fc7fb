"""The classroom behaviours of SCB-Dataset and EduNet, by the papers' names, and in both languages."""

from collections.abc import Mapping
from typing import Literal, get_args

from mmtba.lesson.base import Frozen, Text

Family = Literal["box", "teacher", "students", "edunet"]

# Of SCB's box classes, those that a pupil can be counted under.
BoxClass = Literal["hand-raising", "read", "write", "discuss", "bow the head", "turn the head", "stand"]
TeacherState = Literal[
    "teach", "guide", "answer", "on-stage interaction", "blackboard-writing", "patrol", "others"
]
StudentState = Literal[
    "read and write",
    "on-stage presentation",
    "student blackboard-writing",
    "answering questions",
    "reading aloud",
    "discuss",
    "hand-raising",
    "listen",
    "others",
]
AccusingClass = Literal[
    "hitting",
    "slapping",
    "holding stick",
    "holding mobile phone",
    "sleeping",
    "arguing",
    "gossip",
    "eating in classroom",
]
EduNetClass = Literal[
    "explaining the subject",
    "holding books",
    "sitting on chair",
    "walking in classroom",
    "writing on board",
    "clapping",
    "hand raise",
    "reading book",
    "sitting on desk",
    "standing",
    "talking",
    "writing on textbook",
    AccusingClass,
]

BOX_CLASSES: tuple[BoxClass, ...] = get_args(BoxClass)
# Each with the word that stands for it in a moment's id.
ACCUSING: Mapping[AccusingClass, str] = {
    "hitting": "hitting",
    "slapping": "slapping",
    "holding stick": "stick",
    "holding mobile phone": "phone",
    "sleeping": "sleeping",
    "arguing": "arguing",
    "gossip": "gossip",
    "eating in classroom": "eating",
}


class EduNetEntry(Frozen):
    name: Text
    who: Literal["teacher", "student"]
    positive: bool  # the paper's grouping; the negative classes are the accusing ones


def _entry(en: str, zh: str, who: Literal["teacher", "student"], positive: bool = True) -> EduNetEntry:
    return EduNetEntry(name=Text(en=en, zh=zh), who=who, positive=positive)


EDUNET: Mapping[EduNetClass, EduNetEntry] = {
    "explaining the subject": _entry("Explaining the subject", "讲解", "teacher"),
    "holding books": _entry("Holding a book", "手持书本", "teacher"),
    "sitting on chair": _entry("Sitting on a chair", "坐在椅子上", "teacher"),
    "walking in classroom": _entry("Walking in the classroom", "在教室走动", "teacher"),
    "writing on board": _entry("Writing on the board", "板书", "teacher"),
    "hitting": _entry("Hitting", "打人", "teacher", False),
    "slapping": _entry("Slapping", "掌掴", "teacher", False),
    "holding mobile phone": _entry("Holding a phone", "手持手机", "teacher", False),
    "holding stick": _entry("Holding a stick", "手持棍棒", "teacher", False),
    "clapping": _entry("Clapping", "鼓掌", "student"),
    "hand raise": _entry("Raising a hand", "举手", "student"),
    "reading book": _entry("Reading a book", "看书", "student"),
    "sitting on desk": _entry("Sitting at a desk", "坐在课桌前", "student"),
    "standing": _entry("Standing", "站立", "student"),
    "talking": _entry("Talking", "发言", "student"),
    "writing on textbook": _entry("Writing in a book", "在书本上书写", "student"),
    "arguing": _entry("Arguing", "争吵", "student", False),
    "eating in classroom": _entry("Eating", "吃东西", "student", False),
    "gossip": _entry("Gossiping", "闲聊", "student", False),
    "sleeping": _entry("Sleeping", "睡觉", "student", False),
}

# Every class of every family, in the order to show them.
NAMES: Mapping[Family, Mapping[str, Text]] = {
    "box": {
        "hand-raising": Text(en="Raising a hand", zh="举手"),
        "read": Text(en="Reading", zh="阅读"),
        "write": Text(en="Writing", zh="书写"),
        "discuss": Text(en="Discussing", zh="讨论"),
        "bow the head": Text(en="Head bowed", zh="低头"),
        "turn the head": Text(en="Head turned", zh="转头"),
        "stand": Text(en="Standing", zh="站立"),
    },
    "teacher": {
        "teach": Text(en="Teaching", zh="讲授"),
        "guide": Text(en="Guiding a pupil", zh="个别指导"),
        "answer": Text(en="Hearing an answer", zh="师生问答"),
        "on-stage interaction": Text(en="With a pupil at the front", zh="台上互动"),
        "blackboard-writing": Text(en="Writing on the board", zh="教师板书"),
        "patrol": Text(en="Walking among the class", zh="巡视"),
        "others": Text(en="Other", zh="其他"),
    },
    "students": {
        "listen": Text(en="Listening", zh="听讲"),
        "read and write": Text(en="Reading and writing", zh="读写"),
        "hand-raising": Text(en="Raising hands", zh="举手"),
        "answering questions": Text(en="Answering", zh="回答问题"),
        "discuss": Text(en="Discussing", zh="讨论"),
        "reading aloud": Text(en="Reading aloud", zh="朗读"),
        "on-stage presentation": Text(en="Presenting at the front", zh="台上展示"),
        "student blackboard-writing": Text(en="Writing on the board", zh="学生板书"),
        "others": Text(en="Other", zh="其他"),
    },
    "edunet": {name: entry.name for name, entry in EDUNET.items()},
}
