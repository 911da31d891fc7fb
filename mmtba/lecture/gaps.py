"""Say what scoring could not measure, in both languages."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from mmtba.lecture.extent import Extent
from mmtba.lecture.indicators import Reading
from mmtba.lecture.indicators.methods import FEWEST_SECONDS_SEEN
from mmtba.lecture.moments import excerpt
from mmtba.lecture.moves import Sign, find_sign
from mmtba.lecture.phrases import Phrase
from mmtba.lecture.rubric import CriterionRule, DimensionRule, TrainerRule
from mmtba.lecture.wording import Writer
from mmtba.lesson import Gap, Text, Utterance

NOT_GIVEN: tuple[Phrase, ...] = ("no_plan", "other_plan", "no_gestures", "no_class", "no_times")
# The report lists a missing input once, and unknown speakers have a gap of their own.
_SAID_ELSEWHERE: tuple[Phrase, ...] = ("no_plan", "no_gestures", "no_class", "speakers_unknown")


def why_left_out(reason: Phrase, writer: Writer) -> str:
    return writer.phrase(reason, needed=FEWEST_SECONDS_SEEN)


def speech_gap(extent: Extent, writer: Writer) -> Gap:
    """Why there is too little teaching for any score."""
    rubric, talk = writer.rubric, writer.lesson.talk
    too_little: Phrase = "little_speech" if talk.lines else "no_speech"
    reason: Phrase = "only_presented" if extent.only_presented else too_little
    seconds, needed = math.floor(60 * talk.minutes), math.ceil(60 * rubric.minimum_speech_minutes)
    return _gap(
        writer,
        what=lambda w: w.phrase("score_of", name=_names(list(rubric.dimensions.values()), w)),
        why=lambda w: w.phrase(reason, seconds=seconds, needed=needed),
    )


def dimension_gap(rule: DimensionRule, left_out: Sequence[CriterionRule], writer: Writer) -> Gap:
    return _gap(
        writer,
        what=lambda w: w.phrase("score_of", name=rule.name[w.language]),
        why=lambda w: w.phrase("little_measured", names=_names(left_out, w)),
    )


def criterion_gaps(readings: Mapping[str, Reading | Phrase], writer: Writer) -> list[Gap]:
    """One for each reason, naming every criterion that it kept out."""
    by_reason: dict[Phrase, list[CriterionRule]] = {}
    for dimension in writer.rubric.dimensions.values():
        for rule in dimension.criteria.values():
            if not isinstance(reason := readings[rule.id], Reading) and reason not in _SAID_ELSEWHERE:
                by_reason.setdefault(reason, []).append(rule)
    return [_gap(writer, partial(_names, rules), partial(why_left_out, x)) for x, rules in by_reason.items()]


def trainer_gaps(writer: Writer) -> list[Gap]:
    items = [item for rule in writer.rubric.dimensions.values() for item in rule.for_trainer.values()]
    return [_gap(writer, partial(_names, items), partial(why_left_out, "for_trainer"))] if items else []


def speaker_gaps(writer: Writer) -> list[Gap]:
    talk, phrases = writer.lesson.talk, writer.rubric.phrases
    return [Gap(what=phrases["speakers"], why=phrases["speakers_unknown"])] if talk.speakers_unknown else []


def extent_gaps(extent: Extent, writer: Writer) -> list[Gap]:
    """The talk that was left out, by the line of the lesson next to it."""

    def gap(what: Phrase, why: Phrase, edge: str, sign: Sign, left_out: Sequence[Utterance]) -> Gap:
        quote = excerpt(edge, find_sign(sign, edge))
        return _gap(
            writer, lambda w: w.phrase(what), lambda w: w.phrase(why, quote=quote, count=len(left_out))
        )

    said, gaps = extent.lesson.utterances, []
    if extent.before:
        gaps.append(gap("before_the_start", "presentation", said[0].text, "greeting", extent.before))
    if extent.after:
        gaps.append(gap("after_the_end", "aftertalk", said[-1].text, "sign_off", extent.after))
    return gaps


def _names(rules: Sequence[CriterionRule | DimensionRule | TrainerRule], writer: Writer) -> str:
    return writer.listed(rule.name[writer.language] for rule in rules)


def _gap(writer: Writer, what: Callable[[Writer], str], why: Callable[[Writer], str]) -> Gap:
    en, zh = replace(writer, language="en"), replace(writer, language="zh")
    return Gap(what=Text(en=what(en), zh=what(zh)), why=Text(en=why(en), zh=why(zh)))
