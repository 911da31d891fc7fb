"""Which parts of the recording become clips, and what the files are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mmtba.lesson import Report
from mmtba.report.chapters import chapters
from mmtba.report.wording import Wording

_BEFORE_SECONDS, _AFTER_SECONDS, _LONGEST_MOMENT_SECONDS = 5, 10, 90
_SHORTEST_SECONDS = 0.5
_NAME_CHARACTERS = 50


@dataclass(frozen=True)
class Clip:
    title: str
    start: float
    end: float


def step_clips(report: Report, say: Wording) -> list[Clip]:
    return [
        Clip(chapter.title, chapter.start, chapter.end)
        for chapter in chapters(report, say)
        if chapter.start is not None and chapter.end is not None
    ]


def moment_clips(report: Report, say: Wording) -> list[Clip]:
    """The first moment behind each strength and each change, with what led up to it and what followed."""
    said = {utterance.id: utterance for utterance in report.utterances}
    clips = []
    for kind, items in (("strength", report.strengths), ("change", report.changes)):
        for item in items:
            for evidence in item.evidence:
                line = None if evidence.utterance is None else said.get(evidence.utterance)
                start, end = (
                    (evidence.start, evidence.end)
                    if evidence.start is not None or not line
                    else (line.start, line.end)
                )
                if start is not None:
                    end = min((end or start) + _AFTER_SECONDS, start + _LONGEST_MOMENT_SECONDS)
                    clips.append(
                        Clip(say(f"clip.{kind}", title=item.title), max(start - _BEFORE_SECONDS, 0), end)
                    )
                    break
    return clips


def within(clip: Clip, duration: float) -> Clip | None:
    """The part of it that the recording holds."""
    end = min(clip.end, duration)
    return Clip(clip.title, clip.start, end) if end - clip.start >= _SHORTEST_SECONDS else None


def file_names(clips: Sequence[Clip], suffix: str) -> list[str]:
    """Only letters and digits of a title are kept, so a name is safe on any system."""
    words = ("-".join(re.findall(r"[^\W_]+", clip.title))[:_NAME_CHARACTERS] for clip in clips)
    return [f"{number:02}-{name}".rstrip("-") + suffix for number, name in enumerate(words, 1)]


def clips_folder(folder: Path) -> Path:
    """Inside the report's folder, they would outlive the report and be handed on with the next one."""
    return Path(f"{folder}-clips")
