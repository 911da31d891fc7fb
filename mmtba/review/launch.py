"""Running the app on a port of this machine."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout

from mmtba.lesson import InputError
from mmtba.review.access import HOST, Access, forget_link, noted_link
from mmtba.review.app import create_app
from mmtba.review.desk import Desk
from mmtba.review.library import STATE

USUAL_PORT = 8765
_PORTS_TRIED = 20
_GRACE_SECONDS = 2  # a browser keeps a video's connection open


class AlreadyServed(Exception):
    def __init__(self, access: Access | None) -> None:
        self.access = access


def listening(port: int | None) -> socket.socket:
    """Without a port, the usual one or the next that is free. The browser keeps unsent text by port."""
    for each in [*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0] if port is None else [port]:
        try:
            return socket.create_server((HOST, each))
        except OSError as error:
            why = (
                "another program is using it"
                if error.errno == errno.EADDRINUSE
                else os.strerror(error.errno or 0)
            )
    raise InputError(f"port {port or USUAL_PORT}", why, "Choose another with --port, or leave that out")


@contextmanager
def only_app(root: Path) -> Iterator[None]:
    """Two apps on one folder would each run its queue."""
    lock = FileLock(root / STATE / "lock", timeout=0)
    try:
        (root / STATE).mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlreadyServed(noted_link(root)) from None
    except OSError as error:
        raise InputError(root, f"cannot write here ({error.strerror})", "Choose another folder") from error
    try:
        yield
    finally:
        forget_link(root)
        lock.release()


def server_for(desk: Desk, access: Access) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(desk, access),
        access_log=False,  # it would hold the token, and trainees' names
        log_config=None,
        log_level="critical",  # the app tells of its own errors, in one line
        lifespan="on",
        proxy_headers=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    return uvicorn.Server(config)
