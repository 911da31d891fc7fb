"""`mmtba judge`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mmtba.cli.common import Config, warn
from mmtba.cli.progress import progress_bars

app = typer.Typer(help="Tune a language-model judge on graded lessons, and test it.", no_args_is_help=True)

JudgeName = Annotated[
    str | None,
    Option(
        "--judge",
        metavar="MODEL|URL|none",
        help="A language model that grades too: a Hugging Face name, a model's or adapter's folder, or an "
        "OpenAI-compatible server, which is sent the transcript. On by default in the gpu profile.",
    ),
]
_DATA = Argument(metavar="DATA", help="A folder from `mmtba judge dataset`, or a ShareGPT or Alpaca file.")


class Layout(StrEnum):
    sharegpt = "sharegpt"
    alpaca = "alpaca"


@app.command()
def review(report: Annotated[Path, Argument(metavar="DIR", help="A report's folder.")]) -> None:
    """Write a blank review.json beside a report, for a trainer to fill in and sign."""
    from mmtba.lesson import InputError
    from mmtba.lesson.files import write_text
    from mmtba.lesson.review import REVIEW_FILE, ReviewedDimension
    from mmtba.report.reviews import open_reviewed
    from mmtba.report.saved import report_file

    path = report_file(report).with_name(REVIEW_FILE)
    if path.exists():
        raise InputError(path, "this already exists", "Edit it, or move it away first")
    reviewed = open_reviewed(report)
    dimensions = tuple(ReviewedDimension(id=each.id) for each in reviewed.dimensions)
    blank = reviewed.review.model_copy(update={"dimensions": dimensions})
    by_hand = {"format_version", "report_sha256", "reviewer", "signed", "dimensions", "overall"}
    write_text(path, blank.model_dump_json(indent=2, include=by_hand))
    print(path)


@app.command()
def dataset(
    sources: Annotated[
        list[Path],
        Argument(
            metavar="SOURCE...", help="MM-TBA's fine-tuning file, or folders of judged or reviewed reports."
        ),
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new folder.")],
    layout: Annotated[Layout, Option("--format", case_sensitive=False)] = Layout.sharegpt,
    held_out: Annotated[float, Option(min=0, max=0.9, help="The share of lessons kept for testing.")] = 0.2,
    reviews_only: Annotated[bool, Option("--reviews-only", help="Take no model's grades.")] = False,
    rubric: Annotated[Path | None, Option(metavar="FILE", help="The rubric that the grades follow.")] = None,
) -> None:
    """Build fine-tuning data, split by lesson."""
    from mmtba.lecture import load_rubric
    from mmtba.lecture.judge.tuning.dataset import require_new, write_dataset
    from mmtba.lecture.judge.tuning.sources import gather
    from mmtba.report.reviews import open_reviewed

    require_new(output)
    graded = gather(sources, load_rubric(rubric), open_reviewed, warn, reviews_only)
    print(write_dataset(graded, output, layout.value, held_out))


@app.command()
def train(
    data: Annotated[Path, _DATA],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new folder, or one to resume.")],
    model: Annotated[
        str | None, Option(metavar="NAME|DIR", help="The base model, in place of the config's.")
    ] = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="Changes to configs/judge-lora.yaml, the paper's settings.")
    ] = None,
) -> None:
    """LoRA-tune a model on the replies. The same command carries on after an interruption."""
    from mmtba.lecture.judge.tuning.recipe import plan_run

    run = plan_run(data, output, config, model)
    from mmtba.lecture.judge.tuning.training import train as tune

    with progress_bars() as on_progress:
        tune(run, lambda line: print(line, flush=True), on_progress)
    print(f"Test it with `mmtba judge score {data} --judge {output}`.")


@app.command()
def score(
    data: Annotated[Path, _DATA],
    judge: JudgeName = None,
    config: Config = None,
    limit: Annotated[int | None, Option(min=1, help="Only the first lessons, for a quick trial.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the figures and every reply as JSON.")] = False,
) -> None:
    """Compare a judge's scores with held-out grades, beside giving every lesson one score."""
    from mmtba.lecture.judge import choose_judge
    from mmtba.lecture.judge.tuning.agreement import score_judge
    from mmtba.lesson import InputError
    from mmtba.models.settings import load_settings

    chosen = choose_judge(load_settings(config).judge, judge)
    if chosen is None:
        raise InputError("--judge", "no judge is named", "Give a model, an adapter's folder or a server")
    with progress_bars() as on_progress:
        result = score_judge(chosen, data, limit, on_progress)
    print(result.model_dump_json(indent=1) if as_json else result.table())
    if not result.rows:
        raise typer.Exit(1)
