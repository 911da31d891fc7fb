"""The files of one recording, and the limits on them. It needs no FFmpeg."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mmtba.lesson import InputError, Media
from mmtba.lesson.store import ends_digest

MAX_HOURS = 6
MAX_PARTS = 100
_ONE_LESSON = "Give only the parts of one recording"


class Part(NamedTuple):
    path: Path
    media: Media


def too_long(source: Path | str) -> InputError:
    return InputError(source, f"longer than {MAX_HOURS} hours", "Cut out the lesson")


def on_one_clock(path: Path, media: Media) -> Media:
    """For a recording that is decoded as it lies."""
    if media.restarts:
        problem = "its clock starts again, as when files are joined byte by byte"
        raise InputError(path, problem, "Join the parts in a video editor")
    return media


def as_one(parts: Sequence[Part]) -> Media:
    """Roughly what they will hold once joined. Raises InputError unless they can be one recording."""
    first, known = parts[0], dict[str, Path]()
    for path, media in parts if parts[1:] else ():
        if (contents := ends_digest(path)) in known:
            raise InputError(path, f"this is the same recording as {known[contents].name}", _ONE_LESSON)
        known[contents] = path
        if (media.picture_stream is None) != (first.media.picture_stream is None):
            heard = path if media.picture_stream is None else first.path
            raise InputError(heard, "it has no picture, and another part has", _ONE_LESSON)
        if (media.sound_stream is None) != (first.media.sound_stream is None):
            seen = path if media.sound_stream is None else first.path
            raise InputError(seen, "it has no sound, and another part has", _ONE_LESSON)
    if (duration := sum(part.media.duration for part in parts)) > MAX_HOURS * 3600:
        raise too_long(f"{first.path} with its other parts")
    return first.media.model_copy(update={"duration": duration})
