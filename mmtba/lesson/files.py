"""Reading users' files within limits, and writing ours without ever leaving half of one."""

import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from turbohtml.detect import Detection, detect

from mmtba.lesson.errors import InputError
from mmtba.lesson.renaming import rename

MEGABYTE = 1 << 20
MAX_TEXT_BYTES = 20 * MEGABYTE
MAX_JSON_BYTES = 200 * MEGABYTE
MAX_YAML_BYTES = 2 * MEGABYTE
MAX_YAML_VALUES = 200_000
_MOST_DIGITS = 1000  # Python cannot print a number of over 4,300
SCRATCH = f".{'[0-9a-f]' * 32}.part"  # a glob for the names that `replacing` uses
# Firefox's detector, which also gets short files right, and English with a few Chinese characters or quotes.
_ENCODINGS = Detection(
    allowed=frozenset({"utf-8", "utf-8-sig", "utf-16le", "utf-16be", "gbk", "big5", "windows-1252"}),
    language="Chinese",
)
# Bytes that stand for no character, or damaged Chinese taken for a run of accented letters.
_NOT_TEXT = re.compile("[\0\x81\x8d\x8f\x90\x9d]|(?:[À-ÖØ-ö][¡-þ]){4}")
# English in GBK passes for Big5, in which its dash is 每: 5–15 min would be read as 15.
_ONE_HAN = re.compile("[^一-鿿]*+(?:([一-鿿])(?:[^一-鿿]|\\1)*+)?")

_PACKAGE = Path(__file__).parent.parent
# A wheel carries configs/, templates/, knowledge_graphs/ and examples/ inside the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

Model = TypeVar("Model", bound=BaseModel)


def shown_file_name(name: str) -> str:
    """A name that is not valid text, as from a zip made on Chinese Windows, cannot go into JSON."""
    return name.encode("utf-8", "replace").decode()


def require_file(path: Path, max_bytes: int | None = None) -> None:
    try:
        if path.exists() and not path.is_file():
            raise InputError(path, "this is not a file", "Name the file itself")
        with path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
    except OSError as error:
        raise InputError(path, f"cannot be read ({error.strerror})", "Check the name and access") from error
    if size == 0:
        raise InputError(path, "the file is empty", "Save or copy it again")
    if max_bytes is not None and size > max_bytes:
        raise InputError(path, f"over the limit of {max_bytes // MEGABYTE} MB", "Give one lesson at a time")


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """The file's text, with \\n for every line ending."""
    require_file(path, max_bytes)
    data = path.read_bytes()
    # Without its "<", a <meta charset> quoted in a lesson on HTML is not taken for the file's own.
    codec = detect(data.replace(b"<", b" "), _ENCODINGS).codec
    text = codec and data.decode(codec).removeprefix("\ufeff").rstrip("\0\x1a")  # old end-of-file marks
    if text is None or _NOT_TEXT.search(text) or (codec == "whatwg-big5" and _ONE_HAN.fullmatch(text)):
        problem = "this is not a text file, or it is damaged, or its encoding is not one that is read"
        raise InputError(path, problem, "Save it as UTF-8 text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_yaml(path: Path) -> object:
    loader = yaml.CSafeLoader(read_text(path, MAX_YAML_BYTES))
    try:
        root = loader.get_single_node()
        _require_sound_yaml(path, root)
        return root and loader.construct_document(root)
    except InputError:
        raise
    except Exception as error:  # an impossible date or a wrong !!tag raises whatever it happens to trip
        mark = getattr(error, "problem_mark", None)
        problem = f"not valid YAML ({getattr(error, 'problem', 'a value cannot be read')})"
        place = f"line {mark.line + 1}" if mark else None
        raise InputError(path, problem, "Check indents, colons and quotes", place) from error


def _require_sound_yaml(path: Path, root: yaml.Node | None) -> None:
    """PyYAML keeps only the last of two equal keys, and lets aliases multiply without bound."""
    nodes = [root]
    for node in nodes:  # the list grows as it is read
        if isinstance(node, yaml.SequenceNode):
            nodes += node.value
        elif isinstance(node, yaml.MappingNode):
            first: dict[str, yaml.Node] = {}
            for key, value in node.value:
                if isinstance(key, yaml.ScalarNode) and first.setdefault(key.value, key) is not key:
                    place = f"line {key.start_mark.line + 1}"
                    raise InputError(
                        path, f'"{key.value}" is given twice', "Join the two, or drop one", place
                    )
                nodes.append(value)
        elif node and node.tag.endswith(":int") and len(node.value) > _MOST_DIGITS:
            place = f"line {node.start_mark.line + 1}"
            raise InputError(path, f"a number has over {_MOST_DIGITS} digits", "Put quotes round it", place)
        if len(nodes) > MAX_YAML_VALUES:
            problem = f"over the limit of {MAX_YAML_VALUES:,} values"
            raise InputError(path, problem, "Shorten it, or use fewer *aliases")


def validated(model: type[Model], data: object, source: Path | str, remedy: str) -> Model:
    """Data from a user's file as a typed value; the error names the first wrong entry."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or None
        problem = re.sub(r"^Value error, | or instance of \w+$", "", first["msg"])
        raise InputError(source, problem, remedy, place) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch name beside `path` that takes its place only when the block completes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield scratch
        rename(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
