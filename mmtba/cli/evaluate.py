"""`mmtba evaluate` and `mmtba demo`."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from mmtba.cli.common import Config, warn
from mmtba.cli.gestures import GestureModelFile, Teacher
from mmtba.cli.graph import GraphFiles, tell_assumed
from mmtba.cli.judge import JudgeName
from mmtba.cli.progress import progress_bars

if TYPE_CHECKING:
    from mmtba.lesson import Report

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
SoundTrack = Annotated[
    int | None,
    Option(min=1, metavar="N", help="Of several. Default: the file's default, unless it is silent."),
]
_OUTPUT = Option("--output", "-o", metavar="DIR", help="Where report.html and report.json go.")


def _scoring_options(
    *,
    subject: Subject = None,
    graph: GraphFiles = None,
    language: SpokenLanguage = None,
    report_language: ReportLanguage = None,
    rubric: RubricFile = None,
    config: Config = None,
    asr: Asr = None,
    judge: JudgeName = None,
    gesture_model: GestureModelFile = None,
    classroom_model: ClassroomModels = None,
) -> None:
    """Those that `evaluate`, `batch` and `serve` share."""


def with_scoring_options(command: Callable[..., None]) -> Callable[..., None]:
    """They arrive in the command's `**scoring`. Typer takes its options from the signature."""
    *own, _ = inspect.signature(command).parameters.values()
    shared = inspect.signature(_scoring_options).parameters.values()
    command.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    command.__annotations__ |= _scoring_options.__annotations__
    return command


@with_scoring_options
def evaluate(
    input: Annotated[
        list[Path],
        Argument(
            metavar="INPUT",
            help="The lesson: a video, a sound recording or a transcript. Several recordings are its parts.",
        ),
    ],
    output: Annotated[Path, _OUTPUT],
    plan: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="The plan: docx, PDF, xlsx, text or photos. Repeat for several pages."),
    ] = None,
    transcript: Annotated[Path | None, Option(metavar="FILE", help="A transcript of the recording.")] = None,
    sound_track: SoundTrack = None,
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
    trainee: Annotated[str | None, Option(metavar="NAME", help="Who taught it.")] = None,
    attempt: Annotated[int | None, Option(metavar="N", help="Which of their attempts it is.")] = None,
    **scoring: Any,
) -> None:
    """Turn a lesson and its plan into a report."""
    own = {name: value for name, value in locals().items() if name != "scoring"}
    tell_assumed(scoring["graph"] or ())
    _run(**own, **scoring)


def demo(output: Annotated[Path, _OUTPUT] = Path("reports/demo"), config: Config = None) -> None:
    """Evaluate the example lesson, which is synthetic."""
    from mmtba.lesson.files import DATA

    example = DATA / "examples" / "en"
    print("The demo lesson's voice and picture are synthetic.")
    _run(example / "lesson.mp4", output, plan=example / "plan.md", config=config)


def _run(input: Path | list[Path], output: Path, **options: Any) -> None:
    from mmtba import pipeline

    try:
        with progress_bars() as on_progress:
            report = pipeline.evaluate(input, output=output, on_progress=on_progress, **options)
    except KeyboardInterrupt:
        print("mmtba: stopped. The same command carries on from what was saved.", file=sys.stderr)
        raise
    _print_grades(report)
    for warning in report.warnings:
        warn(warning)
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
