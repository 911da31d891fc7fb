"""Score a lesson by a rubric. What could not be measured leaves the weights; it never counts as zero."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mmtba.lecture.comments import comment_on, criterion, evidence_for, ranked
from mmtba.lecture.extent import Extent, find_extent
from mmtba.lecture.feedback import Scored, choose_feedback
from mmtba.lecture.gaps import (
    NOT_GIVEN,
    criterion_gaps,
    dimension_gap,
    extent_gaps,
    speaker_gaps,
    speech_gap,
    trainer_gaps,
)
from mmtba.lecture.indicators import INDICATORS, Observed, Reading
from mmtba.lecture.lines import lay_out
from mmtba.lecture.moments import spread
from mmtba.lecture.patterns import measure_talk
from mmtba.lecture.phrases import Phrase
from mmtba.lecture.reference import standing
from mmtba.lecture.rubric import CriterionRule, DimensionRule, Rubric
from mmtba.lecture.wording import Writer
from mmtba.lesson import (
    Alignment,
    Assessment,
    Dimension,
    Gesture,
    Grounding,
    Language,
    TalkPatterns,
    Transcript,
)
from mmtba.lesson.classroom import Classroom
from mmtba.lesson.crossings import Crossings
from mmtba.lesson.scores import Scale, TrainerItem

Readings = Mapping[str, Reading | Phrase]


def assess(
    *,
    transcript: Transcript,
    grounding: Grounding | None,
    alignment: Alignment | None,
    gestures: Sequence[Gesture],
    rubric: Rubric,
    language: Language,
    extent: Extent | None = None,
    patterns: TalkPatterns | None = None,
    classroom: Classroom | None = None,
    crossings: Crossings | None = None,
) -> Assessment:
    """Scores, comments and feedback in `language`, for a transcript that already has its moves and steps.

    `extent` and `patterns` are found here unless the caller has them already.
    """
    extent = extent or find_extent(transcript)
    lesson = observe(transcript, extent, grounding, alignment, gestures, patterns)
    lesson = replace(lesson, classroom=classroom, crossings=crossings)
    writer = Writer(rubric, lesson, language)
    if extent.only_presented or lesson.talk.minutes < rubric.minimum_speech_minutes:
        return _too_little_teaching(extent, writer)

    rules = [rule for dimension in rubric.dimensions.values() for rule in dimension.criteria.values()]
    rules.sort(key=lambda rule: -rule.weight)  # the weightiest get the best quotes
    readings = _with_spread_quotes({rule.id: _read(rule, lesson) for rule in rules})
    dimensions, counted, gaps = [], [], []
    for rule in rubric.dimensions.values():
        results = {name: _score(rule, each, readings[name], rubric) for name, each in rule.criteria.items()}
        measured = [each for each in results.values() if isinstance(each, Scored)]
        scored = [each for each in measured if not each.credit_only]
        is_enough = bool(scored) and _measured_share(rule, results) >= rubric.minimum_measured_share
        credited = _credited(rule, scored, [x for x in measured if x.credit_only]) if is_enough else []
        criteria = tuple(
            criterion(rule.criteria[name], each, writer, each in scored or each in credited)
            for name, each in results.items()
        )
        dimension = _unscored(rule, "", writer).model_copy(update={"criteria": criteria})
        if is_enough:
            dimension = _with_score(dimension, rule, scored, credited, writer)
            counted += scored + [x for x in credited if x.reading.validated is not False]
        elif criteria:
            left_out = [rule.criteria[name] for name, x in results.items() if x not in scored]
            left_out = [x for x in left_out if not x.credit_only] or left_out
            gaps.append(dimension_gap(rule, left_out, writer))
            dimension = dimension.model_copy(update={"comment": gaps[-1].why[language]})
        dimensions.append(dimension)
    strengths, changes = choose_feedback(counted, writer)
    gaps += speaker_gaps(writer) + extent_gaps(extent, writer) + criterion_gaps(readings, writer)
    gaps += trainer_gaps(writer)
    return Assessment(dimensions=tuple(dimensions), strengths=strengths, changes=changes, gaps=tuple(gaps))


def observe(
    transcript: Transcript,
    extent: Extent,
    grounding: Grounding | None,
    alignment: Alignment | None = None,
    gestures: Sequence[Gesture] = (),
    patterns: TalkPatterns | None = None,
) -> Observed:
    # The extent may have been found before the transcript had its steps.
    said = transcript.utterances[len(extent.before) :][: len(extent.lesson.utterances)]
    taught = extent.lesson.model_copy(update={"utterances": said})
    seen = [gesture for gesture in gestures if extent.holds(gesture.second)]
    return Observed(lay_out(taught, grounding), grounding, alignment, seen, patterns or measure_talk(taught))


def _read(rule: CriterionRule, lesson: Observed) -> Reading | Phrase:
    reading = INDICATORS[rule.id].measure(lesson)
    excused = isinstance(reading, Reading) and rule.excuses(reading.value, lesson.talk.minutes)
    return "too_short" if excused else reading


def _with_spread_quotes(readings: Readings) -> Readings:
    measured = {name: x for name, x in readings.items() if isinstance(x, Reading)}
    quote = spread(
        [m for x in measured.values() for m in x.shown] + [m for x in measured.values() for m in x.missed]
    )
    return dict(readings) | {
        name: replace(x, shown=tuple(quote[m] for m in x.shown), missed=tuple(quote[m] for m in x.missed))
        for name, x in measured.items()
    }


def _score(
    dimension: DimensionRule, rule: CriterionRule, reading: Reading | Phrase, rubric: Rubric
) -> Scored | Phrase:
    if not isinstance(reading, Reading):
        return reading
    return Scored(dimension.id, rule, reading, rubric.highest(reading.instances))


def _measured_share(rule: DimensionRule, results: Mapping[str, Scored | Phrase]) -> float:
    """Of what the inputs could have shown: the lack of a plan or a picture costs no dimension its score."""
    weights = [
        (rule.criteria[name].weight, each)
        for name, each in results.items()
        if not (each if isinstance(each, Scored) else rule.criteria[name]).credit_only
    ]
    measured = sum(weight for weight, each in weights if isinstance(each, Scored))
    return measured / sum(weight for weight, each in weights if each not in NOT_GIVEN)


def _credited(rule: DimensionRule, scored: Sequence[Scored], offered: Sequence[Scored]) -> list[Scored]:
    """Those that raise the score. The best go first, as each sets the bar higher for the next."""
    credited: list[Scored] = []
    for each in sorted(offered, key=lambda x: -x.score):
        if _exact(rule, [*scored, *credited, each]) > _exact(rule, [*scored, *credited]):
            credited.append(each)
    return credited


def _exact(rule: DimensionRule, scored: Sequence[Scored]) -> float:
    return rule.score({x.rule.id: x.score for x in scored})


def _with_score(
    dimension: Dimension,
    rule: DimensionRule,
    scored: Sequence[Scored],
    credited: Sequence[Scored],
    writer: Writer,
) -> Dimension:
    rubric, told = writer.rubric, ranked(scored)
    exact = _exact(rule, [*scored, *credited])
    score, comment = rubric.shown(exact), comment_on(told, writer)
    if score > rubric.highest_off_plan and any(x.reading.off_plan for x in scored):
        score = exact = rubric.highest_off_plan
        comment = writer.joined([comment, writer.phrase("off_plan", score=f"{score:g}")])
    slope, offset = (rule.fit.slope, rule.fit.offset) if rule.fit else (1, 0)
    return dimension.model_copy(
        update={
            "score": score,
            "measured": score,
            "grade": rubric.grade(score),
            "comment": comment,
            "evidence": evidence_for(told, writer),
            "standing": standing(rule, exact, [x.rule.id for x in scored], writer),
            "calibration": rule.calibration,
            "scale": Scale(slope=slope, offset=offset, decimals=rubric.decimals),
        }
    )


def _unscored(rule: DimensionRule, why: str, writer: Writer) -> Dimension:
    language = writer.language
    items = tuple(
        TrainerItem(id=x.id, name=x.name[language], look_for=x.look_for[language] if x.look_for else "")
        for x in rule.for_trainer.values()
    )
    comment = why or writer.phrase("for_trainer")
    return Dimension(
        id=rule.id, name=rule.name[language], score=None, grade=None, comment=comment, for_trainer=items
    )


def _too_little_teaching(extent: Extent, writer: Writer) -> Assessment:
    gap, talk = speech_gap(extent, writer), writer.lesson.talk
    why = gap.why[writer.language]
    dimensions = (_unscored(rule, why, writer) for rule in writer.rubric.dimensions.values())
    return Assessment(
        dimensions=tuple(dimensions),
        # With no speech at all, the report already says so.
        gaps=(gap, *extent_gaps(extent, writer)) if talk.lines or talk.pupil_turns else (),
    )
