"""Word and character error rates of speech recognition, with the language left to be detected."""

import argparse
import random
import re
import tempfile
import time
import wave
from pathlib import Path

import jiwer
import numpy as np

from mmtba.lesson import Transcript
from mmtba.lesson.store import Store
from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE, read_sound
from mmtba.models import weights
from mmtba.models.settings import SpeechSettings, load_settings
from mmtba.speech.recognise import recognise

SETS = {"speech/en": "en", "speech/zh": "zh", "video/with-speech": "en"}
FILLERS = {"uh", "um"}  # Whisper leaves them out by design


def tokens(text: str, language: str) -> str:
    """Without case or punctuation. Numbers are not respelled, so 30 for "thirty" counts as an error."""
    if language == "zh":
        return " ".join(re.findall(r"\w", text.lower()))
    return " ".join(word for word in re.findall(r"[\w']+", text.lower()) if word not in FILLERS)


def hear(path: Path, settings: SpeechSettings, terms: dict | None = None) -> Transcript:
    with tempfile.TemporaryDirectory() as scratch:
        return recognise(path, probe(path), None, settings, Store(Path(scratch)), lambda done: None, terms)


def join(clips: list[Path], target: Path) -> Path:
    """One recording with a pause after each clip, so that windows are full as they are in a lesson."""
    pause = np.zeros(SAMPLE_RATE // 2, np.int16)
    with wave.open(str(target), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for clip in clips:
            file.writeframes(np.r_[read_sound(clip, probe(clip)), pause].tobytes())
    return target


def report(name: str, language: str, references: list[str], heard: list[Transcript]) -> None:
    truth = [tokens(text, language) for text in references]
    guess = [tokens(" ".join(u.text for u in transcript.utterances), language) for transcript in heard]
    counts = jiwer.process_words(truth, guess)
    size = counts.hits + counts.substitutions + counts.deletions
    rates = f"CER {counts.wer:.1%} of {size} characters"
    if language == "en":
        rates = f"WER {counts.wer:.1%} of {size} words, CER {jiwer.cer(truth, guess):.1%}"
    detected = sum(transcript.language == language for transcript in heard)
    rates += f", {counts.deletions / size:.1%} left out"
    print(f"{name}: {rates}; language right in {detected} of {len(heard)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--config", default="cpu")
    parser.add_argument("--asr")
    parser.add_argument("--model", help="in place of the profile's")
    parser.add_argument("--no-proofread", action="store_true")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--orders", type=int, default=8, help="how many shuffles of the clips to join")
    parser.add_argument("--joined-only", action="store_true")
    arguments = parser.parse_args()
    settings = load_settings(arguments.config, arguments.asr).speech
    proofread = settings.proofread and not arguments.no_proofread
    settings = settings.model_copy(
        update={"model": arguments.model or settings.model, "proofread": proofread}
    )
    weights.whisper(settings).fetch()
    for name in arguments.sets:
        folder, language = arguments.data / name, SETS[name]
        rows = [line.split("\t") for line in (folder / "text.tsv").read_text(encoding="utf-8").splitlines()]
        said = {folder / clip: text for clip, text in rows}
        orders = [random.Random(seed).sample(list(said), len(said)) for seed in range(arguments.orders)]
        with tempfile.TemporaryDirectory() as scratch:
            recordings = [join(order, Path(scratch, f"{seed}.wav")) for seed, order in enumerate(orders)]
            start = time.process_time()
            joined = [hear(recording, settings) for recording in recordings]
            cost = (time.process_time() - start) / sum(probe(each).duration for each in recordings)
        print(f"{name}: {cost:.3f} CPU s for a second of sound, with loading")
        report(f"{name}, joined", language, [" ".join(map(said.get, order)) for order in orders], joined)
        if not arguments.joined_only:
            heard = [hear(clip, settings) for clip in said]
            report(f"{name}, clip by clip", language, list(said.values()), heard)


if __name__ == "__main__":
    main()
