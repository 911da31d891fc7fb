"""Every class's standing in one report: checked on real data, unchecked, or not measured, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mmtba.classroom.plugin import Claim
from mmtba.classroom.presence import NO_PUPILS
from mmtba.classroom.states.checks import MEASURED, RULES, Need
from mmtba.classroom.states.opinions import Heard
from mmtba.lesson import Gap, Text
from mmtba.lesson.classes import ACCUSING, EDUNET, NAMES, Family
from mmtba.lesson.classroom import NO_TEACHER, PUPILS, Standing
from mmtba.lesson.text import clock

_MOSTLY_SEEN = 0.9
_NO_TRACK = Text(en="The teacher was not followed in the main recording.", zh="主录像中未能跟踪到教师。")
_NO_WORDS = Text(
    en="It is told from timed speech, and there is none.", zh="需根据带时间的语音判断，而本课没有。"
)
_NO_SOUND = Text(en="It is told from the sound, and there is none.", zh="需根据声音判断，而录像没有声音。")
_NO_BOARD = Text(
    en="No board or screen was in view together with the class.", zh="画面中没有同时出现学生和黑板或屏幕。"
)
_NO_MODEL = Text(
    en="No shipped model finds it. Train one, and give it with --classroom-model.",
    zh="内置模型无法识别此类别。可自行训练模型，并通过 --classroom-model 使用。",
)
_NEVER_GUESSED = Text(
    en="It would accuse someone, so only a model that was trained and validated on it may suggest it.",
    zh="此类别涉及对人的指控，只有经过训练并通过验证的模型才可提示。",
)


@dataclass(frozen=True)
class Means:
    """What this lesson gave to measure with."""

    pupils: bool
    teacher: bool
    tracked: bool
    words: bool
    sound: bool
    board: bool
    why_no_class: Text | None = None

    def lacking(self, needs: Sequence[Need]) -> Text | None:
        reasons: dict[Need, Text] = {
            "pupils": self.why_no_class or NO_PUPILS,
            "teacher": NO_TEACHER,
            "tracked": _NO_TRACK,
            "words": _NO_WORDS,
            "sound": _NO_SOUND,
            "board": _NO_BOARD,
        }
        return next((reasons[need] for need in needs if not getattr(self, need)), None)


def standings(means: Means, shipped: Sequence[Claim], models: Sequence[Heard]) -> tuple[Standing, ...]:
    own = {
        (family, name): (claim, heard.model)
        for heard in models
        for family in NAMES
        for name, claim in heard.usable(family).items()
    }
    # The figures are those of the shipped boxes.
    rules = RULES if any(family == "box" for family, _ in own) else {**RULES, **MEASURED}
    boxes = {claim.name: claim for claim in shipped}

    def standing(family: Family, name: str) -> Standing:
        claim, model = own.get((family, name), (boxes.get(name) if family == "box" else None, None))
        rule = None if claim else rules.get((family, name))
        source, why_not = claim or rule, means.lacking(rule.needs if rule else _subject(family, name))
        if source is None and (name in ACCUSING or not why_not):
            why_not = _NEVER_GUESSED if name in ACCUSING else _NO_MODEL
        if why_not or source is None:
            return Standing(family=family, name=name, status="not_measured", note=why_not or _NO_MODEL)
        status = "validated" if source.validated else "not_validated"
        return Standing(family=family, name=name, status=status, note=source.note, model=model)

    return tuple(standing(family, name) for family, names in NAMES.items() for name in names)


def gaps_in(means: Means, unseen_seconds: int, seconds: int) -> Iterator[Gap]:
    if why := means.lacking(["pupils"]):
        yield Gap(what=PUPILS, why=why)
    elif seconds - unseen_seconds < _MOSTLY_SEEN * seconds:
        unseen = clock(unseen_seconds)
        yield Gap(
            what=Text(en="What the pupils did in part of the lesson", zh="部分时段的学生课堂行为"),
            why=Text(en=f"The class was not seen for {unseen} in all.", zh=f"累计 {unseen} 未见到学生。"),
        )
    if means.pupils and not means.teacher:
        yield Gap(what=Text(en="What the teacher did among the class", zh="教师的课堂行为"), why=NO_TEACHER)


def _subject(family: Family, name: str) -> list[Need]:
    """A model that accuses looks at the whole picture, whoever was found in it."""
    if name in ACCUSING:
        return []
    teachers = family == "teacher" or any(name == key and EDUNET[key].who == "teacher" for key in EDUNET)
    return ["teacher"] if teachers else ["pupils"]
