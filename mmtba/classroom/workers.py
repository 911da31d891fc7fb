"""What the stage's child processes run. Each result is saved as it comes, so a killed run resumes."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from mmtba.classroom.plugin import Classifier, Plugin
from mmtba.classroom.sampling import Glance
from mmtba.classroom.scene import Match, Opinion, Scene, Together
from mmtba.classroom.states.cues import Cues
from mmtba.classroom.states.seconds import Span
from mmtba.lesson import Media
from mmtba.lesson.classroom import Camera
from mmtba.lesson.store import Store
from mmtba.models.child import Progress

if TYPE_CHECKING:
    from mmtba.classroom.boxes.found import Finder
    from mmtba.media.picture import Rgb
    from mmtba.vision.pose import PoseEstimator

LOOK, OPINION = "classroom-look", "classroom-opinion"


@dataclass(frozen=True)
class Footage:
    path: Path
    media: Media
    camera: Camera = "main"
    offset: float = 0
    contents: str = ""  # of a second recording; the store is the main one's already

    @property
    def key(self) -> object:
        return self.camera, self.offset, self.contents


@dataclass(frozen=True)
class Saved:
    """Where each look or opinion is kept."""

    store: Store
    made_by: str

    def key(self, footage: Footage, moment: Glance | Span) -> object:
        """Without the question's id, which shifts when a sentence is added."""
        return (
            self.made_by,
            footage.key,
            (moment.time, moment.early) if isinstance(moment, Glance) else moment,
        )


def look(
    glances: Sequence[tuple[Footage, Glance]],
    finders: Sequence[Plugin],
    pose: Path,
    saved: Saved,
    progress: Progress,
) -> list[Scene]:
    """The first of `finders` is the shipped one."""
    from mmtba.classroom.looking import scene_in
    from mmtba.media.picture import frame_at

    shipped, *others = (cast("Finder", finder.load()) for finder in finders)

    def take(footage: Footage, glance: Glance) -> Scene:
        frame = frame_at(footage.path, footage.media, glance.time - footage.offset, glance.early)
        time = max(0, round(frame.time + footage.offset, 2))
        scene = scene_in(frame, shipped, others, _estimator(pose))
        return scene.model_copy(update={"time": time, "camera": footage.camera})

    scenes = []
    for index, each in enumerate(glances, 1):
        scenes.append(saved.store.reuse(LOOK, saved.key(*each), Scene, partial(take, *each)))
        progress(index / len(glances))
    return scenes


def ask(
    model: Plugin, footage: Footage, spans: Sequence[Span], saved: Saved, progress: Progress
) -> list[Opinion]:
    """For a picture or a clip in the middle of each span."""
    from mmtba.classroom.datasets.clips import PICTURES
    from mmtba.media.picture import frame_at, read_frames

    classify = cast(Classifier, model.load())

    def opinion(start: float, end: float) -> Opinion:
        middle = (start + end) / 2 - footage.offset
        if model.kind == "frames":
            pictures = [frame_at(footage.path, footage.media, middle).rgb]
        else:
            pictures = clip_from(middle - PICTURES / 2)
        return Opinion(start=start, end=end, camera=footage.camera, scores=tuple(classify(pictures)))

    def clip_from(start: float) -> list["Rgb"]:
        """One decode serves every clip, since they come in order."""
        pictures = (frame.rgb for frame in reader if frame.time >= start)
        clip = [picture for _, picture in zip(range(PICTURES), pictures, strict=False)]
        return clip or [frame_at(footage.path, footage.media, max(start, 0)).rgb]

    opinions = []
    with closing(read_frames(footage.path, footage.media, 1, max(0, spans[0][0] - footage.offset))) as reader:
        for index, span in enumerate(spans, 1):
            opinions.append(
                saved.store.reuse(OPINION, saved.key(footage, span), Opinion, partial(opinion, *span))
            )
            progress(index / len(spans))
    return opinions


def synchronise(main: Footage, other: Footage, progress: Progress) -> Match:
    from mmtba.classroom.synchronising import match, onsets
    from mmtba.media.sound import read_sound

    return match(*(onsets(read_sound(each.path, each.media)) for each in (main, other)))


def listen(footage: Footage, cues: Cues, progress: Progress) -> Together:
    from mmtba.classroom.states.chorus import heard_together
    from mmtba.media.sound import read_sound

    return heard_together(read_sound(footage.path, footage.media), cues)


@lru_cache(maxsize=1)
def _estimator(folder: Path) -> "PoseEstimator":
    from mmtba.vision.pose import PoseEstimator

    return PoseEstimator(folder)
