"""Evaluate a teacher's lesson from its recording and written plan."""

from importlib import import_module
from typing import TYPE_CHECKING

from mmtba.privacy import switch_telemetry_off

switch_telemetry_off()

if TYPE_CHECKING:
    from mmtba.lesson import InputError, Report
    from mmtba.pipeline import evaluate

__version__ = "0.4.0"
__all__ = ["InputError", "Report", "evaluate"]


def __getattr__(name: str) -> object:
    """Imports on first use, so that `mmtba --help` answers at once."""
    if name == "batch":
        return import_module("mmtba.batch")
    if name not in __all__:
        raise AttributeError(f"module 'mmtba' has no attribute {name!r}")
    return getattr(import_module("mmtba.pipeline" if name == "evaluate" else "mmtba.lesson"), name)
