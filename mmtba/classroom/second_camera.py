"""`--class-video`: a second recording of the same lesson, which shows the pupils."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson import InputError, Media, Text
from mmtba.lesson.classroom import SecondCamera
from mmtba.lesson.files import require_file, shown_file_name
from mmtba.lesson.text import clock
from mmtba.media.measures import Measures
from mmtba.media.parts import on_one_clock

OFFSET_REMEDY = (
    "Give --class-offset: the seconds by which the class video starts after the main recording, "
    "negative if before"
)
NOT_JOINED = Text(
    en="The class video could not be synchronised by sound, and was not used. "
    "Give its start in the app, under Files, or with --class-offset.",
    zh="未能通过声音同步学生机位的录像，因此未使用该录像。"
    "请在网页应用的“文件”中填写其开始时间，或用 --class-offset 指定。",
)
NO_PUPILS_THERE = Text(en="No class was found in the class video.", zh="学生机位的录像中未找到学生。")
_LEAST_OVERLAP = 1.0  # seconds


@dataclass(frozen=True)
class ClassVideo:
    path: Path
    media: Media
    offset: float | None  # as given; None to find it by sound

    def placed(self, name: str, offset: float, confidence: float | None, duration: float) -> SecondCamera:
        return SecondCamera(
            file=shown_file_name(name),
            offset=offset,
            found_by="given" if confidence is None else "sound",
            confidence=confidence,
            start=max(0.0, offset),
            end=round(min(duration, offset + self.media.seen_until), 3),
        )


def open_class_video(
    path: Path | None,
    offset: str | None,
    main: Media | None,
    parse_time: Callable[[str], float | None],
    measure: Measures | None = None,
) -> ClassVideo | None:
    """Raises InputError for anything that can be told without listening to both."""
    if path is None:
        if offset is not None:
            raise InputError("--class-offset", "there is no class video", "Give one with --class-video")
        return None
    if main is None:
        raise InputError("--class-video", "a transcript has no clock to join it to", "Give the recording too")
    require_file(path)
    media = on_one_clock(path, (measure or Measures())(path))
    if media.picture_stream is None:
        raise InputError(path, "the class video has no picture", "Give a video that shows the pupils")
    if offset is None:
        if media.sound_stream is None or main.sound_stream is None:
            silent = "it" if media.sound_stream is None else "the main recording"
            raise InputError(path, f"{silent} has no sound to synchronise by", OFFSET_REMEDY)
        return ClassVideo(path, media, None)
    seconds = _signed(offset, parse_time)
    if min(main.duration, seconds + media.duration) - max(0, seconds) < _LEAST_OVERLAP:
        lengths = f"{clock(main.duration)} and {clock(media.duration)}"
        problem = f"with {offset!r} the recordings, which last {lengths}, do not overlap"
        raise InputError("--class-offset", problem, OFFSET_REMEDY)
    return ClassVideo(path, media, seconds)


def _signed(text: str, parse_time: Callable[[str], float | None]) -> float:
    written = unicodedata.normalize("NFKC", text).strip()
    early = written.startswith(("-", "\N{MINUS SIGN}", "\N{EN DASH}"))
    seconds = parse_time(written[1:].strip() if early else written.removeprefix("+").strip())
    if seconds is None:
        raise InputError("--class-offset", f"{text!r} is not a time", "Write it as 12.5, -3 or 1:05")
    return -seconds if early and seconds else seconds
