"""The folder that `prepare` fills and `import` reads."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mmtba.gestures.ava.types import FPS, Key
from mmtba.lesson import Frozen, GestureLabel, Xyxy
from mmtba.lesson.body import TeacherPoint
from mmtba.lesson.files import validated, write_text
from mmtba.lesson.json_files import read_json

CLIP_SECONDS = 10
SHORTEST_SECONDS = 3
Rule = Literal[
    "repeated gesture", "back turned", "leaves podium", "no action", "blocked", "no teacher", "short"
]


class Fault(Frozen):
    rule: Rule
    why: str


class PreLabel(Frozen):
    second: int  # of the clip
    box: Xyxy
    label: GestureLabel


class Clip(Frozen):
    id: str
    start: int  # in its video
    frames: int
    faults: tuple[Fault, ...]
    pre_labels: tuple[PreLabel, ...]

    @property
    def key_seconds(self) -> range:
        """Those with a second of motion on either side, as SlowFast needs."""
        return range(1, self.frames // FPS)


class Project(Frozen):
    name: str
    clips: tuple[str, ...]


class Prepared(Frozen):
    """One video."""

    format_version: Literal[1] = 1
    id: str
    video: str  # its path within the folder of videos
    digest: str
    point: TeacherPoint | None
    size: tuple[int, int]  # of its clips and key frames
    clips: tuple[Clip, ...]
    warnings: tuple[str, ...] = ()
    projects: tuple[Project, ...] = ()


@dataclass(frozen=True)
class Work:
    folder: Path

    @property
    def frames(self) -> Path:
        return self.folder / "frames"

    @property
    def projects(self) -> Path:
        return self.folder / "projects"

    @property
    def records(self) -> Path:
        return self.folder / "prepared"

    @property
    def clips_sheet(self) -> Path:
        return self.folder / "clips.csv"

    @property
    def teachers_sheet(self) -> Path:
        return self.folder / "teachers.csv"

    @property
    def disagreements_sheet(self) -> Path:
        return self.folder / "disagreements.csv"

    def clip(self, name: str) -> Path:
        return self.folder / "clips" / f"{name}.mp4"

    def project(self, name: str) -> Path:
        return self.projects / f"{name}.json"

    def prepared(self) -> list[Prepared]:
        remedy = "Delete it and run `prepare` again, or upgrade mmtba if that wrote it"
        paths = sorted(self.records.glob("[!.]*.json"))
        return [validated(Prepared, read_json(path), path, remedy) for path in paths]

    def save(self, prepared: Prepared) -> None:
        write_text(self.records / f"{prepared.id}.json", prepared.model_dump_json())


def picture_name(key: Key) -> str:
    """As MM-TBA's tools name key frames, so that their projects and ours are read alike."""
    return f"{key.video}_{key.second * FPS + 1:06d}.jpg"


def picture_key(name: str) -> Key | None:
    found = re.fullmatch(r"(.+)_([0-9]{5,6})\.(?:jpe?g|png)", name, re.IGNORECASE)
    return Key(found[1], int(found[2]) // FPS) if found and int(found[2]) % FPS == 1 else None
