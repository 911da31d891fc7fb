"""A plan's steps, each with its minutes and content."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from mmtba.design.document import Paragraph
from mmtba.design.phases import HOMEWORK, phases_named
from mmtba.design.reading.lines import Line
from mmtba.design.reading.markers import bare_title
from mmtba.design.reading.minutes import Time, planned_minutes, split_time
from mmtba.design.reading.outline import step_lines
from mmtba.design.reading.sections import Part
from mmtba.design.reading.vocabulary import bare_label, names_a_plan, names_period
from mmtba.lesson import PlanStep

_MINUTES_TO_SET_HOMEWORK = 5
_LONGEST_TIMED = 500  # characters, of one step in a line of steps
_END = {"end", "finish", "endoflesson", "lessonends", "dismiss", "dismissal", "bell", "下课"}
_NEXT_NUMBER = re.compile(r"[；;，,。\s]{1,9}(?=\d[.．、]\D|[(（]\d[)）]|[①-⑳])")
_OTHER_VERSION = re.compile(r"[(（].{0,60}(?:版|备选|version|alternative).{0,60}[)）]", re.IGNORECASE)
_ARROW = re.compile(r" ?(?:[-—=]{1,20}>|[→⇒➔]) ?")


@dataclass
class _Draft:
    line: Line
    body: list[Line] = field(default_factory=list)
    times: list[Time] = field(default_factory=list)  # one for each of its rows

    @cached_property
    def name(self) -> str:
        return bare_title(self.line.heading.title)


def find_steps(parts: list[Part]) -> tuple[PlanStep, ...]:
    drafts = _combine([part for part in parts if part.section == "process"])
    if drafts:
        afterthoughts = [_draft(part.lines[0], part.lines[1:]) for part in parts if part.afterthought]
        drafts += [draft for draft in afterthoughts if _takes_lesson_time(draft, drafts)]
    if len(drafts) < 2:
        loose = [line for part in parts if part.section in {None, "process"} for line in part.lines]
        drafts = max(drafts, _drafts(loose, in_process=False), _flow(parts), key=len)
        if not drafts and len(parts) == 1 and loose and names_a_plan(loose[0].text):
            drafts = _drafts(loose[1:], in_process=True)  # a title, and nothing but a list
    elif not any(draft.times or draft.line.names_phase for draft in drafts):
        # A list of topics or exercises, where the steps stand under no heading.
        outside = _drafts([line for part in parts if part.section is None for line in part.lines], False)
        if len(outside) > 2 and all(draft.times or draft.line.names_phase for draft in outside):
            drafts = outside
    minutes = iter(planned_minutes([time for draft in drafts for time in draft.times]))
    if drafts and drafts[-1].name in _END and any(time.is_start for time in drafts[-1].times):
        drafts.pop()  # it only says when the step before it ends
    return tuple(
        PlanStep(
            title=draft.line.heading.title,
            planned_minutes=sum(next(minutes) or 0 for _ in draft.times) or None,
            unsure=draft.line.paragraph.unsure,
            content="\n".join(filter(None, [draft.line.heading.rest, *(line.text for line in draft.body)])),
        )
        for draft in drafts
    )


def _takes_lesson_time(section: _Draft, steps: list[_Draft]) -> bool:
    """Beside the process, 作业布置 says what the homework is, and 小结 may only enlarge on a step."""
    phase = phases_named(section.line.heading.title)[0]
    if any(phase in phases_named(step.line.heading.title) for step in steps):
        return False
    if phase is not HOMEWORK:
        return section.line.closes_lesson or not steps[-1].line.closes_lesson
    # A longer time is how long the homework takes to do.
    return bool(section.times) and sum(time.high for time in section.times) <= _MINUTES_TO_SET_HOMEWORK


def _drafts(lines: list[Line], in_process: bool) -> list[_Draft]:
    starts = {line for line in step_lines(lines, in_process) if line.heading.title}
    groups: list[list[Line]] = []
    next_period = False
    for line in lines:
        # A row that repeats the title above it carries the step on, often over a page break.
        repeats = line.role == "row" and bool(groups) and line.heading.title == groups[-1][0].heading.title
        if line in starts and (next_period or not repeats):
            groups.append([line])
            next_period = False
        elif groups:
            groups[-1].append(line)
        next_period |= names_period(line.words)
    drafts = [_draft(group[0], group[1:]) for group in groups]
    if drafts and drafts[0].line.role == "row":
        _share_out_notes(drafts)
    return drafts


def _draft(line: Line, body: list[Line]) -> _Draft:
    own_line = [other for other in body[:3] if other.heading.time and not other.heading.title]
    written = line.heading.time or next((other.heading.time for other in own_line), None)
    times = [written] if written else []
    if line.cell_time or not written:
        times += [other.cell_time for other in body if other.cell_time]
    if not times:  # only its parts are timed
        times = [other.heading.time for other in body if other.marker and other.heading.time]
    return _Draft(line, body, times)


def _share_out_notes(drafts: list[_Draft]) -> None:
    """After a timetable, the same steps are often written out under headings."""
    last = drafts[-1]
    starts = step_lines([line for line in last.body if line.role == "text"], in_process=False)
    if sum(_namesake(line, drafts) is not None for line in starts) < 2:
        return
    notes, last.body, owner = last.body, [], last
    for line in notes:
        owner = (_namesake(line, drafts) or owner) if line in starts else owner
        owner.body.append(line)


def _combine(processes: list[Part]) -> list[_Draft]:
    """A second process section carries on from the first, or is another view of the same steps."""
    combined: list[_Draft] = []
    for part in processes:
        if combined and part.label and _OTHER_VERSION.search(part.label.text):
            continue
        drafts = _drafts(part.lines, in_process=True)
        if _label(part) == _label(processes[0]):
            combined += drafts
            continue
        shared = sum(_namesake(draft.line, combined) is not None for draft in drafts)
        if 2 * shared <= min(len(drafts), len(combined)) and _detail(drafts) > _detail(combined):
            combined, drafts = drafts, combined
        for draft in drafts:
            if namesake := _namesake(draft.line, combined):
                namesake.body += [Line(Paragraph(draft.line.heading.rest)), *draft.body]
                namesake.times = namesake.times or draft.times
    return combined


def _label(part: Part) -> str:
    return bare_label(part.label.labelled[0]) if part.label else ""


def _detail(drafts: list[_Draft]) -> tuple[bool, int]:
    return any(draft.times for draft in drafts), sum(1 + len(draft.body) for draft in drafts)


def _flow(parts: list[Part]) -> list[_Draft]:
    """A process in one line: 导入 → 探究 → 小结, 1.导入；2.探究, or 导入5分钟；探究20分钟."""
    for part in parts:
        if part.section == "process" and part.label:
            for text in (part.label.labelled[1], *(line.text for line in part.lines)):
                timed = re.split("[；;]", text.rstrip("。."))
                timed = (
                    timed
                    if all(len(title) <= _LONGEST_TIMED and split_time(title)[1] for title in timed)
                    else []
                )
                titles = max(_ARROW.split(text), _NEXT_NUMBER.split(text), timed, key=len)
                lines = [line for title in titles if (line := Line(Paragraph(title))).heading.title]
                if len(lines) > 2:
                    return [_draft(line, []) for line in lines]
    return []


def _namesake(line: Line, drafts: list[_Draft]) -> _Draft | None:
    name = bare_title(line.heading.title)
    alike = [
        draft for draft in drafts if name and (draft.name.startswith(name) or name.startswith(draft.name))
    ]
    return min(alike, key=lambda draft: abs(len(draft.name) - len(name)), default=None)
