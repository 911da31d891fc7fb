"""What each rule needs, and how far it has been checked. docs/figures.md has the method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from mmtba.lesson import Text
from mmtba.lesson.classes import Family

Need = Literal["pupils", "teacher", "tracked", "words", "sound", "board"]
Room = tuple[float, int]  # a state's F1 in one room, and the frames that show it there

_GOOD_F1, _ENOUGH = 0.7, 20


@dataclass(frozen=True)
class Rule:
    needs: tuple[Need, ...]
    note: Text
    validated: bool = False


def _unchecked(en: str, zh: str, *needs: Need) -> Rule:
    return Rule(needs, Text(en=f"{en} Not checked on labelled video.", zh=f"{zh}尚未在有标注的录像上检验。"))


_BY_PLACE = (
    "From where the teacher walks, stops and bends, and who else stands.",
    "根据教师走动、停留、俯身的位置及站立的学生判断。",
)
_BY_COUNTS = "From the counts of pupils in each look.", "根据每次观察到的学生人数判断。"
_AT_BOARD = "From a pupil who stands at the board.", "根据站在黑板前的学生判断。"
_BY_POSE = "From the teacher's pose and speech.", "根据教师的姿态和语音判断。"
_BY_SOUND = "From the teacher's cue and the sound that follows.", "根据教师的指令和随后的声音判断。"
_BY_SILENCE = "Mostly a long silence.", "主要指长时间无人讲话。"

RULES: Mapping[tuple[Family, str], Rule] = {
    ("teacher", "teach"): _unchecked(*_BY_POSE, "teacher"),
    ("teacher", "guide"): _unchecked(*_BY_PLACE, "teacher", "pupils"),
    ("teacher", "patrol"): _unchecked(*_BY_PLACE, "teacher", "pupils"),
    ("teacher", "answer"): _unchecked(*_BY_PLACE, "teacher", "pupils"),
    ("teacher", "on-stage interaction"): _unchecked(*_AT_BOARD, "teacher", "pupils", "board"),
    ("teacher", "blackboard-writing"): _unchecked(*_BY_POSE, "teacher", "tracked"),
    ("teacher", "others"): _unchecked(*_BY_SILENCE, "teacher"),
    ("students", "listen"): _unchecked(*_BY_COUNTS, "pupils"),
    ("students", "read and write"): _unchecked(*_BY_COUNTS, "pupils"),
    ("students", "hand-raising"): _unchecked(*_BY_COUNTS, "pupils"),
    ("students", "answering questions"): _unchecked(*_BY_COUNTS, "pupils"),
    ("students", "discuss"): _unchecked(*_BY_COUNTS, "pupils"),
    ("students", "reading aloud"): _unchecked(*_BY_SOUND, "pupils", "words"),
    ("students", "on-stage presentation"): _unchecked(*_AT_BOARD, "pupils", "board"),
    ("students", "student blackboard-writing"): _unchecked(*_AT_BOARD, "pupils", "board"),
    ("students", "others"): _unchecked(*_BY_SILENCE, "pupils"),
    ("edunet", "explaining the subject"): _unchecked(*_BY_POSE, "teacher"),
    ("edunet", "sitting on chair"): _unchecked(
        "Found only where the teacher's knees are in view.",
        "仅在能看到教师膝部时才能识别。",
        "teacher",
        "tracked",
    ),
    ("edunet", "walking in classroom"): _unchecked(*_BY_POSE, "teacher"),
    ("edunet", "writing on board"): _unchecked(*_BY_POSE, "teacher", "tracked"),
    ("edunet", "clapping"): _unchecked(*_BY_SOUND, "pupils", "sound", "words"),
    ("edunet", "hand raise"): _unchecked(*_BY_COUNTS, "pupils"),
    ("edunet", "reading book"): _unchecked(*_BY_COUNTS, "pupils"),
    ("edunet", "sitting on desk"): _unchecked(*_BY_COUNTS, "pupils"),
    ("edunet", "standing"): _unchecked(*_BY_COUNTS, "pupils"),
    ("edunet", "talking"): _unchecked(
        "From pupils' turns in the transcript, answers and discussion.",
        "根据转写稿中的学生发言、答问和讨论判断。",
        "pupils",
    ),
    ("edunet", "writing on textbook"): _unchecked(*_BY_COUNTS, "pupils"),
}


def _figures(rooms: Sequence[Room]) -> Text:
    return Text(
        en=", and ".join(
            f"F1 {f1:.2f} on {frames} stills of {which}"
            for which, (f1, frames) in zip(("one class", "another"), rooms, strict=False)
        ),
        zh="，".join(
            f"在{which}个班级的 {frames} 张静态图片上 F1 为 {f1:.2f}"
            for which, (f1, frames) in zip(("一", "另一"), rooms, strict=False)
        ),
    )


def _teachers(name: str, *rooms: Room) -> tuple[tuple[Family, str], Rule]:
    figures = _figures(rooms)
    note = Text(
        en=f"{figures.en}. They are model-labelled, and the rule was set on them. "
        "Not checked on labelled video.",
        zh=f"{figures.zh}。图片由模型标注，规则即据此设定；尚未在有标注的录像上检验。",
    )
    return ("teacher", name), replace(RULES["teacher", name], note=note)


def _pupils(name: str, *rooms: Room) -> tuple[tuple[Family, str], Rule]:
    """It must hold in every room. Pooled, a state that fills one room scores well by telling rooms apart."""
    figures = _figures(rooms)
    note = Text(
        en=f"{figures.en} (ClaBehavior: each class held out of training in turn, thresholds set on both).",
        zh=f"{figures.zh}（ClaBehavior：各班级轮流留出检验，阈值据两个班级设定）。",
    )
    validated = min(f1 for f1, _ in rooms) >= _GOOD_F1 and sum(frames for _, frames in rooms) >= _ENOUGH
    return ("students", name), Rule(RULES["students", name].needs, note, validated)


# From benchmarks/classroom_states.py, for each room that shows the state.
MEASURED: Mapping[tuple[Family, str], Rule] = dict(
    [
        _teachers("teach", (0.61, 35), (0.27, 5)),
        _teachers("guide", (0.79, 57), (0.14, 6)),
        _teachers("patrol", (0.83, 52), (0.33, 3)),
        _teachers("answer", (0.0, 35)),
        _pupils("listen", (0.84, 80), (0.0, 7)),
        _pupils("read and write", (0.87, 72), (0.54, 17)),
        _pupils("hand-raising", (0.87, 55), (0.80, 3)),
        _pupils("discuss", (0.0, 40)),
        _pupils("answering questions", (0.0, 16)),
    ]
)
