"""Lays the lanes along an axis: the clock, or the text where the transcript has no times."""

from collections.abc import Sequence
from dataclasses import dataclass

from mmtba.lesson import Report
from mmtba.lesson.text import clock
from mmtba.report.lanes import LANES, Lane
from mmtba.report.marks import Mark, draw
from mmtba.report.moments import Moments
from mmtba.report.wording import Wording, percent

_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1200, 1800, 3600)
_MOST_TICKS = 5  # what fits on a phone


@dataclass(frozen=True)
class DrawnLane:
    lane: Lane
    marks: list[list[Mark]]  # for each of its rows
    binned: bool


@dataclass(frozen=True)
class Timeline:
    timed: bool
    length: float  # seconds when timed, else the minutes that the text takes to say
    lanes: tuple[DrawnLane, ...]

    @property
    def ticks(self) -> list[tuple[float, str]]:
        if not self.timed:
            return [(self.length * share, percent(share)) for share in (0, 0.25, 0.5, 0.75, 1)]
        hours = 3600 * (int(self.length / _MOST_TICKS / 3600) + 1)
        step = next((step for step in _TICK_SECONDS if self.length / step <= _MOST_TICKS), hours)
        return [(second, clock(second)) for second in range(0, int(self.length) + 1, step)]

    @property
    def has_estimates(self) -> bool:
        return any(row.estimate for drawn in self.lanes for row in drawn.lane.rows)

    def place(self, position: float) -> str:
        """A position or a width on the axis, as a CSS percentage."""
        return f"{round(100 * position / self.length, 2):g}%"


def timelines(report: Report, moments: Moments, say: Wording) -> list[Timeline]:
    """One, unless an untimed transcript accompanies a picture: those two share no clock."""
    lanes = [lane for build in LANES if (lane := build(report, moments, say))]
    if moments.timed:
        return [_lay_out(lanes, timed=True, at_least=report.duration or 0)]
    by_text = _lay_out([lane for lane in lanes if lane.from_speech], timed=False, at_least=0)
    by_clock = [lane for lane in lanes if not lane.from_speech]
    return [by_text, _lay_out(by_clock, timed=True, at_least=report.duration or 0)] if by_clock else [by_text]


def _lay_out(lanes: Sequence[Lane], timed: bool, at_least: float) -> Timeline:
    ends = (span.end for lane in lanes for row in lane.rows for span in row.spans)
    length = max([at_least, *ends]) or 1.0
    drawn = (DrawnLane(lane, *draw([row.spans for row in lane.rows], length)) for lane in lanes)
    return Timeline(timed, length, tuple(drawn))
