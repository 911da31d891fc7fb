"""Seeded damage to valid files."""

import re

_PIECES = re.compile(r"[\w.]+|.", re.DOTALL)
_ODD_VALUES = (
    *(
        "",
        "0",
        "-1",
        "0.5",
        "99",
        "1e308",
        "1e-320",
        "1e999",
        "NaN",
        "inf",
        ".nan",
        ".inf",
        "²",
        "１．５",
        "①",
    ),
    *("9" * 5000, "0x" + "f" * 5000, "null", "true", "no", "[]", "{}", "[[1]]", "{1: 2}", "2026-02-30", "~"),
    *(
        "&a [*a]",
        "*a",
        "!!set {a}",
        "!!binary YQ==",
        "<<",
        "\\ud800",
        "\\u0000",
        '"\\0"',
        "../..",
        "长" * 300,
    ),
    *('"', "'", ",", ";", ":", "\t", "\n", " ", "}", "]", "#", "{topic", "-", "\u2028"),
)


def damaged_text(text, chance):
    pieces = _PIECES.findall(text)
    for _ in range(chance.choice((1, 1, 2, 4))):
        words = [at for at, piece in enumerate(pieces) if piece[:1].isalnum()]
        at = chance.choice(words) if words and chance.random() < 0.7 else chance.randrange(len(pieces))
        pieces[at] = chance.choice(_ODD_VALUES if chance.random() < 0.7 else pieces)
    lines = "".join(pieces).split("\n")
    if chance.random() < 0.2:
        lines[chance.randrange(len(lines))] = chance.choice(["", *lines])
    return "\n".join(lines)


def damaged_bytes(data, chance):
    changed = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 4))):
        changed[chance.randrange(len(changed))] = chance.randrange(256)
    return bytes(changed[: chance.randrange(len(changed))] if chance.random() < 0.1 else changed)
