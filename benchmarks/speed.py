"""The whole report against stock WhisperX's transcript alone, and against the papers' recipe.

All are timed in one run, on a 720p lesson joined from real footage and real speech.
"""

import argparse
import tempfile
import time
from itertools import islice
from pathlib import Path

from lessons import SPEECH, make_lesson
from measuring import measured, mmtba_cost

from mmtba.models import weights
from mmtba.models.devices import core_count
from mmtba.models.settings import load_settings

SLICE_SECONDS = 6
STOCK_WHISPERX = """
import sys, mmtba, whisperx, faster_whisper
model = whisperx.load_model(sys.argv[1], "cpu", compute_type="float32", threads=int(sys.argv[2]))
model.transcribe(faster_whisper.decode_audio(sys.argv[3]), batch_size=8)
"""


def stock_whisperx(lesson: Path, python: str) -> float:
    speech = load_settings("cpu", "whisperx").speech.model_copy(update={"precision": "float32"})
    model = weights.whisper(speech).fetch()
    return measured("-c", STOCK_WHISPERX, model, core_count(), lesson, python=python).seconds


def stock_vision(lesson: Path) -> float:
    """Seconds for one of video: DETR at its own size and a whole-frame SlowFast clip, both in float32."""
    import torch
    from slowfast import untrained, walk

    from mmtba.gestures.slowfast.predict import detections, true_boxes
    from mmtba.gestures.slowfast.stock import stock_scores
    from mmtba.media.container import probe
    from mmtba.media.picture import read_frames
    from mmtba.models.convert import torch_detector
    from mmtba.vision.people import resized

    torch.set_num_threads(core_count())
    published = weights.download(load_settings("cpu").vision.detector, print, "model.safetensors")
    detector, model, device = torch_detector(published), untrained("4x16"), torch.device("cpu")

    def run(seconds: int) -> float:
        split, start = walk(lesson, seconds, (0.15, 0.45)), time.perf_counter()
        with torch.inference_mode():
            for frame in islice(read_frames(lesson, probe(lesson), 1), seconds):
                detector(torch.from_numpy(resized(frame.rgb, (1333, 750))[None]))
        detections(lambda jobs: stock_scores(model, jobs, device), model.actions, split, true_boxes(split), 0)
        return (time.perf_counter() - start) / seconds

    run(1)  # warms up
    return run(SLICE_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seconds", type=int, default=400)
    parser.add_argument("--language", nargs="+", choices=SPEECH, default=list(SPEECH))
    parser.add_argument("--config", default="cpu")
    parser.add_argument("--whisperx", metavar="PYTHON", help="of an environment with that extra")
    parser.add_argument("--loops", type=Path, help="a folder that keeps the encoded footage between runs")
    given = parser.parse_args()
    mmtba_cost("models", "--config", given.config)
    vision = None
    with tempfile.TemporaryDirectory() as scratch:
        for language in given.language:
            lesson = Path(scratch, f"{language}-lesson.mp4")
            make_lesson(given.data, given.loops or Path(scratch), lesson, language, given.seconds)
            command = "evaluate", lesson, "--config", given.config, "-o", Path(scratch, language)
            first, again = mmtba_cost(*command).seconds, mmtba_cost(*command).seconds
            line = f"{language}: {first:.1f} s, {given.seconds / first:.1f}x real time; again {again:.1f} s"
            if given.whisperx:
                stock = stock_whisperx(lesson, given.whisperx)
                vision = vision or stock_vision(lesson)
                recipe = stock + vision * given.seconds
                line += f"; stock WhisperX {stock:.1f} s, so {first / stock:.2f} of its time"
                line += f"; the papers' recipe {recipe:.0f} s, or {recipe / first:.0f} times as long"
            print(line, flush=True)


if __name__ == "__main__":
    main()
