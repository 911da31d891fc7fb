"""The lesson on one line each for steps, speakers, gestures and the trainer's comments."""

from collections.abc import Sequence

from mmtba.lesson.reviewed import Reviewed
from mmtba.report import gestures
from mmtba.report.handback.content import Bar, Strip, StripRow, Tick
from mmtba.report.lanes import speaker_lane
from mmtba.report.marks import draw
from mmtba.report.moments import Moments, Span
from mmtba.report.plan import placed_chapters
from mmtba.report.timeline import Timeline
from mmtba.report.wording import Wording

_STEPS, _TALK, _GESTURES, _NOTES = "#15587f", "#1c6650", "#6b5b95", "#96490a"
_THINNEST = 0.002
_PIN = 0.005
_ROOM_FOR_A_NUMBER = 0.02


def strip(reviewed: Reviewed, moments: Moments, say: Wording) -> Strip | None:
    report = reviewed.report
    ends = [span.end for span in moments.lines.values()]
    length = max([report.duration or 0, *ends] if moments.timed else ends)
    if not length:
        return None
    chapters = tuple(
        bar.model_copy(update={"label": f"{chapter.step + 1}" if bar.width >= _ROOM_FOR_A_NUMBER else ""})
        for chapter, span in placed_chapters(report, moments, say)
        if chapter.step is not None and (bar := _bar(span.start, span.end, length))
    )
    rows = [StripRow(name=say("lane.plan"), colour=_STEPS, bars=chapters)]
    rows += [_row(row.name, _TALK, row.spans, length) for row in speaker_lane(report, moments, say).rows]
    if moments.timed:  # or else they share no clock with the text
        made = gestures.spans((each for each in report.gestures if each.label != "neutral"), moments)
        rows.append(_row(say("lane.gestures"), _GESTURES, made, length))
    pins = tuple(_bar(place, place + _PIN * length, length) for place in _commented(reviewed, moments))
    rows.append(StripRow(name=say("handback.pins"), colour=_NOTES, bars=pins))
    if not any(row.bars for row in rows):
        return None
    return Strip(
        heading=say("timeline.title" if moments.timed else "timeline.text_title"),
        note="" if moments.timed else say("timeline.untimed"),
        rows=tuple(row for row in rows if row.bars),
        ticks=tuple(
            Tick(place=at / length, label=text) for at, text in Timeline(moments.timed, length, ()).ticks
        ),
    )


def _row(name: str, colour: str, spans: Sequence[Span], length: float) -> StripRow:
    (marks,), _ = draw([spans], length)
    bars = tuple(_bar(mark.span.start, mark.span.end, length, mark.fill) for mark in marks)
    return StripRow(name=name, colour=colour, bars=bars)


def _bar(start: float, end: float, length: float, fill: float = 1) -> Bar:
    width = min(max((end - start) / length, _THINNEST), 1)
    return Bar(left=min(start / length, 1 - width), width=width, height=max(fill, 0.1))


def _commented(reviewed: Reviewed, moments: Moments) -> list[float]:
    places = []
    for note in reviewed.notes:
        if moments.timed and note.time is not None:
            places.append(note.time)
        elif note.utterance in moments.lines:
            places.append(moments.lines[note.utterance].start)
    return places
