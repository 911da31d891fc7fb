"""`mmtba talk`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from mmtba.cli.common import warn

app = typer.Typer(help="Code what a teacher says, and train the model that does it.", no_args_is_help=True)


class SchemeName(StrEnum):
    dialogid = "dialogid"
    talkmoves = "talkmoves"
    moves = "moves"


@app.command()
def label(
    table: Annotated[
        Path,
        typer.Argument(metavar="IN.csv", help="A column `text`, and perhaps `speaker` (T or S), in order."),
    ],
    scheme: Annotated[
        SchemeName, typer.Option(help="A published scheme's class ids, or the report's moves.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.csv", help="The table to write.")],
    adapter: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own, from `mmtba talk train`.")
    ] = None,
) -> None:
    """Copy a table of utterances, adding the column `predicted`."""
    from mmtba.cli.talk_table import read_table, require_writable, write_table
    from mmtba.lecture.coding.adapter import load_adapter
    from mmtba.lecture.coding.coder import classes_of, moves_of
    from mmtba.lecture.coding.schemes import SCHEMES

    utterances, chosen = read_table(table), load_adapter(adapter)
    require_writable(output, table)
    if published := next((name for name in SCHEMES if name == scheme), None):
        predicted = [str(each) for each in classes_of(utterances.rows, published, chosen)]
    else:
        predicted = [" ".join(moves) for moves in moves_of(utterances.rows, chosen)]
    write_table(output, utterances, predicted)
    if scheme is not SchemeName.dialogid and not any(row.by_pupil for row in utterances.rows):
        warn("no row has the speaker S, so replies to pupils cannot be found")
    print(f"{output}: {len(predicted):,} rows")


@app.command()
def train(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="The data sets, as in docs/talk.md.")],
    labels: Annotated[Path, typer.Option(metavar="DIR", help="Holds moves.csv and moves-written.csv.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or one to resume.")
    ],
    rounds: Annotated[int, typer.Option(min=2, max=100, help="Passes over the data.")] = 4,
    share: Annotated[float, typer.Option(min=0.005, max=1, help="Of the data, for a quick trial.")] = 1.0,
) -> None:
    """LoRA-tune the encoder, as the shipped adapter was. A round takes 10 to 20 minutes on one core."""
    from tqdm import tqdm

    from mmtba.lecture.coding.training import run
    from mmtba.speech.formats import read_transcript

    with tqdm(total=100, bar_format="this round: {percentage:3.0f}% {bar}", leave=False, disable=None) as bar:

        def progress(done: float) -> None:
            bar.update(100 * done - bar.n)

        run.train(run.Recipe(data, labels, rounds, share), output, read_transcript, bar.write, progress)
    print(f"Use it with `mmtba talk label --adapter {output}`, or as `talk.adapter` in --config.")
