"""Transcript files. Each format's module yields rows, and `assemble` makes them one Transcript."""

import re
from collections.abc import Callable
from pathlib import Path

from mmtba.lesson import InputError, Transcript
from mmtba.lesson.files import read_text
from mmtba.lesson.text import COLOUR_CODE
from mmtba.speech.formats.assemble import assemble
from mmtba.speech.formats.delimited import looks_delimited, read_delimited
from mmtba.speech.formats.plain import read_plain
from mmtba.speech.formats.rows import Reading, require_few_rows
from mmtba.speech.formats.subtitles import looks_like_subtitles, read_subtitles
from mmtba.speech.formats.whisper_json import looks_like_json, read_whisper_json
from mmtba.speech.formats.xlsx import read_xlsx

__all__ = ["TRANSCRIPT_SUFFIXES", "read_transcript"]

_Reader = Callable[[Path, str], Reading]
_READERS: dict[str, _Reader] = {
    ".srt": read_subtitles,
    ".vtt": read_subtitles,
    ".sbv": read_plain,
    ".json": read_whisper_json,
    ".csv": read_delimited,
    ".tsv": read_delimited,
}
TRANSCRIPT_SUFFIXES = frozenset({*_READERS, ".txt", ".xlsx"})

_PROSE = {".docx", ".doc", ".wps", ".rtf", ".md", ".pdf"}
_LINES_PER_ROW, _OBJECTS_PER_ROW = 5, 10  # about what a cue and a segment with its words take
_OTHER_LINE_BREAKS = re.compile("[\v\u2028\u2029]")  # left by Shift+Enter in Word, Pages and Notes
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<!doctype|<html|<\?xml)", re.IGNORECASE)


def read_transcript(path: Path) -> Transcript:
    """The utterances in a subtitle, JSON, text or spreadsheet file. Raises InputError for anything else."""
    suffix = path.suffix.lower()
    if suffix not in TRANSCRIPT_SUFFIXES:
        kinds = (
            "plain text (.txt)" if suffix in _PROSE else f"one of {', '.join(sorted(TRANSCRIPT_SUFFIXES))}"
        )
        remedy = f"Save it as {kinds}"
        raise InputError(path, "not a kind of transcript that can be read", remedy)
    if suffix == ".xlsx":
        return assemble(path, read_xlsx(path))
    text = _plain_text(path)
    reader = _READERS.get(suffix) or _reader_by_content(text)
    if reader in (read_plain, read_subtitles):
        text = _OTHER_LINE_BREAKS.sub("\n", text)
    if reader is read_whisper_json:
        require_few_rows(path, (text.count("{") + text.count("[")) // _OBJECTS_PER_ROW)
    else:
        require_few_rows(path, text.count("\n") // _LINES_PER_ROW)
    return assemble(path, reader(path, text))


def _plain_text(path: Path) -> str:
    text = COLOUR_CODE.sub("", read_text(path))
    if _BINARY.search(text) or _DOCUMENT.match(text):
        raise InputError(path, "this is not a plain text file", "Save the transcript as UTF-8 text")
    if text.lstrip().startswith("[Script Info]"):
        raise InputError(path, "these are ASS or SSA subtitles", "Export them as .srt")
    if not text.strip():
        raise InputError(path, "the file is blank", "Save or copy it again")
    return text


def _reader_by_content(text: str) -> _Reader:
    """Editors and downloads add .txt to anything."""
    if looks_like_json(text):
        return read_whisper_json
    if looks_like_subtitles(text):
        return read_subtitles
    return read_delimited if looks_delimited(text) else read_plain
