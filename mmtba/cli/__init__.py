"""The `mmtba` command. Each command imports what it needs when it runs, so that `--help` answers at once."""

import gc
import sys

import typer

from mmtba.cli import (
    annotation,
    batch,
    calibrate,
    classroom,
    clips,
    evaluate,
    export,
    gestures,
    graph,
    judge,
    models,
    plan,
    serve,
    talk,
    workbench,
)

app = typer.Typer(
    help="Evaluate a teacher's lesson from its recording and written plan. "
    "Exit status: 0 done, 1 something failed, 2 bad input or usage.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # boxes leave the help's text a column too narrow to read
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(evaluate.evaluate)
app.command()(evaluate.demo)
app.command()(batch.batch)
app.command()(serve.serve)
app.command()(export.export)
app.command()(export.cohort)
app.command()(clips.clips)
app.command()(calibrate.calibrate)
app.add_typer(plan.app, name="plan")
app.add_typer(graph.app, name="graph")
app.add_typer(talk.app, name="talk")
app.add_typer(judge.app, name="judge")
annotation.register(gestures.app)
workbench.register(gestures.app)
app.add_typer(gestures.app, name="gestures")
app.add_typer(classroom.app, name="classroom")
app.command()(models.models)
app.command()(models.doctor)


@app.callback(invoke_without_command=True)
def _options(version: bool = typer.Option(False, "--version", help="Print the version.")) -> None:
    if version:
        from mmtba import __version__

        print(f"mmtba {__version__}")
        raise typer.Exit


def main() -> None:
    # A long lesson is many objects that stay. By default, searching them for cycles is a third of a re-run.
    gc.set_threshold(200_000)
    # A pipe on Windows, or an ASCII locale, cannot otherwise take Chinese.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="mmtba")
    except Exception as error:
        from mmtba.lesson.errors import InputError, StageError, one_line

        if not isinstance(error, InputError | StageError | OSError):
            raise
        print(f"mmtba: {one_line(error)}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
