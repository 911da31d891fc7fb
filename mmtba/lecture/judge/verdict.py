"""Sets the judge's reading beside the measured one, and says where there is none."""

from collections.abc import Iterator

from mmtba.lecture.rubric import Rubric
from mmtba.lesson import Dimension, Failure, Frozen, Method, NotMeasured, Report, Text
from mmtba.lesson.judgement import Judgement
from mmtba.lesson.scores import Judged, with_judge

FLAGGED_FROM = 2  # points between the judge and the rubric
_JUDGE = Text(en="Language-model judge", zh="语言模型评审")
_TRUST = Text(
    en="Its quotes were found in the transcript. Its comments are unchecked, and its scores are not shown to "
    "agree with a trainer's.",
    zh="引文已与转写稿核对；评语未经核实，评分尚未证实与指导教师一致。",
)
_OLDER_PROMPT = Text(
    en="The judge's adapter was trained on another wording of the prompt. Score it again, or train it again.",
    zh="评审模型的适配器是按另一版提示词训练的，请重新检验或重新训练。",
)


class Verdict(Frozen):
    dimensions: dict[str, Judged]
    judgement: Judgement
    on_server: bool
    older_prompt: bool = False


def with_verdict(report: Report, verdict: Verdict, rubric: Rubric) -> Report:
    language, judgement = report.report_language, verdict.judgement
    dimensions = tuple(_drafted(each, verdict.dimensions.get(each.id), rubric) for each in report.dimensions)
    unsupported = Text(
        en="It gave no score with a comment and a quote from the transcript, so the measured score stands.",
        zh="未给出附有评语和转写稿原话的有效评分，因此沿用测量得分。",
    )
    gaps = [
        NotMeasured(what=f"{_JUDGE[language]} ({each.name})", why=unsupported[language])
        for each in dimensions
        if each.measured is not None and each.judged is None
    ]
    where = Text(en="on a server", zh="服务器") if verdict.on_server else Text(en="local", zh="本机")
    method = Method(
        stage=_JUDGE[language], model=f"{judgement.model} ({where[language]})", note=_TRUST[language]
    )
    made_by = report.provenance
    return report.model_copy(
        update={
            "dimensions": dimensions,
            "judgement": judgement,
            "not_measured": (*report.not_measured, *gaps),
            "warnings": (*(text[language] for text in _warnings(dimensions, verdict)), *report.warnings),
            "provenance": made_by.model_copy(update={"methods": (*made_by.methods, method)}),
        }
    )


def without_verdict(report: Report, failure: Failure) -> Report:
    language = report.report_language
    why = Text(
        en=f"The judge gave no grades, so the scores are the measured ones: {failure.error}",
        zh="语言模型未能给出评分，各维度沿用测量得分。",
    )
    return report.model_copy(
        update={
            "not_measured": (*report.not_measured, NotMeasured(what=_JUDGE[language], why=why[language])),
            "failures": (*report.failures, failure),
        }
    )


def _drafted(dimension: Dimension, judged: Judged | None, rubric: Rubric) -> Dimension:
    if judged is None or dimension.measured is None:
        return dimension
    score = with_judge(dimension.measured, judged.score, rubric.decimals)
    flagged = round(abs(dimension.measured - judged.score), 6) >= FLAGGED_FROM
    return dimension.model_copy(
        update={"score": score, "grade": rubric.grade(score), "judged": judged, "flagged": flagged}
    )


def _warnings(dimensions: tuple[Dimension, ...], verdict: Verdict) -> Iterator[Text]:
    if names := [each.name for each in dimensions if each.flagged]:
        yield Text(
            en=f"Judge and measurements are two or more points apart. Please review: {', '.join(names)}.",
            zh=f"语言模型评分与测量得分相差两分以上，请复核：{'、'.join(names)}。",
        )
    if verdict.older_prompt:
        yield _OLDER_PROMPT
