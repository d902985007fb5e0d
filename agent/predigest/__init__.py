"""Reads a team's daily notes and writes a verified brief of what is new for a living document.

The names in `__all__` are the public API, and every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from predigest.api import Brief, PredigestError, run

__all__ = ["Brief", "PredigestError", "run"]


def __getattr__(name: str) -> object:
    """The API is loaded on first use, so that `predigest --help` need not load pydantic."""
    if name in __all__:
        return getattr(import_module("predigest.api"), name)
    raise AttributeError(f"module 'predigest' has no attribute {name!r}")
