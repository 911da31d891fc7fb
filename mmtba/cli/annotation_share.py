"""`share`. Finding people is another stage's work, so the two meet here."""

import tempfile
from pathlib import Path

from mmtba.cli.common import warn
from mmtba.cli.progress import progress_bars
from mmtba.cli.workbench_pose import teacher_tracks
from mmtba.gestures.annotation import sharing
from mmtba.gestures.annotation.masking import FindPeople
from mmtba.gestures.annotation.poses import write_poses
from mmtba.gestures.ava.folder import read_dataset, write_dataset
from mmtba.gestures.ava.types import Box
from mmtba.gestures.ava.usable import require_footage, require_sound
from mmtba.lesson import InputError
from mmtba.media.picture import Rgb
from mmtba.models import weights
from mmtba.models.settings import load_settings


def share_dataset(
    source: Path,
    output: Path,
    short_side: int | None,
    keep_names: bool,
    footage: Path | None,
    start: int | None,
) -> None:
    """Without `short_side`, no pixels are written. The folder appears whole or not at all."""
    output = output.resolve()
    key = output.with_name(f"{output.name}-names.csv")
    if taken := next((path for path in (output, key) if path.exists()), None):
        raise InputError(taken, "it exists already", "Name a new folder with -o")
    dataset, findings = read_dataset(source, footage, start)
    require_sound(findings)
    for split in dataset.splits:
        require_footage(dataset, split, poses_suffice=not short_side)
    shared, names = sharing.renamed(dataset, keep_names)
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=output.parent) as scratch:
        folder, find_people = Path(scratch, "shared"), _people_finder() if short_side else None
        write_dataset(folder, shared)
        for split in dataset.splits:
            tracks = teacher_tracks(dataset, split, None)
            with progress_bars() as show:
                for done, (video, track) in enumerate(tracks, 1):
                    name = names[split.name, video]
                    write_poses(folder / "poses" / split.name / f"{name}.json", track)
                    if short_side and find_people:
                        film = folder / "videos" / split.name / f"{name}.mp4"
                        sharing.write_masked(film, split.footage[video], track, find_people, short_side)
                        show(f"Masking {split.name}", done / len(tracks))
        if not keep_names:
            sharing.write_names(key, names, dataset, shared)
        folder.rename(output)
    print(output)
    if not keep_names:
        print(f"The real names are in {key}. Keep that file to yourself.")
    if short_side:
        warn("Watch the videos before you share them. Clothes and build still show.")


def _people_finder() -> FindPeople:
    from mmtba.vision.people import PersonDetector

    settings = load_settings().vision
    detect = PersonDetector(weights.detector(settings).fetch(), settings.detector_size)

    def find(rgb: Rgb) -> list[Box]:
        return list(map(tuple, (detect(rgb).people / (rgb.shape[1::-1] * 2)).tolist()))

    return find
