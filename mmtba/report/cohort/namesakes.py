"""Lessons that could be taken for each other."""

from collections import Counter
from collections.abc import Sequence

from mmtba.report.cohort.summary import LessonSummary


def places_of(lessons: Sequence[LessonSummary]) -> dict[str, str]:
    """By folder, for those that share their name and attempt, or with no trainee their file's name.

    It is the path from the input folder, with that folder's name if need be; or else the lesson's folder.
    """

    def label(lesson: LessonSummary) -> tuple[str, int | None]:
        file = lesson.path[-1] if lesson.path and not lesson.trainee else None
        return (file or lesson.name).casefold(), lesson.attempt

    labels = Counter(map(label, lessons))
    paths = Counter(path for lesson in lessons for path in (lesson.path, lesson.path[1:]))

    def place(lesson: LessonSummary) -> str:
        unique = (path for path in (lesson.path[1:], lesson.path) if path and paths[path] == 1)
        return "/".join(next(unique, (lesson.folder,)))

    return {lesson.folder: place(lesson) for lesson in lessons if labels[label(lesson)] > 1}


def twins_of(members: Sequence[LessonSummary]) -> dict[str, str]:
    """For a lesson that was added twice, or a video that two trainees handed in: the other's folder."""
    first: dict[str, str] = {}
    twins: dict[str, str] = {}
    for lesson in members:
        if lesson.source and (other := first.setdefault(lesson.source, lesson.folder)) != lesson.folder:
            twins |= {lesson.folder: other, other: lesson.folder}
    return twins
