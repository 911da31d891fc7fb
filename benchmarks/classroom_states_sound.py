"""Synchronising by sound, and hearing a chorus, on real speech with a synthetic room and chorus."""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import signal

from mmtba.classroom.states.chorus import heard_together
from mmtba.classroom.states.cues import Cues
from mmtba.classroom.synchronising import match, onsets
from mmtba.media.container import probe
from mmtba.media.sound import SAMPLE_RATE, read_sound


def joined(data: Path, pattern: str) -> np.ndarray:
    return np.concatenate([read_sound(clip, probe(clip)) for clip in sorted(data.glob(pattern))])


def in_room(sound: np.ndarray, noise: np.ndarray, decibels: float, random: np.random.Generator) -> np.ndarray:
    """As a far microphone hears it: echoes as strong as the direct sound or more, and noise."""
    times = np.arange(SAMPLE_RATE) / SAMPLE_RATE
    echo = random.normal(size=SAMPLE_RATE) * np.exp(-6.9 * times / random.uniform(0.4, 0.9))
    echo *= random.uniform(1, 2) / np.linalg.norm(echo)
    echo[0] = 1
    heard = signal.oaconvolve(sound.astype(np.float32), echo.astype(np.float32))[: len(sound)]
    noise = np.resize(np.roll(noise, random.integers(len(noise))), len(heard))
    mixed = heard / heard.std() + noise / noise.std() * 10 ** (-decibels / 20)
    return (mixed / np.abs(mixed).max() * 20000).astype(np.int16)


def synchronising(voices: list[np.ndarray], chatter: np.ndarray, random: np.random.Generator) -> None:
    for seconds in (10, 60):
        for decibels in (10, 0):
            outcomes = Counter()
            for trial in range(20):
                sound, length = voices[trial % len(voices)], seconds * SAMPLE_RATE
                shift = int(random.uniform(-0.3, 0.3) * length)
                start = random.integers(max(0, -shift), len(sound) - length - max(0, shift))
                main, other = sound[start:][:length], sound[start + shift :][:length]
                found = match(onsets(main), onsets(in_room(other, chatter, decibels, random)))
                right = abs(found.offset - shift / SAMPLE_RATE) <= 0.1
                outcomes["refused" if not found.sure else "right" if right else "wrong"] += 1
            print(f"{seconds} s, speech {decibels} dB over chatter: {dict(outcomes)}")
    accepted = []
    for trial in range(300):
        sound, length = voices[trial % len(voices)], int(random.uniform(5, 50) * SAMPLE_RATE)
        start = random.integers(len(sound) - 2 * length)
        accepted.append(match(onsets(sound[start:][:length]), onsets(sound[start + length :][:length])).sure)
    print(f"Two different stretches of one recording: {sum(accepted)} of {len(accepted)} accepted")


def in_chorus(sound: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Twelve copies, each at a pitch of its own and slightly out of step."""
    grain, chorus = 1280, np.zeros(len(sound))
    for pitch, late in zip(random.uniform(1, 1.6, 12), random.integers(0, 1600, 12), strict=True):
        for start in range(0, len(sound) - grain, grain // 2):
            places = start - late + pitch * np.arange(grain)
            chorus[start : start + grain] += np.hanning(grain) * sound.take(places.astype(int), mode="clip")
    return chorus * sound.std() / chorus.std()


def hearing(voices: list[np.ndarray], chatter: np.ndarray, random: np.random.Generator) -> None:
    heard, trials = Counter(), 60
    for trial in range(trials):
        sound = voices[trial % len(voices)]
        start = random.integers(len(sound) - 11 * SAMPLE_RATE)
        cue, rest = np.split(sound[start:][: 11 * SAMPLE_RATE], [3 * SAMPLE_RATE])
        for name, then in {
            "a chorus": in_chorus(rest, random),
            "one voice": rest,
            "silence": 0 * rest,
        }.items():
            heard[name] += bool(
                heard_together(in_room(np.r_[cue, then], chatter, 20, random), Cues(reading=[(0, 3)])).reading
            )
    print(f"Of {trials} cues, a chorus is heard when what follows is: {dict(heard)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    data, random = parser.parse_args().data / "speech", np.random.default_rng(0)
    voices = [joined(data, "physics-lecture.webm"), joined(data, "zh/*.flac"), joined(data, "en/*.flac")]
    talk = joined(data, "speakers/trn*.flac").astype(np.float32)
    chatter = sum(np.roll(talk, random.integers(len(talk))) for _ in range(6))
    synchronising(voices, chatter, random)
    hearing(voices, chatter, random)


if __name__ == "__main__":
    main()
