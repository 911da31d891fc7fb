"""Our AP against pycocotools', on real labels and seeded synthetic detections.

pip install pycocotools
python benchmarks/classroom_training_coco.py ../shared/data/pupils/room-*.json
"""

import contextlib
import io
import json
import sys
import time
from pathlib import Path

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mmtba.classroom.datasets.coco import read_coco
from mmtba.classroom.datasets.names import class_name
from mmtba.classroom.datasets.types import Box
from mmtba.classroom.metrics import score_boxes


def compare(path: Path) -> None:
    data, random = json.loads(path.read_text(encoding="utf-8")), np.random.default_rng(0)
    names = {category["id"]: class_name("box", category["name"]) for category in data["categories"]}
    detections = []
    for label in data["annotations"]:
        label["iscrowd"] = int(random.random() < 0.03)
        for _ in range(random.integers(4)):  # missed, found, or found again; moved, and sometimes misnamed
            box = np.array(label["bbox"]) + random.normal(0, 0.08, 4) * np.tile(label["bbox"][2:], 2)
            category = label["category_id"] if random.random() < 0.7 else int(random.choice(list(names)))
            detections.append(
                {
                    "image_id": label["image_id"],
                    "category_id": category,
                    "bbox": box.tolist(),
                    "score": random.random(),
                }
            )
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = data | {"info": {}}
        truth.createIndex()
        theirs = COCOeval(truth, truth.loadRes(detections), "bbox")
        started = time.process_time()
        theirs.evaluate()
        theirs.accumulate()
        their_seconds = time.process_time() - started
    found: dict[int, list[Box]] = {image["id"]: [] for image in data["images"]}
    for each in detections:
        x, y, width, height = each["bbox"]
        found[each["image_id"]].append(
            Box(names[each["category_id"]], (x, y, x + width, y + height), each["score"])
        )
    images = read_coco(path, data=data)
    started = time.process_time()
    ours = {row.name: row for row in score_boxes(images, list(found.values())).classes}
    ratio = (time.process_time() - started) / their_seconds
    gaps = []
    for index, category in enumerate(theirs.params.catIds):
        curve = theirs.eval["precision"][:, :, index, 0, -1]
        if row := ours.get(names[category]):
            gaps += [abs(curve[0].mean() - row.ap50), abs(curve.mean() - row.ap50_95)]
    print(f"{path.name}: {len(detections):,} detections, {len(ours)} classes, differing by {max(gaps):.1e}")
    print(f"  in {ratio:.2f} of pycocotools' time")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        compare(Path(name))
