"""Reads a team's daily notes and writes a verified brief of what is new for a living document.

The names in `__all__` are the public API, and every submodule is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from predigest.models.audit import Audit
    from predigest.models.brief import Brief
    from predigest.models.errors import PredigestError
    from predigest.models.explanation import Explanation
    from predigest.models.findings import Finding
    from predigest.models.increments import Increment
    from predigest.models.rulings import Verification, Verifications
    from predigest.service import check, explain, run, verify

__all__ = [
    "Audit",
    "Brief",
    "Explanation",
    "Finding",
    "Increment",
    "PredigestError",
    "Verification",
    "Verifications",
    "check",
    "explain",
    "run",
    "verify",
]

_RECORDS = {
    "Audit": "audit",
    "Brief": "brief",
    "Explanation": "explanation",
    "Finding": "findings",
    "Increment": "increments",
    "PredigestError": "errors",
    "Verification": "rulings",
    "Verifications": "rulings",
}


def __getattr__(name: str) -> object:
    """Each name is loaded on first use, so that `predigest --help` need not load pydantic."""
    if name not in __all__:
        raise AttributeError(f"module 'predigest' has no attribute {name!r}")
    return getattr(
        import_module(f"predigest.models.{_RECORDS[name]}" if name in _RECORDS else "predigest.service"), name
    )


def __dir__() -> list[str]:
    return __all__
