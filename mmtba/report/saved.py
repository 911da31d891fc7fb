"""Opening a report that was written earlier, and writing other files beside it."""

import json
from pathlib import Path

from mmtba.lesson import InputError, Report
from mmtba.lesson.files import MAX_JSON_BYTES, require_file, validated

_REMEDY = "Name a folder that `mmtba evaluate` wrote, or the report.json in it"


def report_file(given: Path) -> Path:
    if given.is_dir() or given.suffix.lower() == ".html":
        return (given if given.is_dir() else given.parent) / "report.json"
    return given


def read_report(given: Path) -> Report:
    """From its folder, its report.json or its page."""
    return report_with_bytes(given)[0]


def report_with_bytes(given: Path) -> tuple[Report, bytes]:
    """Read once, so that the two agree while another run replaces the file."""
    path = report_file(given)
    if not path.is_file():
        raise InputError(given, "there is no report here", _REMEDY)
    require_file(path, MAX_JSON_BYTES)
    stored = path.read_bytes()
    try:
        data = json.loads(stored)
    except (ValueError, RecursionError) as error:
        raise InputError(path, "this is not a report", _REMEDY) from error
    return validated(Report, data, path, _REMEDY), stored


def require_free(path: Path, overwrite: bool) -> None:
    """An exported file may have been corrected by hand since."""
    if path.is_dir() or (path.exists() and not overwrite):
        raise InputError(
            path, "this already exists", "Choose another name, or add --overwrite to replace a file"
        )
    if blocking := next((folder for folder in path.parents if folder.exists() and not folder.is_dir()), None):
        raise InputError(blocking, "this is a file, not a folder", "Choose another place")
