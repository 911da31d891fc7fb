"""A judge's scores against held-out grades, beside giving every lesson one score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean, median_low, stdev

from scipy import stats

from mmtba.lecture.judge import running
from mmtba.lecture.judge.brief import lines_in
from mmtba.lecture.judge.prompt import Form, Prompt
from mmtba.lecture.judge.reading import Model, TooLong, answer
from mmtba.lecture.judge.reply import Checked, Reply, parse
from mmtba.lecture.judge.tuning.examples import HELD_OUT, TRAIN, read_examples
from mmtba.lesson import Frozen, InputError
from mmtba.lesson.text import language_of
from mmtba.models.child import Progress
from mmtba.models.judge_choice import Judge

_FEWEST_FOR_AN_INTERVAL = 5


@dataclass(frozen=True)
class _Case:
    prompt: Prompt
    reference: Reply

    @property
    def form(self) -> Form:
        marks = self.reference.marks
        language = language_of(self.prompt.system)
        quoted = all(mark.quotes for mark in marks.values())
        return Form(tuple(marks), language, quoted, bool(self.reference.advice))


class Answer(Frozen):
    grades: dict[str, float]  # the held-out ones
    reply: Checked | None = None
    too_long: bool = False


class Row(Frozen):
    """Errors are mean distances from the held-out grades, in points of ten, over the valid scores."""

    dimension: str
    scores: int
    error: float
    constant_error: float
    correlation: float | None  # Spearman's; None where either side never varies


class Result(Frozen):
    format_version: int = 1
    judge: str
    constants: dict[
        str, float
    ]  # the median of the training grades, or of the held-out ones if there are none
    rows: tuple[Row, ...]
    gain: tuple[float, float] | None  # over the constant: its 95% interval, by lesson
    answers: tuple[Answer, ...]

    def table(self) -> str:
        asked = sum(len(each.grades) for each in self.answers)
        valid = sum(len(each.reply.dimensions) for each in self.answers if each.reply)
        lines = [f"{self.judge}: {valid} valid scores of {asked}, on {len(self.answers)} lessons"]
        if too_long := sum(each.too_long for each in self.answers):
            lines.append(f"{too_long} lessons did not fit in its context. Raise judge.context_tokens.")
        if not self.rows:
            return "\n".join(lines)
        lines.append(f"{'dimension':<16}{'scores':>7}{'error':>8}{'constant':>10}{'Spearman':>10}")
        for row in self.rows:
            rho = "-" if row.correlation is None else f"{row.correlation:.2f}"
            lines.append(
                f"{row.dimension:<16}{row.scores:>7}{row.error:>8.2f}{row.constant_error:>10.2f}{rho:>10}"
            )
        if self.gain is None:
            return "\n".join([*lines, "Too few lessons to tell whether it beats a constant guess."])
        low, high = self.gain
        verdict = "It beats" if low > 0 else "It is worse than" if high < 0 else "It is not shown to beat"
        return "\n".join(
            [*lines, f"{verdict} a constant guess: gain {low:.2f} to {high:.2f} (95% interval)."]
        )


def score_judge(
    judge: Judge, data: Path, limit: int | None, on_progress: Callable[[str, float], None]
) -> Result:
    if data.is_dir() and not (data / HELD_OUT).exists():
        raise InputError(data, f"it has no {HELD_OUT}", "Run `mmtba judge dataset` on two lessons or more")
    cases = _cases(data / HELD_OUT if data.is_dir() else data)
    seen = _cases(data / TRAIN) if data.is_dir() else []
    names = dict.fromkeys(name for case in cases for name in case.reference.marks)
    constants = {name: median_low(_grades(seen, name) or _grades(cases, name)) for name in names}
    judge = running.named(judge)
    answers = running.run(judge, partial(_answers, cases[:limit]), on_progress)
    return compare(running.shown(judge), answers, constants)


def compare(judge: str, answers: Sequence[Answer], constants: dict[str, float]) -> Result:
    lessons = [
        [(name, judged.score, each.grades[name]) for name, judged in each.reply.dimensions.items()]
        for each in answers
        if each.reply and each.reply.dimensions
    ]
    everything = [pair for lesson in lessons for pair in lesson]
    groups = [(name, [pair for pair in everything if pair[0] == name]) for name in constants]
    rows = [_row(name, pairs, constants) for name, pairs in groups if pairs]
    if everything:  # pooled, a correlation would mostly show that one dimension is graded lower than another
        rows.append(_row("all", everything, constants).model_copy(update={"correlation": None}))
    gains = [
        mean(abs(constants[x] - grade) - abs(score - grade) for x, score, grade in each) for each in lessons
    ]
    gain = None
    if len(gains) >= _FEWEST_FOR_AN_INTERVAL:
        margin = float(stats.t.ppf(0.975, len(gains) - 1)) * stdev(gains) / len(gains) ** 0.5
        gain = mean(gains) - margin, mean(gains) + margin
    return Result(judge=judge, constants=constants, rows=tuple(rows), gain=gain, answers=tuple(answers))


def _row(name: str, pairs: Sequence[tuple[str, float, float]], constants: dict[str, float]) -> Row:
    _, scores, grades = zip(*pairs, strict=True)
    varies = len(set(scores)) > 1 and len(set(grades)) > 1
    return Row(
        dimension=name,
        scores=len(pairs),
        error=mean(abs(score - grade) for _, score, grade in pairs),
        constant_error=mean(abs(constants[each] - grade) for each, _, grade in pairs),
        correlation=float(stats.spearmanr(scores, grades).statistic) if varies else None,
    )


def _cases(path: Path) -> list[_Case]:
    cases = []
    for number, example in enumerate(read_examples(path), 1):
        if (reference := parse(example.reply)) is None:
            remedy = "Convert the file with `mmtba judge dataset`"
            raise InputError(
                path, "its reply holds no grades in the judge's form", remedy, f"record {number}"
            )
        cases.append(_Case(example.prompt, reference))
    return cases


def _grades(cases: Sequence[_Case], name: str) -> list[float]:
    return [case.reference.marks[name].score for case in cases if name in case.reference.marks]


def _answers(cases: Sequence[_Case], model: Model, progress: Progress) -> list[Answer]:
    answers = []
    for case in cases:
        grades = {name: mark.score for name, mark in case.reference.marks.items()}
        try:
            answers.append(
                Answer(grades=grades, reply=answer(model, case.prompt, case.form, lines_in(case.prompt)))
            )
        except TooLong:
            answers.append(Answer(grades=grades, too_long=True))
        progress(len(answers) / len(cases))
    return answers
