"""Pick the two strengths and the two things to change that matter most."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from mmtba.lecture.indicators import SUGGESTIONS, Reading
from mmtba.lecture.moments import Moment
from mmtba.lecture.phrases import Fact
from mmtba.lecture.rubric import Advice, Case, CriterionRule
from mmtba.lecture.wording import Writer
from mmtba.lesson import Feedback

_MIDDLING_SCORE = 5
_GOOD_SCORE = 7
_DONE_WELL_SCORE = 8  # advice on this would be advice to do what was done


@dataclass(frozen=True)
class Scored:
    """A criterion that was measured."""

    dimension: str
    rule: CriterionRule
    reading: Reading
    highest: float  # that so few instances can earn

    @property
    def score(self) -> float:
        return min(self.rule.score(self.reading.value), self.highest)

    @property
    def case(self) -> Case:
        return self.rule.cases[self.reading.case]

    @property
    def credit_only(self) -> bool:
        """Whatever the rubric says, a behaviour that is not validated never lowers a score."""
        return self.rule.credit_only or self.reading.validated is False

    @property
    def wanting(self) -> bool:
        """Whether its finding can stand as a dimension's weak side."""
        return self.reading.off_plan or self.score < _GOOD_SCORE

    @property
    def moments(self) -> list[Moment]:
        """What was done and, if that is wanting, where more was expected."""
        shown, missed = self.reading.shown, self.reading.missed
        return list(shown if shown and not self.wanting else dict.fromkeys((*shown[:1], *missed[:1])))

    @property
    def earned(self) -> float:
        return self.rule.weight * (self.score - _MIDDLING_SCORE)

    @property
    def to_gain(self) -> float:
        # Squared, so that a real weakness comes before polish on a heavy criterion.
        return self.rule.weight * (max(self.rule.bands.values()) - self.rule.score(self.reading.value)) ** 2


def choose_feedback(
    scored: Sequence[Scored], writer: Writer
) -> tuple[tuple[Feedback, ...], tuple[Feedback, ...]]:
    """Strengths and changes, each from a different criterion. Nothing is said without a moment to show."""
    rubric = writer.rubric
    good = [
        x
        for x in scored
        if x.case.strength and x.reading.shown and x.score >= rubric.strength_from
        if x.reading.instances is None or x.reading.instances >= rubric.strength_from_instances
    ]
    good.sort(key=lambda x: -x.earned)
    telling = [x for x in good if x.case.strength and not x.case.strength.last_resort]
    strengths = _unlike(telling, lambda x: x.reading.shown[0])
    strengths = [*strengths, *(x for x in good if x not in telling)][:2]
    written = (_written(x, x.case.strength, x.reading.shown, writer) for x in strengths if x.case.strength)
    return tuple(written), _changes([x for x in scored if x not in strengths], writer)


def _changes(scored: Sequence[Scored], writer: Writer) -> tuple[Feedback, ...]:
    """What was planned and not done, then the weakest thing, then the subject's own advice, then the rest."""
    weak = [x for x in scored if x.case.change and x.reading.missed and x.reading.advisable]
    weak = [x for x in weak if x.reading.off_plan or x.score < _DONE_WELL_SCORE]
    weak.sort(key=lambda x: (not x.reading.off_plan, -x.to_gain))
    chosen = _unlike(weak, lambda x: x.reading.missed[0])
    changes = [_written(x, x.case.change, x.reading.missed, writer) for x in chosen if x.case.change]
    first = max(sum(x.reading.off_plan for x in chosen), any(x.wanting for x in chosen))
    suggested = _suggestions({x.dimension for x in scored}, [x.reading.missed[0] for x in chosen[:1]], writer)
    return tuple(islice(chain(changes[:first], islice(suggested, 1), changes[first:], suggested), 2))


def _suggestions(
    scored_dimensions: Collection[str], taken: Sequence[Moment], writer: Writer
) -> Iterator[Feedback]:
    for dimension in writer.rubric.dimensions.values():
        for name in dimension.suggestions if dimension.id in scored_dimensions else ():
            if found := SUGGESTIONS[name].find(writer.lesson):
                advice = writer.rubric.suggestions[name]
                (best,), used = found.moments, [x.said for x in taken]
                moment = next((x for x in (best, *best.spares) if x.said not in used), best)
                yield _feedback(dimension.id, advice, found.facts, [moment], writer)


def _unlike(ranked: Sequence[Scored], moment: Callable[[Scored], Moment]) -> list[Scored]:
    """The first, and the next of another kind and moment: from another dimension if one is close behind."""
    if not ranked:
        return []
    first = ranked[0]
    rest = [
        x
        for x in ranked[1:]
        if (x.rule.kind or x.rule.id) != (first.rule.kind or first.rule.id)
        and moment(x).said != moment(first).said
    ]
    apart = [x for x in rest[:3] if x.reading.off_plan or x.dimension != first.dimension]
    return [first, *(apart or rest)[:1]]


def _written(scored: Scored, advice: Advice, moments: Sequence[Moment], writer: Writer) -> Feedback:
    return _feedback(scored.dimension, advice, scored.reading.facts, moments, writer)


def _feedback(
    dimension: str, advice: Advice, facts: Mapping[str, Fact], moments: Sequence[Moment], writer: Writer
) -> Feedback:
    return Feedback(
        dimension=dimension,
        title=writer.sentence(advice.title, facts, moments[0]),
        text=writer.sentence(advice.text, facts, moments[0]),
        evidence=tuple(map(writer.evidence, moments[:2])),
    )
