"""The PDF and Word files of one lesson, or of a cohort."""

import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal, get_args

from mmtba.lesson import InputError, Language, StageError, Text
from mmtba.lesson.errors import one_line
from mmtba.lesson.file_names import folded, safe_name
from mmtba.lesson.files import replacing
from mmtba.report.cohort import LessonSummary, read_cohort
from mmtba.report.explaining import cause, explained
from mmtba.report.handback.compose import compose
from mmtba.report.handback.fonts import NoChineseFont
from mmtba.report.handback.pdf import write_pdf
from mmtba.report.reviews import open_reviewed
from mmtba.report.saved import report_file
from mmtba.report.wording import Wording
from mmtba.report.written import Written

Kind = Literal["pdf", "docx"]
KINDS: tuple[Kind, ...] = get_args(Kind)
_MARKS = ".mmtba-written"


@dataclass(frozen=True)
class Document:
    name: str  # a file's name, for any system
    data: bytes
    draft: bool
    notes: tuple[str, ...] = ()  # for its maker: what was shortened, or could not be drawn


@dataclass(frozen=True)
class Missing:
    name: str  # of a lesson that has no report, or of a file that could not be made
    error: str  # for a terminal
    why: Text  # for a trainer


@dataclass(frozen=True)
class Outcome:
    written: tuple[str, ...]  # the files' names
    drafts: int  # how many of them are
    notes: tuple[str, ...]
    failures: tuple[Missing, ...]


def hand_back(lesson: Path, kind: Kind) -> Document:
    """From a report's folder, its report.json or its page. Nothing is stored."""
    reviewed = open_reviewed(lesson)
    handout = compose(reviewed)
    name = f"{_stem(reviewed.report.trainee, report_file(lesson).absolute().parent.name)}.{kind}"
    if kind == "docx":
        from mmtba.report.handback.word import write_word  # python-docx is slow to import

        return Document(name, write_word(handout), bool(handout.draft))
    data, notes = write_pdf(handout)
    return Document(name, data, bool(handout.draft), notes)


def _stem(trainee: str | None, folder: str) -> str:
    return safe_name(f"{trainee} - {folder}" if trainee and trainee not in folder else folder)


def hand_back_zip(
    cohort: Path,
    kinds: Sequence[Kind],
    target: Path,
    only_signed: bool = False,
    on_progress: Callable[[float], None] = lambda done: None,
) -> Outcome:
    with replacing(target) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        outcome = _each(cohort, kinds, only_signed, on_progress, archive.writestr, lambda name: False)
        if outcome.failures:  # whoever is sent the archive must learn that it is not whole
            archive.writestr("missing.txt", _listed(outcome.failures))
        return outcome


def _listed(failures: Sequence[Missing]) -> bytes:
    """In both languages, as its reader is not known. The mark at its start keeps Notepad from guessing."""
    lines = []
    for say in map(Wording, get_args(Language)):
        named = (say("handback.left_out_why", name=x.name, why=x.why[say.language]) for x in failures)
        lines += [say("handback.missing"), *named, ""]
    return "\n".join(lines).encode("utf-8-sig", "replace")


def _missing(name: str, error: str, told: Callable[[Wording], str]) -> Missing:
    return Missing(name, error, Text(en=told(Wording("en")), zh=told(Wording("zh"))))


def hand_back_folder(
    cohort: Path,
    kinds: Sequence[Kind],
    target: Path,
    only_signed: bool = False,
    on_progress: Callable[[float], None] = lambda done: None,
    overwrite: bool = False,
) -> Outcome:
    """Replaces the files of an earlier export, except those that were edited since."""
    written = Written(target, target / _MARKS)
    outcome = _each(
        cohort,
        kinds,
        only_signed,
        on_progress,
        written.put,
        lambda name: not overwrite and written.is_foreign(name),
    )
    # Such a file may bear a trainee's wrong name, or a signature that no longer holds.
    there = sorted(path.name for kind in kinds for path in target.glob(f"*.{kind}") if path.is_file())
    old = (name for name in there if name not in outcome.written and not written.is_foreign(name))
    notes = (f"{name} is from an earlier export, and may be out of date" for name in old)
    return replace(outcome, notes=(*outcome.notes, *notes))


def forget_documents(root: Path, folder: str, trainee: str | None) -> None:
    """Removes a lesson's files from the exports in and just below `root`, unless they were edited since."""
    for marks in (*root.glob(_MARKS), *root.glob(f"*/{_MARKS}")):
        written = Written(marks.parent, marks)
        for name in (f"{_stem(trainee, folder)}.{kind}" for kind in KINDS):
            if not (marks.parent.is_symlink() or written.is_foreign(name)):
                (marks.parent / name).unlink(missing_ok=True)


def _each(
    folder: Path,
    kinds: Sequence[Kind],
    only_signed: bool,
    on_progress: Callable[[float], None],
    put: Callable[[str, bytes], None],
    is_edited: Callable[[str], bool],
) -> Outcome:
    cohort = read_cohort(folder)
    chosen = [each for each in _named(cohort.lessons) if each[1].status == "signed" or not only_signed]
    if not chosen:
        problem = "no lesson here is signed" if cohort.lessons else "there are no reports in its folders"
        raise InputError(
            folder, problem, "Name the folder that `mmtba batch` or `mmtba serve` wrote, after any signing"
        )
    written, drafts, notes = [], 0, []
    failures = [
        _missing(x.name, f"{x.name} has no report: {x.why.en}", partial(cause, x))
        for x in cohort.problems
        if x.kind != "unpaired"
    ]
    for number, (stem, lesson) in enumerate(chosen):
        on_progress(number / len(chosen))
        for kind in kinds:
            name = f"{stem}.{kind}"
            try:
                if is_edited(name):
                    notes.append(f"{name} was edited, and is kept as it is. --overwrite replaces it")
                    continue
                document = hand_back(folder / lesson.folder, kind)
                put(name, document.data)
            except NoChineseFont:
                raise
            except (InputError, StageError, OSError) as error:
                message = one_line(error)
                failures.append(_missing(name, f"{name}: {message}", partial(explained, message)))
                continue
            written.append(name)
            drafts += document.draft
            notes += [f"{name}: {note}" for note in document.notes]
    on_progress(1)
    return Outcome(tuple(written), drafts, tuple(notes), tuple(failures))


def _named(lessons: Sequence[LessonSummary]) -> Iterator[tuple[str, LessonSummary]]:
    """Names that differ on any file system."""
    taken: set[str] = set()
    for lesson in lessons:
        stem = _stem(lesson.trainee, lesson.folder)
        while folded(stem) in taken:
            stem += "_"
        taken.add(folded(stem))
        yield stem, lesson
