"""Many lessons at once. docs/batch.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mmtba.batch.folder_run import evaluate_folder
    from mmtba.batch.watcher import Watcher

__all__ = ["Watcher", "evaluate_folder"]


def __getattr__(name: str) -> object:
    """Imports on first use, since a worker needs none of this."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{'watcher' if name == 'Watcher' else 'folder_run'}"), name)
