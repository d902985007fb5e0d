"""Every text that a model wrote is verified, and what fails goes back to it once."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from predigest.extract.cited_text import CitedText
from predigest.extract.repair import repair
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError
from predigest.models.findings import Finding, Ruling
from predigest.verifier.findings import finding
from predigest.verifier.meaning.judge import Outcome, Verifier

log = logging.getLogger(__name__)


class CheckedText(NamedTuple):
    """A text with the verifier's ruling on it."""

    text: CitedText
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
        """The sum behind each figure that the model worked out."""
        return tuple(f"{number.text} = {number.working}" for number in self.ruling.numbers if number.working)


CheckedTexts = Mapping[CitedText, CheckedText]


def verify_texts(texts: Sequence[CitedText], models: Models) -> CheckedTexts:
    """The outcome for each text, keyed by the text as it was first written."""
    if texts:
        log.info("%s: verifying %d texts", texts[0].tools.knowledge.topic.name, len(texts))
    verifier = Verifier(models)
    checked = _check(texts, verifier)
    failed = {text: one.errors for text, one in checked.items() if one.errors and not one.failure}
    repairs = {} if verifier.weakness else repair(failed, models)
    rechecked = _check([new for new in repairs.values() if isinstance(new, CitedText)], verifier)
    for text, new in repairs.items():
        if isinstance(new, CitedText):
            checked[text] = _with_source_findings(rechecked[new], checked[text])
        else:
            checked[text] = checked[text]._replace(failure=new)
    if verifier.weakness:
        return {text: one._replace(failure=verifier.weakness) for text, one in checked.items()}
    return checked


def _check(texts: Sequence[CitedText], verifier: Verifier) -> dict[CitedText, CheckedText]:
    """A statement that cites nothing fails without being put to the verifier."""
    cited = [text for text in texts if text.evidence or text.paper or text.lines or text.claim.role != "statement"]
    outcomes = dict(zip(cited, verifier.rule([text.claim for text in cited]), strict=True))
    unfounded = Outcome(Ruling(findings=(finding("not-entailed", "no-evidence"),)))
    return {text: CheckedText(text, *outcomes.get(text, unfounded)) for text in texts}


def _with_source_findings(repaired: CheckedText, first: CheckedText) -> CheckedText:
    """A source's fault is reported only with the first text about it, so the repaired text inherits it."""
    findings = (*first.ruling.source_findings, *repaired.ruling.source_findings)
    return repaired._replace(ruling=repaired.ruling.model_copy(update={"source_findings": findings}))
