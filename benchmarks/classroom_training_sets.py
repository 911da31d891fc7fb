"""Lays the development data out as SCB's and EduNet's are, so that each training path can run for real.

    python benchmarks/classroom_training_sets.py ../shared/data reports/sets

yolo/    ClaBehavior's boxes, in two parts with their own numbering. Room a trains and room c is held out,
         but for three of its frames that are planted in the other part's train.
frames/  Students' states counted from those boxes, and the teacher's model-labelled states.
clips/   Four-second cuts, each labelled by the file that it comes from. They are stand-ins for EduNet's.
"""

import csv
import shutil
import sys
from collections import Counter
from pathlib import Path

import av

from mmtba.classroom.datasets.coco import read_coco
from mmtba.classroom.datasets.types import BoxImage
from mmtba.media.container import probe
from mmtba.media.picture import read_frames

PARTS = {
    "Handrise-Read-write": {"hand-raising": "hand-raising", "read": "read", "write": "write"},
    "TurnHead-Stand": {"turn the head": "TurnHead", "stand": "stand"},
}
FOLDERS = {"listen": "听讲", "read and write": "读写", "hand-raising": "学生举手", "discuss": "讨论"}
FOLDERS |= {"teach": "讲授", "guide": "指导", "answer": "应答", "patrol": "巡视"}
CLIPS = {
    "Explaining the Subject": (
        "teachers/contest-*",
        "teachers/lecturer-*",
        "teachers/flipchart*",
        "with-speech/*",
    ),
    "Standing": ("speakers/*",),
    "Writing on Board": ("teachers/whiteboard-writing*",),
    "Sitting on Desk": ("pupils-no-teacher*",),
}
CUT_SECONDS, CUTS_A_FILE, PER_SECOND = 4, 4, 5


def copy(picture: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(picture, target)


def write_yolo(rooms: dict[str, list[BoxImage]], root: Path) -> None:
    held_out = rooms["room-c"][::8]
    for number, (part, names) in enumerate(PARTS.items()):
        folder = root / part / f"{part}-2"
        splits = {"train": rooms["room-a"][::7] + held_out[: 3 * number], "val": held_out[3 * number :]}
        for split, images in splits.items():
            (folder / "labels" / split).mkdir(parents=True)
            for image in images:
                stem = image.path.stem.removeprefix("train-")
                copy(image.path, folder / "images" / split / f"{stem}.jpg")
                lines = []
                for box in (box for box in image.boxes if box.label in names):
                    left, top, right, bottom = box.xyxy
                    across = (left + right) / 2 / image.width, (right - left) / image.width
                    down = (top + bottom) / 2 / image.height, (bottom - top) / image.height
                    index = list(names).index(box.label)
                    lines.append(f"{index} {across[0]:.6f} {down[0]:.6f} {across[1]:.6f} {down[1]:.6f}\n")
                (folder / "labels" / split / f"{stem}.txt").write_text("".join(lines), encoding="utf-8")
        yaml = (
            f"train: ../images/train\nval: ../images/val\nnc: {len(names)}\nnames: {list(names.values())}\n"
        )
        (root / part / f"{part}.yaml").write_text(yaml, encoding="utf-8")


def students_state(image: BoxImage) -> str:
    counts = Counter(box.label for box in image.boxes)
    if counts["hand-raising"] >= 3:
        return "hand-raising"
    if counts["discuss"] >= 3:
        return "discuss"
    return "read and write" if counts["read"] + counts["write"] > counts["look up"] else "listen"


def write_frames(rooms: dict[str, list[BoxImage]], root: Path) -> None:
    with (Path(__file__).parent / "labels" / "teacher-in-class.csv").open(encoding="utf-8") as file:
        teacher = {(row["room"], row["file_name"]): row["state"] for row in csv.DictReader(file)}
    for room, images in rooms.items():
        for image in images:
            for state in (students_state(image), teacher[room, image.path.name]):
                if state in FOLDERS:
                    copy(image.path, root / FOLDERS[state] / room / image.path.name)


def write_clips(videos: Path, root: Path) -> None:
    for label, patterns in CLIPS.items():
        for video in sorted(path for each in patterns for path in videos.glob(each) if path.suffix == ".mp4"):
            # The name before the number is the person, except among the speakers, who are all different.
            person = video.stem if label == "Standing" else video.stem.rstrip("0123456789").rstrip("-")
            media, cuts = probe(video), {}
            for frame in read_frames(video, media, PER_SECOND):
                if frame.time >= CUT_SECONDS * CUTS_A_FILE:
                    break
                cuts.setdefault(int(frame.time // CUT_SECONDS), []).append(frame.rgb)
            for number, pictures in cuts.items():
                if len(pictures) > PER_SECOND * 3:
                    write_clip(root / label / person / f"{video.stem}_{number:03}.mp4", pictures)


def write_clip(path: Path, pictures: list) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    height, width = (side // 4 * 2 for side in pictures[0].shape[:2])
    with av.open(path, "w") as film:
        stream = film.add_stream("libx264", PER_SECOND, {"preset": "ultrafast"}, width=width, height=height)
        for picture in pictures:
            film.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        film.mux(stream.encode())


if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:])
    labelled = {room: read_coco(data / "pupils" / f"{room}.json") for room in ("room-a", "room-c")}
    write_yolo(labelled, output / "yolo")
    write_frames(labelled, output / "frames")
    write_clips(data / "video", output / "clips")
