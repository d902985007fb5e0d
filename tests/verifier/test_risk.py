import pytest

from predigest.models.findings import Finding, severity_of
from predigest.verifier.risk import gravest_first, risk_of


@pytest.mark.parametrize(
    ("kinds", "risk"),
    [
        ([], "low"),
        (["stale-version", "source-doubt"], "medium"),
        (["source-doubt", "source-conflict"], "high"),
        (["document-conflict"], "high"),
        (["baseline-missing", "id-invalid"], "high"),
    ],
)
def test_the_gravest_finding_decides_the_risk(kinds, risk):
    assert risk_of(Finding(kind=kind, severity=severity_of(kind)) for kind in kinds) == risk


def test_errors_come_first_then_disputes_and_equals_keep_their_order():
    kinds = ["stale-version", "source-conflict", "baseline-missing", "id-conflict"]
    ordered = gravest_first(Finding(kind=kind, severity=severity_of(kind)) for kind in kinds)
    assert [found.kind for found in ordered] == ["id-conflict", "source-conflict", "stale-version", "baseline-missing"]
