"""SCB's whole-frame states of the class."""

from collections.abc import Sequence

from mmtba.classroom.scene import Scene
from mmtba.classroom.states.places import on_stage, stance_of
from mmtba.classroom.states.seconds import Mask
from mmtba.classroom.states.voices import Voices
from mmtba.lesson.classes import StudentState

AT_WORK: tuple[StudentState, ...] = ("read and write", "discuss")
ON_STAGE: tuple[StudentState, ...] = ("on-stage presentation", "student blackboard-writing")

_HANDS = 3  # SCB's own limit
# Shares of the pupils in view. Even when all are at it, some are caught between two movements.
_DISCUSSING, _READING_OR_WRITING = 0.2, 0.25
_MOST_ANSWERING = 2  # more on their feet are a greeting, or groups on the move
_FLEETING_SECONDS = 4  # how far from its look a raised hand or a standing pupil is believed


def activity(scene: Scene) -> StudentState:
    """What most of the class is busy with. It holds until the next look."""
    discussing = scene.counts.get("discuss", 0)
    working = sum(scene.counts.get(name, 0) for name in ("read", "write", "bow the head"))
    if discussing >= max(2, _DISCUSSING * scene.pupils, working):
        return "discuss"
    if working >= max(2, _READING_OR_WRITING * scene.pupils):
        return "read and write"
    return "others" if 2 * len(scene.standing) > scene.pupils else "listen"


def state_in(scene: Scene) -> StudentState:
    """What one picture shows."""
    stances = [stance_of(figure, scene.aspect) for figure in scene.standing]
    if staged := [each for each in stances if on_stage(each, scene.seated, scene.boards, scene.aspect)]:
        return (
            "student blackboard-writing" if any(each.writing for each in staged) else "on-stage presentation"
        )
    if scene.counts.get("hand-raising", 0) >= _HANDS:
        return "hand-raising"
    usual = activity(scene)
    return "answering questions" if usual == "listen" and has_answerer(scene) else usual


def has_answerer(scene: Scene) -> bool:
    return 0 < len(scene.standing) <= _MOST_ANSWERING and activity(scene) == "listen"


def is_fresh(scene: Scene, second: int) -> bool:
    return abs(scene.time - second - 0.5) <= _FLEETING_SECONDS


def student_states(scenes: Sequence[Scene | None], voices: Voices, aloud: Mask) -> list[StudentState | None]:
    """`scenes` has the look that stands for each second, or None where the class was not seen."""
    shown = {id(scene): scene for scene in scenes if scene}
    found = {key: (state_in(scene), activity(scene)) for key, scene in shown.items()}

    def state_at(second: int, scene: Scene | None) -> StudentState | None:
        if aloud[second]:
            return "reading aloud"
        if scene is None:
            return None
        state, usual = found[id(scene)]
        if state not in ON_STAGE and not is_fresh(scene, second):
            state = usual
        if state != "listen":
            return state
        return "answering questions" if voices.pupil[second] else "others" if voices.hush[second] else state

    return [state_at(second, scene) for second, scene in enumerate(scenes)]
