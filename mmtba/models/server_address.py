"""The address of an OpenAI-style server that the user named. Checking it sends nothing."""

import os
import re
from urllib.parse import unquote, urlsplit, urlunsplit

from mmtba.lesson import InputError


def checked_address(given: str, where: str, key_variable: str, remedy: str) -> tuple[str, str | None]:
    """The API's root, and the model named after a #. No message repeats the address: it may hold a secret."""
    try:
        url = urlsplit(given)
        sound = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise InputError(where, "this is not an http or https address", remedy)
    if "@" in url.netloc or url.query:
        raise InputError(where, "the address holds a password or a query", f"Put a key in {key_variable}")
    if not re.fullmatch(r"[!-~]*", key_in(key_variable)):
        raise InputError(key_variable, "the key holds a space or another odd character", "Copy it again")
    path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return urlunsplit((url.scheme, url.netloc, path, "", "")), unquote(url.fragment) or None


def key_in(variable: str) -> str:
    return os.environ.get(variable, "").strip()
