"""Runs stages: reuses what is saved, and keeps one stage's failure from the others."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar, get_type_hints

from mmtba.lesson import Failure
from mmtba.lesson.errors import one_line
from mmtba.lesson.files import DATA, shown_file_name
from mmtba.lesson.store import Store, contents_digest
from mmtba.models.placement import Device, Use, placed
from mmtba.models.weights import Weights

Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")
OnProgress = Callable[[str, float], None]  # a task's name, and the share of it that is done

PACKAGE = Path(__file__).parent
# The folders in a path may name their owner, and reports are handed on.
_FOLDERS = re.compile(r"""(?<![^\s'"(])(?:[A-Za-z]:)?[/\\](?:[^/\\'"]*[/\\])+""")
_log = logging.getLogger("mmtba")


@dataclass(frozen=True)
class Stages:
    store: Store
    on_progress: OnProgress
    failures: list[Failure] = field(default_factory=list)
    device: Device = "cpu"
    uses: list[Use] = field(default_factory=list)  # of the networks that were placed off the CPU

    def on(self, device: Device) -> "Stages":
        """For stages whose networks run there. Failures and uses go to the same lists."""
        return replace(self, device=device)

    def reuse(self, stage: str, key: object, kind: type[Value], compute: Callable[[], Value]) -> Value:
        """As the store's, but on the device, whose precision changes the last digits of a result."""
        key = key, self.device
        return self.placing(stage, key, lambda: self.store.reuse(stage, key, kind, compute))

    def placing(self, stage: str, key: object, compute: Callable[[], Value]) -> Value:
        """Computes on the device. How its networks ran is saved too, for runs that reuse its results."""
        if self.device == "cpu":
            return compute()
        with placed(self.device) as placement:
            value = compute()
        uses = [replace(use, detail=_without_folders(use.detail)) for use in placement.uses.values()]
        self.uses.extend(self.store.reuse(f"{stage}-ran", (key, self.device), list[Use], lambda: uses))
        return value

    def attempt(self, stage: str, compute: Callable[[], Value]) -> Value | None:
        """The result, or None with the failure noted. A failure is never saved."""
        try:
            return compute()
        except Exception as error:
            _log.debug("stage %s failed", stage, exc_info=True)
            self.failures.append(Failure(stage=stage, error=_without_folders(one_line(error))))
            return None

    def call(
        self,
        stage: str,
        function: Callable[Arguments, Value],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Value | None:
        """A quick stage, keyed by its arguments and redone after any change to the code or its data."""
        version = contents_digest(PACKAGE, DATA / "configs", DATA / "knowledge_graphs")
        kind = get_type_hints(function)["return"]
        compute = partial(function, *args, **kwargs)
        return self.attempt(stage, lambda: self.reuse(stage, (args, kwargs, version), kind, compute))


def _without_folders(message: str) -> str:
    return shown_file_name(_FOLDERS.sub("", message))


def code_of(*parts: str) -> str:
    """For a slow stage's key. Narrow, so that an upgrade of the text stages does not redo an hour's work."""
    return contents_digest(*(PACKAGE / name for name in (*parts, "media", "models", "lesson")))


def fetch(on_progress: OnProgress, *models: Weights) -> list[Path]:
    return [model.fetch(partial(on_progress, f"Fetching {model.source}")) for model in models]
