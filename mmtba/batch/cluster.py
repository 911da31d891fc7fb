"""Dask workers as a crew. The scheduler only carries lessons to them: each runs an ordinary `Worker`."""

import logging
import threading
import time
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from mmtba import __version__
from mmtba.batch import on_cluster
from mmtba.batch.estimate import Setup
from mmtba.batch.room import nearest_folder
from mmtba.batch.stamps import code_stamp
from mmtba.batch.survey import Batch
from mmtba.batch.watcher import Watcher
from mmtba.batch.worker import OnProgress, Outcome
from mmtba.lesson import InputError, StageError
from mmtba.lesson.batch import PRIVATE
from mmtba.lesson.errors import one_line
from mmtba.lesson.files import write_text
from mmtba.lesson.job import Job

Answer = TypeVar("Answer")

_CONNECT_SECONDS, _ANSWER_SECONDS = 10, 120
_ASK_SECONDS = 1
_SHARED = "Every worker needs the lessons and the output folder under the same paths"


class Cluster:
    def __init__(self, address: str, batch: Batch, patience: float, watcher: Watcher, dry_run: bool) -> None:
        self._client, self._patience, self._watcher = _connect(address), patience, watcher
        self._hands: dict[str, _Remote] = {}
        self._refused: set[str] = set()
        self._asked = time.monotonic()
        # A new name, since a folder of the same path may be another folder there.
        self._token = None if dry_run else batch.output / PRIVATE / f"seen-{uuid.uuid4().hex}"
        first = batch.having("waiting")[0].job
        named = (first.source, first.rubric, first.config, first.gesture_model, *first.graph, self._token)
        self._shared = [Path(path) for path in named if path and Path(path).is_absolute()]
        self._output = nearest_folder(batch.output)
        try:
            if self._token:
                for left_by_a_killed_run in self._token.parent.glob("seen-*"):
                    left_by_a_killed_run.unlink()
                write_text(self._token, "")
            if refusals := self._admit(self._addresses()):
                raise refusals[0]
        except BaseException:
            self.close()
            raise
        if not self._hands:
            watcher.notice("The scheduler has no workers yet.")

    def hands(self) -> Sequence["_Remote"]:
        """Workers may come and go at any time, as a cluster's queue grants them."""
        if time.monotonic() > self._asked + _ASK_SECONDS:
            present = self._addresses()
            for address, hand in list(self._hands.items()):
                if address not in present or hand.lost.is_set():  # one that is still there is asked afresh
                    self._hands.pop(address).lost.set()
            for refusal in self._admit(present - self._hands.keys() - self._refused):
                if not isinstance(refusal.__cause__, OSError):  # or it is only on its way out
                    self._watcher.notice(f"{refusal} It gets no lessons.")
            self._asked = time.monotonic()
        return [hand for hand in self._hands.values() if not hand.lost.is_set()]

    def setup(self) -> Setup:
        """Workers on one host may all count the same cores. A queue grants other hosts each time."""
        cores = sum({hand.host: hand.cores for hand in self._hands.values()}.values())
        return Setup("cluster", len(self._hands), cores, gpus=None)

    def close(self) -> None:
        with suppress(Exception):  # a worker that is not reached lets go of its models when idle
            if self._hands and self._client.status == "running":
                rest = partial(
                    self._client.run, on_cluster.rest, workers=list(self._hands), on_error="ignore"
                )
                self._client.sync(rest, callback_timeout=_CONNECT_SECONDS)
        with suppress(Exception):
            self._client.close(timeout=_CONNECT_SECONDS)
        if self._token:
            self._token.unlink(missing_ok=True)

    def _addresses(self) -> set[str]:
        try:
            return set(self._client.nthreads())
        except Exception as error:
            remedy = "Start it again, and the same command carries on from what was saved"
            raise StageError(f"the scheduler was lost. {remedy}") from error

    def _admit(self, addresses: set[str]) -> list[InputError]:
        with ThreadPoolExecutor() as threads:  # each takes seconds to import mmtba
            asked = {address: threads.submit(self._examined, address) for address in sorted(addresses)}
        refusals = []
        for address, answer in asked.items():
            try:
                self._hands[address] = answer.result()
            except InputError as refusal:
                self._refused.add(address)
                refusals.append(refusal)
        return refusals

    def _examined(self, address: str) -> "_Remote":
        who, install = (
            f"Dask worker {address}",
            f"Install mmtba {__version__} there, from the same files, and restart it",
        )
        try:
            seen = _ask(self._client, address, on_cluster.look, self._shared, self._output)
        except Exception as error:
            raise InputError(who, f"it cannot run mmtba ({one_line(error)})", install) from error
        if seen.code != code_stamp():
            raise InputError(who, f"it has other code than this machine (mmtba {seen.version})", install)
        if missing := seen.missing:
            raise InputError(
                who, f"it cannot reach {self._output if missing == self._token else missing}", _SHARED
            )
        return _Remote(self._client, address, seen, self._patience)


class _Remote:
    def __init__(self, client: Any, address: str, seen: on_cluster.Seen, patience: float) -> None:
        self._client, self._address, self._patience = client, address, patience
        self.host, self.cores = seen.host, seen.cores
        self.lost = threading.Event()

    def run(self, job: Job, folder: Path, on_progress: OnProgress, cancel: threading.Event) -> Outcome:
        """Pinned to its worker: if that dies, the batch decides what becomes of the lesson, not Dask."""
        ticket, future = uuid.uuid4().hex, None
        try:
            arguments = on_cluster.evaluate, ticket, job, folder, self._patience
            future = self._client.submit(*arguments, key=f"mmtba-{ticket}", workers=[self._address])
            while not self.lost.is_set():
                with suppress(TimeoutError):
                    return future.result(_ASK_SECONDS)
                progress = _ask(self._client, self._address, on_cluster.news, ticket, not cancel.is_set())
                if cancel.is_set():
                    return Outcome("stopped")
                if progress:
                    on_progress(*progress)
            cause = "it left the cluster"
        except Exception as error:
            cause = one_line(error)[:120]
        finally:
            with suppress(Exception):
                future and future.cancel()
        self.lost.set()
        return Outcome("died", f"Dask worker {self._address} was lost ({cause})")


def _ask(client: Any, address: str, function: Callable[..., Answer], *arguments: object) -> Answer:
    """`Client.run` alone would wait for a frozen machine for ever."""
    ask = partial(client.run, function, *arguments, workers=[address])
    return client.sync(ask, callback_timeout=_ANSWER_SECONDS)[address]


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError(
            "--scheduler", "Dask is not installed", "Run `python3 install.py`, or install mmtba[dask]"
        ) from error
    for name in ("distributed", "distributed.client"):  # what matters is raised, and told in one line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    remedy = "Give the address that `dask scheduler` printed, or its --scheduler-file"
    is_file = address.endswith(".json")
    if is_file and not Path(address).is_file():
        raise InputError(address, "there is no such scheduler file", remedy)
    try:
        where = {"scheduler_file" if is_file else "address": address}
        return Client(**where, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise InputError("--scheduler", f"{address} does not answer ({one_line(error)})", remedy) from error
