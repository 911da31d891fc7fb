"""What a report says about the state of its recording."""

from collections.abc import Sequence

from mmtba.lesson import Text
from mmtba.lesson.text import clock

MAY_BE_PART = Text(
    en="By its name, the recording may be one part of a lesson. If so, these scores are of that part alone: "
    "evaluate the parts together.",
    zh="从文件名看，该录像可能只是一节课的一部分。若是如此，本报告的评分只针对这一部分，请将各部分一起评价。",
)


def cut_short(read: float, declared: float | None) -> Text:
    of, whole = (f" of {clock(declared)}", f"全长 {clock(declared)}，") if declared else ("", "")
    return Text(
        en=f"The recording is cut short: {clock(read)}{of} could be read and evaluated.",
        zh=f"录像文件不完整：{whole}仅能读取到 {clock(read)}，报告只涵盖这一部分。",
    )


def sound_ends(at: float, duration: float) -> Text:
    return Text(
        en=f"The sound ends at {clock(at)}, though the picture goes on to {clock(duration)}.",
        zh=f"声音在 {clock(at)} 已结束，而画面持续到 {clock(duration)}。",
    )


def picture_ends(at: float, duration: float) -> Text:
    return Text(
        en=f"The picture ends at {clock(at)}, though the sound goes on to {clock(duration)}.",
        zh=f"画面在 {clock(at)} 已结束，而声音持续到 {clock(duration)}。",
    )


def track_used(used: int, tracks: int) -> Text:
    return Text(
        en=f"The recording has {tracks} sound tracks. Track {used} was used.",
        zh=f"录像含 {tracks} 条音轨，本次使用第 {used} 条。",
    )


def track_found(used: int, tracks: int, is_default: bool) -> Text:
    if is_default:
        return Text(
            en=f"The recording has {tracks} sound tracks. Track {used}, its default, was used.",
            zh=f"录像含 {tracks} 条音轨，本次使用默认的第 {used} 条。",
        )
    return Text(
        en=f"The recording has {tracks} sound tracks. The default is silent, so track {used} was used.",
        zh=f"录像含 {tracks} 条音轨，默认音轨中没有说话声，本次使用第 {used} 条。",
    )


def joined(seams: Sequence[float]) -> Text:
    times = list(map(clock, seams))
    return Text(
        en=f"The recording was joined from {len(seams) + 1} parts, which meet at {', '.join(times)}.",
        zh=f"录像由 {len(seams) + 1} 段拼接而成，衔接处为 {'、'.join(times)}。",
    )


def parts_cut_short(numbers: Sequence[int]) -> Text:
    named = list(map(str, numbers))
    return Text(
        en=f"The recording is cut short in part {', '.join(named)}. Only what could be read was evaluated.",
        zh=f"录像的第 {'、'.join(named)} 段不完整，报告只涵盖能读取的部分。",
    )
