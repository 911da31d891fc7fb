"""`mmtba batch`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from mmtba.cli.evaluate import SoundTrack, with_scoring_options
from mmtba.cli.gestures import Teacher
from mmtba.cli.graph import tell_assumed


@with_scoring_options
def batch(
    folder: Annotated[
        Path, Argument(metavar="FOLDER", help="Recordings, plans and transcripts, in subfolders or not.")
    ],
    output: Annotated[
        Path, Option("--output", "-o", metavar="DIR", help="Where the reports and the cohort page go.")
    ],
    roster: Annotated[
        str | None,
        Option(
            metavar="FILE|none",
            help="A CSV or xlsx of trainee, video, plan, subject and attempt. By default one in FOLDER is "
            "used, and without one, files are paired by name or subfolder.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Check the files, show the pairing and the time, and write nothing.")
    ] = False,
    workers: Annotated[
        int | None, Option(metavar="N", help="Lessons at once. By default it suits cores, memory and GPUs.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on a Dask cluster: its address or scheduler file.")
    ] = None,
    timeout: Annotated[
        float, Option(metavar="MINUTES", help="Give up on a lesson that makes no progress for this long.")
    ] = 30,
    restore: Annotated[
        bool, Option("--restore", help="Also evaluate lessons that were deleted in the web app.")
    ] = False,
    no_copies: Annotated[
        bool,
        Option(
            "--no-copies",
            help="Do not copy recordings beside their reports, and remove earlier copies. Keep FOLDER: "
            "the reports play them from there.",
        ),
    ] = False,
    sound_track: SoundTrack = None,
    teacher: Teacher = None,
    class_offset: Annotated[
        str | None, Option(metavar="TIME", help="When each second camera starts. Default: by sound.")
    ] = None,
    attempt: Annotated[
        int | None, Option(metavar="N", help="For lessons whose name or roster row gives no attempt.")
    ] = None,
    **scoring: Any,
) -> None:
    """Evaluate a folder of lessons, and write a cohort page and sheets. Run it again to carry on."""
    options = {name: value for name, value in locals().items() if name != "scoring"} | scoring
    from mmtba.batch import evaluate_folder
    from mmtba.cli.batch_display import Display, print_summary

    tell_assumed(scoring["graph"] or ())
    try:
        with Display(dry_run) as display:
            result = evaluate_folder(**options, watcher=display)
    except KeyboardInterrupt:
        print("mmtba: stopped. The same command carries on from what was saved.", file=sys.stderr)
        raise
    if not dry_run:
        print_summary(result)
        print(output / "index.html")
    if not result.ok:
        raise typer.Exit(1)
