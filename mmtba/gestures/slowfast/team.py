"""The processes that torchrun started, or just this one."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import torch
from torch import distributed

from mmtba.lesson import InputError

Item = TypeVar("Item")


@dataclass(frozen=True)
class Team:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the first process writes and prints."""
        return self.rank == 0

    def gathered(self, own: list[Item]) -> list[Item]:
        if self.size == 1:
            return own
        parts: list[Any] = [None] * self.size
        distributed.all_gather_object(parts, own)
        return [item for part in parts for item in part]

    def synchronised(self, network: torch.nn.Module) -> torch.nn.Module:
        if self.size == 1:
            return network
        return torch.nn.parallel.DistributedDataParallel(network)

    def agree_on_norms(self, network: torch.nn.Module) -> None:
        """Each process has kept its own running statistics since the last step began."""
        for buffer in network.buffers() if self.size > 1 else ():
            distributed.broadcast(buffer, 0)


def device_named(name: str) -> torch.device:
    """ "auto", "cpu" or "cuda". Under torchrun each process takes its own GPU."""
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    index = int(os.environ.get("LOCAL_RANK", 0))
    if index >= (count := torch.cuda.device_count()):
        problem = f"torch sees {count} GPUs, and this run needs {index + 1}"
        raise InputError("--device", problem, "Use --device cpu, fewer processes, or a CUDA build of torch")
    torch.cuda.set_device(index)
    return torch.device("cuda", index)


@contextmanager
def joined(device: torch.device) -> Iterator[Team]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield Team(device)
        return
    distributed.init_process_group(
        "nccl" if device.type == "cuda" and distributed.is_nccl_available() else "gloo"
    )
    try:
        yield Team(device, distributed.get_rank(), distributed.get_world_size())
        # A process that exits while gloo's threads still hold its tensors aborts, and torchrun then kills the
        # first one before it has written the model.
        distributed.barrier()
        gc.collect()
    finally:
        distributed.destroy_process_group()
