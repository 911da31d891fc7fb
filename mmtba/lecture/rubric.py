"""The rubric as data: what is scored, by which bands, and in which words."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from mmtba.lecture.indicators import INDICATORS, SUGGESTIONS
from mmtba.lecture.phrases import PHRASE_BLANKS, Phrase, blanks
from mmtba.lesson import Frozen, Text
from mmtba.lesson.scores import Calibration, Scale, calibrated
from mmtba.lesson.store import digest

Score = Annotated[float, Field(ge=0, le=10)]

_LESSON_BLANKS = ("topic",)
_ADVICE_BLANKS = ("topic", "where", "instance", "quote", "place")


class Advice(Frozen):
    title: Text
    text: Text
    last_resort: bool = False  # true of most lessons, so said only when there is nothing more telling

    def require_blanks(self, facts: Collection[str], place: str) -> None:
        for text in (self.title, self.text):
            _require_known_blanks(text, (*_ADVICE_BLANKS, *facts), place)


class Case(Frozen):
    """What to say about one outcome of an indicator."""

    finding: Text
    strength: Advice | None = None
    change: Advice | None = None


class CriterionRule(Frozen):
    id: str  # the indicator it scores
    name: Text
    weight: float = Field(default=1, gt=0, le=1000)
    bands: dict[float, Score] = Field(min_length=2)  # indicator value: score, joined by straight lines
    expected_from_minutes: float = Field(default=0, ge=0)  # with less speech, its absence is not scored
    kind: str | None = None  # criteria of one kind give at most one strength and one change between them
    credit_only: bool = False  # it counts only where it raises its dimension's score
    cases: dict[str, Case]

    @model_validator(mode="before")
    @classmethod
    def _names_an_indicator(cls, given: object) -> object:
        if isinstance(given, dict) and "id" in given and str(given["id"]) not in INDICATORS:
            raise ValueError(
                f"there is no indicator '{given['id']}'. List what a person must judge under for_trainer, "
                f"or choose from {', '.join(INDICATORS)}"
            )
        return given

    @model_validator(mode="after")
    def _fits_its_indicator(self) -> Self:
        indicator = INDICATORS[self.id]
        if set(self.cases) != set(indicator.cases):
            raise ValueError(f"'{self.id}' needs exactly the cases {', '.join(indicator.cases)}")
        for name, case in self.cases.items():
            place = f"case '{name}' of '{self.id}'"
            _require_known_blanks(case.finding, (*_LESSON_BLANKS, *indicator.facts), place)
            for advice in filter(None, (case.strength, case.change)):
                advice.require_blanks(indicator.facts, place)
        return self

    def score(self, value: float) -> float:
        points = sorted(self.bands.items())
        for (low, low_score), (high, high_score) in pairwise(points):
            if value <= high:
                return low_score + (high_score - low_score) * max(0.0, value - low) / (high - low)
        return points[-1][1]

    def excuses(self, value: float, minutes: float) -> bool:
        return value == 0 and minutes < self.expected_from_minutes


class TrainerRule(Frozen):
    id: str
    name: Text
    look_for: Text | None = None


class Fit(Calibration):
    """What `mmtba calibrate` found: the score is `offset + slope * weighted mean`."""

    slope: float = Field(ge=0, le=10)
    offset: float = Field(ge=-100, le=100)
    of: str  # a digest of the weights and bands, since the agreement holds only for those


class DimensionRule(Frozen):
    id: str
    name: Text
    looks_at: Text | None = None
    criteria: dict[str, CriterionRule] = {}  # noqa: RUF012
    for_trainer: dict[str, TrainerRule] = {}  # noqa: RUF012
    suggestions: tuple[str, ...] = ()  # advice that rests on no score
    fit: Fit | None = None

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if not (self.criteria or self.for_trainer):
            raise ValueError("a dimension needs criteria, or items under for_trainer")
        if unknown := [name for name in self.suggestions if name not in SUGGESTIONS]:
            raise ValueError(f"there is no suggestion '{unknown[0]}'; there are {', '.join(SUGGESTIONS)}")
        return self

    def score(self, by_criterion: Mapping[str, float]) -> float:
        """Unrounded, from the scores of the criteria that were measured."""
        weights = {name: self.criteria[name].weight for name in by_criterion}
        mean = sum(weights[name] * score for name, score in by_criterion.items()) / sum(weights.values())
        return calibrated(mean, self.fit.slope, self.fit.offset) if self.fit else mean

    def digest(self, slope: float, offset: float) -> str:
        numbers = [(x.id, x.weight, sorted(x.bands.items())) for _, x in sorted(self.criteria.items())]
        return digest([(name, float(weight), bands) for name, weight, bands in numbers], slope, offset)[:12]

    @property
    def calibration(self) -> Calibration | None:
        """None also when the dimension was edited after it was fitted."""
        if not self.fit or self.fit.of != self.digest(self.fit.slope, self.fit.offset):
            return None
        return Calibration(**self.fit.model_dump(include=set(Calibration.model_fields)))


class Rubric(Frozen):
    format_version: Literal[1, 2]
    name: Text
    minimum_speech_minutes: float = Field(gt=0)
    minimum_measured_share: float = Field(gt=0, le=1)  # of a dimension's weight
    decimals: int = Field(ge=0, le=2)
    grades: dict[str, Score]  # grade: the lowest score that earns it
    strength_from: Score
    strength_from_instances: int = Field(ge=1)
    highest_by_instances: dict[int, Score]  # in a short lesson, a line or two make a high rate
    highest_off_plan: Score  # for a dimension in which something planned was skipped or badly rushed
    dimensions: dict[str, DimensionRule] = Field(min_length=1)
    suggestions: dict[str, Advice]
    phrases: dict[Phrase, Text]

    @field_validator("grades")
    @classmethod
    def _grade_every_score(cls, grades: dict[str, float]) -> dict[str, float]:
        if 0 not in grades.values() or len(set(grades.values())) < len(grades):
            raise ValueError("each grade needs its own lowest score, and one must start at 0")
        return grades

    @field_validator("dimensions")
    @classmethod
    def _use_each_once(cls, dimensions: dict[str, DimensionRule]) -> dict[str, DimensionRule]:
        used = (name for each in dimensions.values() for name in (*each.criteria, *each.suggestions))
        if twice := repeated(used):
            raise ValueError(f"the id '{twice}' is used twice")
        return dimensions

    @field_validator("suggestions")
    @classmethod
    def _word_known_suggestions(cls, suggestions: dict[str, Advice]) -> dict[str, Advice]:
        for name, advice in suggestions.items():
            if name not in SUGGESTIONS:
                raise ValueError(f"there is no suggestion '{name}'; there are {', '.join(SUGGESTIONS)}")
            advice.require_blanks(SUGGESTIONS[name].facts, f"'{name}'")
        return suggestions

    @field_validator("phrases")
    @classmethod
    def _use_known_blanks(cls, phrases: dict[Phrase, Text]) -> dict[Phrase, Text]:
        for phrase, text in phrases.items():
            _require_known_blanks(text, PHRASE_BLANKS.get(phrase, ()), f"'{phrase}'")
        return phrases

    def highest(self, instances: int | None) -> float:
        return self.highest_by_instances.get(instances or 0, 10)

    def shown(self, score: float) -> float:
        return Scale(decimals=self.decimals).shown(score)

    def grade(self, shown_score: float) -> str:
        return max((lowest, grade) for grade, lowest in self.grades.items() if lowest <= shown_score)[1]


def repeated(ids: Iterable[str]) -> str | None:
    return next((each for each, times in Counter(ids).items() if times > 1), None)


def _require_known_blanks(text: Text, known: Collection[str], place: str) -> None:
    if unknown := sorted((blanks(text.en) | blanks(text.zh)) - set(known)):
        raise ValueError(
            f"{place} uses {{{unknown[0]}}}, but can only use: {', '.join(known) or 'no blanks'}"
        )
