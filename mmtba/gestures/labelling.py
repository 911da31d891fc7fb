"""From a track to gestures, by whichever model: the shipped one, a user's pose model, or SlowFast."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np

from mmtba.gestures.ava.actions import gesture_label
from mmtba.gestures.features import Second, seconds_seen
from mmtba.gestures.model import DEFAULT_FILE, read_pose_model
from mmtba.gestures.motion import Values
from mmtba.gestures.slowfast import is_slowfast
from mmtba.gestures.smoothing import smoothed
from mmtba.lesson import GESTURE_LABELS, Frozen, Gap, Gesture, Text, Track, Transcript, Xyxy
from mmtba.lesson.body import GestureModelUsed
from mmtba.lesson.files import require_file, shown_file_name
from mmtba.lesson.store import file_digest
from mmtba.models.child import Progress, run_in_child

_WAITS_SECONDS = 0.7


class GestureModel(Frozen):
    """A model file that has been checked."""

    path: Path
    digest: str
    kind: Literal["pose", "slowfast"]
    classes: tuple[str, ...]
    ids: tuple[int, ...]  # in AVA files
    unlearnt: tuple[str, ...] = ()  # classes that it can never find: no example in training, and no rule

    @property
    def used(self) -> GestureModelUsed | None:
        """For the report; None for the shipped model."""
        if self.path == DEFAULT_FILE:
            return None
        learnt = [name for name in self.classes if name not in self.unlearnt]
        known = set(map(gesture_label, learnt))
        return GestureModelUsed(
            name=shown_file_name(self.path.name),
            kind=self.kind,
            labels=tuple(label for label in GESTURE_LABELS if label in known),
            own_classes=tuple(name for name in learnt if gesture_label(name) is None),
        )

    @property
    def gradable(self) -> bool:
        """The rubric counts gesturing against not gesturing, and cannot know which a user's own class is."""
        used = self.used
        return used is None or (not used.own_classes and "neutral" in used.labels)


class Labelled(Frozen):
    gestures: tuple[Gesture, ...]
    probabilities: tuple[tuple[float, ...], ...]  # for each of the gestures, by the model's classes
    warnings: tuple[Text, ...] = ()
    gaps: tuple[Gap, ...] = ()


def open_model(path: Path | None = None) -> GestureModel:
    """Raises InputError for a file that is no model."""
    path = path or DEFAULT_FILE
    require_file(path)
    if not is_slowfast(path):
        pose = read_pose_model(path)
        classes, ids = pose.classes, pose.ids or tuple(range(1, len(pose.classes) + 1))
        return GestureModel(path=path, digest=file_digest(path), kind="pose", classes=classes, ids=ids)
    from mmtba.gestures.slowfast.checkpoint import read_model

    model = read_model(path)
    return GestureModel(
        path=path,
        digest=file_digest(path),
        kind="slowfast",
        classes=tuple(action.name for action in model.actions),
        ids=tuple(model.columns),
        unlearnt=tuple(action.name for action in model.actions if action.id in model.unlearnt),
    )


def invitations(talk: Transcript) -> tuple[tuple[float, float], ...]:
    """When the teacher calls on someone, or asks and then lets them answer. A question that the teacher
    talks straight past invites nobody."""
    spans = []
    for line, following in pairwise([*talk.utterances, None]):
        if line is None or line.start is None or line.end is None or line.speaker == "student":
            continue
        waits = (
            not following
            or following.speaker == "student"
            or (following.start or 0) - line.end >= _WAITS_SECONDS
        )
        if "inviting" in line.moves or (waits and line.is_question):
            spans.append((line.start, line.end))
    return tuple(spans)


def label_gestures(
    track: Track,
    model: GestureModel,
    recording: Path,
    asked: tuple[tuple[float, float], ...] = (),
    progress: Progress = lambda done: None,
) -> Labelled:
    seen = seconds_seen(track, asked)
    if not seen:
        return Labelled(gestures=(), probabilities=(), warnings=track.warnings)
    if model.kind == "pose":
        pose_model = read_pose_model(model.path)
        scores = pose_model.scores(np.array([second.features for second in seen.values()]))
        shares = pose_model.over_time(scores, list(seen))
    else:
        boxes = {at: second.box for at, second in seen.items()}
        found = run_in_child(partial(_slowfast, recording, boxes, model.path), progress)
        scores = np.array([found[at] for at in seen]) * [name not in model.unlearnt for name in model.classes]
        shares = _one_label_each(scores, list(seen), model.classes)
    return Labelled(
        gestures=tuple(
            _gesture(at, seen[at], row, model.classes) for at, row in zip(seen, shares, strict=True)
        ),
        probabilities=shares.round(4).tolist(),
        warnings=track.warnings,
        gaps=() if model.gradable else (_not_graded(model),),
    )


def _gesture(at: int, second: Second, shares: Values, classes: tuple[str, ...]) -> Gesture:
    name = classes[shares.argmax()]
    label = gesture_label(name)
    return Gesture(
        second=at,
        label=label or "neutral",
        confidence=min(round(float(shares.max()), 2), 0.99),
        box=second.box,
        facing=second.facing,
        place=second.place,
        action=None if label else name,
    )


def _one_label_each(independent: Values, seconds: list[int], classes: tuple[str, ...]) -> Values:
    """SlowFast scores each class by itself. MM-TBA's transitions apply where its classes are MM-TBA's."""
    shares = independent + 1e-6
    shares /= shares.sum(1, keepdims=True)
    known = [GESTURE_LABELS.index(label) for name in classes if (label := gesture_label(name))]
    if len(known) < len(classes):
        return shares
    shipped = read_pose_model(DEFAULT_FILE)
    return smoothed(shares, seconds, np.array(shipped.transitions)[np.ix_(known, known)], shipped.smoothing)


def _slowfast(
    recording: Path, boxes: Mapping[int, Xyxy], path: Path, progress: Progress
) -> dict[int, tuple[float, ...]]:
    from mmtba.gestures.slowfast.checkpoint import read_model
    from mmtba.gestures.slowfast.lesson import probabilities

    return probabilities(recording, boxes, read_model(path), progress)


def _not_graded(model: GestureModel) -> Gap:
    name = shown_file_name(model.path.name)
    return Gap(
        what=Text(en="Gestures as part of the grade", zh="手势在评分中的部分"),
        why=Text(
            en=f"The classes of {name} are not the rubric's six, so gestures are shown but not scored.",
            zh=f"{name} 的类别与评分标准使用的六类手势不一致，因此手势仅作展示，不参与评分。",
        ),
    )
