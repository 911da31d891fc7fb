"""The servers and hub models that this user has named. Someone else's report folder may name any other."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_state_path

from mmtba.lesson import InputError
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job
from mmtba.lesson.store import digest
from mmtba.models import weights
from mmtba.models.judge_choice import choose_judge, to_fetch
from mmtba.models.settings import load_settings

MAY_NAME_SOURCES = ("judge", "config", "classroom_model")  # of Job
_REMEDY = "To allow it, give its address to `mmtba serve` once, with --judge or --classroom-model"
_MODEL_REMEDY = "To allow it, give it to `mmtba serve` once, with --judge or --config"


def remember_sources(job: Job) -> None:
    """For a job that the user gave."""
    for source in (*_servers(job), *_downloads(job)):
        with suppress(OSError):
            write_text(_mark(source), "")


def refuse_strange_sources(job: Job, folder: Path) -> None:
    """Running the job would send a server the lesson and the user's key, or download a model and run it."""
    for server in _servers(job):
        if not _mark(server).exists():
            raise InputError(
                folder, f"it was evaluated on {server}, a server that you have not named", _REMEDY
            )
    for model in _downloads(job):
        if not _mark(model).exists():
            problem = f"it was evaluated with {model}, a model that you have not named"
            raise InputError(folder, problem, _MODEL_REMEDY)


def _downloads(job: Job) -> list[str]:
    """A judge, and models of speech and vision other than the profile's, unless they are fetched already."""
    needed: list[weights.Weights] = []
    if job.judge or job.config:
        with suppress(InputError):  # then what is wrong cannot run either
            settings = load_settings(job.config, job.asr)
            profile = load_settings(settings.profile, asr="whisperx")  # the engine with most models
            shipped = {model.source for model in weights.configured(profile)}
            needed += [model for model in weights.configured(settings) if model.source not in shipped]
            needed += to_fetch(choose_judge(settings.judge, job.judge))
    return [each.source for each in needed if not (Path(each.source).is_absolute() or each.folder.is_dir())]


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


def _mark(source: str) -> Path:
    return user_state_path("mmtba") / "servers" / digest(source)
