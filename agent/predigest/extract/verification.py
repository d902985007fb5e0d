"""Step 4 of a run: every text that a model wrote is verified, and what fails goes back to it once."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from predigest.extract.repair import repair
from predigest.extract.wording import Wording
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError
from predigest.models.findings import Finding, Ruling
from predigest.verifier.findings import finding
from predigest.verifier.meaning.judge import Outcome, Verifier

log = logging.getLogger(__name__)


class Checked(NamedTuple):
    """What became of a text."""

    wording: Wording
    """As it was last written."""
    ruling: Ruling
    failure: ModelError | None = None
    """Why it could not be verified, which is no fault of the text."""

    @property
    def errors(self) -> tuple[Finding, ...]:
        """Empty only for a text that was confirmed: silence from the verifier is no pass."""
        return (finding("not-entailed", "no-ruling"),) if self.ruling.verdict == "unconfirmed" else self.ruling.errors

    @property
    def working(self) -> tuple[str, ...]:
        return tuple(f"{number.text} = {number.working}" for number in self.ruling.numbers if number.working)


Verified = Mapping[Wording, Checked]


def verify_wordings(wordings: Sequence[Wording], models: Models) -> Verified:
    """By each text as it was first written."""
    if wordings:
        log.info("%s: verifying %d texts", wordings[0].tools.library.topic.name, len(wordings))
    verifier = Verifier(models)
    checked = dict(zip(wordings, _check(wordings, verifier), strict=True))
    failed = {w: one.errors for w, one in checked.items() if one.errors and not (one.failure or verifier.weakness)}
    repairs = repair(failed, models)
    mended = {old: new for old, new in repairs.items() if isinstance(new, Wording)}
    for old, new in zip(mended, _check(list(mended.values()), verifier), strict=True):
        # A fault of the source is told with the first text about it, which may be this one.
        faults = (*checked[old].ruling.source_findings, *new.ruling.source_findings)
        checked[old] = new._replace(ruling=new.ruling.model_copy(update={"source_findings": faults}))
    for wording, one in checked.items():
        if isinstance(failure := verifier.weakness or repairs.get(wording), ModelError):
            checked[wording] = one._replace(failure=failure)
    return checked


def _check(wordings: Sequence[Wording], verifier: Verifier) -> list[Checked]:
    cited = [wording for wording in wordings if wording.evidence or wording.lines or wording.claim.role != "statement"]
    outcomes = dict(zip(cited, verifier.rule([wording.claim for wording in cited]), strict=True))
    unfounded = Outcome(Ruling(findings=(finding("not-entailed", "no-evidence"),)))
    return [Checked(wording, *outcomes.get(wording, unfounded)) for wording in wordings]
