"""How many pupils' heads the blurring of exported pictures covers, on ClaBehavior's labelled frames.

A head is taken as the middle three fifths of the top half of a pupil's box. Boxes of `discuss` hold a whole
group and are left out. A head is covered if under a tenth of it stays sharp; for the baseline, under half.
The teacher is not labelled, so
whoever looks most like one in that frame is shown: a harder case than a film, where the whole lesson decides.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from mmtba.models import weights
from mmtba.models.settings import load_settings
from mmtba.vision.blurring import Blurrer
from mmtba.vision.boards import find_boards
from mmtba.vision.people import PersonDetector
from mmtba.vision.teacher import sightings


def sharp(rgb: np.ndarray, shown: np.ndarray) -> np.ndarray:
    """Pixels whose neighbourhood is unchanged. On a plain wall, single pixels survive any blur."""
    return cv2.erode((rgb == shown).all(2).view(np.uint8), np.ones((5, 5), np.uint8)) > 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--every", type=int, default=1, help="Take one frame in so many.")
    parser.add_argument("--save", type=Path, help="A folder for the pictures in which a head shows.")
    given = parser.parse_args()
    settings = load_settings("cpu").vision
    blurrer = Blurrer(settings)
    detect = PersonDetector(weights.detector(settings).folder, settings.detector_size)
    for path in sorted((given.data / "pupils").glob("*.json")):
        room = json.loads(path.read_text(encoding="utf-8"))
        groups = {each["id"] for each in room["categories"] if each["name"] == "discuss"}
        counts, seconds = Counter(), 0.0
        for image in room["images"][:: given.every]:
            file = path.with_suffix("") / Path(image["file_name"]).name
            rgb = cv2.imdecode(np.fromfile(file, np.uint8), cv2.IMREAD_COLOR_RGB)
            seen = detect(rgb)
            likely = max(sightings(rgb, seen.people, find_boards(rgb, seen)), key=lambda each: each.merit)
            teacher = tuple(likely.box / (rgb.shape[1::-1] * 2)) if likely.merit else None
            started = time.process_time()
            shown = blurrer.picture(rgb, teacher)
            seconds += time.process_time() - started
            outside_boxes = np.ones(rgb.shape[:2], bool)
            for left, top, right, bottom in seen.people.round().astype(int):
                outside_boxes[top:bottom, left:right] = False
            ways = {"mmtba": (sharp(rgb, shown), 0.1), "blurring only the boxes found": (outside_boxes, 0.5)}
            before = counts["mmtba"] - counts["heads"]
            for each in room["annotations"]:
                if each["image_id"] == image["id"] and each["category_id"] not in groups:
                    x, y, w, h = each["bbox"]
                    head = np.s_[int(y) : int(y + h / 2), int(x + 0.2 * w) : int(x + 0.8 * w)]
                    counts.update(
                        ["heads", *(way for way, (mask, most) in ways.items() if mask[head].mean() < most)]
                    )
            counts.update(["frames", *["with a teacher"] * bool(teacher)])
            if given.save and counts["mmtba"] - counts["heads"] < before:
                cv2.imencode(".png", shown[..., ::-1])[1].tofile(given.save / f"{path.stem}-{file.stem}.png")
        covered = ", ".join(f"{way} {counts[way]} ({counts[way] / counts['heads']:.1%})" for way in ways)
        print(
            f"{path.stem}: {counts['frames']} frames, {counts['with a teacher']} with a teacher; "
            f"{counts['heads']} heads. Covered: {covered}. {seconds / counts['frames']:.2f} CPU s a picture"
        )


if __name__ == "__main__":
    main()
