"""A cohort's files, sorted into lessons."""

import os
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson import Text
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.job import Job
from mmtba.media.part_names import whole_stem


@dataclass(frozen=True)
class Lesson:
    job: Job
    doubt: Text | None = None  # why it cannot be run as it is
    ambiguous: bool = False
    concerned: tuple[Path, ...] = ()  # the other files that the doubt is about

    @property
    def files(self) -> tuple[Path, ...]:
        return *self.job.files, *self.concerned

    @property
    def stem(self) -> str:
        """Of its recording or transcript, without the mark of a part."""
        return whole_stem(self.job.sources)


@dataclass(frozen=True)
class Unpaired:
    path: Path
    why: Text


@dataclass(frozen=True)
class Pairing:
    lessons: tuple[Lesson, ...]
    unpaired: tuple[Unpaired, ...]
    roster: Path | None = None


def shown(path: Path, folder: Path) -> str:
    """From the cohort's folder, since those above it may name their owner and reports are handed on."""
    inside = str(path).removeprefix(os.path.join(folder, ""))  # noqa: PTH118 (far quicker, for thousands)
    return shown_file_name(path.name if inside == str(path) else inside.replace(os.sep, "/"))
