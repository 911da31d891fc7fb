"""An invented class, for the lessons in lessons.py."""

import random

from mmtba.classroom.crossing import cross
from mmtba.lesson import Text, Transcript
from mmtba.lesson.classes import ACCUSING, NAMES
from mmtba.lesson.classroom import Classroom, Look, Standing, StudentSpan, TeacherSpan, Window
from tests.report.lessons import changed, lesson

VALIDATED = {("box", "hand-raising"), ("box", "read"), ("teacher", "teach")}
UNMEASURED = {("box", "bow the head"), ("edunet", "clapping"), *(("edunet", name) for name in ACCUSING)}


def standings(validated=VALIDATED, unmeasured=UNMEASURED):
    def standing(family, name):
        key = family, name
        status = "validated" if key in validated else "not_measured" if key in unmeasured else "not_validated"
        about = name if name in ACCUSING else status
        return Standing(
            family=family, name=name, status=status, note=Text(en=f"On {about}.", zh=f"关于 {about}。")
        )

    return [standing(family, name) for family, names in NAMES.items() for name in names]


def with_class(language="en", lines=48, **changes):
    """By thirds: the class listens, writes while the teacher goes round, and is out of view."""
    report, chance = lesson(language, lines), random.Random(0)
    third, asked = report.duration / 3, report.utterances[::4]
    said = [
        line.model_copy(update={"moves": ("open_question",)}) if line.moves else line
        for line in report.utterances
    ]
    looks = [
        Look(time=time, pupils=28, counts={"read": chance.randint(1, 9), "write": 12 * (time > third)})
        for time in range(7, int(2 * third), 10)
    ]
    looks += [
        Look(time=line.end + 1, pupils=28, counts={"hand-raising": n % 4 * 3}, after=line.id)
        for n, line in enumerate(asked[: len(asked) // 3])
    ]
    fields = {
        "in_view": True,
        "pupils": 28,
        "looks": sorted(looks, key=lambda look: look.time),
        "teacher": [
            TeacherSpan(start=0, end=1.25 * third, state="teach"),
            TeacherSpan(start=1.25 * third, end=1.75 * third, state="patrol"),
            TeacherSpan(start=1.75 * third, end=2 * third, state="guide"),
            TeacherSpan(start=2 * third, end=3 * third, state="blackboard-writing"),
        ],
        "students": [
            StudentSpan(start=0, end=third, state="listen"),
            StudentSpan(start=third, end=2 * third, state="read and write"),
        ],
        "windows": [
            Window(
                start=at,
                end=at + 10,
                teacher=["explaining the subject" if at < third else "walking in classroom"],
                students=["sitting on desk"] if at < 2 * third else None,
            )
            for at in range(0, int(report.duration), 10)
        ],
        "standings": standings(),
    }
    classroom = Classroom(**fields | changes)
    crossings = cross(classroom, Transcript(language=language, utterances=said), report.plan.steps, 0, None)
    return changed(report, classroom=classroom, crossings=crossings, utterances=said)
