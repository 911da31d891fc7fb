"""How long a batch will take: by the lessons timed in its output folder, or else by one machine's speed."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, quantiles
from typing import Literal, NamedTuple

from mmtba.batch.checking import Checked
from mmtba.lesson import Frozen
from mmtba.lesson.batch import PRIVATE
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest
from mmtba.models.settings import load_settings

# Speech deals its windows to at most four threads. With fewer cores it would deal them otherwise than a
# single `evaluate` does, and might hear a word differently.
CORES_FOR_A_RECORDING = 4
# Seconds of one core, on the machine of docs/figures.md.
START, _START_MODELS, _LESSON, _MINUTE_OF_TALK, _PHOTO = 5, 8, 0.3, 0.05, 3
_SOUND, _PICTURE, _CLASS = 0.15, 0.13, 0.09  # for a second of recording
_OTHER_MACHINES = 0.7, 3  # without AVX-512, Whisper's encoder takes three times as long
_OTHER_DAYS = 0.8, 1.25
_FEWEST_TIMED, _MOST_KEPT = 3, 50  # of one kind
_FILE = f"{PRIVATE}/timings.json"


@dataclass(frozen=True)
class Estimate:
    low: float = 0  # seconds
    high: float = 0
    timed: int = 0  # of the lessons, those whose like was timed here
    left_out: tuple[str, ...] = ()  # of the others' time


class Setup(NamedTuple):
    """What the lessons run on."""

    machine: str
    workers: int
    cores: int
    gpus: bool | None  # None where that is not known

    def seconds(self, lesson: Checked, with_class: bool = False) -> float:
        """On one worker. Speech and vision spread over its cores, and the text stages take one."""
        share = self.cores / self.workers
        return _text(lesson) / min(share, 1) + _perceiving(lesson, with_class) / min(
            share, CORES_FOR_A_RECORDING
        )


def _text(lesson: Checked) -> float:
    return _LESSON + (0 if lesson.saved else lesson.minutes * _MINUTE_OF_TALK + lesson.photos * _PHOTO)


def _perceiving(lesson: Checked, with_class: bool = False) -> float:
    """Whether a class is in view shows only once the picture is watched."""
    return 0 if lesson.saved else lesson.sound * _SOUND + lesson.picture * (_PICTURE + _CLASS * with_class)


def core_seconds(lesson: Checked) -> float:
    return _text(lesson) + _perceiving(lesson)


class _Paces(Frozen):
    format_version: Literal[1] = 1
    by_kind: dict[str, list[float]] = {}  # noqa: RUF012  (the time taken, as a multiple of the time expected)


class Timings:
    """A timing holds for the same machine and models, and for lessons of about the same length."""

    def __init__(self, output: Path, options: Job, setup: Callable[[], Setup]) -> None:
        """`setup` is asked each time, as a cluster's workers come and go."""
        self._path, self._options, self._setup = output / _FILE, options, setup
        self._settings = load_settings(options.config, options.asr)
        models = options.judge, options.gesture_model, options.classroom_model, self._settings
        self._key = digest(ascii((setup().machine, models)))
        self._warm: set[tuple[object, bool]] = set()
        try:
            known = _Paces.model_validate_json(self._path.read_bytes()).by_kind
        except (OSError, ValueError):  # it is only a help
            known = {}
        self._paces = defaultdict(list, known)

    def note(self, lesson: Checked, seconds: float, hand: object) -> None:
        """Not a worker's first, which loads the models."""
        if (warm := (hand, _perceiving(lesson) > 0)) in self._warm and (setup := self._setup()).workers:
            paces = self._paces[self._kind(lesson)]
            paces[:] = [*paces, round(seconds / setup.seconds(lesson), 3)][-_MOST_KEPT:]
        self._warm.add(warm)

    def save(self) -> None:
        if self._paces:
            write_text(self._path, _Paces(by_kind=self._paces).model_dump_json())

    def estimate(self, lessons: Sequence[Checked]) -> Estimate:
        setup = self._setup()
        setup = setup._replace(workers=min(setup.workers, len(lessons)))
        if not (lessons and setup.workers):
            return Estimate()
        ranges = {kind: _range(paces) for kind, paces in self._paces.items() if len(paces) >= _FEWEST_TIMED}
        lows, highs, untimed = [], [], []
        for lesson in lessons:
            if (timed := ranges.get(self._kind(lesson))) is None:
                untimed.append(lesson)
            least, most = timed or _OTHER_MACHINES
            lows.append(least * setup.seconds(lesson))
            highs.append(most * setup.seconds(lesson, with_class=not timed))
        start: float = START + _START_MODELS * any(map(_perceiving, lessons))
        start *= max(setup.workers / setup.cores, 1)
        low, high = (
            max(sum(each) / setup.workers, max(each)) + start * times
            for each, times in zip((lows, highs), _OTHER_MACHINES, strict=True)
        )
        return Estimate(low, high, len(lessons) - len(untimed), tuple(self._left_out(untimed)))

    def _kind(self, lesson: Checked) -> str:
        size = round(math.log(core_seconds(lesson), 3))
        return f"{self._key} {lesson.saved:d}{lesson.sound > 0:d}{lesson.picture > 0:d} {size}"

    def _left_out(self, untimed: Sequence[Checked]) -> Iterator[str]:
        options, gpus = self._options, self._setup().gpus
        heard = any(each.sound and not each.saved for each in untimed)
        seen = any(each.picture and not each.saved for each in untimed)
        if untimed and self._settings.judge.named(options.judge):
            yield "the judge, which may take longer than all the rest"
        if seen and (options.gesture_model or options.classroom_model):
            yield "your own gesture or classroom model"
        if heard and gpus is not False:
            yield "what the GPUs save" if gpus else "what any GPUs save"
        elif heard and self._settings.speech != load_settings("cpu", None).speech:
            yield "your own speech settings"


def _range(paces: Sequence[float]) -> tuple[float, float]:
    """The middle half, and the mean, which is what a long run comes to."""
    lower, _, upper = quantiles(paces, method="inclusive")
    return min(lower, fmean(paces)) * _OTHER_DAYS[0], max(upper, fmean(paces)) * _OTHER_DAYS[1]
