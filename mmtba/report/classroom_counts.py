"""SCB's counts over time, drawn as a timeline whose marks are as tall as their count."""

from collections.abc import Mapping

from mmtba.lesson.classes import BOX_CLASSES
from mmtba.lesson.classroom import Classroom
from mmtba.report.classroom_names import named
from mmtba.report.lanes import Lane, Row
from mmtba.report.marks import BINS, Mark
from mmtba.report.moments import Moment, Moments, Span
from mmtba.report.timeline import DrawnLane, Timeline
from mmtba.report.wording import Wording


def count_chart(classroom: Classroom, duration: float | None, moments: Moments, say: Wording) -> Timeline:
    """The first row shows where a look was taken, so that a blank in the others can be told from a zero."""
    looks = [look for look in classroom.looks if look.pupils]
    length = max([duration or 0, *(look.time for look in looks)]) or 1.0
    rows, marks = [], []

    def add(name: str, counts: Mapping[float, int], standing: str = "", note: str = "") -> None:
        most = max(counts.values(), default=0)
        rows.append(Row(say("counts.most", name=name, n=most) if most else name, (), note, standing=standing))
        marks.append(_marks(counts, length, moments, say))

    add(say("counts.pupils"), {look.time: look.pupils for look in looks})
    for name in BOX_CLASSES:
        shown = named(classroom, "box", name, say)
        counts = {look.time: look.counts[name] for look in looks if look.counts.get(name)}
        add(shown.name, counts, shown.standing, say("counts.none") if classroom.measures("box", name) else "")
    return Timeline(True, length, (DrawnLane(Lane("counts", rows, from_speech=False), marks, True),))


def _marks(counts: Mapping[float, int], length: float, moments: Moments, say: Wording) -> list[Mark]:
    """Of the looks in one bin, that with the highest count."""
    width, most = length / BINS, max(counts.values(), default=0)
    highest = {min(int(time / width), BINS - 1): time for time in sorted(counts, key=counts.__getitem__)}
    marks = []
    for index, time in sorted(highest.items()):
        moment = Moment(None, time, say("counts.at", time=moments.at(time).label, n=counts[time]))
        marks.append(Mark(Span(index * width, (index + 1) * width, moment), counts[time] / most))
    return marks
