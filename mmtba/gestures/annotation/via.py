"""VIA 3 projects: written with pre-labels, and read as annotators save them."""

import json
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, unquote

from pydantic import BaseModel, ConfigDict, Field

from mmtba.gestures.annotation.work import Clip, picture_name
from mmtba.gestures.ava.actions import LONGEST_NAME, gesture_label
from mmtba.gestures.ava.types import Box, Key
from mmtba.lesson import GESTURE_LABELS, InputError
from mmtba.lesson.files import validated, write_text
from mmtba.lesson.json_files import read_json
from mmtba.lesson.named_rows import folded

_RECTANGLE, _FOUR_CLICKS = 2, 8
_TEXT, _RADIO = 1, 3
_IMAGE, _FILE_PATH = 2, 3
_CHINESE = dict(zip(GESTURE_LABELS, ("指示", "节拍", "描述", "书写", "互动", "常态"), strict=True))
_SAVE_AGAIN = "Save it again with the Save button of VIA 3's image annotator"

SIX_CLASSES = tuple(f"{label} {chinese}" for label, chinese in _CHINESE.items())


@dataclass(frozen=True)
class Form:
    """What annotators are shown."""

    classes: tuple[str, ...]
    pre_label: bool
    prefix: str  # of the pictures' addresses


@dataclass(frozen=True)
class Region:
    pixels: Box | None  # None for a shape that is no box
    labels: frozenset[str]  # as class_name gives them


@dataclass(frozen=True)
class Saved:
    classes: tuple[str, ...]
    regions: dict[str, list[Region]]  # by the picture's name, also for those with none


def class_name(option: str) -> str:
    """One of the six in any of its spellings, or else the user's own name. Empty for a separator."""
    option = option[:LONGEST_NAME]
    text = re.sub(r"^\d+[.:、)]?\s*(?=\D)", "", folded(option))
    for label, chinese in _CHINESE.items():
        english = re.sub(rf"{chinese}性?(手势)?", "", text).strip(" /|()-")
        if gesture_label(english) == label or (chinese in text and not english):
            return label
    return " ".join(option.replace('"', "'").split()) if option.strip(" -—_") else ""


def write_project(path: Path, clips: Sequence[Clip], size: tuple[int, int], form: Form) -> None:
    option_of = {class_name(name): str(number) for number, name in enumerate(form.classes)}
    files, metadata = {}, {}
    keys = ((clip, second) for clip in clips for second in clip.key_seconds)
    for number, (clip, second) in enumerate(keys, 1):
        name, own = picture_name(Key(clip.id, second)), str(number)
        files[own] = {"fid": own, "fname": name, "type": _IMAGE, "loc": _FILE_PATH, "src": quote(name)}
        for guess in (guess for guess in clip.pre_labels if guess.second == second):
            left, top, right, bottom = (
                round(edge * side) for edge, side in zip(guess.box, size * 2, strict=True)
            )
            ticked = {"1": option_of[guess.label]} if form.pre_label and guess.label in option_of else {}
            xy = [_RECTANGLE, left, top, right - left, bottom - top]
            metadata[f"{own}_teacher"] = {"vid": own, "flg": 0, "z": [], "xy": xy, "av": ticked}
    project = {
        "project": {
            "pid": "__VIA_PROJECT_ID__",
            "rev": "__VIA_PROJECT_REV_ID__",
            "rev_timestamp": "__VIA_PROJECT_REV_TIMESTAMP__",
            "pname": path.stem,
            "creator": "mmtba",
            "created": round(time.time() * 1000),
            "data_format_version": "3.1.1",
            "vid_list": list(files),
        },
        "config": {
            "file": {"loc_prefix": {"1": "", "2": "", str(_FILE_PATH): form.prefix, "4": ""}},
            "ui": {
                "file_content_align": "center",
                "file_metadata_editor_visible": True,
                "spatial_metadata_editor_visible": True,
                "spatial_region_label_attribute_id": "1",
                "gtimeline_visible_row_count": "4",
            },
        },
        "attribute": {
            "1": {
                "aname": "gesture",
                "anchor_id": "FILE1_Z0_XY1",
                "type": _RADIO,
                "desc": "",
                "options": {str(number): name for number, name in enumerate(form.classes)},
                "default_option_id": "",
            }
        },
        "file": files,
        "view": {own: {"fid_list": [own]} for own in files},
        "metadata": metadata,
    }
    write_text(path, json.dumps(project))


class _Part(BaseModel):
    """VIA writes an id now as a number and now as text."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class _Attribute(_Part):
    anchor_id: str = ""
    type: int
    options: dict[str, str] = {}


class _File(_Part):
    fname: str = ""
    src: str | None = ""


class _View(_Part):
    fid_list: Annotated[list[str], Field(min_length=1)]


class _Metadata(_Part):
    vid: str
    z: list[float | None] = []
    xy: list[float | None] = []  # a click outside the picture is saved as null
    av: dict[str, str | None] = {}


class _Project(_Part):
    attribute: dict[str, _Attribute]
    file: dict[str, _File]
    view: dict[str, _View]
    metadata: dict[str, _Metadata]


def read_project(path: Path) -> Saved:
    data = read_json(path)
    if isinstance(data, dict) and any(key == "_via_img_metadata" or _is_via2(v) for key, v in data.items()):
        raise InputError(path, "VIA 2 wrote this, in a format other than VIA 3's", "Annotate in VIA 3")
    if not isinstance(data, dict) or not {"attribute", "file", "view", "metadata"} <= set(data):
        raise InputError(path, "this is not a VIA 3 project", _SAVE_AGAIN)
    project = validated(_Project, data, path, _SAVE_AGAIN)
    options = {
        own: {number: class_name(name) for number, name in attribute.options.items()}
        for own, attribute in project.attribute.items()
        if attribute.type != _TEXT and attribute.anchor_id.endswith("XY1")
    }
    names = {
        own: re.split(r"[/\\]", file.fname or unquote(file.src or ""))[-1]
        for own, view in project.view.items()
        if (file := project.file.get(view.fid_list[0]))
    }
    regions: dict[str, list[Region]] = {name: [] for name in names.values()}
    for own, entry in project.metadata.items():
        if entry.z:
            problem = "it annotates a video's timeline, not key frames"
            raise InputError(path, problem, "Use the projects from `prepare`, in VIA's image annotator", own)
        if entry.xy and entry.vid in names:  # VIA can leave a removed picture's regions behind
            ticked = ((aid, n.strip()) for aid, value in entry.av.items() for n in (value or "").split(","))
            labels = frozenset(filter(None, (options.get(aid, {}).get(number) for aid, number in ticked)))
            regions[names[entry.vid]].append(Region(_box(entry.xy), labels))
    classes = dict.fromkeys(name for each in options.values() for name in each.values() if name)
    return Saved(tuple(classes), regions)


def _is_via2(value: object) -> bool:
    return isinstance(value, dict) and {"filename", "regions"} <= set(value)


def _box(xy: list[float | None]) -> Box | None:
    numbers = [number for number in xy[1:] if number is not None]
    if xy[0] == _RECTANGLE and len(numbers) == 4:  # dragged up or left, a side is negative
        left, top, width, height = numbers
        xs, ys = [left, left + width], [top, top + height]
    elif xy[0] == _FOUR_CLICKS and len(numbers) == 8:
        xs, ys = numbers[::2], numbers[1::2]
    else:
        return None
    return min(xs), min(ys), max(xs), max(ys)
