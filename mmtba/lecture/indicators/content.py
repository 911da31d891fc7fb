"""Whether the lesson says what it is for, and keeps to its subject."""

import re
from itertools import groupby

from mmtba.lecture.edges import is_part_of_lesson, starts_midway, stops_midway
from mmtba.lecture.indicators.base import Indicator, Observed, Reading, frequency, percent
from mmtba.lecture.indicators.phases import first_words
from mmtba.lecture.moments import most_telling, quoting, showing, standing_for
from mmtba.lecture.moves import normalised
from mmtba.lecture.phrases import Fact, Phrase
from mmtba.lesson import Text
from mmtba.lesson.text import HAN

_FOCUS_BLOCK_MINUTES = 0.5
_FEWEST_PLANNED_CONCEPTS = 3
_WORD = re.compile(f"[{HAN}]{{1,2}}|[a-z]+")
_TODAY = re.compile(r"今天|[这本][一]?[节堂]课|目标|\b(?:today|this lesson|goal|objective)")
_EARLY_SHARE = 0.6  # a discovery lesson names its topic only after the first activity
_FEWEST_LINKS = 3
_MOST_LINKS = 5  # so that a fault does not vanish in a lesson of many concepts
_USED_EARLY = Text(en="Taught ahead of what it builds on", zh="先于其前置知识出现")
_EXPLAINED_LATE = Text(en="What it builds on comes only here", zh="前置知识到这里才出现")
_AWAY = Text(en="From the stretch away from the topic", zh="摘自偏离课题的片段")


def _objectives(lesson: Observed) -> Reading | Phrase:
    talk = lesson.talk
    if starts_midway(talk):
        return "starts_midway"
    # In the first part of a lesson, any time is early.
    early = talk.minutes if stops_midway(talk) else _EARLY_SHARE * talk.minutes
    for value, case, move in ((2, "goal", "learning_goal"), (1, "topic", "objective")):
        if lines := talk.made([move], 0, early):
            shown = showing(lines[:2], [move], talk.minutes)[:1]
            return Reading(value, case, shown=shown, missed=shown)
    if late := talk.counted(["learning_goal", "objective"]):
        shown = showing(late[:1], ["learning_goal", "objective"], talk.minutes)
        return Reading(0.5, "late", shown=shown, missed=shown)
    # "Today we..." may give the aim in words that were not coded as one.
    hinted = any(_TODAY.search(normalised(line.said.text)) for line in talk.between(0, early))
    hinted = hinted or talk.may_have(["learning_goal", "objective"], 0, talk.minutes)
    return Reading(0, "none", missed=first_words(talk), advisable=not hinted)


def _subject_focus(lesson: Observed) -> Reading | Phrase:
    """The share of half-minutes of talk that name a concept of the subject."""
    talk = lesson.talk
    if not (lesson.grounding and lesson.grounding.topic):
        return "no_topic"
    blocks = talk.blocks(_FOCUS_BLOCK_MINUTES)
    named = [any(line.concepts for line in block) for block in blocks]
    runs = groupby(zip(named, blocks, strict=True), key=lambda pair: pair[0])
    away = [[line for _, block in run for line in block] for has_concept, run in runs if not has_concept]
    share = sum(named) / len(named)
    on_subject = [line for line in talk.lines if line.concepts and line.minutes]
    return Reading(
        share,
        "measured",
        {"percent": percent(share)},
        shown=most_telling(on_subject, "on_subject", talk.minutes),
        missed=standing_for(max(away, key=len, default=[]), "off_subject", talk.minutes),
    )


def _coverage(lesson: Observed) -> Reading | Phrase:
    """Only against the trainee's own plan: no one lesson owes a whole topic of the graph."""
    talk, coverage = lesson.talk, lesson.grounding.coverage if lesson.grounding else None
    if not lesson.steps:
        return lesson.why_no_plan
    if not coverage or coverage.basis != "plan" or len(coverage.expected) < _FEWEST_PLANNED_CONCEPTS:
        return "no_planned_concepts"
    missing = tuple(concept.name for concept in coverage.expected if not concept.met)
    if missing and is_part_of_lesson(talk):
        return "part_of_lesson"
    found = len(coverage.expected) - len(missing)
    ids = {utterance for concept in coverage.expected for utterance in concept.utterances}
    lines = [line for line in talk.lines if line.said.id in ids]
    facts: dict[str, Fact] = {"found": found, "planned": len(coverage.expected), "missing": missing[:3]}
    shown = most_telling(lines, "on_subject", talk.minutes)
    if not missing:
        return Reading(1.0, "all", facts, shown)
    value, spoken = found / len(coverage.expected), " ".join(normalised(x.said.text) for x in talk.lines)
    # A concept whose every word was said may have been taught under a looser name.
    untaught = [name for name in missing if any(x not in spoken for x in _WORD.findall(normalised(name)))]
    if not untaught:
        return Reading(value, "missing", facts, shown)
    facts["missing"] = tuple(untaught[:3])
    # An absence has no moment of its own; the summary shows best what was taught instead.
    missed = showing(talk.counted(["summary"]), ["summary"], talk.minutes)[:1] or shown or first_words(talk)
    return Reading(value, "untaught", facts, shown, missed, off_plan=True)


def _concept_order(lesson: Observed) -> Reading | Phrase:
    """The share of linked pairs of concepts in which none was found taught ahead of what it builds on."""
    talk, coherence = lesson.talk, lesson.grounding.coherence if lesson.grounding else None
    if coherence is None or (coherence.links < _FEWEST_LINKS and not coherence.jumps):
        return "few_links" if coherence else "no_topic"
    facts: dict[str, Fact] = {"links": coherence.links}
    if not coherence.jumps:
        linking = [line for line in talk.lines if len(line.concepts) > 1]
        return Reading(1.0, "in_order", facts, most_telling(linking, "on_subject", talk.minutes))
    if starts_midway(talk):
        return "starts_midway"
    jump, lines = coherence.jumps[0], {line.said.id: line for line in talk.lines}
    facts |= {"count": len(coherence.jumps), "concept": (jump.concept.name,), "needs": (jump.needs.name,)}
    moments = ((jump.utterance, _USED_EARLY), (jump.needed_at, _EXPLAINED_LATE))
    missed = tuple(quoting(lines[at], note, talk.minutes) for at, note in moments if at in lines)
    value = 1 - len(coherence.jumps) / min(coherence.links, _MOST_LINKS + len(coherence.jumps))
    return Reading(value, "jumps", facts, missed=missed or first_words(talk))


def _on_topic(lesson: Observed) -> Reading | Phrase:
    """The share of the lesson outside digressions."""
    talk, coherence = lesson.talk, lesson.grounding.coherence if lesson.grounding else None
    if coherence is None:
        return "no_topic"
    if not coherence.digressions:
        on_subject = [line for line in talk.lines if line.concepts and line.minutes]
        return Reading(1.0, "kept", shown=most_telling(on_subject, "on_subject", talk.minutes))
    longest = max(coherence.digressions, key=lambda digression: digression.share)
    away = sum(digression.share for digression in coherence.digressions)
    lines = [line for line in talk.lines if line.said.id in longest.utterances]
    facts: dict[str, Fact] = {"count": len(coherence.digressions), "percent": max(1, percent(away))}
    if longest.about:
        facts["about"] = tuple(concept.name for concept in longest.about)
    missed = standing_for(lines, _AWAY, talk.minutes) or first_words(talk)
    return Reading(1 - away, "other_topic" if longest.about else "chat", facts, missed=missed)


INDICATORS = {
    "objectives": Indicator(_objectives, ("goal", "topic", "late", "none")),
    "emphasis": frequency("emphasis"),
    "tasks": frequency("task"),
    "subject_focus": Indicator(_subject_focus, ("measured",), ("percent",)),
    "coverage": Indicator(_coverage, ("all", "missing", "untaught"), ("found", "planned", "missing")),
    "concept_order": Indicator(_concept_order, ("in_order", "jumps"), ("links", "count", "concept", "needs")),
    "on_topic": Indicator(_on_topic, ("kept", "other_topic", "chat"), ("count", "percent", "about")),
}
