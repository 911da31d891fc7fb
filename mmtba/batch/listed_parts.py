"""A roster's lessons with their parts, since a row has room for one recording."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mmtba.batch.lessons import Lesson, Pairing
from mmtba.batch.parts import InParts, lessons_in_parts, standing_alone
from mmtba.batch.roster import pair_by_roster
from mmtba.batch.scanning import Found
from mmtba.media.part_names import lacks_a_part


def pair_with_parts(roster: Path, folder: Path, files: Sequence[Found]) -> Pairing:
    """A row that names the first part gets the others, unless they have rows too."""
    pairing, in_parts = pair_by_roster(roster, folder, files), lessons_in_parts(files)
    listed = {lesson.job.source for lesson in pairing.lessons}
    if any(listed.intersection(each.whole.parts) for each in in_parts):
        files = standing_alone(files, lambda file: file.path in listed)
        pairing, in_parts = pair_by_roster(roster, folder, files), lessons_in_parts(files)
    unused = {file.path for file in pairing.unpaired}
    by_first = {each.whole.path: each for each in in_parts if unused.issuperset(each.whole.parts)}
    lessons = tuple(_extended(lesson, by_first.get(lesson.job.source)) for lesson in pairing.lessons)
    used = {path for lesson in lessons for path in lesson.job.parts}
    unpaired = tuple(file for file in pairing.unpaired if file.path not in used)
    return replace(pairing, lessons=lessons, unpaired=unpaired)


def _extended(lesson: Lesson, found: InParts | None) -> Lesson:
    if found is None:
        return lesson
    job = lesson.job
    if lacks_a_part(found.whole.paths) or any(file.path == job.transcript for file in found.transcripts):
        return replace(lesson, job=replace(job, may_be_part=True))
    return replace(lesson, job=replace(job, parts=found.whole.parts))
