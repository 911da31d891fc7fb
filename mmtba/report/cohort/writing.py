"""The page and the sheets in the cohort's folder."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import ValidationError

from mmtba.lesson import Frozen, Language
from mmtba.lesson.files import write_text
from mmtba.lesson.store import contents_digest, digest
from mmtba.report.cohort.page import render_cohort
from mmtba.report.cohort.reading import PRIVATE, Cohort, read_cohort
from mmtba.report.cohort.sheets import cohort_csv, cohort_xlsx
from mmtba.report.wording import TEMPLATES
from mmtba.report.written import Written

FILES: dict[str, Callable[[Cohort, Language], bytes]] = {
    "index.html": lambda cohort, language: render_cohort(cohort, language).encode("utf-8", "replace"),
    "cohort.xlsx": cohort_xlsx,
    "cohort.csv": cohort_csv,
}
_MADE_OF = (Path(__file__).parent, TEMPLATES / "cohort", TEMPLATES / "wording" / "cohort.yaml")


class _State(Frozen):
    format_version: Literal[1] = 1
    language: Language | None = None  # the last that was asked for
    stamps: dict[str, str] = {}  # noqa: RUF012  (of what each file was made from)


def write_cohort(folder: Path, language: Language | None = None) -> tuple[str, ...]:
    """Brings FILES up to date. Returns a warning for each that could not be replaced, or that was edited.

    Without a language it keeps the last one given, or else takes that of most reports.
    """
    private = folder / PRIVATE
    private.mkdir(parents=True, exist_ok=True)
    # The lessons are read under the lock, so that the later of two runs never writes the older state.
    with FileLock(private / "lock"):
        state, cohort = _read_state(private), read_cohort(folder)
        asked = language or state.language
        stamp = digest(cohort.name, cohort.stamp, asked, contents_digest(*_MADE_OF))
        written, stamps, warnings = Written(folder, private / "written"), {}, []
        for name, build in FILES.items():
            try:
                if state.stamps.get(name) != stamp or not (folder / name).exists():
                    data = build(cohort, asked or cohort.language)
                    if written.is_foreign(name):
                        warnings.append(f"{name} was edited, and is kept as {_set_aside(folder / name).name}")
                    written.put(name, data)
                stamps[name] = stamp
            except OSError as error:
                remedy = f"If it is open, close it. Then run `mmtba cohort` on {folder}"
                warnings.append(
                    f"{name} could not be written ({error.strerror}), and is out of date. {remedy}"
                )
        if (new := _State(language=asked, stamps=stamps)) != state:
            with suppress(OSError):  # without it, the files are only written once more
                write_text(private / "state.json", new.model_dump_json())
    return tuple(warnings)


def _read_state(private: Path) -> _State:
    try:
        return _State.model_validate_json((private / "state.json").read_bytes())
    except (OSError, ValidationError):
        return _State()


def _set_aside(path: Path) -> Path:
    """A trainer may have typed marks into it."""
    names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
