"""Gathers the stages' results into one report, and says what is missing from it and why."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mmtba.lesson import (
    Alignment,
    Assessment,
    BoardState,
    Dimension,
    Failure,
    Gap,
    Gesture,
    Grounding,
    Language,
    LinkedStep,
    Media,
    NotMeasured,
    Plan,
    Provenance,
    Recording,
    Report,
    TalkPatterns,
    Text,
    Transcript,
)
from mmtba.lesson.body import GestureModelUsed
from mmtba.lesson.classroom import Classroom
from mmtba.lesson.crossings import Crossings
from mmtba.lesson.text import clock
from mmtba.report.talk import talk_gaps

_SPEECH = Text(en="Speech", zh="课堂语言")
_GESTURES = Text(en="Gestures", zh="教师手势")
_PLAN = Text(en="The lesson against its plan", zh="教案与课堂的对照")
_STAGES = {
    "speech": _SPEECH,
    "vision": _GESTURES,
    "gestures": _GESTURES,
    "board": Text(en="Writing on the board and slides", zh="板书与课件"),
    "classroom": Text(en="What the pupils did", zh="学生的课堂行为"),
    "classroom_model": Text(en="The classes of your classroom model", zh="自备课堂行为模型的类别"),
    "class_video": Text(en="What the class video shows", zh="学生机位的画面"),
    "class_sound": Text(en="Reading in chorus, and applause", zh="齐读与掌声"),
    "speakers": Text(en="Who spoke", zh="说话人"),
    "moves": Text(en="Kinds of teacher talk", zh="教学语言类型"),
    "talk": Text(en="Patterns of talk", zh="课堂对话结构"),
    "concepts": Text(en="Concepts and coverage", zh="知识点及覆盖情况"),
    "plan": _PLAN,
    "phases": Text(en="The lesson's phases", zh="课堂的教学环节"),
    "scores": Text(en="The four scores", zh="四个维度的得分"),
}
_PUPILS = Gap(
    what=Text(en="What the pupils did", zh="学生的课堂行为"),
    why=Text(en="There is no picture.", zh="没有视频画面。"),
)
_MOSTLY_SEEN = 0.9
_CALLS_ITSELF_A_PLAN = re.compile(
    r"^(?:lesson plan|教学设计|教案)\s*[:：–—-]+|[\s:：–—-]*(?:\blesson plan|的?教学设计|的?教案)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Results:
    """None stands for a stage that had nothing to do, or failed."""

    language: Language  # of the report
    media: Media | None
    transcript: Transcript
    plan: Plan | None
    gestures: tuple[Gesture, ...] | None
    grounding: Grounding | None
    alignment: Alignment | None
    assessment: Assessment | None
    failures: tuple[Failure, ...]
    talk: TalkPatterns | None = None
    boards: tuple[BoardState, ...] | None = None
    phases: tuple[LinkedStep, ...] = ()
    gesture_model: GestureModelUsed | None = None
    gesture_warnings: tuple[Text, ...] = ()
    gesture_gaps: tuple[Gap, ...] = ()
    classroom: Classroom | None = None
    crossings: Crossings | None = None
    unused_corrections: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Heading:
    """What the report holds that no stage found."""

    name: str  # its title, unless the plan has one
    trainee: str | None = None
    attempt: int | None = None
    recording: Recording | None = None
    class_recording: Recording | None = None
    dimensions: Mapping[str, Text] = field(default_factory=dict)
    grades: Mapping[str, float] = field(default_factory=dict)


def lesson_duration(media: Media | None, transcript: Transcript) -> float | None:
    """A transcript may go on past a recording of part of the lesson."""
    ends = [u.end for u in transcript.utterances if u.end is not None] + ([media.duration] if media else [])
    return max(ends, default=None)


def assemble(results: Results, heading: Heading, provenance: Provenance) -> Report:
    language, classroom = results.language, results.classroom
    media, transcript, grounding, alignment = (
        results.media,
        results.transcript,
        results.grounding,
        results.alignment,
    )
    assessment = results.assessment or _unscored(results, heading.dimensions, language)
    topic = grounding.topic if grounding else None
    gaps = [
        *_gaps(results),
        *(gap for part in (grounding, alignment, assessment) if part for gap in part.gaps),
        *(classroom.gaps if classroom else (_PUPILS,)),
    ]
    first_gaps = {gap.what[language]: gap.why[language] for gap in reversed(gaps)}
    # The page shows the first above the grades, so those that bear most on the grades come first.
    warnings = [
        *(text for part in (media, alignment, results.plan) if part for text in part.warnings),
        *results.unused_corrections,
        *_overrun(media, transcript),
        *results.gesture_warnings,
        *transcript.warnings,
        *(classroom.warnings if classroom else ()),
    ]
    return Report(
        title=_lesson_title(results) or heading.name,
        trainee=heading.trainee,
        attempt=heading.attempt,
        language=transcript.language,
        report_language=language,
        duration=lesson_duration(media, transcript),
        recording=heading.recording,
        class_recording=heading.class_recording,
        dimensions=assessment.dimensions,
        grades=dict(heading.grades),
        strengths=assessment.strengths,
        changes=assessment.changes,
        subject=grounding.subject if grounding else None,
        subject_name=grounding.subject_name if grounding else None,
        topic=topic,
        concepts=grounding.concepts if grounding else (),
        coverage=grounding.coverage if grounding else None,
        coherence=grounding.coherence if grounding else None,
        concept_map=grounding.concept_map if grounding else None,
        plan=alignment.plan if alignment else None,
        plan_mismatch=bool((alignment and alignment.mismatch) or (grounding and grounding.plan_mismatch)),
        phases=results.phases,
        classroom=classroom,
        crossings=results.crossings,
        boards=results.boards,
        talk=results.talk,
        utterances=transcript.utterances,
        replaced=transcript.replaced,
        gestures=results.gestures or (),
        gesture_model=results.gesture_model,
        not_measured=tuple(
            NotMeasured(what=what, why=first_gaps[what])
            for what in dict.fromkeys(gap.what[language] for gap in gaps)
        ),
        warnings=tuple(dict.fromkeys(text[language] for text in warnings)),
        failures=results.failures,
        provenance=provenance,
    )


def _lesson_title(results: Results) -> str:
    """From the plan, less the words that would head the report as if it were the plan."""
    if not results.plan or (results.alignment and results.alignment.mismatch):
        return ""
    return _CALLS_ITSELF_A_PLAN.sub("", results.plan.title or "").strip()


def _unscored(results: Results, dimensions: Mapping[str, Text], language: Language) -> Assessment:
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
            yield Gap(
                what=what,
                why=Text(en=f"This stage failed: {failure.error}", zh="该步骤出错。"),
            )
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
        yield Gap(what=_GESTURES, why=Text(en="There is no picture.", zh="没有视频画面。"))
    elif not gestures:
        yield Gap(
            what=_GESTURES, why=Text(en="No teacher was found in the picture.", zh="画面中未找到教师。")
        )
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


def _overrun(media: Media | None, transcript: Transcript) -> Iterator[Text]:
    last = transcript.utterances[-1].start if transcript.utterances else None
    if media and last and last > media.duration:
        spoken, recorded = clock(last), clock(media.duration)
        yield Text(
            en=f"The transcript runs to {spoken}, but the recording ends at {recorded}. "
            "Check that both are of one lesson.",
            zh=f"转写稿到 {spoken} 为止，而录像在 {recorded} 已结束。请核对两者是否为同一节课。",
        )
