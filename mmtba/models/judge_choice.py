"""Which judge the user named: a server, a model or an adapter. Checked before any slow work starts."""

import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson import InputError
from mmtba.lesson.files import read_text
from mmtba.models.child import Progress
from mmtba.models.judge_settings import JudgeSettings
from mmtba.models.server_address import checked_address
from mmtba.models.settings import shown_name
from mmtba.models.weights import Weights, download

KEY_VARIABLE = "MMTBA_JUDGE_API_KEY"
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_REMEDY = "Give a Hugging Face name (owner/model), a folder, a server as http://HOST:PORT/v1, or none"


@dataclass(frozen=True)
class Server:
    url: str
    name: str | None  # of the model, if the user gave one
    settings: JudgeSettings


@dataclass(frozen=True)
class Local:
    source: str  # a hub name, or an absolute path
    adapter: Path | None
    settings: JudgeSettings

    @property
    def name(self) -> str:
        return shown_name(self.source) + (f" + {self.adapter.name}" if self.adapter else "")


Judge = Server | Local


def choose_judge(settings: JudgeSettings, option: str | None = None) -> Judge | None:
    given, where = settings.named(option), "judge.model" if option is None else "--judge"
    if given is None:
        return None
    if "://" in given:
        return Server(*checked_address(given, where, KEY_VARIABLE, _REMEDY), settings)
    folder = Path(os.path.expanduser(given))  # noqa: PTH111 (never raises)
    if os.path.isfile(folder / ADAPTER_CONFIG):  # noqa: PTH113
        if not (folder / ADAPTER_WEIGHTS).is_file():
            raise InputError(folder, f"it has no {ADAPTER_WEIGHTS}", "Copy the adapter's whole folder")
        base = model_source(settings.base or _base_of(folder), f"{folder}, its base model (judge.base)")
        return Local(base, folder.resolve(), settings)
    return Local(model_source(given, where), None, settings)


def model_source(given: str, where: str) -> str:
    folder = Path(os.path.expanduser(given))  # noqa: PTH111
    if os.path.isfile(folder / "config.json"):  # noqa: PTH113
        return str(folder.resolve())
    if given and os.path.isdir(folder):  # noqa: PTH112
        raise InputError(folder, "this folder holds no model, and no finished adapter", _REMEDY)
    if not _HUB_NAME.fullmatch(given):
        raise InputError(where, f"{given!r} is not a model's name or folder", _REMEDY)
    return given


def weights_of(source: str) -> Weights:
    return Weights("judge", source, _build)


def to_fetch(judge: Judge | None) -> list[Weights]:
    return (
        [weights_of(judge.source)]
        if isinstance(judge, Local) and not Path(judge.source).is_absolute()
        else []
    )


def model_folder(source: str, progress: Progress = lambda done: None) -> Path:
    """A user's own folder is read where it is."""
    return Path(source) if Path(source).is_absolute() else weights_of(source).fetch(progress)


def _build(source: str, target: Path, progress: Progress) -> None:
    for file in download(source, progress, "model*.safetensors", "*.jinja", "tokenizer.model").iterdir():
        if file.is_file():
            try:
                (target / file.name).hardlink_to(file.resolve())  # these are gigabytes
            except OSError:
                shutil.copyfile(file, target / file.name)
    if not any(target.glob("*.safetensors")):
        raise FileNotFoundError("it has no weights in the safetensors format")


def _base_of(adapter: Path) -> str:
    try:
        return str(json.loads(read_text(adapter / ADAPTER_CONFIG))["base_model_name_or_path"])
    except (json.JSONDecodeError, KeyError, TypeError) as error:
        raise InputError(adapter / ADAPTER_CONFIG, "it names no base model", "Set judge.base") from error
