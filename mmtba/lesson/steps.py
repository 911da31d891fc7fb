"""Where a plan's steps fall in the lesson."""

from typing import Literal

from mmtba.lesson.base import Frozen, Gap, Text

StepKind = Literal["opening", "teaching", "practice", "summary", "homework", "other"]
SURE = 0.5  # below this confidence, a step's boundaries are shown as estimates and are not scored
_TOUCHED_ON = 0.04  # of the lesson


class Stretch(Frozen):
    """Consecutive utterances, and the time up to the next stretch."""

    start: float | None = None
    end: float | None = None
    utterances: tuple[int, ...]
    talk_share: float

    @property
    def seconds(self) -> float | None:
        return None if self.start is None or self.end is None else self.end - self.start


class LinkedStep(Frozen):
    title: str
    planned_minutes: float | None
    kind: StepKind
    # "not_found": no stretch fits it. "unlinked": nothing to link to (no speech, or another lesson's plan).
    status: Literal["taught", "not_found", "unlinked"]
    start: float | None = None  # of its first stretch, like `end`
    end: float | None = None
    utterances: tuple[int, ...] = ()  # those of `returns` included, as in `talk_share`
    talk_share: float | None = None  # of everything said; stands in for minutes when there are no times
    confidence: float | None = None  # the chance that its stretch is mostly right
    unsure: bool = False  # its title was read from a picture, and may be wrong
    unconfirmed: bool = False  # its stretch holds no sign of it, so it may not have been taught at all
    corrected: bool = False  # a trainer said where it starts, or that it was skipped
    moved: bool = False  # taught, but not in the plan's order
    returns: tuple[Stretch, ...] = ()  # where the teacher came back to it

    @property
    def is_estimate(self) -> bool:
        return self.status == "taught" and self.confidence is not None and self.confidence < SURE

    @property
    def bounds(self) -> list[tuple[float, float]]:
        """Of each timed stretch."""
        every = [(self.start, self.end), *((again.start, again.end) for again in self.returns)]
        return [(start, end) for start, end in every if start is not None and end is not None]

    @property
    def first_utterances(self) -> tuple[int, ...]:
        """Without those of `returns`."""
        later = {line for stretch in self.returns for line in stretch.utterances}
        return tuple(line for line in self.utterances if line not in later)

    @property
    def seconds(self) -> float | None:
        if self.start is None or self.end is None:
            return None
        return self.end - self.start + sum(stretch.seconds or 0.0 for stretch in self.returns)


class Aim(Frozen):
    """An objective, key point or difficult point of the plan, and the talk that bears on it."""

    kind: Literal["objective", "key_point", "difficult_point"]
    text: str
    # "unobservable": nothing was found, but that shows nothing, as with an attitude.
    status: Literal["heard", "partly_heard", "not_heard", "unobservable"]
    unsaid: tuple[str, ...] = ()  # the concepts that it names and nobody did, when "partly_heard"
    utterances: tuple[int, ...] = ()  # the clearest first
    share: float | None = None  # of the lesson that dwelt on it: of its time, or untimed of its talk
    seconds: float | None = None

    @property
    def only_touched_on(self) -> bool:
        return self.share is not None and self.share < _TOUCHED_ON


class LinkedPlan(Frozen):
    title: str | None
    objectives: tuple[str, ...] = ()
    steps: tuple[LinkedStep, ...]
    unplanned: tuple[Stretch, ...] = ()
    aims: tuple[Aim, ...] = ()


class Alignment(Frozen):
    plan: LinkedPlan
    mismatch: bool = False  # the plan is another lesson's, so nothing may be scored against it
    gaps: tuple[Gap, ...] = ()
    warnings: tuple[Text, ...] = ()
