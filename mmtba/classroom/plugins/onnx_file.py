"""An ONNX file's notes and shapes. They are read in place, so that checking a model loads no runtime."""

from collections.abc import Iterator
from dataclasses import dataclass
from mmap import ACCESS_READ, mmap
from pathlib import Path

from mmtba.lesson import InputError

Shape = tuple[int | None, ...]  # None where the size is left open
_Span = tuple[int, int]

# Field numbers of onnx.proto.
_GRAPH, _NOTES = 7, 14
_INPUT, _OUTPUT = 11, 12
_TO_SIZES = (2, 1, 2, 1)  # type, tensor_type, shape, dim
_FIXED_BYTES = {1: 8, 5: 4}


@dataclass(frozen=True)
class Header:
    notes: dict[str, str]
    picture: Shape  # of the first input
    outputs: tuple[Shape, ...]


def read_header(path: Path) -> Header:
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        try:
            whole = 0, len(data)
            notes = {_text(data, entry, 1): _text(data, entry, 2) for entry in _parts(data, whole, _NOTES)}
            inputs, outputs = (
                tuple(_shape(data, value) for value in _parts(data, whole, _GRAPH, field))
                for field in (_INPUT, _OUTPUT)
            )
            return Header(notes, inputs[0], (outputs[0], *outputs[1:]))
        except (ValueError, IndexError, KeyError) as error:
            raise InputError(
                path, "this is not an ONNX model, or it is cut short", "Export or copy it again"
            ) from error


def _shape(data: mmap, value: _Span) -> Shape:
    sizes = (dict(_fields(data, size)).get(1) for size in _parts(data, value, *_TO_SIZES))
    return tuple(size if isinstance(size, int) and 0 < size < 1 << 31 else None for size in sizes)


def _text(data: mmap, message: _Span, field: int) -> str:
    return "".join(data[start:end].decode(errors="replace") for start, end in _parts(data, message, field))


def _parts(data: mmap, message: _Span, field: int, *deeper: int) -> Iterator[_Span]:
    for number, value in _fields(data, message):
        if number == field and isinstance(value, tuple):
            yield from _parts(data, value, *deeper) if deeper else (value,)


def _fields(data: mmap, message: _Span) -> Iterator[tuple[int, int | _Span]]:
    at, end = message
    while at < end:
        tag, at = _varint(data, at)
        if tag < 8:
            raise ValueError("no field has the number 0")
        if (wire := tag & 7) in (0, 2):
            value, at = _varint(data, at)
            if wire == 2 and at + value > end:
                raise ValueError("a field runs past its message")
            yield tag >> 3, (at, at := at + value) if wire == 2 else value
        else:
            at += _FIXED_BYTES[wire]


def _varint(data: mmap, at: int) -> tuple[int, int]:
    value = 0
    for index in range(10):
        value |= (data[at + index] & 0x7F) << 7 * index
        if data[at + index] < 0x80:
            return value, at + index + 1
    raise ValueError("a number is too long")
