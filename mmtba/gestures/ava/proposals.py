"""Proposals: a pickled table of the people that a detector found. Reading one never runs its code."""

import io
import pickle
import pickletools
import re
from collections.abc import Callable
from contextlib import suppress
from operator import length_hint
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mmtba.gestures.ava.types import Finding, Key, Proposals
from mmtba.lesson import InputError
from mmtba.lesson.files import MEGABYTE, replacing, require_file

MAX_PICKLE_BYTES = 500 * MEGABYTE
MAX_BOXES = 10_000_000
_REMEDY = 'Save a dict from "video,0002" to an N x 5 array of x1, y1, x2, y2 and score'


class _Dtype:
    """Stands in for numpy's, whose own unpickling trusts the file with object pointers."""

    def __init__(self, code: str, *_: object) -> None:
        if not re.fullmatch("[fiu][1248]", code):
            raise pickle.UnpicklingError("it holds an array of something other than numbers")
        self.code = code

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.code = (">" if state[1] == ">" else "<") + self.code[-2:]


class _Array:
    values: NDArray[Any]

    def __init__(self, *_: object) -> None:
        self.values = np.empty(0)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        shape, dtype, by_column, data = state[-4:]
        self.values = _from_buffer(data, dtype, shape, "F" if by_column else "C")


def _from_buffer(data: bytes | str, dtype: _Dtype, shape: tuple[int, ...], order: Any) -> NDArray[Any]:
    raw = _latin1(data) if isinstance(data, str) else data  # Python 2 wrote bytes as text
    return np.frombuffer(raw, dtype.code).reshape(shape, order=order)


def _latin1(text: str = "", *_: object) -> bytes:
    return text.encode("latin1")


_STAND_INS: dict[str, Callable[..., object]] = {
    "numpy.dtype": _Dtype,
    "numpy.ndarray": _Array,
    "numpy.array": lambda rows: rows,
    "numpy.core.multiarray._reconstruct": _Array,
    "numpy.core.multiarray.scalar": lambda dtype, data: _from_buffer(data, dtype, (), "C").item(),
    "numpy.core.numeric._frombuffer": _from_buffer,
    "collections.OrderedDict": lambda: {},
    "_codecs.encode": _latin1,
    "__builtin__.bytes": _latin1,
}


class _NumbersOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Callable[..., object]:
        if stand_in := _STAND_INS.get(f"{module.replace('._core', '.core')}.{name}"):
            return lambda *arguments: stand_in(*arguments)  # a new function, so the file cannot alter ours
        raise pickle.UnpicklingError(f"it asks to run {module[:60]}.{name[:60]}, which was not done")


def _require_modest(data: bytes) -> None:
    """The unpickler reserves what a length or an index asks for, and one wrong byte asks for gigabytes."""
    with suppress(UnicodeDecodeError):  # Python 2's text form, which states no lengths
        for operation, index, position in pickletools.genops(data):  # raises at a length beyond the end
            if operation.name.endswith("PUT") and index > position:  # type: ignore[operator]
                raise pickle.UnpicklingError("it is damaged")


def read_proposals(path: Path) -> tuple[Proposals, list[Finding]]:
    require_file(path, MAX_PICKLE_BYTES)
    try:
        data = path.read_bytes()
        _require_modest(data)
        entries = _NumbersOnly(io.BytesIO(data), encoding="latin1").load().items()
    except Exception as error:  # a damaged pickle raises whatever it happens to trip
        why = f" ({error})" if isinstance(error, pickle.UnpicklingError) else ""
        raise InputError(path, f"not a table of proposals{why}", _REMEDY) from error
    if sum(_rows_in(value) for _, value in entries) > MAX_BOXES:  # each may refer to one large array
        raise InputError(path, f"over the limit of {MAX_BOXES:,} boxes", "Keep the likelier ones")
    proposals, findings = {}, []
    for name, value in entries:
        parts = re.fullmatch(r"(.+),(\d{1,9})", name) if isinstance(name, str) else None
        boxes = _boxes(value)
        if not parts or boxes is None:
            shown = repr(name[:40]) if isinstance(name, str) else f"named by a {type(name).__name__}"
            problem = f"the entry {shown} is not a key frame with its boxes"
            findings.append(Finding("error", "proposals", path, problem, _REMEDY))
        elif not ((boxes >= 0) & (boxes <= 1)).all():
            problem = f"{name} has values outside 0 to 1"
            findings.append(Finding("error", "proposals", path, problem, "Give fractions, not pixels"))
        else:
            proposals[Key(parts[1], int(parts[2]))] = boxes
            if parts[2] != f"{int(parts[2]):04d}":
                problem = f"{name} is not padded to four digits, so mmaction2 takes the whole frame instead"
                findings.append(Finding("warning", "proposals", path, problem, "Write seconds as 0002"))
    return proposals, findings


def _rows_in(value: object) -> int:
    return value.values.size // 5 if isinstance(value, _Array) else length_hint(value)


def _boxes(value: object) -> NDArray[np.float64] | None:
    value = value.values if isinstance(value, _Array) else value
    if isinstance(value, list):  # looked at row by row, since nested references can multiply without bound
        value = [row.values.tolist() if isinstance(row, _Array) else row for row in value]
        flat = (isinstance(row, list | tuple) and len(row) <= 5 for row in value)
        if not all(flat) or not all(isinstance(cell, int | float) for row in value for cell in row):
            return None
    elif not isinstance(value, np.ndarray):
        return None
    try:
        boxes = np.array(value, np.float64)
    except (ValueError, OverflowError):
        return None
    if not boxes.size:
        return np.empty((0, 5))
    if boxes.ndim != 2 or boxes.shape[1] not in (4, 5):
        return None
    return boxes if boxes.shape[1] == 5 else np.column_stack([boxes, np.ones(len(boxes))])


class _Portable:
    """Pickles as a call of numpy.array. NumPy 2's own form cannot be read by mmaction2's NumPy 1."""

    def __init__(self, boxes: NDArray[np.float64]) -> None:
        self.rows = np.asarray(boxes, np.float64).tolist()

    def __reduce__(self) -> tuple[Any, ...]:
        return np.array, (self.rows,)


def write_proposals(path: Path, proposals: Proposals) -> None:
    named = {
        f"{key.video},{key.second:04d}": _Portable(boxes) for key, boxes in proposals.items() if len(boxes)
    }
    with replacing(path) as scratch:
        scratch.write_bytes(pickle.dumps(named, protocol=2))
