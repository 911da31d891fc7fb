"""Whether a file breaks off, in the formats where FFmpeg takes what is left for the whole."""

import os
import re
from pathlib import Path
from typing import BinaryIO

_UNKNOWN_SIZE = range(0x7FFF0000, 0x80001000), range(0xFFFF0000, 1 << 32)  # as written by live recorders
_ASF_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")
_TRANSPORT_PACKETS = (188, 192, 204)
_LONGEST_PAGE = 1 << 16  # of Ogg
_SLACK = 0.005  # of the file; writers miscount their own headers


def breaks_off(path: Path, format: str) -> bool:
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        if format == "mpegts":
            return _ends_inside_a_packet(_tail(file, size), size)
        if format == "ogg":
            return _ends_inside_a_page(_tail(file, size))
        file.seek(0)
        return format in _SIZES and _SIZES[format](file) > size * (1 + _SLACK)


def _tail(file: BinaryIO, size: int) -> bytes:
    file.seek(max(0, size - _LONGEST_PAGE))
    return file.read()


def _ends_inside_a_packet(tail: bytes, size: int) -> bool:
    """A later part of a file that was split at any byte has an odd size, and still ends well."""
    return not any(
        size % packet == 0 or tail[-(188 if packet == 192 else packet) :: -packet].startswith(b"GGG")
        for packet in _TRANSPORT_PACKETS
    )


def _ends_inside_a_page(tail: bytes) -> bool:
    page = tail[tail.rfind(b"OggS") :]
    return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])


def _mp3_size(file: BinaryIO) -> int:
    """From the Xing header that most encoders write, after any ID3 tag."""
    tag = file.read(10)
    file.seek(10 + sum(byte << 7 * at for at, byte in enumerate(tag[:5:-1])) if tag.startswith(b"ID3") else 0)
    header = re.search(rb"(?:Xing|Info)\0{3}[\x03\x07\x0b\x0f].{4}(.{4})", file.read(64), re.DOTALL)
    return int.from_bytes(header[1]) if header else 0


def _asf_size(file: BinaryIO) -> int:
    properties = file.read(1 << 20).partition(_ASF_PROPERTIES)[2]
    is_live = int.from_bytes(properties[72:76], "little") & 1
    return 0 if is_live else int.from_bytes(properties[24:32], "little")


def _riff_size(file: BinaryIO) -> int:
    """An AVI file has a RIFF chunk for each gigabyte."""
    end = 0
    while (head := file.read(8)).startswith(b"RIFF"):
        length = int.from_bytes(head[4:], "little")
        if not length or any(length in sizes for sizes in _UNKNOWN_SIZE):
            break
        end = file.seek(end + 8 + length + length % 2)
    return end


_SIZES = {
    "asf": _asf_size,
    "avi": _riff_size,
    "wav": _riff_size,
    "mp3": _mp3_size,
}  # as the header gives them
