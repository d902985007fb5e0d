"""Which checks an increment went through, and what each found. One that had nothing to work on did not run."""

from predigest.models.explanation import Check, CheckName
from predigest.models.findings import Finding, Kind
from predigest.models.increments import PAPER_REASONS, Increment

_CHECK_OF: dict[Kind, CheckName] = {
    "baseline-missing": "comparators",
    "conditions-missing": "conditions",
    "to-confirm": "conditions",
    "id-invalid": "ids",
    "id-conflict": "ids",
    "self-contradiction": "consistency",
    "source-conflict": "sources",
    "document-conflict": "document",
    "stale-version": "versions",
    "source-doubt": "doubts",
    "withdrawn": "withdrawal",
}


def _check_of(found: Finding) -> CheckName:
    return "paper" if found.reason in PAPER_REASONS.values() else _CHECK_OF.get(found.kind, "wording")


def checks_of(increment: Increment) -> tuple[Check, ...]:
    worded = any(not statement.quoted for statement in increment.statements)
    has_paper = increment.paper_check in ("paper", "full-text")
    ran: dict[CheckName, bool] = {
        "wording": worded,
        "model-pass": worded,
        "comparators": bool(increment.statements),
        "conditions": worded,
        "ids": bool(increment.arxiv_id),
        "consistency": True,
        "sources": len(increment.sightings) > 1 or has_paper,
        "document": True,
        "versions": True,
        "doubts": True,
        "withdrawal": True,
        "paper": has_paper,
    }
    found = {name: tuple(f for f in increment.findings if _check_of(f) == name) for name in ran}
    return tuple(Check(name=name, ran=ran[name] or bool(found[name]), findings=found[name]) for name in ran)
