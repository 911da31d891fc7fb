"""What the report says when steps, or their minutes, cannot be compared with the lesson."""

from mmtba.lesson import Gap, Text

_STEPS = Text(en="Where the plan's steps were taught", zh="教案各环节在课堂中的位置")
_MINUTES = Text(en="Planned against actual minutes", zh="计划用时与实际用时的对比")

NO_STEPS = Gap(what=_STEPS, why=Text(en="No steps were found in the plan.", zh="教案中没有找到教学环节。"))
TOO_LITTLE_SPEECH = Gap(
    what=_STEPS,
    why=Text(en="There is too little speech to link the steps to.", zh="课堂语音太少，无法与教案环节对应。"),
)
CUT_SHORT = Gap(
    what=_STEPS,
    why=Text(
        en="The recording is cut short, so some steps may be lost.", zh="录像文件不完整，部分环节可能已缺失。"
    ),
)
ANOTHER_LESSON = Gap(
    what=_STEPS,
    why=Text(en="The plan appears to be for another lesson.", zh="这份教案似乎不是这节课的教案。"),
)
UNTIMED = Gap(
    what=_MINUTES,
    why=Text(
        en="The transcript has no times, so each step has its share of the talk instead.",
        zh="转写稿没有时间信息，因此各环节只给出话语占比。",
    ),
)
NO_MINUTES = Gap(what=_MINUTES, why=Text(en="The plan gives no minutes.", zh="教案没有写明各环节的用时。"))

CHECK_THE_PLAN = Text(
    en="The plan appears to be for another lesson: what it is about is hardly heard in this one. "
    "Check that the right plan was given.",
    zh="这份教案似乎不是这节课的：教案的主要内容在课堂中几乎没有出现。请确认教案是否选对。",
)
OTHER_LANGUAGE = Text(
    en="The plan and the speech are in different languages, so steps were placed by meaning, not by wording.",
    zh="教案与课堂语言不同，因此各环节按语义定位，没有用到教案的措辞。",
)


def some_minutes_missing(titles: list[str]) -> Gap:
    why = Text(
        en=f"The plan gives no minutes for: {'; '.join(titles)}.",
        zh=f"教案没有写明以下环节的用时：{'；'.join(titles)}。",
    )
    return Gap(what=Text(en=f"{_MINUTES.en}, for some steps", zh=f"部分环节{_MINUTES.zh}"), why=why)


def recording_is_short(recorded: float, planned: float) -> Text:
    return Text(
        en=f"The recording lasts {recorded:.1f} of the {planned:g} minutes planned. If it shows only part of "
        "the lesson, keep only that part's steps in the plan.",
        zh=f"录像时长 {recorded:.1f} 分钟，而教案计划 {planned:g} 分钟。"
        "如果录像只是课堂片段，请在教案中只保留相应环节。",
    )
