"""Times `mmtba evaluate`, as a whole process, on a 720p lesson joined from real footage and real speech."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import av
import numpy as np

from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE, read_sound

FPS = 30
SPEECH = {"en": "speech/physics-lecture.webm", "zh": "speech/zh/*.flac"}
STOCK_WHISPERX = """
import sys, mmtba, whisperx, faster_whisper
model = whisperx.load_model(sys.argv[1], "cpu", compute_type="float32", threads=int(sys.argv[2]))
model.transcribe(faster_whisper.decode_audio(sys.argv[3]), batch_size=8)
"""


def footage(data: Path) -> Iterator[av.VideoFrame]:
    """Ten-second clips of four teachers in turn: more cuts, and so more searches, than a lesson has."""
    for clip in cycle(sorted(data.glob("video/teachers/[cl]*-[1-4].mp4"))):
        with av.open(clip) as container:
            yield from container.decode(video=0)


def make_lesson(
    data: Path, language: str, seconds: int, target: Path, frames: Iterator[av.VideoFrame] | None = None
) -> None:
    speech = np.concatenate([read_sound(clip, probe(clip)) for clip in sorted(data.glob(SPEECH[language]))])
    sound = np.resize(speech, (seconds, 1, SAMPLE_RATE))
    with av.open(target, "w") as output:
        picture = output.add_stream("libx264", FPS, {"preset": "veryfast", "b": "2M"}, width=1280, height=720)
        voice = output.add_stream("aac", 48000)
        for index, source in enumerate(islice(frames or footage(data), seconds * FPS)):
            frame = av.VideoFrame.from_ndarray(source.to_ndarray(), "yuv420p")
            frame.pts = index
            output.mux(picture.encode(frame))
            if index % FPS == 0:
                samples = av.AudioFrame.from_ndarray(sound[index // FPS], "s16", "mono")
                samples.sample_rate, samples.pts = SAMPLE_RATE, index // FPS * SAMPLE_RATE
                output.mux(voice.encode(samples))
        output.mux([*picture.encode(), *voice.encode()])


def timed(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *map(str, command)], check=True, capture_output=True)
    return time.perf_counter() - start


def stock_whisperx(lesson: Path, python: str) -> float:
    from mmtba.models import weights
    from mmtba.models.devices import core_count
    from mmtba.models.settings import load_settings

    speech = load_settings("cpu", "whisperx").speech.model_copy(update={"precision": "float32"})
    model = weights.whisper(speech).fetch()
    start = time.perf_counter()
    command = [python, "-c", STOCK_WHISPERX, str(model), str(core_count()), str(lesson)]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--seconds", type=int, default=400)
    parser.add_argument("--language", nargs="+", choices=SPEECH, default=list(SPEECH))
    parser.add_argument("--config", default="cpu")
    parser.add_argument("--whisperx", metavar="PYTHON", help="also time stock WhisperX in this environment")
    arguments = parser.parse_args()
    timed("-m", "mmtba", "models", "--config", arguments.config)
    for language in arguments.language:
        with tempfile.TemporaryDirectory() as scratch:
            lesson = Path(scratch, "lesson.mp4")
            make_lesson(arguments.data, language, arguments.seconds, lesson)
            command = (
                "-m",
                "mmtba",
                "evaluate",
                lesson,
                "--config",
                arguments.config,
                "-o",
                Path(scratch, "out"),
            )
            first, again = timed(*command), timed(*command)
            line = (
                f"{language}: {first:.0f} s, {arguments.seconds / first:.1f}x real time; again {again:.1f} s"
            )
            if arguments.whisperx:
                stock = stock_whisperx(lesson, arguments.whisperx)
                line += f"; stock WhisperX {stock:.0f} s, so {first / stock:.2f} of its time"
            print(line, flush=True)


if __name__ == "__main__":
    main()
