"""SCB's whole-frame states of the teacher: from the track where there is one, and else from the looks."""

from collections.abc import Sequence

from mmtba.classroom.scene import Scene
from mmtba.classroom.states.movement import Movement
from mmtba.classroom.states.places import among_pupils, before_board, stance_of
from mmtba.classroom.states.students import AT_WORK, ON_STAGE, activity, has_answerer, is_fresh, state_in
from mmtba.classroom.states.voices import Voices
from mmtba.lesson.classes import StudentState, TeacherState

_ROUND_SECONDS = 10


def teacher_in(scene: Scene, hush: bool = False) -> TeacherState | None:
    """What one picture shows. It cannot show walking, so what the class is doing has to decide."""
    if scene.teacher is None or not scene.pupils:
        return None
    stance = stance_of(scene.teacher, scene.aspect)
    among = among_pupils(stance, scene.seated, scene.boards, scene.aspect)
    if not among and state_in(scene) in ON_STAGE:
        return "on-stage interaction"
    if has_answerer(scene):
        return "answer"
    at_work = activity(scene) in AT_WORK
    # Bending over a pupil often hides that pupil.
    if stance.bent and (among or (at_work and not before_board(stance, scene.boards, scene.aspect))):
        return "guide"
    if among and (hush or at_work):
        return "patrol"
    return "others" if hush else "teach"


def teacher_states(
    moved: Movement, scenes: Sequence[Scene | None], students: Sequence[StudentState | None], voices: Voices
) -> list[TeacherState | None]:
    def state_at(second: int, scene: Scene | None, pupils: StudentState | None) -> TeacherState | None:
        hush = bool(voices.hush[second])
        if not moved.seen[second]:
            return _from_look(scene, second, hush, bool(voices.pupil[second]))
        among, at_work = moved.among[second], scene is not None and activity(scene) in AT_WORK
        if not among and pupils in ON_STAGE:
            return "on-stage interaction"
        if not among and moved.writing[second]:
            return "blackboard-writing"
        if pupils == "answering questions" or (scene and is_fresh(scene, second) and has_answerer(scene)):
            return "answer"
        if among and moved.walking[second]:
            return "patrol"
        if among and (moved.bent[second] or ((at_work or hush) and moved.stopped[second])):
            return "guide"
        if among and (at_work or hush):
            return "patrol"
        return "others" if hush else "teach"

    return [state_at(second, *now) for second, now in enumerate(zip(scenes, students, strict=True))]


def _from_look(scene: Scene | None, second: int, hush: bool, pupil_speaks: bool) -> TeacherState | None:
    """A round or a visit to a desk outlasts a look. Anything else is believed only near it."""
    state = teacher_in(scene, hush) if scene else None
    if scene is None or state is None:
        return None
    if state in ("patrol", "guide"):
        return state if abs(scene.time - second - 0.5) <= _ROUND_SECONDS else None
    if not is_fresh(scene, second):
        return None
    return "answer" if state == "teach" and pupil_speaks else state
