"""Runs a judge in a process of its own, which frees its memory and keeps its libraries out of this one."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from mmtba.lecture.judge.reading import Model
from mmtba.models.child import Progress, run_in_child
from mmtba.models.judge_choice import Judge, Local, Server, model_folder, weights_of

Result = TypeVar("Result")


def named(judge: Judge) -> Judge:
    """Asks a server which model it has, so that a saved result is never taken for another model's."""
    if isinstance(judge, Local) or judge.name:
        return judge
    return replace(judge, name=run_in_child(partial(_served_name, judge), lambda done: None))


def shown(judge: Judge) -> str:
    """Without the server's address, or folders that a server gives as the name: reports are handed on."""
    name = judge.name or ""
    return name.replace("\\", "/").rpartition("/")[2] if isinstance(judge, Server) else name


def identity(judge: Judge) -> object:
    sizes = judge.settings.context_tokens, judge.settings.reply_tokens
    if isinstance(judge, Server):
        return judge.url, judge.name, sizes
    return [weights_of(str(each)).identity for each in (judge.source, judge.adapter) if each], sizes


def run(
    judge: Judge, work: Callable[[Model, Progress], Result], on_progress: Callable[[str, float], None]
) -> Result:
    """`work` must pickle."""
    folder = None
    if isinstance(judge, Local):
        folder = model_folder(judge.source, partial(on_progress, f"Fetching {judge.source}"))
    return run_in_child(partial(_work, judge, folder, work), partial(on_progress, "Asking the judge"))


def _served_name(server: Server, progress: Progress) -> str:
    from mmtba.lecture.judge.server import served_name

    return served_name(server)


def _work(
    judge: Judge, folder: Path | None, work: Callable[[Model, Progress], Result], progress: Progress
) -> Result:
    if isinstance(judge, Server):
        from mmtba.lecture.judge.server import ServedModel

        return work(ServedModel(judge), progress)
    assert folder
    return work(_loaded(judge, folder, repr(identity(judge))), progress)


@lru_cache(maxsize=1)
def _loaded(judge: Local, folder: Path, weights: str) -> Model:
    """Kept for the next lesson of a batch, until its `weights` change."""
    from mmtba.lecture.judge.local import LocalModel

    return LocalModel(judge, folder)
