"""Reads JSON that people or other programs wrote."""

import json
from pathlib import Path

from mmtba.lesson.errors import InputError
from mmtba.lesson.files import MAX_JSON_BYTES, read_text


def read_json(path: Path) -> object:
    """A file of JSON lines comes back as a list."""
    text = read_text(path, MAX_JSON_BYTES)
    decoder, values, at = json.JSONDecoder(strict=False), [], 0
    try:
        while (at := json.decoder.WHITESPACE.match(text, at).end()) < len(text):  # type: ignore[attr-defined]
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except (ValueError, RecursionError) as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else None
        raise InputError(
            path, "not valid JSON, or cut short", "Check its commas, brackets and quotes", place
        ) from error
    return values[0] if len(values) == 1 else values
