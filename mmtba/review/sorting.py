"""Sorts dropped files into lessons, as `mmtba batch` sorts a folder. The trainer can correct the result."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Literal

from mmtba.batch.names import natural
from mmtba.batch.pairing import pair_by_name
from mmtba.batch.parts import lessons_in_parts
from mmtba.batch.scanning import Found, role_of
from mmtba.lesson import Frozen
from mmtba.review.uploads import Upload, Uploads

Role = Literal["recording", "plan", "transcript", "class_video"]


class Dropped(Frozen):
    id: str  # of its upload. Only texts and tables need to have arrived.
    path: str  # with the folders that it was dropped in


class Sorted(Frozen):
    id: str
    role: Role
    lesson: str | None  # the id of the lesson's recording or transcript; None where that is not clear
    trainee: str | None = None
    attempt: int | None = None
    may_be_part: bool = False  # of a lesson, by its name, though it is not sorted as one


def sort_into_lessons(dropped: Sequence[Dropped], uploads: Uploads) -> list[Sorted]:
    in_order = sorted(dropped, key=lambda each: natural(str(PurePosixPath(each.path).with_suffix(""))))
    files = {each.id: _found(uploads.announced(each.id), each.path) for each in in_order}
    ids = {file.path: id for id, file in files.items()}
    result = {id: Sorted(id=id, role=_role(file), lesson=None) for id, file in files.items()}
    later = []
    for job in (lesson.job for lesson in pair_by_name(list(files.values())).lessons):
        later += [ids[path] for path in job.parts]
        key = ids[job.source]
        result[key] = result[key].model_copy(
            update={
                "lesson": key,
                "trainee": job.trainee,
                "attempt": job.attempt,
                "may_be_part": job.may_be_part,
            }
        )
        others: list[tuple[Role, Path | None]] = [
            *(("recording", part) for part in job.parts),
            ("transcript", job.transcript),
            ("class_video", job.class_video),
        ]
        for role, path in [*others, *(("plan", page) for page in job.plan)]:
            if path:
                result[ids[path]] = Sorted(id=ids[path], role=role, lesson=key)
    # With one lesson, names do not matter.
    recordings, transcripts = (
        [x.id for x in result.values() if x.role == role and x.id not in later]
        for role in ("recording", "transcript")
    )
    if len(only := recordings or transcripts) == 1 and len(transcripts) <= 1:
        of_a_part = {file for each in lessons_in_parts(list(files.values())) for file in each.transcripts}
        for id in (id for id, file in files.items() if file.role != "other" and file not in of_a_part):
            result[id] = result[id].model_copy(update={"lesson": only[0]})
    return [result[id] for id in (*(id for id in result if id not in later), *later)]


def _found(upload: Upload, dropped_as: str) -> Found:
    within = (*PurePosixPath(dropped_as).parent.parts, upload.path.name)
    return Found(upload.path, within, role_of(upload.path, within), size=upload.size)


def _role(file: Found) -> Role:
    return file.role if file.role in ("recording", "transcript") else "plan"
