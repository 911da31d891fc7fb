"""The output folder: the report, its recording, and the saved stages."""

import shutil
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mmtba.lesson import InputError, Media, Recording, Report
from mmtba.lesson.files import SCRATCH, replacing, shown_file_name, write_text
from mmtba.lesson.revised import UPLOADED
from mmtba.lesson.store import Store, ends_digest, file_digest
from mmtba.report import originals

STAGES = ".mmtba-stages"
REPORTS = ("report.json", "report.html")
OUTDATED = "outdated-"  # before their names, once a batch has found that the lesson's files have changed
RECORDINGS = "report_files"
COPIES = f"{RECORDINGS}/recording-*"
PLAYABLE = ".mmtba-playable"  # the app's copies, whose names begin with their recording's `ends_digest`
_LONGEST_SUFFIX = 40  # what follows the dot of "Dr. Li on fractions" may not fit after a digest


class Busy(InputError):
    """Another run holds the folder."""


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps other runs out of it."""
    lock = FileLock(folder / STAGES / "lock", timeout=0)
    try:
        (folder / STAGES).mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise Busy(folder, "another run is writing here", "Wait for it, or choose another folder") from error
    except OSError as error:
        raise InputError(folder, f"cannot write here ({error.strerror})", "Choose another folder") from error
    try:
        yield
    finally:
        lock.release()


def place_recording(
    source: Path, media: Media, folder: Path, fingerprint: str, no_copy: bool = False
) -> Recording:
    return Recording(
        file=_placed(source, folder, fingerprint, no_copy),
        has_picture=media.picture_stream is not None,
        has_sound=media.sound_stream is not None,
    )


def _placed(source: Path, folder: Path, fingerprint: str, no_copy: bool) -> str:
    """Its path from the folder, where it is put so that the folder can be moved or sent as a whole.

    It is a copy, named by its contents: a link would change when the user saves another lesson under the
    same name, and a fixed name would give an older report the wrong video after an interrupted run.
    With `no_copy` it has the same name, and a note of the original stands in for it.
    """
    source, folder = source.resolve(), folder.resolve()
    name = copy_name(source, fingerprint)
    if no_copy and not source.is_relative_to(folder) and originals.may_point_at(source, folder):
        originals.write_note(folder, name, source)
        return name
    if source.is_relative_to(folder) and shown_file_name(str(source)) == str(source):
        name = source.relative_to(folder).as_posix()
    elif not (folder / name).exists():
        with replacing(folder / name) as scratch:
            shutil.copyfile(source, scratch)
    originals.note_of(folder, name).unlink(missing_ok=True)
    return name


def copy_name(source: Path, fingerprint: str) -> str:
    suffix = shown_file_name(source.suffix).lower()
    return COPIES.replace("*", fingerprint + (suffix if len(suffix) <= _LONGEST_SUFFIX else ""))


def copies_in(folder: Path, but: Container[Path] = ()) -> list[Path]:
    """Only a copy made here is named by its own contents; subtitles saved beside it are not."""
    named = () if (folder / RECORDINGS).is_symlink() else folder.glob(COPIES)
    files = (path for path in named if path not in but and path.is_file())
    return [path for path in files if path == folder / copy_name(path, file_digest(path))]


def half_written(folder: Path) -> list[Path]:
    """What a killed run left of a recording's copy."""
    return [] if (folder / RECORDINGS).is_symlink() else list((folder / RECORDINGS).glob(SCRATCH))


def write_report(folder: Path, json: str, html: str) -> None:
    """Both or neither, when the disk fills."""
    with replacing(folder / "report.json") as new_json:
        write_text(new_json, json)
        write_text(folder / "report.html", html)


def drop_other_lessons(folder: Path, store: Store, report: Report, given: Iterable[Path] = ()) -> None:
    """A folder that is used again must not hand one trainee's lesson or plan on with another's report.

    The run's `given` files stay, though one may be an earlier copy that was joined to other parts.
    """
    slow = ("speech", "vision", "board")  # these are of this recording, and slow to redo
    store.drop_unused(but=(*slow, "classroom") if report.failures else slow)  # a next run goes on from them
    files = [each.file for each in (report.recording, report.class_recording) if each]
    wanted = {folder / RECORDINGS / path.name for path in (*(folder / UPLOADED).glob("*"), *given)}
    used = drop_other_recordings(folder, report, but=wanted)
    notes = () if (folder / originals.NOTES).is_symlink() else (folder / originals.NOTES).glob("*")
    others = set(notes) - {originals.note_of(folder, file) for file in files}
    for path in (*half_written(folder), *others):
        path.unlink()
    if not (folder / PLAYABLE).is_symlink():
        for path in (folder / PLAYABLE).glob("*"):
            if not path.name.startswith(tuple(ends_digest(each) for each in used if each.is_file())):
                path.unlink(missing_ok=True)


def drop_other_recordings(folder: Path, report: Report, but: Iterable[Path]) -> set[Path]:
    """With what was heard and seen in them. Gives the recordings that the report uses."""
    used = {_in_use(folder, each.file) for each in (report.recording, report.class_recording) if each}
    for path in copies_in(folder, but={*used, *but}):
        path.unlink()
    if (own := report.provenance.digests.source) and not (folder / STAGES).is_symlink():
        for saved in (folder / STAGES).iterdir():
            if saved.is_dir() and saved.name != own:
                shutil.rmtree(saved, ignore_errors=True)
    return used


def _in_use(folder: Path, file: str) -> Path:
    """An earlier run's copy goes only while the original is known to be whole."""
    with suppress(InputError):
        return originals.original_of(folder, file) or folder / file
    return folder / file
