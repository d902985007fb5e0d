"""The kinds of error and of hint that code finds in a claim."""

from predigest.models.findings import Claim
from predigest.verifier.claims import check_claim


def errors(source, text, **fields):
    return [found.kind for found in check_claim(Claim(text=text, evidence=source, **fields)).errors]


def hints(source, text):
    return [found.kind for found in check_claim(Claim(text=text, evidence=source)).hints]


def doubts(source, text):
    """Both together, having made sure that meaning is never an error."""
    assert set(errors(source, text)) <= {"number-unsupported"}
    return errors(source, text) + hints(source, text)
