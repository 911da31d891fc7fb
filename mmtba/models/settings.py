"""Which models run, and how: a shipped profile with the user's changes laid over it."""

import os
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field, JsonValue, model_validator

from mmtba.lesson import Frozen, InputError
from mmtba.lesson.files import DATA, read_yaml, validated
from mmtba.models.devices import hardware_profile
from mmtba.models.judge_settings import JudgeSettings
from mmtba.models.placement import Device

Engine = Literal["openvino", "faster-whisper", "whisperx"]
ENGINES = get_args(Engine)
PROFILES = ("cpu", "gpu")
_REMEDY = "Compare it with configs/cpu.yaml"
_MODEL_KEYS = ("model", "english_aligner", "mandarin_aligner", "detector", "pose", "adapter", "base")


class SpeechSettings(Frozen):
    engine: Engine
    model: str = Field(min_length=1)
    device: Literal["cpu", "cuda"]
    precision: Literal["int8", "int8_float16", "float16", "float32"]
    batch_size: int = Field(ge=1, le=64)
    beam_size: int = Field(ge=1, le=10)
    prime: bool
    proofread: bool
    english_aligner: str = Field(min_length=1)
    mandarin_aligner: str = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _with_fitting_engine(cls, given: Any) -> Any:
        if not isinstance(given, dict) or given.get("engine") not in ("auto", "openvino"):
            return given
        plain = [given.get(key) for key in ("device", "precision", "beam_size")] == ["cpu", "int8", 1]
        if given["engine"] == "openvino" and not plain:
            raise ValueError("openvino needs device cpu, precision int8 and beam_size 1, as in --config cpu")
        converted = os.path.exists(f"{given.get('model')}/model.bin")  # noqa: PTH110 (never raises)
        return given | {"engine": "openvino" if plain and not converted else "faster-whisper"}


class VisionSettings(Frozen):
    detector: str = Field(min_length=1)
    pose: str = Field(min_length=1)
    detector_size: int = Field(ge=256, le=1333)
    frames_per_second: int = Field(ge=4, le=30)
    recheck_seconds: float = Field(ge=1, le=60)
    read_board: bool
    device: Device = "cpu"


class TalkSettings(Frozen):
    adapter: Path | None
    device: Device = "cpu"


class Settings(Frozen):
    format_version: Literal[1]
    profile: Literal["cpu", "gpu"]
    speech: SpeechSettings
    vision: VisionSettings
    talk: TalkSettings
    judge: JudgeSettings

    def shown(self) -> dict[str, JsonValue]:
        """Flat, for the report."""
        return {
            f"{section}.{key}": shown_name(value) if key in _MODEL_KEYS else value
            for section, values in self.model_dump(include={"speech", "vision"}).items()
            for key, value in values.items()
            if self.speech.engine == "whisperx" or not key.endswith("_aligner")
        }


def shown_name(model: str) -> str:
    """A folder's path may name its owner, and reports are handed on."""
    return Path(model).name if Path(model).is_absolute() else model


def load_settings(config: Path | str | None = None, asr: str | None = None) -> Settings:
    """`config` is a profile's name or a file; with neither, the hardware picks the profile."""
    changes: dict[str, Any] = {}
    if config is not None:
        changes = {"profile": str(config)} if str(config) in PROFILES else _read(Path(config))
    profile = changes["profile"] = str(changes.get("profile") or hardware_profile()).lower()
    if profile not in PROFILES:
        raise InputError(str(config), f"there is no profile {profile!r}", "Use cpu or gpu", "profile")
    merged: dict[str, Any] = {}
    for layer in (_read(DATA / "configs" / "cpu.yaml"), _read(DATA / "configs" / f"{profile}.yaml"), changes):
        for key, value in layer.items():
            both_sections = isinstance(value, dict) and isinstance(merged.get(key), dict)
            merged[key] = merged[key] | value if both_sections else value
    if asr is not None and isinstance(merged["speech"], dict):
        if asr not in ENGINES:
            raise InputError("--asr", f"{asr!r} is not known", f"Use {' or '.join(ENGINES)}")
        merged["speech"] |= {"engine": asr}
    return validated(Settings, merged, str(config or f"the {profile} profile"), _REMEDY)


def _read(path: Path) -> dict[str, Any]:
    data = read_yaml(path)
    if not isinstance(data, dict):
        raise InputError(path, "expected settings as `name: value` lines", _REMEDY)
    sections = {key: value for key, value in data.items() if value is not None}
    for section in sections.values():
        for key in _MODEL_KEYS if isinstance(section, dict) else ():
            if isinstance(name := section.get(key), str) and name:
                # A folder is relative to the file that names it, not to where the command runs.
                folder = path.parent / os.path.expanduser(name)  # noqa: PTH111 (never raises)
                if os.path.exists(folder) or name.startswith((".", "~")):  # noqa: PTH110
                    section[key] = str(folder.resolve())
    return sections
