"""`mmtba models` and `mmtba doctor`."""

import platform
import re
import shlex
import subprocess
from functools import partial
from importlib import metadata
from typing import TYPE_CHECKING

import typer

from mmtba.cli.common import Config
from mmtba.cli.evaluate import Asr
from mmtba.cli.progress import progress_bars

if TYPE_CHECKING:
    from mmtba.models.settings import Settings
    from mmtba.models.weights import Weights


def models(config: Config = None, asr: Asr = None) -> None:
    """Fetch every model now, so that later runs need no network."""
    from mmtba.lesson import StageError
    from mmtba.models import weights
    from mmtba.models.settings import load_settings

    problems = []
    with progress_bars() as on_progress:
        for model in _needed_by(load_settings(config, asr)):
            try:
                model.fetch(partial(on_progress, f"Fetching {model.source}"))
            except StageError as error:
                problems.append(str(error))
    if problems:
        raise StageError("; ".join(problems))
    print(f"The models are ready in {weights.models_folder()}")


def doctor(config: Config = None, asr: Asr = None) -> None:
    """Say what is installed or missing, and which device will be used."""
    from mmtba import __version__

    print(
        f"mmtba {__version__} on Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    )
    # The other checks import some of the libraries.
    missing = _check_libraries() or _check_device_and_models(config, asr)
    print("\n  ".join(["Missing:", *missing]) if missing else "Nothing is missing.")
    if missing:
        raise typer.Exit(1)


def _needed_by(settings: "Settings") -> list["Weights"]:
    from mmtba.lecture.coding.adapter import load_adapter
    from mmtba.lecture.judge import choose_judge, to_fetch
    from mmtba.models import character_model, embeddings, image_encoder, voice_encoder, weights
    from mmtba.report.handback import fonts

    return [
        *weights.configured(settings),
        *([character_model.WEIGHTS] if settings.speech.proofread else []),
        embeddings.WEIGHTS,
        load_adapter(settings.talk.adapter).weights,
        voice_encoder.WEIGHTS,
        image_encoder.WEIGHTS,
        *to_fetch(choose_judge(settings.judge)),
        *([] if fonts.has_chinese() else [fonts.FETCHED]),
    ]


def _check_libraries() -> list[str]:
    required = [
        re.split(r"[^\w.-]", line)[0] for line in metadata.requires("mmtba") or () if "extra ==" not in line
    ]
    print("Libraries:")
    for name in required:
        print(f"  {name} {_version(name) or 'MISSING'}")
    print(f"  whisperx {_version('whisperx') or 'not installed (optional)'}")
    return [f"{name}: run `python3 install.py`" for name in required if not _version(name)]


def _check_device_and_models(config: str | None, asr: str | None) -> list[str]:
    from mmtba.models import devices, weights
    from mmtba.models.settings import load_settings

    settings, gpus, missing = load_settings(config, asr), devices.gpu_count(), []
    speech = settings.speech
    print(f"Hardware: {devices.core_count()} cores, {gpus or 'no'} NVIDIA GPU")
    print(f"Profile: {settings.profile}; speech on {speech.device} in {speech.precision}")
    if gpus and not devices.load_cublas():
        missing.append("cuBLAS 12, without which the GPU is not used: run `python3 install.py --cuda`")
    elif speech.device == "cuda" and not gpus:
        missing.append("a GPU for this profile, so speech will run slowly on the CPU: use --config cpu")
    missing += _check_stages(settings, whisper_has_gpu=devices.hardware_profile() == "gpu")
    if speech.engine == "whisperx" and not _version("whisperx"):
        missing.append("whisperx: run `python3 install.py --whisperx`")

    # Without the same options, `mmtba models` would fetch other models than those checked here.
    options = (["--config", config] if config else []) + (["--asr", asr] if asr else [])
    quoted = subprocess.list2cmdline if platform.system() == "Windows" else shlex.join
    fetch = quoted(["mmtba", "models", *options])
    print(f"Models, in {weights.models_folder()}:")
    for model in _needed_by(settings):
        print(f"  {model.role}: {model.source} {'ready' if model.folder.is_dir() else 'NOT FETCHED'}")
        if not model.folder.is_dir():
            missing.append(f"{model.source}: run `{fetch}`, or let the first run fetch it")
    return missing


def _check_stages(settings: "Settings", whisper_has_gpu: bool) -> list[str]:
    from mmtba.models.judge_choice import Local, choose_judge

    on_torch: dict[str, str] = {
        "voices": settings.speech.device,
        "people, pose, board, pupils, SlowFast": settings.vision.device,
        "talk moves, plan steps": settings.talk.device,
    }
    torch_has_gpu, is_local = False, isinstance(choose_judge(settings.judge), Local)
    wanted = [*on_torch.values(), *[settings.judge.device] * is_local]
    if {"cuda", "auto"} & set(wanted):
        import torch

        torch_has_gpu = torch.cuda.is_available()

    def show(stages: str, device: str, usable: bool, otherwise: str = "cpu") -> None:
        print(f"  {stages}: {device if usable or device != 'cuda' else f'{otherwise}, for want of CUDA'}")

    show("speech recognition", settings.speech.device, whisper_has_gpu)
    for stages, device in on_torch.items():
        show(stages, device, torch_has_gpu)
    if is_local:
        found = "cuda" if torch_has_gpu else "cpu"
        show(
            "judge",
            found if settings.judge.device == "auto" else settings.judge.device,
            torch_has_gpu,
            "fails",
        )
    lacking = "cuda" in wanted and whisper_has_gpu and not torch_has_gpu
    return ["a torch that can use this GPU: see docs/gpu.md"] * lacking


def _version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None
