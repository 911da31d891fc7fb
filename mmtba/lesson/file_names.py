"""Names for files and folders that we make, which may be copied to any system."""

import re
import unicodedata

NOT_IN_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_HIDDEN_OR_TRIMMED = re.compile(r"^[. ]+|[. ]$")
_DEVICE = re.compile(r"^(?:con|prn|aux|nul|com\d|lpt\d)(?=$|\.)", re.IGNORECASE)  # on Windows
_MOST_BYTES = 200  # of 255, which leaves room for a number and a suffix


def safe_name(name: str) -> str:
    """One part of a path that every system accepts, and that is neither hidden nor empty."""
    name = NOT_IN_NAMES.sub("_", unicodedata.normalize("NFC", name.strip()))
    short = name.encode()[:_MOST_BYTES].decode(errors="ignore")
    return _DEVICE.sub(r"\g<0>_", _HIDDEN_OR_TRIMMED.sub("_", short)) or "_"


def folded(name: str) -> str:
    """As Windows and macOS compare names."""
    return unicodedata.normalize("NFC", name).casefold()
