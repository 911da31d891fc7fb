"""What the child processes run. They alone import the runtimes, and they import little else."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from mmtba.lesson import BoardState, Frozen, Glimpse, Language, Media, Track, Transcript
from mmtba.lesson.body import TeacherPoint
from mmtba.lesson.store import Store
from mmtba.models.child import Progress
from mmtba.models.devices import give_way
from mmtba.models.settings import SpeechSettings, VisionSettings


class Watched(Frozen):
    track: Track
    glimpses: tuple[Glimpse, ...]


def recognise(
    path: Path,
    media: Media,
    language: Language | None,
    settings: SpeechSettings,
    batches: Store,
    terms: Mapping[Language, Sequence[str]],
    progress: Progress,
) -> Transcript:
    # Speech can fill any core. The picture is one chain of work, and ends last unless it goes first.
    give_way()
    from mmtba.speech.recognise import recognise

    return recognise(path, media, language, settings, batches, progress, terms)


def hear_speakers(path: Path, media: Media, transcript: Transcript, progress: Progress) -> Transcript:
    from mmtba.speech.speakers import with_speakers_in

    return with_speakers_in(path, media, transcript)


def watch(
    path: Path, media: Media, settings: VisionSettings, teacher: TeacherPoint | None, progress: Progress
) -> Watched:
    from mmtba.board.changes import ChangeWatcher, worth_reading
    from mmtba.vision.tracking import follow_teacher

    watcher = ChangeWatcher()
    track = follow_teacher(path, media, settings, progress, teacher, [watcher])
    return Watched(track=track, glimpses=worth_reading(watcher.glimpses, media.duration))


def read_boards(
    path: Path, media: Media, glimpses: Sequence[Glimpse], progress: Progress
) -> tuple[BoardState, ...]:
    from mmtba.board.reading import read_boards

    return read_boards(path, media, glimpses, progress)
