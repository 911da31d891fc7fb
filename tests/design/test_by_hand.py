from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from mmtba.design.linking.by_hand import with_boundaries
from mmtba.lesson import Alignment, LinkedPlan, LinkedStep, Transcript, Utterance
from mmtba.lesson.corrections import StepFix

LINES, STEPS = 20, 4


def lesson(timed, linked=True):
    def times(first, stop):
        return {"start": 10.0 * first, "end": 10.0 * stop} if timed else {}

    said = tuple(Utterance(id=n, text="some words", **times(n, n + 1)) for n in range(LINES))
    steps = tuple(
        LinkedStep(title=str(n), planned_minutes=None, kind="other", status="unlinked").model_copy(
            update={"status": "taught", "utterances": tuple(range(5 * n, 5 * n + 5)), "confidence": 0.8}
            | times(5 * n, 5 * n + 5)
            if linked
            else {}
        )
        for n in range(STEPS)
    )
    return Alignment(plan=LinkedPlan(title=None, steps=steps)), Transcript(language="en", utterances=said)


def placed(starts, timed=True, linked=True):
    found, talk = lesson(timed, linked)
    fixes = [StepFix(title="x", start=None if at == "skip" else at, skipped=at == "skip") for at in starts]
    return with_boundaries(found, fixes, talk, 200.0 if timed else None, 0.0).plan


def test_one_boundary_moves_no_other():
    assert [step.start for step in placed([None, 63, None, None]).steps] == [0, 63, 100, 150]


def test_a_step_that_was_overtaken_keeps_its_order_and_is_marked_a_guess():
    steps = placed([None, 120, None, None]).steps
    assert steps[2].start > 120
    assert steps[2].is_estimate
    assert steps[3].start == 150
    assert not any(step.moved for step in steps)


@settings(max_examples=200)
@given(
    st.lists(st.integers(0, LINES - 1), min_size=STEPS, max_size=STEPS, unique=True),
    st.lists(st.sampled_from(["pin", "leave", "skip"]), min_size=STEPS, max_size=STEPS),
    st.booleans(),
    st.booleans(),
)
def test_pins_hold_and_every_line_has_one_place(places, kinds, timed, linked):
    starts = [
        {"pin": at * 10 + 3 if timed else at, "leave": None, "skip": "skip"}[kind]
        for at, kind in zip(places, kinds, strict=True)
    ]
    plan = placed(starts, timed, linked)
    assert sorted(n for part in (*plan.steps, *plan.unplanned) for n in part.utterances) == list(range(LINES))
    for step, start, kind in zip(plan.steps, starts, kinds, strict=True):
        if kind == "pin":
            assert (step.start if timed else step.utterances[0]) == start
        if kind == "skip":
            assert step.status == "not_found"
    spans = sorted((step.start, step.end) for step in plan.steps if step.start is not None)
    assert all(start <= end <= 200 for start, end in spans)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
