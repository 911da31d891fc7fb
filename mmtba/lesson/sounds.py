"""How Chinese characters sound, as coarsely as speakers and recognisers confuse them."""

import json
import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# Where the commonest reading is not the one that terms use.
_IN_TERMS = {"长": "cháng", "率": "lǜ", "调": "tiáo", "似": "sì", "重": "chóng", "曲": "qū", "地": "dì"}
_SYLLABLE = re.compile(r"([bpmfdtnlgkhjqxrzcsyw]?)h?(.*?)(?:(?<![iu]an)g)?$")

Sound = tuple[str, str]  # initial and final


@cache
def _readings() -> dict[str, str]:
    """pypinyin's table of characters. An import would load its phrases too, in a third of a second."""
    spec = find_spec("pypinyin")
    assert spec, "pypinyin is not installed"
    table: dict[str, str] = json.loads(Path(spec.origin or "").with_name("pinyin_dict.json").read_bytes())
    return table


def pinyin(token: str) -> str:
    """A character's commonest reading, with its tone. Empty for any other token."""
    if len(token) != 1 or token.isascii():
        return ""
    return _IN_TERMS.get(token) or _readings().get(str(ord(token)), "").split(",")[0]


def toneless(token: str) -> str:
    return unicodedata.normalize("NFD", pinyin(token)).encode("ascii", "ignore").decode()


@cache
def sound(token: str) -> Sound:
    """Toneless, with zh as z, ch as c, sh as s, n as l and most -ng as -n. Any other token is itself."""
    if not pinyin(token):
        return token, token
    syllable = _SYLLABLE.match(toneless(token))
    assert syllable
    return syllable[1].replace("n", "l"), syllable[2]


def near(one: Sound, other: Sound) -> bool:
    return one[0] == other[0] or one[1] == other[1]
