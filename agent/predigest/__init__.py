"""Reads a team's daily notes and writes a verified brief of what is new for a living document.

The names in `__all__` are the public API, and every submodule is internal. No submodule may have one of these names,
since importing it would replace the function: hence `explainer`, `fetcher`, `tidying` and `verifier`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from predigest.models.audit import Audit
    from predigest.models.backtest import Backtest
    from predigest.models.brief import Brief
    from predigest.models.decision import Decision
    from predigest.models.errors import PredigestError
    from predigest.models.explanation import Explanation
    from predigest.models.fetch import FetchResult
    from predigest.models.findings import Finding
    from predigest.models.increments import Increment
    from predigest.models.patch import Patch
    from predigest.models.report import Report
    from predigest.models.rulings import Verification, Verifications
    from predigest.models.tidy import Tidy
    from predigest.service import apply, backtest, check, dismiss, explain, fetch, patch, report, run, tidy, verify

__all__ = [
    "Audit",
    "Backtest",
    "Brief",
    "Decision",
    "Explanation",
    "FetchResult",
    "Finding",
    "Increment",
    "Patch",
    "PredigestError",
    "Report",
    "Tidy",
    "Verification",
    "Verifications",
    "apply",
    "backtest",
    "check",
    "dismiss",
    "explain",
    "fetch",
    "patch",
    "report",
    "run",
    "tidy",
    "verify",
]

_RECORDS = {
    "Audit": "audit",
    "Backtest": "backtest",
    "Brief": "brief",
    "Decision": "decision",
    "Explanation": "explanation",
    "FetchResult": "fetch",
    "Finding": "findings",
    "Increment": "increments",
    "Patch": "patch",
    "PredigestError": "errors",
    "Report": "report",
    "Tidy": "tidy",
    "Verification": "rulings",
    "Verifications": "rulings",
}
"""The module of `models` in which each class is defined."""


def __getattr__(name: str) -> object:
    """Loads a public name on first use, so that `predigest --help` need not load pydantic."""
    if name not in __all__:
        raise AttributeError(f"module 'predigest' has no attribute {name!r}")
    module = f"predigest.models.{_RECORDS[name]}" if name in _RECORDS else "predigest.service"
    return getattr(import_module(module), name)


def __dir__() -> list[str]:
    return __all__
