"""The secrets of one launch, and those that are kept where only this user can read them."""

import hmac
import json
import os
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from platformdirs import user_state_path

from mmtba.lesson.files import replacing
from mmtba.lesson.store import digest

HOST = "127.0.0.1"
_new_place = partial(secrets.token_hex, 16)


@dataclass(frozen=True)
class Access:
    port: int
    token: str = field(default_factory=partial(secrets.token_urlsafe, 32), repr=False)
    session: str = field(default_factory=partial(secrets.token_urlsafe, 32), repr=False)
    # Browsers send a host's cookies to all of its ports, but only for the cookie's path. So that is a secret.
    place: str = field(default_factory=_new_place, repr=False)

    @property
    def root(self) -> str:
        return f"/{self.place}"

    @property
    def link(self) -> str:
        return f"http://{HOST}:{self.port}/?token={self.token}"

    def link_for_one_use(self) -> str:
        """For a browser's command line, which the machine's other users can read."""
        return f"http://{HOST}:{self.port}/?token={self._signed(secrets.token_hex(8))}"

    def is_for_one_use(self, token: str) -> bool:
        return same(token, self._signed(token.partition(".")[0]))

    @property
    def cookie(self) -> str:
        """Two apps would otherwise replace each other's."""
        return f"mmtba-{self.port}"

    def _signed(self, nonce: str) -> str:
        return f"{nonce}.{hmac.digest(self.token.encode(), nonce.encode(errors='replace'), 'sha256').hex()}"


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


def usual_place() -> str:
    """The same at every launch, so that bookmarks and open tabs work again."""
    path = user_state_path("mmtba") / "app-place.json"
    with suppress(OSError, ValueError, KeyError, TypeError):
        if re.fullmatch("[0-9a-f]{32}", place := json.loads(path.read_bytes())["place"]):
            return str(place)
    _keep(path, {"place": (place := _new_place())})
    return place


def note_link(root: Path, access: Access) -> None:
    """So that the same user's second launch opens this one. Not in `root`, which may be shared."""
    _keep(_note(root), {"port": access.port, "token": access.token})


def noted_link(root: Path) -> Access | None:
    """Good for its links alone."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        running = json.loads(_note(root).read_bytes())
        return Access(int(running["port"]), str(running["token"]))
    return None


def forget_link(root: Path) -> None:
    with suppress(OSError):
        _note(root).unlink()


def _note(root: Path) -> Path:
    return user_state_path("mmtba") / f"app-{digest(os.fsencode(root.resolve()).hex())}.json"


def _keep(path: Path, values: dict[str, object]) -> None:
    with suppress(OSError), replacing(path) as scratch:
        scratch.touch(mode=0o600)
        scratch.write_text(json.dumps({"format_version": 1} | values), encoding="utf-8")
