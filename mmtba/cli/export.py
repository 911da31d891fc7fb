"""`mmtba export` and `mmtba cohort`."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mmtba.cli.common import warn
from mmtba.cli.progress import progress_bars

SavedReport = Annotated[Path, Argument(metavar="DIR", help="A report's folder, or its report.json.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files of the same name.")]
_ONE_LESSON = (".pdf", ".docx", ".xlsx", ".vtt")


def export(
    saved: Annotated[
        Path, Argument(metavar="DIR", help="A report's folder or its report.json, or a cohort's folder.")
    ],
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            help="For a lesson: FILE.pdf or FILE.docx to hand back, FILE.xlsx for MM-TBA's annotation sheet, "
            "FILE.vtt for chapters. For a cohort: a folder, or FILE.zip.",
        ),
    ],
    format: Annotated[
        list[str] | None, Option(metavar="pdf|docx", help="For a cohort, this kind only. By default both.")
    ] = None,
    signed: Annotated[
        bool, Option("--signed", help="Only lessons that are signed, and unchanged since.")
    ] = False,
    anonymous: Annotated[
        bool, Option("--anonymous", help="Write FILE.zip for research: tables with no names or free text.")
    ] = False,
    key: Annotated[
        Path | None,
        Option(metavar="FILE", help="With --anonymous: keep the pseudonyms here, and reuse them."),
    ] = None,
    with_transcripts: Annotated[
        bool, Option("--with-transcripts", help="With --anonymous: add what was said, which may name people.")
    ] = False,
    overwrite: Overwrite = False,
) -> None:
    """Hand reports back as PDF or Word, or export their steps, or anonymised tables for research."""
    from mmtba.lesson import InputError
    from mmtba.report.cohort import is_cohort
    from mmtba.report.saved import require_free

    suffix, many = output.suffix.lower(), is_cohort(saved)
    if not saved.exists():
        raise InputError(saved, "there is no report here", "Check the name")
    if not anonymous and (key or with_transcripts):
        raise InputError("--key" if key else "--with-transcripts", "this goes with --anonymous", "Add that")
    if format and (anonymous or not many) and [kind.lower() for kind in format] != [suffix[1:]]:
        raise InputError(
            "--format", "this is for a cohort's reports", "Leave it out: the file's name decides"
        )
    if anonymous:
        if suffix != ".zip":
            raise InputError(output, "the export for research is one zip file", "End its name with .zip")
        require_free(output, overwrite)
        _for_research(saved, output, key, with_transcripts, signed)
    elif many and suffix not in _ONE_LESSON:
        _cohort_reports(saved, output, format or (), signed, overwrite)
    elif suffix not in _ONE_LESSON:
        remedy = "End it with .pdf, .docx, .xlsx or .vtt"
        raise InputError(output, "the name does not say which format to write", remedy)
    elif many:
        remedy = f"For a {suffix} name one lesson's folder. For a whole cohort give -o a folder or FILE.zip"
        raise InputError(saved, "there is no report here", remedy)
    else:
        require_free(output, overwrite)
        if suffix in (".pdf", ".docx"):
            _one_report(saved, output, signed)
        else:
            _chapters(saved, output)
    print(output)


def cohort(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of lessons' folders, as `batch` writes.")],
    language: Annotated[
        str | None, Option(metavar="zh|en", help="By default the last one given, or that of most reports.")
    ] = None,
) -> None:
    """Bring a cohort's page, workbook and CSV file up to date."""
    from mmtba.lesson import InputError
    from mmtba.report.cohort import is_cohort, read_cohort, write_cohort

    if language not in (None, "zh", "en"):
        raise InputError("--language", f"{language!r} is not a language here", "Give zh or en")
    if not is_cohort(folder) or not ((found := read_cohort(folder)).lessons or found.problems):
        raise InputError(
            folder, "there are no reports in its folders", "Name the folder that holds the lessons"
        )
    warn(*write_cohort(folder, "zh" if language == "zh" else "en" if language else None))
    print(folder / "index.html")


def _one_report(saved: Path, output: Path, signed: bool) -> None:
    from mmtba.lesson import InputError
    from mmtba.lesson.files import replacing
    from mmtba.report.handback import hand_back

    document = hand_back(saved, "pdf" if output.suffix.lower() == ".pdf" else "docx")
    if document.draft and signed:
        raise InputError(saved, "it is not signed as it stands", "Sign it in `mmtba serve`, or drop --signed")
    with replacing(output) as scratch:
        scratch.write_bytes(document.data)
    warn(*document.notes)
    if document.draft:
        warn("it is marked as a draft until it is signed in `mmtba serve`", prefix="note")


def _cohort_reports(saved: Path, output: Path, formats: Iterable[str], signed: bool, overwrite: bool) -> None:
    from mmtba.lesson import InputError
    from mmtba.report.handback import KINDS, hand_back_folder, hand_back_zip
    from mmtba.report.saved import require_free

    asked = {kind.strip().lower().lstrip(".") for each in formats for kind in each.split(",")}
    if unknown := asked - set(KINDS):
        raise InputError("--format", f"there is no format {min(unknown)!r}", "Give pdf or docx")
    kinds = [kind for kind in KINDS if kind in asked or not asked]
    zipped = output.suffix.lower() == ".zip"
    require_free(output if zipped else output / "any", overwrite)
    write = hand_back_zip if zipped else partial(hand_back_folder, overwrite=overwrite)
    with progress_bars() as on_progress:
        outcome = write(saved, kinds, output, signed, partial(on_progress, "Writing the reports"))
    warn(*outcome.notes)
    warn(*(each.error for each in outcome.failures), prefix="mmtba")
    print(f"Files written: {len(outcome.written)}. Marked as drafts: {outcome.drafts}.")
    if outcome.failures:
        print(output)
        raise typer.Exit(1)


def _for_research(saved: Path, output: Path, key: Path | None, with_transcripts: bool, signed: bool) -> None:
    from mmtba.report.anonymous import export_anonymous

    with progress_bars() as on_progress:
        done = export_anonymous(
            saved, output, key, with_transcripts, signed, partial(on_progress, "Exporting")
        )
    warn(*(f"{name} has no report, and is left out" for name in done.left_out))
    if with_transcripts:
        warn("transcripts name pupils and teachers, so this export is NOT anonymous")
    kept = f"The key is in {key}: do not pass it on." if key else "No key was kept."
    print(f"Lessons exported: {done.lessons}. {kept}")


def _chapters(saved: Path, output: Path) -> None:
    from mmtba.lesson import InputError
    from mmtba.report.chapter_files import write_sheet, write_webvtt
    from mmtba.report.chapters import chapters
    from mmtba.report.saved import read_report
    from mmtba.report.wording import Wording

    report = read_report(saved)
    say = Wording(report.report_language)
    found = chapters(report, say)
    if not found:
        raise InputError(saved, "no steps or phases were placed in this lesson", "The report says why")
    if output.suffix.lower() == ".xlsx":
        write_sheet(output, report, found, say)
    elif found[0].start is None:
        raise InputError(saved, "chapters need times, and the transcript has none", "Export an .xlsx instead")
    else:
        write_webvtt(output, found)
