"""Putting a finished file or folder in its place, on any system."""

import sys
import time
from contextlib import suppress
from pathlib import Path

# Windows refuses while anything has either one open: the app reading a report, or a virus scanner.
_PAUSES = (0.01, 0.05, 0.2, 0.5, 1, 2) if sys.platform == "win32" else ()


def rename(source: Path, target: Path) -> None:
    """Replaces a file that is there."""
    for seconds in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)
