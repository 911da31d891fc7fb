"""Lessons for research: a zip of CSV tables that hold numbers, codes and times under random pseudonyms."""

import json
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from mmtba import __version__
from mmtba.lesson import InputError
from mmtba.lesson.files import replacing
from mmtba.lesson.text import person
from mmtba.report.anonymous_key import Key, read_key, write_key
from mmtba.report.anonymous_tables import FORMAT_VERSION, TABLES, TRANSCRIPTS, Table
from mmtba.report.cohort import is_cohort, read_cohort
from mmtba.report.cohort.summary import Scoring, scoring_of
from mmtba.report.csv_text import Cell, csv_bytes
from mmtba.report.reviews import open_reviewed
from mmtba.report.saved import report_file
from mmtba.report.wording import TEMPLATES


@dataclass(frozen=True)
class Exported:
    lessons: int
    left_out: tuple[str, ...]  # the lessons that have no report to read


def export_anonymous(
    given: Path,
    target: Path,
    key_file: Path | None = None,
    with_transcripts: bool = False,
    only_signed: bool = False,
    on_progress: Callable[[float], None] = lambda done: None,
) -> Exported:
    """Of a cohort's folder, or of one report. A key file keeps the pseudonyms between exports."""
    if key_file and key_file.resolve() == target.resolve():
        raise InputError(key_file, "the key must stay outside the export", "Give it another name")
    key = read_key(key_file)
    folders, left_out = _lessons(given, only_signed)
    # In the pseudonyms' order: that of the names would give them away.
    named = sorted((key.pseudonym("lessons", folder.name), folder) for folder in folders)
    tables = {**TABLES, **({"transcripts": TRANSCRIPTS} if with_transcripts else {})}
    with ExitStack() as held:
        # A zip takes one file at a time, and a large cohort's tables outgrow memory.
        files = {name: held.enter_context(tempfile.TemporaryFile()) for name in tables}
        _fill(files, tables, named, key, on_progress)
        if key_file:
            write_key(key_file, key)
        about = {
            "format_version": FORMAT_VERSION,
            "mmtba": __version__,
            "lessons": len(named),
            "holds_free_text": with_transcripts,
        }
        with replacing(target) as scratch, zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("export.json", json.dumps(about, indent=1))
            archive.writestr("README.md", (TEMPLATES / "handback" / "research.md").read_bytes())
            for name, file in files.items():
                file.seek(0)
                with archive.open(f"{name}.csv", "w", force_zip64=True) as member:
                    shutil.copyfileobj(file, member)
    return Exported(len(named), left_out)


def _lessons(given: Path, only_signed: bool) -> tuple[list[Path], tuple[str, ...]]:
    if is_cohort(given):
        cohort = read_cohort(given)
        found = [(given / lesson.folder, lesson.status) for lesson in cohort.lessons]
        left_out = tuple(problem.name for problem in cohort.problems if problem.kind != "unpaired")
    else:
        found, left_out = [(report_file(given).absolute().parent, open_reviewed(given).status)], ()
    folders = [folder for folder, status in found if status == "signed" or not only_signed]
    if not folders:
        problem = "no lesson here is signed" if found else "there are no reports in it or in its folders"
        raise InputError(given, problem, "Name a folder that mmtba wrote, after any signing")
    return folders, left_out


def _fill(
    files: Mapping[str, IO[bytes]],
    tables: Mapping[str, Table],
    named: Sequence[tuple[str, Path]],
    key: Key,
    on_progress: Callable[[float], None],
) -> None:
    for name, table in tables.items():
        more = ("trainee", "rater", "group") if name == "lessons" else ()
        files[name].write(csv_bytes([("lesson", *more, *table.columns.split())]))
    groups: dict[Scoring, int] = {}
    for number, (pseudonym, folder) in enumerate(named, 1):
        reviewed = open_reviewed(folder)
        trainee, review = reviewed.report.trainee, reviewed.review
        people: tuple[Cell, ...] = (
            key.pseudonym("trainees", person(trainee)) if trainee else None,
            key.pseudonym("raters", person(review.reviewer)) if review.signed else None,
            groups.setdefault(scoring_of(reviewed.report), len(groups) + 1),
        )
        for name, table in tables.items():
            first = (pseudonym, *people) if name == "lessons" else (pseudonym,)
            files[name].write(csv_bytes(((*first, *row) for row in table.rows(reviewed)), "utf-8"))
        on_progress(number / len(named))
