"""Whether a class is in view at all, and when. It costs nothing: the teacher's tracker has counted heads."""

from mmtba.classroom.scene import FEWEST_PUPILS
from mmtba.classroom.states.seconds import Span
from mmtba.lesson import Text, Track

_LEAST_SECONDS, _LEAST_SHARE = 20, 0.2  # either will do; less is someone passing, or a detector's slip
_AMPLE_SEARCHES = 4  # for a real class to have moved
NO_PUPILS = Text(en="No pupils were in view.", zh="画面中没有学生。")
_TOO_FEW = Text(
    en="Only one or two people besides the teacher were in view, which is too few to count as a class.",
    zh="画面中除教师外只有一两个人，人数太少，不作为班级统计。",
)
_IN_PASSING = Text(
    en="A group of people was only seen briefly, or in a photograph.",
    zh="画面中的人群只是短暂出现，或只是一张照片。",
)


def class_spans(track: Track | None, duration: float) -> tuple[Span, ...]:
    """When the main recording shows a class. Empty if it never really does."""
    counts = track.headcounts if track else ()
    spans: list[Span] = []
    for count, end in zip(counts, _ends([each.time for each in counts], duration), strict=True):
        if len(count.seated) >= FEWEST_PUPILS and end > count.time:
            start = spans.pop()[0] if spans and spans[-1][1] == count.time else count.time
            spans.append((start, end))
    seconds = sum(end - start for start, end in spans)
    # A film of nothing but a still class is taken at its word. Beside a living teacher, it is a poster.
    beside_teacher = track and track.runs and sum(bool(each.seated) for each in counts) >= _AMPLE_SEARCHES
    photograph = not any(each.alive for each in counts) and (seconds < duration / 2 or beside_teacher)
    return () if photograph or seconds < min(_LEAST_SECONDS, _LEAST_SHARE * duration) else tuple(spans)


def why_no_class(track: Track | None) -> Text:
    counts = track.headcounts if track else ()
    if any(len(each.seated) >= FEWEST_PUPILS for each in counts):
        return _IN_PASSING
    return _TOO_FEW if 2 * sum(each.people > 1 for each in counts) > len(counts) else NO_PUPILS


def _ends(starts: list[float], duration: float) -> list[float]:
    return [*starts[1:], duration] if starts else []
