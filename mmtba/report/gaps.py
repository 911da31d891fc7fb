"""What a report could not measure, and why."""

from collections.abc import Iterator, Mapping

from mmtba.lesson import (
    Assessment,
    Dimension,
    Gap,
    NotMeasured,
    Text,
)
from mmtba.lesson.classroom import NO_TEACHER, PUPILS
from mmtba.lesson.text import clock
from mmtba.report.results import Results
from mmtba.report.talk import talk_gaps

_SPEECH = Text(en="Speech", zh="课堂语言")
_GESTURES = Text(en="Gestures", zh="教师手势")
_PLAN = Text(en="The lesson against its plan", zh="教案与课堂的对照")
_STAGES = {
    "speech": _SPEECH,
    "vision": _GESTURES,
    "gestures": _GESTURES,
    "board": Text(en="Writing on the board and slides", zh="板书与课件"),
    "classroom": PUPILS,
    "classroom_model": Text(en="The classes of your classroom model", zh="自备课堂行为模型的类别"),
    "class_video": Text(en="What the class video shows", zh="学生机位的画面"),
    "class_sound": Text(en="Reading in chorus, and applause", zh="齐读与掌声"),
    "speakers": Text(en="Who spoke", zh="说话人"),
    "moves": Text(en="Kinds of teacher talk", zh="教学语言类型"),
    "talk": Text(en="Patterns of talk", zh="课堂对话结构"),
    "concepts": Text(en="Concepts and coverage", zh="知识点及覆盖情况"),
    "plan": _PLAN,
    "phases": Text(en="The lesson's phases", zh="课堂的教学环节"),
    "scores": Text(en="The scores", zh="各维度的得分"),
}
_NO_PICTURE = Text(en="There is no picture.", zh="没有视频画面。")
_MOSTLY_SEEN = 0.9


def not_measured(results: Results, assessment: Assessment) -> tuple[NotMeasured, ...]:
    """Each thing once, with the first reason that was given for it."""
    parts = results.grounding, results.alignment, assessment
    gaps = [
        *_gaps(results),
        *(gap for part in parts if part for gap in part.gaps),
        *(results.classroom.gaps if results.classroom else (Gap(what=PUPILS, why=_NO_PICTURE),)),
    ]
    reasons: dict[str, str] = {}
    for gap in gaps:
        reasons.setdefault(gap.what[results.language], gap.why[results.language])
    return tuple(NotMeasured(what=what, why=why) for what, why in reasons.items())


def unscored(results: Results, dimensions: Mapping[str, Text]) -> Assessment:
    language = results.language
    why = (
        Text(en="Scoring failed.", zh="评分步骤出错。")
        if results.transcript.utterances
        else _why_no_speech(results)
    )
    return Assessment(
        dimensions=tuple(
            Dimension(id=id, name=name[language], score=None, grade=None, comment=why[language])
            for id, name in dimensions.items()
        ),
        gaps=(Gap(what=_STAGES["scores"], why=why),),
    )


def _why_no_speech(results: Results) -> Text:
    if any(failure.stage == "speech" for failure in results.failures):
        return Text(en="Speech recognition failed.", zh="语音识别失败。")
    if results.media is None:
        return Text(en="The transcript holds no speech.", zh="转写稿中没有讲话内容。")
    if results.media.sound_stream is None:
        return Text(
            en="The recording has no sound, and no transcript was given.",
            zh="录像没有声音，也未提供转写稿。",
        )
    return Text(en="No Mandarin or English speech was heard.", zh="未听到普通话或英语讲话。")


def _gaps(results: Results) -> Iterator[Gap]:
    for failure in results.failures:
        if what := _STAGES.get(failure.stage):
            yield Gap(what=what, why=Text(en=f"This stage failed: {failure.error}", zh="该步骤出错。"))
    if not results.transcript.utterances:
        yield Gap(what=_SPEECH, why=_why_no_speech(results))
    if results.talk:
        yield from talk_gaps(results.talk)
    yield from _gesture_gaps(results)
    yield from results.gesture_gaps
    if results.plan is None:
        yield Gap(what=_PLAN, why=Text(en="No plan was given.", zh="未提供教案。"))


def _gesture_gaps(results: Results) -> Iterator[Gap]:
    media, gestures = results.media, results.gestures
    if media is None or media.picture_stream is None:
        yield Gap(what=_GESTURES, why=_NO_PICTURE)
    elif not gestures:
        yield Gap(what=_GESTURES, why=NO_TEACHER)
    else:
        if len(gestures) < _MOSTLY_SEEN * int(media.duration):
            unseen = clock(media.duration - len(gestures))
            yield Gap(
                what=Text(en="Gestures in part of the lesson", zh="部分时段的教师手势"),
                why=Text(
                    en=f"The teacher was not seen for {unseen} in all.", zh=f"累计 {unseen} 未见到教师。"
                ),
            )
        by_pixels = results.gesture_model and results.gesture_model.kind == "slowfast"
        if not results.transcript.timed and not by_pixels:
            yield Gap(
                what=Text(en="Interacting gestures", zh="互动手势"),
                why=Text(
                    en="An invitation is told by the words said with it, and there is no timed speech.",
                    zh="互动手势需结合当时的话语判断，而本课没有带时间的语音。",
                ),
            )
