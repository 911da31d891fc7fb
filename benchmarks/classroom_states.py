"""What single frames show of SCB's whole-frame states, each room by a head trained on the other.

The teacher's states are model-labelled. Those of the class follow from ClaBehavior's own boxes, by the
product's definitions, so they test the counting and not the definitions.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from pupils import sights_across_rooms
from teacher_in_class import outcome, stills

from mmtba.classroom.datasets.coco import read_coco
from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.looking import boxes_by_class, pose_finder, scene_of
from mmtba.classroom.states.students import state_in
from mmtba.classroom.states.teacher import teacher_in
from mmtba.media.picture import Frame
from mmtba.models import weights
from mmtba.models.settings import load_settings
from mmtba.vision.pose import PoseEstimator

PUPILS_IN_GROUP = 3  # a discussion has one box


def report(title: str, pairs: list[tuple[str, str | None]]) -> None:
    truth, found, right = (
        Counter(each) for each in (*zip(*pairs, strict=True), (a for a, b in pairs if a == b))
    )
    usual, most = truth.most_common(1)[0]
    print(f"{title}: {right.total()} of {len(pairs)} right; always '{usual}' gets {most}")
    for name, count in truth.most_common():
        f1, always = 2 * right[name] / (count + found[name]), 2 * count / (count + len(pairs))
        taken = dict(Counter(b for a, b in pairs if a == name).most_common())
        print(f"  {name}: {count} frames, F1 {f1:.2f} (always saying so: {always:.2f}). Taken for {taken}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data
    estimate = PoseEstimator(weights.pose(load_settings("cpu").vision).fetch(lambda done: None))
    labelled = {image.path: image for path in data.glob("pupils/*.json") for image in read_coco(path)}
    sights = sights_across_rooms(data, quick=True)
    picked, teacher, students = defaultdict(Counter), defaultdict(list), defaultdict(list)
    for still in stills(data):
        image, sight = labelled[still.path], sights[still.room, still.path.name]
        size, pose_in = (image.width, image.height), pose_finder(Frame(0, read_image(still.path)), estimate)
        found = boxes_by_class(sight, sights["classes", still.room].classes)
        scene = scene_of(0, size, [person.xyxy for person in sight.people], found, pose_in)
        if still.state != "part":
            picked[still.room][
                outcome(still, np.array(scene.teacher.box) * (size * 2) if scene.teacher else None)
            ] += 1
        true_boxes = defaultdict(list)
        for box in image.boxes:
            true_boxes[box.label] += [box.xyxy] * (PUPILS_IN_GROUP if box.label == "discuss" else 1)
        true_scene = scene_of(
            0, size, [each for boxes in true_boxes.values() for each in boxes], true_boxes, lambda box: None
        )
        students[still.room].append((state_in(true_scene), state_in(scene)))
        if still.box is not None and still.state != "unclear":
            teacher[still.room].append((still.state, teacher_in(scene)))
    for room, counts in picked.items():
        print(f"The teacher in {room}: {dict(sorted(counts.items()))}")
    for room in sorted(teacher):
        report(f"Teacher, {room}", teacher[room])
        report(f"Class, {room}", students[room])


if __name__ == "__main__":
    main()
