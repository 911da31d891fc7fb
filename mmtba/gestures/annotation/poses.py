"""A video as the teacher's poses alone, which is all that the pose model reads."""

from pathlib import Path
from typing import Literal

from mmtba.lesson import JOINTS, Frozen, InputError, Track
from mmtba.lesson.files import validated, write_text
from mmtba.lesson.json_files import read_json

_REMEDY = "Write it again with `mmtba gestures share`, or upgrade mmtba"


class _Poses(Frozen):
    format_version: Literal[1] = 1
    joints: tuple[str, ...] = JOINTS
    track: Track


def write_poses(path: Path, track: Track) -> None:
    poses = _Poses(track=track.model_copy(update={"warnings": ()}))
    write_text(path, poses.model_dump_json(exclude={"track": {"headcounts"}}))


def read_poses(path: Path) -> Track:
    stored = validated(_Poses, read_json(path), path, _REMEDY)
    poses = [pose for run in stored.track.runs for pose in run]
    if stored.joints != JOINTS or any(len(pose.joints) != len(JOINTS) for pose in poses):
        raise InputError(path, "its joints are not the ones that this version reads", _REMEDY)
    if not all(0 <= pose.time <= 24 * 3600 for pose in poses):
        raise InputError(path, "a pose's time is out of range", _REMEDY)
    return stored.track
