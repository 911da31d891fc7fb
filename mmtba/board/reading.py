"""Reads the picture at the chosen moments, and keeps the readings that show something new."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rapidfuzz import fuzz, process

from mmtba.board.changes import STILL_SECONDS
from mmtba.board.picture import board_picture
from mmtba.lesson import BoardState, Glimpse, Media
from mmtba.lesson.text import HAN, plain
from mmtba.media.ahead import map_ahead
from mmtba.media.picture import Rgb, frame_at
from mmtba.models import ocr
from mmtba.models.child import Progress
from mmtba.models.devices import core_count

_MOST_AT_ONCE = 4  # each holds a decoder and its pictures
_DETECTION_SIDE = 960
_SMALLEST_PIXELS = 9  # lower lines read as noise
_SUBTITLES_FROM = 0.88  # of the picture's height
_MOST_LINES = 30
_SURE = 0.8
_SAME_LINE = 75
_ONE_STATE_SECONDS = 10  # a teacher who steps aside uncovers more of the same board
_WORDS = re.compile(f"[{HAN}]{{2}}|[A-Za-z]{{3}}|[A-Za-z].*=|=.*[A-Za-z]")  # not a clock or a stray mark


def read_boards(
    path: Path, media: Media, glimpses: Sequence[Glimpse], progress: Progress
) -> tuple[BoardState, ...]:
    states: list[BoardState] = []
    seen: list[str] = []
    ocr.prepare()
    readings = map_ahead(partial(_read, path, media), glimpses, min(core_count(), _MOST_AT_ONCE), spare=0)
    for done, (glimpse, (picture, boxes, lines)) in enumerate(zip(glimpses, readings, strict=True), 1):
        texts = tuple(line.text for line in lines)
        added = tuple(text for text in texts if not _among(text, seen))
        if added:
            seen += map(_letters, added)
            state = BoardState(
                time=glimpse.time,
                lines=texts,
                added=added,
                replaced=bool(states) and _mostly_gone(states[-1].lines, texts),
                picture=board_picture(picture, [line.box for line in lines], boxes),
            )
            if states and not state.replaced and state.time - states[-1].time < _ONE_STATE_SECONDS:
                first = states.pop()
                state = state.model_copy(
                    update={"time": first.time, "added": first.added + added, "replaced": first.replaced}
                )
            states.append(state)
        progress(done / len(glimpses))
    return tuple(states)


def _read(path: Path, media: Media, glimpse: Glimpse) -> tuple[Rgb, list[ocr.Box], list[ocr.TextLine]]:
    """The picture, all the text found in it, and the lines that could be read."""
    picture = frame_at(path, media, glimpse.time, STILL_SECONDS).full_size()
    boxes = _text_boxes(picture)
    wide = [box for box in boxes if box.length > box.height]
    return picture, boxes, [line for line in ocr.recognise(picture, wide) if _is_legible(line)]


def _text_boxes(picture: Rgb) -> list[ocr.Box]:
    boxes = [
        box
        for box in ocr.detect(picture, _DETECTION_SIDE)
        if box.height >= _SMALLEST_PIXELS and box.xyxy[1] < _SUBTITLES_FROM * len(picture)
    ]
    largest = sorted(boxes, key=lambda box: -box.height)[:_MOST_LINES]
    return [box for box in boxes if box in largest]


def _is_legible(line: ocr.TextLine) -> bool:
    return line.confidence >= _SURE and bool(_WORDS.search(line.text))


def _letters(text: str) -> str:
    return "".join(plain(text).split())


def _among(text: str, earlier: Sequence[str]) -> bool:
    """Also when the teacher now hides a part of it, but not when more has been written."""
    letters = _letters(text)
    as_long = [line for line in earlier if len(line) >= 0.8 * len(letters)]
    return _is_one_of(letters, as_long)


def _mostly_gone(before: Sequence[str], now: Sequence[str]) -> bool:
    standing = [_letters(text) for text in now]
    return 2 * sum(_is_one_of(_letters(text), standing) for text in before) < len(before)


def _is_one_of(letters: str, lines: Sequence[str]) -> bool:
    return bool(process.extractOne(letters, lines, scorer=fuzz.partial_ratio, score_cutoff=_SAME_LINE))
