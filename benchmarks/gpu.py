"""Times every model stage on CUDA against the CPU's runtime, then with little memory, then a whole report.

    python benchmarks/gpu.py [--lesson VIDEO]
    python benchmarks/gpu.py --device cpu --items 4 --lesson SHORT    # the same code without a GPU

Stages are timed after one run that loads them. It ends with status 1 if the CPU had to take over from one.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain, cycle, islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
import yaml
from rapidfuzz.distance import Levenshtein

from mmtba.gestures.ava.types import Action
from mmtba.gestures.slowfast.lesson import probabilities
from mmtba.gestures.slowfast.model import Model, Preprocessing
from mmtba.gestures.slowfast.network import Architecture, SlowFast
from mmtba.lesson.store import Store
from mmtba.media.container import probe
from mmtba.media.picture import read_frames
from mmtba.media.sound import SAMPLE_RATE, read_sound
from mmtba.models import character_model, embeddings, ocr, placement, weights
from mmtba.models.devices import core_count, hardware_profile
from mmtba.models.image_encoder import PATCH, ImageEncoder
from mmtba.models.settings import Settings, load_settings
from mmtba.speech.formats import read_transcript
from mmtba.speech.recognise import recognise
from mmtba.speech.voices.encoding import voice_vectors
from mmtba.vision.people import PersonDetector, overlap, resized
from mmtba.vision.pose import PoseEstimator

EXAMPLES = Path(__file__).parent.parent / "examples"
CALLERS = 16  # threads, so that batches fill, as they do with the tiles of a class
MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Stage:
    name: str
    run: Callable[[], Any]  # wherever it is placed
    agreement: Callable[[Any, Any], str]


def in_threads(function: Callable[..., Any], *items: Any) -> list[Any]:
    """On the CPU one call takes every core."""
    with ThreadPoolExecutor(1 if placement.current().device == "cpu" else CALLERS) as pool:
        return list(pool.map(function, *items))


def same_boxes(ours: list[np.ndarray], theirs: list[np.ndarray]) -> str:
    best = [overlap(box, b).max(initial=0) for a, b in zip(ours, theirs, strict=True) for box in a]
    return f"{sum(map(len, theirs))} boxes for {len(best)}, mean overlap {np.mean(best or 0):.3f}"


def same_joints(ours: list[Any], theirs: list[Any]) -> str:
    pairs = [(a, b) for a, b in zip(ours, theirs, strict=True) if a and b]
    apart = [np.linalg.norm(a.landmarks[:33, :2] - b.landmarks[:33, :2], axis=1) / a.torso for a, b in pairs]
    return f"{len(pairs)} poses of {sum(map(bool, ours))}, joints {np.mean(apart or 0):.1%} of a torso apart"


def same_text(ours: str, theirs: str) -> str:
    return f"{Levenshtein.distance(ours, theirs)} of {len(ours)} characters differ"


def same_vectors(ours: np.ndarray, theirs: np.ndarray) -> str:
    cosines = (ours * theirs).sum(-1) / np.linalg.norm(ours, axis=-1) / np.linalg.norm(theirs, axis=-1)
    return f"mean cosine {cosines.mean():.4f}"


def same_scores(ours: dict[int, Any], theirs: dict[int, Any]) -> str:
    return f"scores at most {max(np.abs(np.subtract(ours[at], theirs[at])).max() for at in ours):.4f} apart"


def picture_stages(lesson: Path, settings: Settings, count: int) -> Iterator[Stage]:
    media, vision = probe(lesson), settings.vision
    every = max(1, int(media.duration) // count)
    with closing(read_frames(lesson, media, 1)) as read:
        frames = list(islice(read, every - 1, count * every, every))
    pictures = [frame.rgb for frame in frames]

    detect = PersonDetector(weights.detector(vision).fetch(), vision.detector_size, core_count())
    yield Stage("people (DETR)", lambda: [seen.people for seen in in_threads(detect, pictures)], same_boxes)

    estimate = PoseEstimator(weights.pose(vision).fetch(), core_count())
    people = [(frame, box) for frame in frames for box in detect(frame.rgb).people[:1]]
    yield Stage("pose", lambda: in_threads(lambda each: estimate.find(*each), people), same_joints)

    def read_board(rgb: np.ndarray) -> str:
        return " ".join(line.text for line in ocr.recognise(rgb, ocr.detect(rgb)))

    yield Stage("board (PP-OCR)", lambda: " ".join(in_threads(read_board, pictures)), same_text)

    encoder, squares = ImageEncoder(core_count()), [resized(rgb, (10 * PATCH,) * 2) for rgb in pictures]
    yield Stage("pupils (DINOv2)", lambda: np.array(list(encoder.patches_of(squares, 10))), same_vectors)

    torch.manual_seed(0)
    network = SlowFast(Architecture("4x16"), 3).eval()
    model = Model(network, (Action(1, "a"), Action(2, "b")), Preprocessing(margin=32))
    boxes = dict.fromkeys(range(len(frames)), (0.4, 0.2, 0.6, 0.9))
    yield Stage("SlowFast, untrained", lambda: probabilities(lesson, boxes, model), same_scores)


def speech_stages(lesson: Path, on_cpu: Settings, on_device: Settings, count: int) -> Iterator[Stage]:
    media = probe(lesson)

    def transcribe() -> str:
        speech = (on_cpu if placement.current().device == "cpu" else on_device).speech
        weights.whisper(speech).fetch()
        with tempfile.TemporaryDirectory() as scratch:
            heard = recognise(lesson, media, None, speech, Store(Path(scratch)), lambda done: None)
        return " ".join(line.text for line in heard.utterances)

    yield Stage("speech (Whisper)", transcribe, same_text)

    sound, length = read_sound(lesson, media), round(1.6 * SAMPLE_RATE)
    clips = [sound[at : at + length] for at in np.linspace(0, len(sound) - length, 8 * count).astype(int)]
    yield Stage("voices", lambda: voice_vectors(clips), same_vectors)

    mandarin = [line.text for line in read_transcript(EXAMPLES / "zh" / "transcript.srt").utterances]
    english = (EXAMPLES / "en" / "plan.md").read_text(encoding="utf-8").splitlines()
    texts = list(islice(cycle(chain(*zip(mandarin, filter(None, english), strict=False))), 8 * count))
    yield Stage("text (MiniLM)", lambda: embeddings.embed(texts), same_vectors)

    bert = character_model.CharacterModel(character_model.WEIGHTS.fetch(), threads=core_count())
    lines = mandarin[: 2 * count]
    yield Stage("characters (BERT)", lambda: np.vstack(list(bert.expectations(lines))), same_vectors)


def timed(device: placement.Device, stage: Stage) -> tuple[float, Any, list[placement.Use]]:
    start = time.perf_counter()
    result, placed = placement.run_placed(device, stage.run)
    return time.perf_counter() - start, result, list(placed.uses.values())


@contextmanager
def watching_memory(on_gpu: bool) -> Iterator[list[int]]:
    """The bytes in use on the whole card, first at rest. torch's own count would miss CTranslate2's."""
    samples, done = [_memory_in_use() if on_gpu else 0], threading.Event()

    def watch() -> None:
        while on_gpu and not done.wait(0.005):
            samples.append(_memory_in_use())

    (watcher := threading.Thread(target=watch)).start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


def _memory_in_use() -> int:
    free, total = torch.cuda.mem_get_info()
    return total - free


@contextmanager
def short_of_memory(on_gpu: bool, spare: int, by_torch: bool) -> Iterator[None]:
    if not on_gpu:
        with patch.object(placement.Use, "fitting", _fitting_two):
            yield
    elif by_torch:
        total = torch.cuda.mem_get_info()[1]
        torch.cuda.set_per_process_memory_fraction(min(1.0, (torch.cuda.memory_reserved() + spare) / total))
        yield
        torch.cuda.set_per_process_memory_fraction(1.0)
    else:  # CTranslate2 has no cap, so the rest of the card is filled
        ballast = torch.empty(max(0, torch.cuda.mem_get_info()[0] - spare), dtype=torch.uint8, device="cuda")
        yield
        del ballast
        placement.release_memory()


def _fitting_two(use: placement.Use, run: Callable[[int], Any], wanted: int, real=placement.Use.fitting):
    def cramped(size: int) -> Any:
        if size > 2:
            raise torch.OutOfMemoryError("simulated")
        return run(size)

    return real(use, cramped, wanted)


def told(uses: list[placement.Use]) -> str:
    return "; ".join(
        f"{use.network} fell back to the CPU ({use.trouble} {use.detail})"
        if use.trouble
        else f"{use.network} {'cut to' if use.shrunk else 'up to'} {use.batch}"
        for use in uses
    )


def compare(stage: Stage, device: placement.Device) -> bool:
    """Whether it ran there when it had the memory."""
    on_gpu = device == "cuda"
    for each in ("cpu", device):
        timed(each, stage)
    cpu_seconds, expected, _ = timed("cpu", stage)
    with watching_memory(on_gpu) as memory:
        seconds, found, uses = timed(device, stage)
    needed = max(memory) - memory[0]
    peak = f", peak {max(memory) // MEGABYTE} MB ({needed // MEGABYTE} over rest)" if on_gpu else ""
    print(
        f"{stage.name}: CPU {cpu_seconds:.2f} s, {device} {seconds:.2f} s, {cpu_seconds / seconds:.2f}x{peak}"
    )
    print(f"  batches: {told(uses)}. {stage.agreement(expected, found)}")
    try:
        with short_of_memory(on_gpu, max(needed // 2, 64 * MEGABYTE), "Whisper" not in stage.name):
            seconds, found, cramped = timed(device, stage)
        outcome = f"{seconds:.2f} s; {told(cramped)}. {stage.agreement(expected, found)}"
    except RuntimeError as error:  # a report would now recognise speech on the CPU
        outcome = str(error)
    print(f"  {'half the memory' if on_gpu else 'simulated room for two'}: {outcome}", flush=True)
    return not any(use.trouble for use in uses)


def whole_report(lesson: Path, label: str, config: Path | str, output: Path) -> None:
    mmtba = [sys.executable, "-m", "mmtba"]
    subprocess.run([*mmtba, "models", "--config", config], check=True, capture_output=True)
    start = time.perf_counter()
    subprocess.run([*mmtba, "evaluate", lesson, "--config", config, "-o", output], capture_output=True)
    seconds = time.perf_counter() - start
    report = json.loads((output / "report.json").read_bytes())
    scores = [dimension["score"] for dimension in report["dimensions"]]
    print(f"report, {label}: {seconds:.1f} s, scores {scores}, failures {report['failures']}", flush=True)
    for method in report["provenance"]["methods"]:
        if method["stage"] == "GPU":
            print(f"  {method['model']}: {method['note']}")


def written(path: Path, **settings: object) -> Path:
    path.write_text(yaml.safe_dump(settings), encoding="utf-8")
    return path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--lesson", type=Path, default=EXAMPLES / "en" / "lesson.mp4")
    parser.add_argument(
        "--items", type=int, default=64, help="pictures; eight times as many texts and voices"
    )
    options = parser.parse_args()
    lesson, on_gpu = options.lesson, options.device == "cuda"
    if on_gpu and not (torch.cuda.is_available() and hardware_profile() == "gpu"):
        parser.error("there is no usable GPU: see `mmtba doctor --config gpu`, or pass --device cpu")
    device: placement.Device = "cuda" if on_gpu else "torch-cpu"
    card = torch.cuda.get_device_name() if on_gpu else "No GPU"
    print(f"{card}, {core_count()} cores, torch {torch.__version__}")

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        config = written(
            scratch / "device.yaml",
            profile="gpu" if on_gpu else "cpu",
            speech={"engine": "faster-whisper"},
            vision={"device": device},
            talk={"device": device},
            judge={"model": "none"},
        )
        settings = load_settings(config)
        same_whisper = written(scratch / "cpu.yaml", profile="cpu", speech={"model": settings.speech.model})
        stages = (
            *speech_stages(lesson, load_settings(same_whisper), settings, options.items),
            *picture_stages(lesson, settings, options.items),
        )
        ran = [compare(stage, device) for stage in stages]
        reports = {"the cpu profile": "cpu", device: config} | ({"with the judge": "gpu"} if on_gpu else {})
        for number, (label, each) in enumerate(reports.items()):
            whole_report(lesson, label, each, scratch / str(number))
    return 0 if all(ran) else 1


if __name__ == "__main__":
    sys.exit(main())
