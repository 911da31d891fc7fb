"""What a batch has to do. Finding that out writes nothing."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from mmtba.batch import stamps
from mmtba.batch.checking import Checked, check_all
from mmtba.batch.estimate import Estimate
from mmtba.batch.folders import name_folders, origins_in
from mmtba.batch.lessons import Lesson, Pairing, Unpaired, shown
from mmtba.batch.scanning import RECORDINGS
from mmtba.design.saved import is_untouched
from mmtba.lesson import InputError, Text
from mmtba.lesson.batch import Origin
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.job import Job
from mmtba.lesson.review import REVIEW_FILE
from mmtba.lesson.revised import revised_fields
from mmtba.lesson.store import digest
from mmtba.models.named_sources import MAY_NAME_SOURCES
from mmtba.report.folder import REPORTS, STAGES
from mmtba.report.kept import job_on_record
from mmtba.report.reviews import open_reviewed

# unchanged: finished earlier. incomplete: it has a report, but a stage failed. deleted: in the web app.
Status = Literal["waiting", "unchanged", "done", "incomplete", "failed", "ambiguous", "deleted"]
_GOES_WITH = {  # fields of Job
    "source": ("name", "parts", "sound_track", "may_be_part"),
    "class_video": ("class_name", "class_offset"),
}


class Room(NamedTuple):
    """On the disk, in bytes."""

    needed: int = 0
    copies: int = 0  # the part of it that is recordings
    free: int = 0


@dataclass(frozen=True)
class Task:
    name: str  # of its folder
    lesson: Lesson
    status: Status
    origin: Origin  # as it will be once the lesson is done
    earlier: Origin | None = None  # as its folder has it
    why: Text | None = None
    checked: Checked = Checked()  # noqa: RUF009 (it is frozen)
    renamed_from: str | None = None  # its folder follows its file's name, review and all
    cleared: bool = False  # its recording has left the input folder, and its transcript has not

    @property
    def job(self) -> Job:
        return self.lesson.job

    @property
    def changed(self) -> bool:
        """Whether a report that is there was made of other files or options."""
        return self.earlier is None or self.earlier.inputs != self.origin.inputs


@dataclass(frozen=True)
class Batch:
    folder: Path
    output: Path
    lessons: tuple[Task, ...]
    unpaired: tuple[Unpaired, ...]
    roster: Path | None
    others: tuple[str, ...]  # earlier batches' lessons in the output folder, whose files are not here
    workers: int = 0
    estimate: Estimate = Estimate()  # noqa: RUF009 (it is frozen)
    room: Room = Room()  # noqa: RUF009 (likewise)

    def having(self, *statuses: Status) -> list[Task]:
        return [task for task in self.lessons if task.status in statuses]

    @property
    def ok(self) -> bool:
        return not self.having("incomplete", "failed", "ambiguous")

    def failure(self, message: str) -> Text:
        """Without the folders above the cohort's. The messages of readers and stages are in English only."""
        for folder in sorted((self.folder, self.output), key=lambda path: -len(str(path))):
            message = message.replace(os.path.join(folder, ""), "")  # noqa: PTH118 (with its separator)
        return Text(en=shown_file_name(message), zh=f"未能完成评价：{shown_file_name(message)}")


def survey(
    pairing: Pairing, output: Path, options: Job, restore: bool, on_progress: Callable[[float], None]
) -> Batch:
    """`options` holds what applies to every lesson, and its source is the cohort's folder."""
    folder, origins = options.source, origins_in(output)
    places = name_folders(pairing.lessons, folder, output, origins)
    settings, code = stamps.options_stamp(options), stamps.code_stamp()
    tasks = []
    for (name, before), paired in zip(places, pairing.lessons, strict=True):
        lesson = replace(paired, job=_with_options(paired.job, options))
        source, earlier = lesson.job.source, origins.get(before or "")
        inputs = stamps.inputs_stamp(lesson.job, settings)
        sample = earlier.sample if earlier and earlier.inputs == inputs else stamps.sample(source)
        origin = Origin(
            source=source.as_uri(),
            within=shown(source, folder),
            sample=sample,
            in_parts=bool(lesson.job.parts),
            inputs=inputs,
            perceived=stamps.perception_stamp(lesson.job, sample, code),
        )
        status = _status(lesson, origin, earlier, output / name, code, restore)
        if cleared := status == "waiting" and _is_cleared_away(earlier, source, folder, output / name):
            status = "unchanged"
        why = lesson.doubt if status in ("failed", "ambiguous") else None
        old_name = None if before == name else before
        tasks.append(Task(name, lesson, status, origin, earlier, why, renamed_from=old_name, cleared=cleared))
    others = tuple(sorted(origins.keys() - {place.before for place in places}))
    batch = Batch(folder, output, tuple(tasks), pairing.unpaired, pairing.roster, others)
    if batch.having("unchanged") and not batch.having("waiting"):  # so these options have worked before
        return batch
    return _checked(batch, options, on_progress)


def finished_stamp(origin: Origin, code: str, corrections: str | None, folder: Path) -> str:
    return digest(origin.inputs, code, corrections, stamps.folder_stamp(folder))


def as_revised(job: Job, folder: Path) -> Job:
    """A file or name that the trainer gave in the web app outranks the input folder's."""
    with suppress(InputError):
        if fields := revised_fields(folder) - set(MAY_NAME_SOURCES):
            fields |= {other for name in fields for other in _GOES_WITH.get(name, ())}
            kept = vars(job_on_record(folder, or_earlier=True))
            return replace(job, **{name: kept[name] for name in fields if name in kept})
    return job


def _with_options(own: Job, options: Job) -> Job:
    is_recorded = own.source.suffix.lower() in RECORDINGS
    return replace(
        options,
        source=own.source,
        parts=own.parts,
        may_be_part=own.may_be_part,
        sound_track=options.sound_track if is_recorded else None,
        plan=own.plan,
        transcript=own.transcript,
        class_video=own.class_video,
        class_offset=options.class_offset if own.class_video else None,
        teacher=options.teacher if is_recorded else None,
        subject=own.subject or options.subject,
        trainee=own.trainee,
        attempt=own.attempt or options.attempt,
    )


def _status(
    lesson: Lesson, origin: Origin, earlier: Origin | None, folder: Path, code: str, restore: bool
) -> Status:
    if not (earlier or restore) and origin.deletion_mark(folder.parent).exists():
        return "deleted"
    finished = earlier and earlier.finished
    if lesson.doubt:
        # A roster may still list a video that was cleared away once it had its report.
        if finished and not os.path.lexists(lesson.job.source) and (folder / "report.json").exists():
            return "unchanged"
        return "ambiguous" if lesson.ambiguous else "failed"
    if finished and finished == finished_stamp(origin, code, stamps.corrections_stamp(folder), folder):
        return "unchanged"
    if earlier and finished and earlier.inputs == origin.inputs and _is_settled(folder):
        return "unchanged"
    return "waiting"


def _is_cleared_away(earlier: Origin | None, source: Path, cohort: Path, folder: Path) -> bool:
    """Redoing it from the transcript alone would cost it its gestures, and the last copy of its video."""
    if earlier is None or source.suffix.lower() in RECORDINGS:
        return False
    was = cohort / earlier.within
    return was.suffix.lower() in RECORDINGS and not was.exists() and (folder / "report.json").exists()


def _is_settled(folder: Path) -> bool:
    """Signed, and whole. Redoing it only because mmtba has changed would undo the signature."""
    with suppress(InputError, OSError):
        made, plan = (folder / "report.json").stat().st_mtime_ns, folder / "plan.yaml"
        return (
            all((folder / name).exists() for name in (*REPORTS, STAGES, REVIEW_FILE))
            and not (plan.exists() and plan.stat().st_mtime_ns > made and not is_untouched(plan))
            and open_reviewed(folder).status == "signed"
        )
    return False


def _checked(batch: Batch, options: Job, on_progress: Callable[[float], None]) -> Batch:
    jobs = [as_revised(x.job, batch.output / (x.renamed_from or x.name)) for x in batch.having("waiting")]
    results = iter(check_all(options, jobs, on_progress))

    def checked(task: Task) -> Task:
        if (result := next(results)).error:
            return replace(task, status="failed", why=batch.failure(result.error))
        saved = task.earlier is not None and task.earlier.perceived == task.origin.perceived
        return replace(task, checked=replace(result, saved=saved))

    return replace(batch, lessons=tuple(checked(t) if t.status == "waiting" else t for t in batch.lessons))
