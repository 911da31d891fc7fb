"""A folder of reviewed lessons, where a command takes a dataset."""

import atexit
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from mmtba.cli.common import warn
from mmtba.cli.progress import progress_bars
from mmtba.lesson import InputError


def as_dataset(source: Path) -> Path:
    """Any other source is a dataset already. The clips last only as long as the command."""
    if not ((source / "report.json").is_file() or next(source.glob("*/report.json"), None)):
        return source
    from mmtba.gestures.annotation.corrected import write_corrected
    from mmtba.report.originals import recording_in
    from mmtba.report.reviews import open_reviewed, read_review, reviewed_folders

    lessons = []
    for folder in reviewed_folders(source):
        if (review := read_review(folder)) and review.corrections.gestures:
            reviewed = open_reviewed(folder)
            report = reviewed.report
            if reviewed.outdated:
                warn(f"{folder} is left out: its corrections are not applied yet")
            elif report.recording and any(each.corrected for each in report.gestures):
                if not (recording := recording_in(folder, report.recording.file)):
                    raise InputError(folder, "the report's folder holds no recording", "Put it back")
                lessons.append((recording, report))
    dataset = Path(tempfile.mkdtemp(prefix="mmtba-corrections-"))
    atexit.register(shutil.rmtree, dataset, ignore_errors=True)
    with progress_bars() as show:
        counts = write_corrected(dataset, lessons, partial(show, "Cutting the corrected seconds"))
    if not counts.corrected:
        raise InputError(source, "no gesture in these reports was corrected", "Correct some in `mmtba serve`")
    print(
        f"{counts.corrected:,} seconds that trainers corrected, and {counts.left:,} beside them that keep "
        "the model's label. Scores on these say little of other seconds.",
        file=sys.stderr,
    )
    return dataset
