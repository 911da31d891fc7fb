"""Pictures for a person to check: the labels drawn on the video, and the people in one frame numbered."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from mmtba.gestures.motion import nearest
from mmtba.lesson import JOINTS, Gesture, Media, Pose, Track, Xyxy
from mmtba.lesson.files import replacing
from mmtba.media.blur import blurred
from mmtba.media.picture import Frame, Rgb, read_frames
from mmtba.models.child import Progress

_RATE = 12
_NEAR_SECONDS = 0.3
_YELLOW, _BLACK = (255, 214, 10), (0, 0, 0)
_ARMS = [
    JOINTS.index(joint)
    for joint in ("left_wrist", "left_elbow", "left_shoulder", "right_shoulder", "right_elbow", "right_wrist")
]


def write_overlay(
    path: Path,
    recording: Path,
    media: Media,
    track: Track,
    gestures: Sequence[Gesture],
    hide_pupils: Callable[[Frame], Rgb] | None,
    progress: Progress,
) -> None:
    """Without sound. With `hide_pupils`, all outside the teacher's box is blurred as well."""
    poses = [pose for run in track.runs for pose in run]
    times = np.array([pose.time for pose in poses])
    labels = {gesture.second: gesture for gesture in gestures}
    with replacing(path) as scratch, scratch.open("wb") as file, av.open(file, "w", format="mp4") as output:
        stream = None
        for frame in read_frames(recording, media, _RATE):
            if stream is None:
                stream = output.add_stream("libx264", _RATE, {"preset": "veryfast"})
                stream.height, stream.width = (max(2, side // 2 * 2) for side in frame.rgb.shape[:2])
                stream.codec_context.time_base = Fraction(1, 1000)
            pose = poses[int(nearest(times, np.array(frame.time)))] if poses else None
            pose = pose if pose and abs(pose.time - frame.time) <= _NEAR_SECONDS else None
            rgb = hide_pupils(frame) if hide_pupils else frame.rgb
            drawn = av.VideoFrame.from_ndarray(
                _drawn(rgb, pose, labels.get(int(frame.time)), hide_pupils is not None), "rgb24"
            )
            drawn.pts, drawn.time_base = round(frame.time * 1000), Fraction(1, 1000)
            output.mux(stream.encode(drawn))
            progress(frame.time / max(media.duration, 1))
        assert stream is not None
        output.mux(stream.encode())


def write_people(path: Path, rgb: Rgb, people: Sequence[Xyxy]) -> None:
    """A PNG."""
    picture = rgb.copy()
    for number, box in enumerate(people, 1):
        _tag(picture, box, str(number))
    with replacing(path) as scratch:
        scratch.write_bytes(cv2.imencode(".png", picture[..., ::-1])[1].tobytes())


def _drawn(rgb: Rgb, pose: Pose | None, gesture: Gesture | None, blur: bool) -> Rgb:
    height, picture = len(rgb), blurred(rgb) if blur else rgb.copy()
    if pose:
        left, top, right, bottom = _pixels(pose.box, rgb)
        picture[top:bottom, left:right] = rgb[top:bottom, left:right]
        arms = (np.array(pose.joints)[_ARMS, :2] * height).astype(np.int32)
        cv2.polylines(picture, [arms], False, _YELLOW, 2, cv2.LINE_AA)
        _tag(
            picture,
            pose.box,
            f"{gesture.action or gesture.label} {gesture.confidence:.2f}" if gesture else "",
        )
    return picture


def _tag(picture: Rgb, box: Xyxy, text: str) -> None:
    left, top, right, bottom = _pixels(box, picture)
    cv2.rectangle(picture, (left, top), (right, bottom), _YELLOW, 2)
    if text:
        size = max(0.45, len(picture) / 900)
        (across, down), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 2)
        left, top = max(0, min(left, picture.shape[1] - across - 8)), max(top, down + 10)
        cv2.rectangle(picture, (left, top - down - 10), (left + across + 8, top), _YELLOW, cv2.FILLED)
        cv2.putText(
            picture, text, (left + 4, top - 6), cv2.FONT_HERSHEY_SIMPLEX, size, _BLACK, 2, cv2.LINE_AA
        )


def _pixels(box: Xyxy, picture: Rgb) -> list[int]:
    return [round(edge * side) for edge, side in zip(box, picture.shape[1::-1] * 2, strict=True)]
