"""What a recording holds."""

from mmtba.lesson.base import Frozen, Text


class Media(Frozen):
    duration: float  # as read, which is less than the header says in a file that was cut short
    cut_short: bool = False  # by enough to hold a part of the lesson
    picture_stream: int | None
    sound_stream: int | None
    picture_end: float | None = None
    sound_lost: bool = False  # it ends well before the picture
    track: tuple[int, int] | None = None  # which of how many sound tracks, from 1, where there are several
    restarts: tuple[int, ...] = ()  # the bytes at which its clock starts again, in files joined byte by byte
    warnings: tuple[Text, ...] = ()

    @property
    def seen_until(self) -> float:
        """Its duration, unless the sound goes on alone for more than a moment."""
        end = self.picture_end
        return end if end is not None and end < self.duration - 1 else self.duration
