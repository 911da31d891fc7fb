"""The file that `mmtba classroom detect` writes, matched to a set's pictures."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, ConfigDict, NonNegativeFloat, RootModel

from mmtba.classroom.datasets.names import class_name
from mmtba.classroom.datasets.types import Box, Example, Findings
from mmtba.lesson import InputError
from mmtba.lesson.files import shown_file_name, validated
from mmtba.lesson.json_files import read_json
from mmtba.lesson.store import file_digest

_REMEDY = 'Give a list of {"file_name", "label", "bbox": [x, y, w, h], "score"}, as `classroom detect` writes'


class _Prediction(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    file_name: str
    label: str
    bbox: tuple[float, float, NonNegativeFloat, NonNegativeFloat]
    score: float


class _Predictions(RootModel[list[_Prediction]]):
    pass


def read_predictions(path: Path, images: Sequence[Example], findings: Findings) -> list[list[Box]]:
    """The boxes of each of `images`. A file_name is the end of a picture's path."""
    data = read_json(path)
    rows = validated(_Predictions, [data] if isinstance(data, dict) else data, path, _REMEDY).root
    if rows and not 0 <= min(row.score for row in rows) <= max(row.score for row in rows) <= 1:
        raise InputError(path, "its scores are not between 0 and 1", "Give them as fractions")
    by_file: dict[str, list[Box]] = defaultdict(list)
    labels = {label: class_name("box", label) for label in {row.label for row in rows}}
    for row in rows:
        left, top, width, height = row.bbox
        by_file[row.file_name].append(
            Box(labels[row.label], (left, top, left + width, top + height), row.score)
        )
    by_name = defaultdict(list)
    for index, image in enumerate(images):
        by_name[shown_file_name(image.path.name)].append(index)
    found: list[list[Box]] = [[] for _ in images]
    strangers = 0
    for name, boxes in by_file.items():
        parts = PurePosixPath(name.replace("\\", "/")).parts or ("",)
        meant = [
            index for index in by_name[parts[-1]] if images[index].path.parts[-len(parts) : -1] == parts[:-1]
        ]
        if len(meant) > 1 and len({file_digest(images[index].path) for index in meant}) > 1:
            problem = f"{name!r} may be {images[meant[0]].path} or {images[meant[1]].path}"
            raise InputError(path, problem, "Score one part at a time, or put folders in file_name")
        for index in meant:
            found[index] += boxes
        strangers += not meant
    if rows and strangers == len(by_file):
        problem = (
            f"none of its pictures, such as {rows[0].file_name!r}, is among the {len(images):,} to score"
        )
        raise InputError(path, problem, "Run `detect` on this set's pictures, or choose another --split")
    if strangers:
        findings.notes.append(f"The predictions for {strangers:,} other pictures were left out.")
    if empty := sum(not boxes for boxes in found):
        findings.notes.append(f"{empty:,} pictures have no prediction, so their labels count as missed.")
    return found
