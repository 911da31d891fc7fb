"""`mmtba evaluate` and `mmtba demo`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from mmtba.cli.gestures import GestureModelFile, Teacher
from mmtba.cli.graph import GraphFiles, tell_assumed
from mmtba.cli.judge import JudgeName
from mmtba.cli.progress import progress_bars

if TYPE_CHECKING:
    from mmtba.lesson import Report

Config = Annotated[
    str | None,
    Option(
        metavar="FILE|cpu|gpu",
        help="Settings, or a profile's name. By default the hardware picks the profile.",
    ),
]
Asr = Annotated[
    str | None, Option(metavar="ENGINE", help="For speech: openvino, faster-whisper or whisperx.")
]
Subject = Annotated[
    str | None,
    Option(metavar="math|it|NAME", help="The subject. By default it is found from the lesson."),
]
SpokenLanguage = Annotated[
    str | None, Option(metavar="zh|en", help="The language spoken. By default it is detected.")
]
ReportLanguage = Annotated[
    str | None, Option(metavar="zh|en", help="The report's language. By default it is the one spoken.")
]
RubricFile = Annotated[
    Path | None, Option(metavar="FILE", help="mm-tba (the default), micro-teaching, or your own file.")
]
ClassroomModels = Annotated[
    list[str] | None,
    Option(metavar="FILE|URL", help="Your own model of classroom behaviour. May be repeated."),
]
_OUTPUT = Option("--output", "-o", metavar="DIR", help="Where report.html and report.json go.")


def evaluate(
    input: Annotated[
        Path, Argument(metavar="INPUT", help="The lesson: a video, a sound recording or a transcript.")
    ],
    output: Annotated[Path, _OUTPUT],
    plan: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="The plan: docx, PDF, xlsx, text or photos. Repeat for several pages."),
    ] = None,
    transcript: Annotated[Path | None, Option(metavar="FILE", help="A transcript of the recording.")] = None,
    subject: Subject = None,
    graph: GraphFiles = None,
    language: SpokenLanguage = None,
    report_language: ReportLanguage = None,
    rubric: RubricFile = None,
    config: Config = None,
    asr: Asr = None,
    judge: JudgeName = None,
    gesture_model: GestureModelFile = None,
    teacher: Teacher = None,
    class_video: Annotated[
        Path | None, Option(metavar="FILE", help="A second camera's recording, of the pupils.")
    ] = None,
    class_offset: Annotated[
        str | None,
        Option(
            metavar="TIME", help="When that starts, on INPUT's clock; may be negative. Default: by sound."
        ),
    ] = None,
    classroom_model: ClassroomModels = None,
    trainee: Annotated[str | None, Option(metavar="NAME", help="Who taught it.")] = None,
    attempt: Annotated[int | None, Option(metavar="N", help="Which of their attempts it is.")] = None,
) -> None:
    """Turn a lesson and its plan into a report."""
    tell_assumed(graph or ())
    _run(
        input,
        output,
        plan=plan,
        transcript=transcript,
        subject=subject,
        graph=graph,
        language=language,
        report_language=report_language,
        rubric=rubric,
        config=config,
        asr=asr,
        judge=judge,
        gesture_model=gesture_model,
        teacher=teacher,
        class_video=class_video,
        class_offset=class_offset,
        classroom_model=classroom_model,
        trainee=trainee,
        attempt=attempt,
    )


def demo(output: Annotated[Path, _OUTPUT] = Path("reports/demo"), config: Config = None) -> None:
    """Evaluate the example lesson, which is synthetic."""
    from mmtba.lesson.files import DATA

    example = DATA / "examples" / "en"
    print("The demo lesson's voice and picture are synthetic.")
    _run(example / "lesson.mp4", output, plan=example / "plan.md", config=config)


def _run(input: Path, output: Path, **options: Any) -> None:
    from mmtba import pipeline

    try:
        with progress_bars() as on_progress:
            report = pipeline.evaluate(input, output=output, on_progress=on_progress, **options)
    except KeyboardInterrupt:
        print("mmtba: stopped. The same command carries on from what was saved.", file=sys.stderr)
        raise
    _print_grades(report)
    for warning in report.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    for failure in report.failures:
        print(f"mmtba: the {failure.stage} stage failed: {failure.error}", file=sys.stderr)
    print(output / "report.html")
    if report.failures:
        raise typer.Exit(1)


def _print_grades(report: "Report") -> None:
    from mmtba.report.tables import shared_reason
    from mmtba.report.wording import Wording

    unscored = Wording(report.report_language)("score.none")
    if reason := shared_reason(report):
        print(f"{unscored}: {reason}")
        return
    for each in report.dimensions:
        result = f"{unscored} - {each.comment}" if each.score is None else f"{each.grade} {each.score:g}/10"
        if each.judged:
            result += f" (measured {each.measured:g}, judge {each.judged.score:g})"
        print(f"{each.name}: {result}")
