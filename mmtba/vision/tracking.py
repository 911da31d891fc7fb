"""Follows the teacher through a recording.

The detector costs thirty poses, so it only finds the teacher and checks now and then. In between, each
pose says where to look for the next.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from mmtba.lesson import Media, Track
from mmtba.lesson.body import Boards, TeacherPoint
from mmtba.media.picture import Frame, Observer, frame_at, read_frames
from mmtba.models import weights
from mmtba.models.child import Progress
from mmtba.models.settings import VisionSettings
from mmtba.vision import clothes
from mmtba.vision.boards import find_boards
from mmtba.vision.camera import Camera, Viewpoint, changes
from mmtba.vision.cast import Cast
from mmtba.vision.choice import Named, choose, named_at
from mmtba.vision.headcount import Headcounts
from mmtba.vision.marks import Marks
from mmtba.vision.people import Boxes, PersonDetector
from mmtba.vision.pose import Body, PoseEstimator
from mmtba.vision.runs import Run, hidden_spans, teachers_runs
from mmtba.vision.teacher import sightings

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 6.0  # seconds between searches, doubling while they find nobody
_HOLD_SECONDS = 0.9  # someone walking past hides the teacher for about this long
_DOUBT_SECONDS = 60  # after this, frequent searches cost more than they find
_AWAITED_SECONDS = 3
_STILL_SHARE = 0.002
_PROGRESS_SECONDS = 2
_STEADY_SECONDS = 3  # a run this long earns a prompt search when it ends
_SAME_BODY = 0.7  # likeness to the last moments; less means something has come between


def follow_teacher(
    path: Path,
    media: Media,
    settings: VisionSettings,
    progress: Progress,
    teacher: TeacherPoint | None = None,
    observers: Sequence[Observer] = (),
) -> Track:
    cv2.setNumThreads(1)  # its pictures are small, and speech needs the other cores
    detect, estimate = _networks(
        weights.detector(settings).folder, settings.detector_size, weights.pose(settings).folder
    )
    named = named_at(frame_at(path, media, teacher.time), teacher, detect) if teacher else None
    tracker = Tracker(detect, estimate, settings.recheck_seconds, named)
    told = -math.inf
    for frame in read_frames(path, media, settings.frames_per_second):
        body = tracker.see(frame)
        for observer in observers:
            observer.see(frame, body.xyxy if body else None)
        if frame.time >= told + _PROGRESS_SECONDS:  # each note wakes the parent process
            progress((told := frame.time) / max(media.duration, 1))
    return tracker.track()


@lru_cache(maxsize=1)
def _networks(detector: Path, size: int, pose: Path) -> tuple[PersonDetector, PoseEstimator]:
    """Compiling them costs more than following a 10 s clip, and a dataset has thousands."""
    # Each pose is cut out by the last, so they make no batch.
    return PersonDetector(detector, size), PoseEstimator(pose, batched=False)


@dataclass(frozen=True)
class _Followed:
    body: Body
    look: clothes.Look  # averaged over the last few poses


class Tracker:
    def __init__(
        self,
        detect: PersonDetector,
        estimate: PoseEstimator,
        recheck_seconds: float,
        named: Named | None = None,
    ) -> None:
        self._detect, self._estimate, self._recheck_seconds = detect, estimate, recheck_seconds
        self._camera, self._marks, self._cast = Camera(), Marks(), Cast(named.look if named else None)
        self._named, self._headcounts = named, Headcounts()
        self._runs: list[Run] = []
        self._boards: list[Boards] = []
        self._known_boards: tuple[Viewpoint, Boxes] | None = None
        self._followed: _Followed | None = None
        self._missed: list[tuple[Frame, Viewpoint]] = []  # without the teacher, since the last cut or search
        self._detected_at, self._wait = -math.inf, _FIRST_WAIT
        self._nobody_in: cv2.typing.MatLike | None = None
        self._time, self._aspect = -1.0, 1.0  # before the first frame, so that a point at 0 is met

    def see(self, frame: Frame) -> Body | None:
        previous, self._time, self._aspect = self._time, frame.time, frame.rgb.shape[1] / frame.rgb.shape[0]
        last = self._followed
        if self._camera.see(frame.rgb, np.array(last.body.xyxy) if last else None):
            self._followed, self._wait = None, _FIRST_WAIT
            self._missed.clear()
            self._headcounts.cut(frame.time)
            if self._runs:
                self._runs[-1].lost = False
        elif last:
            self._step(frame, last)
        at_named = self._named is not None and previous < self._named.time <= frame.time
        if at_named or frame.time >= self._detected_at + self._patience():
            self._search(frame, at_named)
        body = (
            self._followed.body if self._followed and self._followed.body.frame_time == frame.time else None
        )
        if body:
            self._marks.see(frame, body, self._camera.viewpoint)
        if body and self._sure():
            self._missed.clear()
        else:
            self._missed.append((Frame(frame.time, frame.rgb), self._camera.viewpoint))
        return body

    def track(self) -> Track:
        if self._missed and not self._followed and self._time >= self._detected_at + _FIRST_WAIT:
            self._search(self._missed.pop()[0], False)  # for a teacher who came back just before the end
        runs, warnings = teachers_runs(self._runs, self._cast, self._time)
        return Track(
            runs=tuple(run.finished(self._marks.judged) for run in runs),
            aspect=round(self._aspect, 4),
            boards=tuple(self._boards),
            headcounts=tuple(self._headcounts.taken),
            hidden=tuple(hidden_spans(runs)),
            warnings=warnings,
        )

    def _patience(self) -> float:
        return self._recheck_seconds if self._sure() else min(self._recheck_seconds, self._wait)

    def _sure(self) -> bool:
        """That the one being followed is the teacher. If not, searches come sooner and frames are kept."""
        if not self._followed:
            return False
        run = self._runs[-1]
        in_doubt = run.person is not self._cast.teacher or run.framed
        return not run.strayed and not (in_doubt and run.seconds < _DOUBT_SECONDS)

    def _step(self, frame: Frame, last: _Followed) -> None:
        run = self._runs[-1]
        if found := self._next(frame, last):
            self._followed = _Followed(found.body, 0.8 * last.look + 0.2 * found.look)
            run.add(found.body.as_pose(self._camera.viewpoint), found.look)
            if run.seconds >= _STEADY_SECONDS and self._sure():
                self._wait = _FIRST_WAIT
        elif frame.time > last.body.frame_time + _HOLD_SECONDS:
            self._followed, run.lost = None, True

    def _next(self, frame: Frame, last: _Followed) -> _Followed | None:
        if body := self._estimate(frame, last.body.next_crop):
            look = clothes.look(frame.rgb, body.chest)
            if clothes.likeness(look, last.look) > _SAME_BODY:
                return _Followed(body, look)
        return None

    def _search(self, frame: Frame, at_named: bool) -> None:
        seconds = min(frame.time - self._detected_at, self._recheck_seconds) if self._boards else 1.0
        self._detected_at, self._wait = frame.time, min(2 * self._wait, _LONGEST_WAIT)
        thumbnail, empty = self._camera.thumbnail, self._nobody_in
        assert thumbnail is not None
        if at_named or empty is None or changes(thumbnail, empty).mean() > _STILL_SHARE:
            self._find_teacher(frame, seconds, at_named)
            self._nobody_in = None if self._followed else thumbnail
        self._missed.clear()

    def _find_teacher(self, frame: Frame, seconds: float, at_named: bool) -> None:
        seen = self._detect(frame.rgb)
        present = sightings(frame.rgb, seen.people, self._note_boards(frame, find_boards(frame.rgb, seen)))
        self._headcounts.note(frame, present, self._camera)
        followed = self._followed if self._followed and self._followed.body.frame_time == frame.time else None
        run = self._runs[-1] if self._runs else None
        awaited = False
        if run and run.person is self._cast.teacher and not run.framed and (run.lost or self._followed):
            awaited = frame.time < run.poses[-1].time + _AWAITED_SECONDS
        body = followed.body if followed else None
        choice = choose(present, self._cast, seconds, run, body, self._named, at_named, awaited)
        if choice and choice.continues and run:
            run.sightings.append(choice.sighting)
            run.strayed = False
            return
        if run and self._followed:
            run.drop_strayed_end()
            run.lost = True
        self._followed = None
        if choice and (body := self._estimate.find(frame, choice.sighting.box)):
            self._followed = _Followed(body, clothes.look(frame.rgb, body.chest))
            choice.person.learn(self._followed.look)
            self._runs.append(Run(choice.person, [choice.sighting]))
            self._follow_back(self._runs[-1], self._followed)

    def _follow_back(self, run: Run, found: _Followed) -> None:
        """Recovers the seconds between the teacher's return and the search that noticed it."""
        steps = [(found, self._camera.viewpoint)]
        for frame, viewpoint in reversed(self._missed):
            earlier = self._next(frame, found)
            if not earlier or not run.person.wears(earlier.look):
                break
            steps.append((earlier, viewpoint))
            found = _Followed(earlier.body, 0.8 * found.look + 0.2 * earlier.look)
        for step, viewpoint in reversed(steps):
            run.add(step.body.as_pose(viewpoint), step.look)

    def _note_boards(self, frame: Frame, boards: Boxes) -> Boxes:
        """A screen that shows a film is easily missed, so boards stay known while the camera keeps still."""
        viewpoint = self._camera.viewpoint
        if not len(boards) and self._known_boards and viewpoint.same_as(self._known_boards[0], 0.03):
            boards = self._known_boards[1]
        else:
            self._known_boards = viewpoint, boards
        boxes = (boards / (frame.rgb.shape[1::-1] * 2)).round(3).tolist()
        self._boards.append(Boards(time=self._missed[0][0].time if self._missed else frame.time, boxes=boxes))
        return boards
