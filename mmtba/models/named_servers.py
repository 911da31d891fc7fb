"""The servers that this user has named. A report's folder may be someone else's, and name any other."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_state_path

from mmtba.lesson import InputError
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest
from mmtba.models.settings import load_settings

MAY_NAME_SERVERS = ("judge", "config", "classroom_model")  # of Job
_REMEDY = "To allow it, give its address to `mmtba serve` once, with --judge or --classroom-model"


def remember_servers(job: Job) -> None:
    """For a job that the user gave."""
    for server in _servers(job):
        with suppress(OSError):
            write_text(_mark(server), "")


def refuse_strange_servers(job: Job, folder: Path) -> None:
    """Running the job would send them the lesson, and the user's key."""
    for server in _servers(job):
        if not _mark(server).exists():
            raise InputError(
                folder, f"it was evaluated on {server}, a server that you have not named", _REMEDY
            )


def _servers(job: Job) -> list[str]:
    judge = job.judge
    if judge is None and job.config:
        with suppress(InputError):  # then it cannot run either
            judge = load_settings(job.config).judge.model
    return [_origin(given.strip()) for given in (judge, *job.classroom_model) if given and "://" in given]


def _origin(address: str) -> str:
    with suppress(ValueError):
        url = urlsplit(address)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2].lower()}"
    return "a malformed address"


def _mark(server: str) -> Path:
    return user_state_path("mmtba") / "servers" / digest(server)
