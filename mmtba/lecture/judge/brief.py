"""What the judge is given of a lesson. It never sees the measured scores, or its own would echo them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from mmtba.lecture.extent import find_extent
from mmtba.lecture.judge.guard import defused, instructs
from mmtba.lecture.judge.prompt import Form, Prompt, request, say, tagged
from mmtba.lecture.rubric import Rubric
from mmtba.lesson import Language, Report, Transcript, Utterance
from mmtba.lesson.text import clock

_SPEAKER_MARKS = {"teacher": "T: ", "student": "S: ", "unknown": "?: "}
_LONGEST_LINE = 400  # characters. More go on over several lines, so that any lesson can be split
_LONGEST_LIST = 20
_LONGEST_ITEM = 200


@dataclass(frozen=True)
class Line:
    said: Utterance
    text: str  # the utterance's, or a piece of it
    heading: str = ""  # a new minute or step

    @property
    def shown(self) -> str:
        return f"{self.heading}{_SPEAKER_MARKS[self.said.speaker]}{defused(self.text)}"


@dataclass(frozen=True)
class Brief:
    form: Form
    system: str  # the role and the rubric
    background: str  # indicators, and the lesson's place in its graph and plan
    lines: tuple[Line, ...]
    withheld: tuple[int, ...]

    def prompt(self, tag: str, material: Sequence[str], task: str) -> Prompt:
        return Prompt(self.system, f"{self.background}{tagged(tag, material)}{request(self.form, task)}")

    def whole(self) -> Prompt:
        return self.prompt(
            "transcript", [line.shown for line in self.lines], say("whole", self.form.language)
        )


def brief_of(report: Report, rubric: Rubric, form: Form) -> Brief:
    asked = [each for each in report.dimensions if each.id in form.dimensions]
    findings = [
        f"{dimension.id}, {defused(criterion.name)}: {defused(criterion.finding)}"
        for dimension in asked
        for criterion in dimension.criteria
        if criterion.value is not None and not instructs(criterion.finding)
    ]
    lesson = find_extent(Transcript(language=report.language, utterances=report.utterances)).lesson
    steps = [step.title for step in report.plan.steps] if report.plan else []
    return Brief(
        form,
        _system({each.id: each.name for each in asked}, rubric, form.language),
        tagged("measured", findings) + tagged("context", list(_context(report, form.language))),
        *_lines(lesson.utterances, steps),
    )


def brief_of_words(said: Sequence[Utterance], rubric: Rubric, form: Form) -> Brief:
    """For a lesson of which only the words are known."""
    names = {name: rubric.dimensions[name].name[form.language] for name in form.dimensions}
    return Brief(form, _system(names, rubric, form.language), "", *_lines(said, []))


def lines_in(prompt: Prompt) -> list[Line]:
    """The transcript of a prompt that was saved as an example."""
    marks = tuple(_SPEAKER_MARKS.values())
    texts = [line[len(marks[0]) :] for line in prompt.user.split("\n") if line.startswith(marks)]
    return [Line(Utterance(id=index, text=text), text) for index, text in enumerate(texts)]


def _system(names: Mapping[str, str], rubric: Rubric, language: Language) -> str:
    lines = [say("role", language)]
    for name, shown in names.items():
        rule = rubric.dimensions.get(name)
        looks_at = f": {rule.looks_at[language]}" if rule and rule.looks_at else ""
        lines.append(defused(f"{name} ({shown}){looks_at}"))
    grades = ", ".join(f"{grade} {lowest:g}" for grade, lowest in rubric.grades.items())
    return "\n".join([*lines, say("grades", language, grades=defused(grades))])


def _context(report: Report, language: Language) -> Iterator[str]:
    topic, coverage, plan = report.topic, report.coverage, report.plan
    jumps = report.coherence.jumps if report.coherence else ()
    lists: dict[str, Iterable[str]] = {
        "topic": [topic.name] if topic else [],
        "concepts": (x.name for x in sorted(report.concepts, key=lambda x: -len(x.utterances))),
        "missed": (x.name for x in coverage.expected if not x.met) if coverage else [],
        "prerequisites": (x.name for x in coverage.prerequisites) if coverage else [],
        "jumps": (f"{x.concept.name} ({x.needs.name})" for x in jumps),
        "misconceptions": (x[language] for x in topic.misconceptions) if topic else [],
    }
    if plan and any(step.status == "taught" for step in plan.steps):  # else it may be another lesson's
        lists["objectives"] = plan.objectives
        lists["steps"] = (step.title for step in plan.steps)
        lists["not_found"] = (step.title for step in plan.steps if step.status == "not_found")
    for key, given in lists.items():
        if items := [_short(item) for item in given if not instructs(item)]:
            more = "; …" if len(items) > _LONGEST_LIST else ""
            yield f"{say(key, language)}: {'; '.join(items[:_LONGEST_LIST])}{more}"


def _short(text: str) -> str:
    return defused(text if len(text) <= _LONGEST_ITEM else f"{text[:_LONGEST_ITEM]}…")


def _lines(said: Sequence[Utterance], steps: Sequence[str]) -> tuple[tuple[Line, ...], tuple[int, ...]]:
    lines, withheld = [], []
    minute = step = None
    for each in said:
        if instructs(each.text):
            withheld.append(each.id)
            continue
        heading = ""
        if each.step is not None and each.step != step and not instructs(steps[each.step]):
            step, heading = each.step, f"# {_short(steps[each.step])}\n"
        if each.start is not None and each.start // 60 != minute:
            minute, heading = each.start // 60, f"{heading}({clock(each.start)})\n"
        for at in range(0, len(each.text), _LONGEST_LINE):
            lines.append(Line(each, each.text[at : at + _LONGEST_LINE], "" if at else heading))
    return tuple(lines), tuple(withheld)
