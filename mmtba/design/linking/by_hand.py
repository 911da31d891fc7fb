"""Boundaries that a trainer set. The others stay where they were found, as far as they can."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from mmtba.design.linking import notices
from mmtba.design.linking.route import UNPLANNED, out_of_order
from mmtba.design.linking.talk import Talk
from mmtba.lesson import Alignment, LinkedPlan, LinkedStep, Stretch, Transcript
from mmtba.lesson.corrections import StepFix

_GUESSED, _HALF_KNOWN = 0.15, 0.45  # confidence; both are shown as estimates, and not scored
_NEAR_SECONDS = 0.5  # a line that starts so little before a boundary belongs after it


def with_boundaries(
    found: Alignment, fixes: Sequence[StepFix], transcript: Transcript, duration: float | None, start: float
) -> Alignment:
    """`fixes` has one entry for each of the plan's steps."""
    if not transcript.utterances:
        return found
    talk = Talk(transcript, duration, start)
    # Places are seconds, or in an untimed lesson utterances' ids.
    ids = [float(line.id) for line in talk.utterances]
    edges = [*ids, ids[-1] + 1] if talk.edges is None else talk.edges.tolist()
    pins = {step: fix.start for step, fix in enumerate(fixes) if fix.start is not None and not fix.skipped}
    cuts, guessed = _cuts(found.plan, fixes, pins, edges[0], edges[-1])
    starts = [line.start if talk.timed else line.id for line in talk.utterances]
    near = _NEAR_SECONDS * talk.timed
    places = [*sorted(cuts), max(edges[-1], *cuts)] if cuts else []
    visits = []
    for begin, end in pairwise(places):
        first, stop = (bisect_left(starts, place - near) for place in (begin, end))  # type: ignore[type-var]
        stretch = talk.stretch(first, len(talk) if end == places[-1] else stop)
        times = {"start": begin, "end": end} if talk.timed else {}
        sure = cuts[begin] in pins and (end == places[-1] or cuts[end] in pins)
        visits.append((cuts[begin], stretch.model_copy(update=times), sure))
    route = tuple(step for step, _, _ in visits)
    moved = out_of_order(route) if set(route) - {UNPLANNED} else set()

    def linked(index: int, step: LinkedStep) -> LinkedStep:
        own = [(stretch, sure) for each, stretch, sure in visits if each == index]
        named = step.model_dump(include={"title", "planned_minutes", "kind"})
        if not own:
            return LinkedStep(**named, status="not_found", corrected=fixes[index].skipped)
        (first, sure), set_here = own[0], index in pins
        unsure = _GUESSED if index in guessed else step.confidence or _HALF_KNOWN
        return LinkedStep(
            **named,
            status="taught",
            start=first.start,
            end=first.end,
            utterances=tuple(line for stretch, _ in own for line in stretch.utterances),
            talk_share=round(sum(stretch.talk_share for stretch, _ in own), 4),
            confidence=1.0 if sure else max(unsure, _HALF_KNOWN) if set_here else unsure,
            unconfirmed=not set_here and (step.unconfirmed or step.status != "taught"),
            corrected=set_here,
            moved=index in moved,
            returns=tuple(stretch for stretch, _ in own[1:]),
        )

    steps = tuple(linked(*each) for each in enumerate(found.plan.steps))
    unplanned = tuple(stretch for step, stretch, _ in visits if step == UNPLANNED and stretch.utterances)
    return Alignment(
        plan=found.plan.model_copy(update={"steps": steps, "unplanned": unplanned}),
        gaps=tuple(gap for gap in found.gaps if gap.what != notices.ANOTHER_LESSON.what),
        warnings=tuple(warning for warning in found.warnings if warning != notices.CHECK_THE_PLAN),
    )


def _cuts(
    plan: LinkedPlan, fixes: Sequence[StepFix], pins: dict[int, float], first: float, last: float
) -> tuple[dict[float, int], set[int]]:
    """The step that begins at each place, and the steps whose place is only a guess."""
    starts: dict[int, float | None] = {}
    for index, (step, fix) in enumerate(zip(plan.steps, fixes, strict=True)):
        if index in pins or not (fix.skipped or step.status == "not_found"):
            starts[index] = pins.get(index, _place(step))
    order = [index for index in starts if index in pins or not plan.steps[index].moved]
    guessed = set()
    for at, index in enumerate(order):
        if index in pins:
            continue
        before = starts[order[at - 1]] if at else None
        low = first if before is None else before
        following = next((n for n in range(at, len(order)) if pins.get(order[n], -1) > low), len(order))
        high = pins[order[following]] if following < len(order) else last
        place = starts[index]
        if before is None and (place is None or place >= high):
            starts[index] = first
        elif place is None or not (before is None or low < place < high):
            starts[index] = low + (high - low) / (following - at + 1)
        if starts[index] != place:
            guessed.add(index)
    others = [(UNPLANNED, stretch) for stretch in plan.unplanned]
    others += [(index, back) for index in starts if index not in pins for back in plan.steps[index].returns]
    cuts = {first: UNPLANNED} if all(place is None or place > first for place in starts.values()) else {}
    cuts |= {place: index for index, stretch in others if (place := _place(stretch)) is not None}
    cuts |= {place: index for index, place in starts.items() if place is not None}
    return cuts | {min(place, last): index for index, place in pins.items()}, guessed


def _place(stretch: LinkedStep | Stretch) -> float | None:
    return next(iter(stretch.utterances), None) if stretch.start is None else stretch.start
