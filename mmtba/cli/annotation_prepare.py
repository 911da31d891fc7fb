"""`prepare`, video by video. Following the teacher is another stage's work, so the two meet here."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from filelock import FileLock, Timeout

from mmtba.cli.common import warn
from mmtba.cli.progress import progress_bars
from mmtba.gestures.annotation import preparing
from mmtba.gestures.annotation.sources import Source, write_teachers
from mmtba.gestures.annotation.work import Prepared, Work
from mmtba.gestures.ava.check import some
from mmtba.inputs import fingerprint
from mmtba.lesson import InputError, Media
from mmtba.lesson.errors import one_line
from mmtba.lesson.files import require_file
from mmtba.lesson.store import Store
from mmtba.media.container import probe
from mmtba.models import weights
from mmtba.models.settings import VisionSettings
from mmtba.vision.naming import checked_point, read_point

Show = Callable[[str, float], None]


def prepare_videos(
    sources: Sequence[Source], work: Work, options: preparing.Options, settings: VisionSettings
) -> bool:
    """Whether every video could be prepared."""
    work.records.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work.records / ".lock", timeout=0), progress_bars() as show:
            failed = _prepare_all(sources, work, options, settings, show)
    except Timeout:
        raise InputError(work.folder, "another `prepare` is at work in it", "Wait for that one") from None
    videos, teachers = work.prepared(), Counter(source.teacher for source in sources)
    offered = {clip for video in videos for project in video.projects for clip in project.clips}
    offered -= {clip for clip, keep in preparing.read_choices(work).items() if not keep}
    dropped = [clip for video in videos for clip in video.clips if clip.id not in offered]
    print(f"Videos: {len(videos):,}. Clips kept: {len(offered):,}. Dropped: {len(dropped):,}.")
    for rule, count in Counter(r for clip in dropped for r in {f.rule for f in clip.faults}).most_common():
        print(f"  {rule}: {count:,}")
    print(f"{work.clips_sheet} says why. To keep a clip, write yes under keep and run this again.")
    print(f"Teachers: {len(teachers):,} ({some(teachers)}). Check them in {work.teachers_sheet}.")
    print(f"Open the projects in {work.projects} with VIA 3's image annotator.")
    for video in videos:
        for warning in video.warnings:
            warn(f"{video.video}: {warning}")
    for why in failed.values():
        print(f"mmtba: {why}", file=sys.stderr)
    return not failed


def _prepare_all(
    sources: Sequence[Source], work: Work, options: preparing.Options, settings: VisionSettings, show: Show
) -> dict[str, str]:
    choices, known = preparing.read_choices(work), {video.video: video for video in work.prepared()}
    write_teachers(work, sources)
    for model in (weights.detector(settings), weights.pose(settings)):
        model.fetch(partial(show, f"Fetching {model.source}"))
    failed: dict[str, str] = {}
    try:
        for done, source in enumerate(sources):

            def progress(begun: float, part: float, done: int = done) -> None:
                show("Preparing", (done + begun + min(part, 1) / 2) / len(sources))

            try:
                require_file(source.path)
                if (media := probe(source.path)).picture_stream is None:
                    raise InputError(source.path, "it has no picture", "Give a video")
                video = _screened(source, media, work, known, options, settings, partial(progress, 0))
                known[source.name] = video
                preparing.finish(source.path, media, video, work, choices, options, partial(progress, 0.5))
            except Exception as error:  # whatever a bad video trips, it costs only that video
                why = one_line(error)
                failed[source.name] = why if why.startswith(str(source.path)) else f"{source.path}: {why}"
        show("Preparing", 1)
    finally:
        preparing.write_clips_sheet(work, work.prepared(), failed)
    return failed


def _screened(
    source: Source,
    media: Media,
    work: Work,
    known: dict[str, Prepared],
    options: preparing.Options,
    settings: VisionSettings,
    progress: Callable[[float], None],
) -> Prepared:
    stamp, earlier = fingerprint(source.path, Store(work.records / ".digests")), known.get(source.name)
    if earlier and earlier.digest != stamp and earlier.projects:
        raise InputError(source.path, "it has changed since its clips were cut", "Give it a new name")
    if earlier and earlier.digest == stamp:
        if earlier.point == (read_point(source.point, media) if source.point else None):
            return earlier
        if there := [p.name for p in earlier.projects if work.project(p.name).exists()]:
            remedy = f"To have it pre-labelled anew, move {some(there)} out of {work.projects}"
            raise InputError(source.path, "its teacher's point has changed", remedy)
    if twin := next((v for v in known.values() if v.digest == stamp and v is not earlier), None):
        raise InputError(source.path, f"it is a copy of {twin.video}, which is prepared", "Remove one")
    from mmtba.vision.tracking import follow_teacher

    point = checked_point(source.point or None, source.path, media, settings)
    track = follow_teacher(source.path, media, settings, progress, point)
    name = earlier.id if earlier else preparing.new_id(source, {v.id.casefold() for v in known.values()})
    video = preparing.screened(source, media, name, stamp, point, track, options.short_side)
    if earlier and earlier.digest == stamp:
        video = video.model_copy(update={"size": earlier.size})  # that of the key frames already cut
    work.save(video)
    return video
