"""A synthetic room seen from the front, with a stick figure for its teacher."""

from mmtba.classroom.scene import Figure, Scene
from mmtba.classroom.summary import Observed, summarise
from mmtba.lesson import JOINTS, Pose, Track, Transcript, Utterance
from mmtba.lesson.body import Boards, Headcount, Place

SEATS = tuple((x / 10, y, x / 10 + 0.06, y + 0.12) for x in range(1, 9) for y in (0.45, 0.6))
BOARD = (0.2, 0.02, 0.8, 0.25)
AISLE, FRONT = 0.55, 0.22  # the height of the hips in the picture


def pose(time, x=0.5, y=AISLE, lean=0.0, writing=False):
    heights = {"nose": -0.16, "ear": -0.16, "shoulder": -0.12, "elbow": -0.06, "hip": 0}
    joints = []
    for name in JOINTS:
        side, _, part = name.rpartition("_")
        down = heights.get(part, -0.16 if writing else 0)
        across = {"left": 0.04, "right": -0.04, "": 0}[side] * (-1 if writing else 1)
        joints.append((x * 16 / 9 + across - lean * down, y + down, 0, 1))
    return Pose(
        time=time, box=(x - 0.04, y - 0.2, x + 0.04, y + 0.2), joints=joints, place=Place(view=0, x=x, y=y)
    )


def figure(**how):
    posed = pose(0, **how)
    return Figure(box=posed.box, pose=posed)


def track(seconds, how=lambda time: {}, seats=SEATS):
    """`how` gives the pose at each time, or None where the teacher is not seen."""
    poses = [pose(tick / 6, **now) for tick in range(6 * seconds) if (now := how(tick / 6)) is not None]
    counts = [
        Headcount(time=at, people=len(seats) + 1, seated=seats, alive=True) for at in range(0, seconds, 10)
    ]
    return Track(runs=[poses] if poses else [], headcounts=counts, boards=[Boards(time=0, boxes=[BOARD])])


def scene(time, counts=None, **more):
    return Scene(**{"time": time, "counts": counts or {}, "seated": SEATS, "boards": [BOARD], **more})


def talk(*lines):
    """Each line is start, end, speaker, text and any moves."""
    utterances = [
        Utterance(id=index, start=start, end=end, speaker=speaker, text=text, moves=moves)
        for index, (start, end, speaker, text, *moves) in enumerate(lines)
    ]
    return Transcript(language="en", utterances=utterances)


def lesson(seconds, scenes=(), said=(), **more):
    shown = [(0, seconds)] if scenes else []
    usual = {"in_main_view": shown, "looked_at": {"main": shown}}
    return summarise(Observed(seconds, talk(*said), scenes=scenes, **usual | more))


def at(spans, time):
    return next((span.state for span in spans if span.start <= time < span.end), None)
