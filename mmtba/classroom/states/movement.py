"""The teacher's way through the room, a second at a time."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from mmtba.classroom.states.places import among_pupils, posed
from mmtba.classroom.states.seconds import Mask, bridged, lasting
from mmtba.lesson import Gesture, Pose, Track

_WALKING = 0.45  # torsos a second, which is about 0.25 m/s
_GROWING = 0.07  # of one's size a second: walking towards the camera or away barely moves the hips
_STOP_SECONDS, _ONE_SPOT = 5, 0.5  # torsos
_SEARCHES_AROUND = 3
_GESTURING = ("pointing", "beat", "descriptive")


@dataclass(frozen=True, eq=False)
class Movement:
    seen: Mask
    among: Mask  # the pupils
    walking: Mask
    stopped: Mask  # at one spot for five seconds or more; a slow stroll is neither
    bent: Mask
    seated: Mask
    writing: Mask
    gesturing: Mask


def movement_of(track: Track | None, gestures: Sequence[Gesture], in_view: Mask) -> Movement:
    """`in_view`: the seconds in which the same camera shows the class."""
    count = len(in_view)
    seen, among, walking, stopped, bent, seated, writing, gesturing = np.zeros((8, count), bool)
    for run in track.runs if track else ():
        assert track
        places = {}
        for second, group in groupby(run, key=lambda pose: int(pose.time)):
            if second >= count:
                break
            poses = list(group)
            middle = poses[len(poses) // 2]
            seen[second], seated[second] = True, all(pose.seated for pose in poses)
            stance = posed(middle)
            bent[second] = stance.bent
            among[second] = in_view[second] and _among(middle, track)
            x, y = (middle.place.x * track.aspect, middle.place.y) if middle.place else stance.hips
            places[second] = np.array([x, y, stance.torso])
        for second, place in places.items():
            if second - 1 in places and second + 1 in places:
                step = (places[second + 1] - places[second - 1]) / (2 * place[2])
                growing = abs(step[2]) > _GROWING and abs(step[1]) > _WALKING / 3
                walking[second] = np.hypot(*step[:2]) > _WALKING or growing
            stay = [places[later] for later in range(second, second + _STOP_SECONDS) if later in places]
            if len(stay) == _STOP_SECONDS and np.ptp(stay, axis=0)[:2].max() < _ONE_SPOT * place[2]:
                stopped[second : second + _STOP_SECONDS] = True
    for gesture in gestures:
        if 0 <= gesture.second < count:
            seen[gesture.second] = True
            writing[gesture.second] = gesture.label == "writing"
            gesturing[gesture.second] = gesture.label in _GESTURING
    return Movement(
        seen=seen,
        among=_steady(among, 3, 3) & seen & in_view,
        walking=_steady(walking, 1, 2) & seen,
        stopped=stopped,
        bent=_steady(bent, 1, 2) & seen,
        seated=_steady(seated, 2, 4) & seen,
        writing=_steady(writing, 2, 2) & seen,
        gesturing=gesturing,
    )


def _steady(mask: Mask, hole: int, least: int) -> Mask:
    return lasting(bridged(mask, hole), least)


def _among(pose: Pose, track: Track) -> bool:
    """A search finds about half of the pupils. While the camera keeps still, those around it count too."""
    now = bisect_right(track.headcounts, pose.time, key=lambda each: each.time)
    known = bisect_right(track.boards, pose.time, key=lambda each: each.time)
    boards, stance = track.boards[known - 1].boxes if known else (), posed(pose)
    around = _SEARCHES_AROUND if pose.place and not pose.place.estimated else 0
    near = track.headcounts[max(0, now - 1 - around) : now + around]
    counts = [each for each in near if pose.place is None or each.view == pose.place.view]
    return any(among_pupils(stance, each.seated, boards, track.aspect) for each in counts)
