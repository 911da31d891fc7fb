"""The rubric's wording: the general phrases it must hold, and how its blanks are filled."""

import re
from collections.abc import Mapping
from typing import Literal

from mmtba.lesson import Text

Phrase = Literal[
    # Why something was not measured.
    "no_speech",
    "little_speech",
    "little_measured",
    "too_short",
    "no_plan",
    "other_plan",
    "unsure_steps",
    "no_planned_minutes",
    "no_times",
    "starts_midway",
    "stops_midway",
    "part_of_lesson",
    "no_topic",
    "no_planned_concepts",
    "no_gestures",
    "few_gestures",
    "no_class",
    "class_unmeasured",
    "few_looks",
    "no_practice",
    "few_steps_seen",
    "no_pupils",
    "pupils_unheard",
    "speakers_unknown",
    "speakers_unsure",
    "no_aims",
    "few_links",
    "no_pauses",
    "few_questions",
    "for_trainer",
    "aftertalk",
    "presentation",
    "only_presented",
    # What was not measured, where it is no criterion.
    "speakers",
    "before_the_start",
    "after_the_end",
    # How far what the picture of the class shows may count.
    "validated",
    "not_validated",
    "credited",
    "not_credited",
    # What a piece of evidence shows.
    "first_words",
    "last_words",
    "longest_without",
    "none_heard",
    "follows_on",
    "step_start",
    "step_expected",
    "on_subject",
    "off_subject",
    "gesturing",
    "still",
    "hands_up",
    "no_hands",
    "among_class",
    "practice",
    "pupil_answer",
    "answer_dropped",
    "taught_here",
    "fastest",
    "slowest",
    # Where in the lesson.
    "at_time",
    "between_times",
    "around_quote",
    "on_concept",
    "in_quote",
    "in_step",
    "early",
    "midway",
    "late",
    # How a comment on a dimension begins.
    "verdict",
    "verdict_strong",
    "verdict_weak",
    "for_instance",
    # The real lessons that a lesson is compared with.
    "micro_zh",
    "whole_zh",
    "whole_en",
    "about_micro_zh",
    "about_whole_zh",
    "about_whole_en",
    # Joining words.
    "quoted",
    "list_separator",
    "sentence_separator",
    "this_topic",
    "repeats",
    "few_instances",
    "off_plan",
    "labelled",
    "score_of",
]

PHRASE_BLANKS: dict[Phrase, tuple[str, ...]] = {
    "little_speech": ("seconds", "needed"),
    "little_measured": ("names",),
    "few_gestures": ("needed",),
    "aftertalk": ("quote", "count"),
    "presentation": ("quote", "count"),
    "few_instances": ("score",),
    "off_plan": ("score",),
    "around_quote": ("count",),
    "at_time": ("start",),
    "between_times": ("start", "end"),
    "in_step": ("step",),
    "on_concept": ("name",),
    "verdict": ("best", "weakest"),
    "verdict_strong": ("best", "weakest"),
    "verdict_weak": ("best", "weakest"),
    "for_instance": ("place", "quote"),
    "quoted": ("name",),
    "labelled": ("name", "note"),
    "score_of": ("name",),
}

Fact = str | int | Text | tuple[str, ...]  # a tuple holds names, which are shown quoted

# {count}, or {count:once|twice|# times}: the forms for 1, 2 and so on, the last for any other number.
_BLANK = re.compile(r"\{(\w{1,40})(?::([^{}]{1,120}))?\}")


def blanks(wording: str) -> set[str]:
    return {blank[1] for blank in _BLANK.finditer(wording)}


def fill(wording: str, facts: Mapping[str, str]) -> str:
    """One pass, so that braces in a step's title or a concept's name stay text."""

    def value(blank: re.Match[str]) -> str:
        fact = facts[blank[1]]
        if blank[2] is None:
            return fact
        *first, other = blank[2].split("|")
        forms = {str(number): form for number, form in enumerate(first, 1)}
        return forms.get(fact, other).replace("#", fact)

    return _BLANK.sub(value, wording)
