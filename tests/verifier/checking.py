"""The kinds of error that code finds in a claim."""

from predigest.models.findings import Claim
from predigest.verifier.claims import check_claim


def errors(source, text):
    return [f.kind for f in check_claim(Claim(text=text, evidence=source), "en").findings if f.severity == "error"]
