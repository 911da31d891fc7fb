"""Whether the tracker's rule picks the teacher out from among the pupils, in single frames of full rooms."""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mmtba.classroom.datasets.images import read_image
from mmtba.models import weights
from mmtba.models.settings import load_settings
from mmtba.vision.boards import find_boards
from mmtba.vision.people import Boxes, PersonDetector, overlap
from mmtba.vision.teacher import sightings

LABELS = Path(__file__).parent / "labels" / "teacher-in-class.csv"
SAME_PERSON = 0.3  # the labels' edges are rough, and desks hide more or less of the legs


@dataclass(frozen=True)
class Still:
    room: str
    path: Path
    state: str
    box: Boxes | None


def stills(data: Path) -> Iterator[Still]:
    with LABELS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            edges = [float(row[edge]) for edge in ("left", "top", "right", "bottom") if row[edge]]
            path = data / "pupils" / row["room"] / row["file_name"]
            yield Still(row["room"], path, row["state"], np.array(edges) if edges else None)


def outcome(still: Still, chosen: Boxes | None) -> str:
    if still.box is None:
        return "no teacher: " + ("nobody" if chosen is None else "someone")
    if chosen is None:
        return "teacher: nobody"
    return "teacher: " + ("right" if overlap(still.box, np.array(chosen)) > SAME_PERSON else "someone else")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    settings = load_settings("cpu").vision
    detect = PersonDetector(weights.detector(settings).fetch(lambda done: None), settings.detector_size)
    outcomes = defaultdict(Counter)
    for still in stills(parser.parse_args().data):
        if still.state == "part":
            continue
        rgb = read_image(still.path)
        seen = detect(rgb)
        eligible = [each for each in sightings(rgb, seen.people, find_boards(rgb, seen)) if each.merit]
        best = max(eligible, key=lambda each: each.merit).box if eligible else None
        tallest = max(seen.people, key=lambda box: box[3] - box[1], default=None)
        outcomes[still.room, "the tracker's rule"][outcome(still, best)] += 1
        outcomes[still.room, "the tallest box"][outcome(still, tallest)] += 1
    for (room, method), counts in outcomes.items():
        print(f"{room}, {method}: {dict(sorted(counts.items()))}")


if __name__ == "__main__":
    main()
