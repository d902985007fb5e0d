"""Step 4 of a run: every text that a model wrote goes through the verifier before anything else may use it."""

from collections.abc import Sequence
from dataclasses import dataclass

from predigest.llm.model import Model
from predigest.models.base import Language
from predigest.models.findings import Claim, Evidence, Finding, Ruling
from predigest.text.language import Phrase
from predigest.verifier.findings import finding
from predigest.verifier.judge import judge_claims

_NO_EVIDENCE = Phrase("It cites no sentence that exists.", "它没有引用任何存在的句子。")
_NO_RULING = Phrase("The verifier did not confirm it.", "校验器未能确认这句话。")


@dataclass(frozen=True)
class Wording:
    """One text of the model's, with the evidence that code cut for it."""

    claim: Claim
    evidence: tuple[Evidence, ...]


class Referee:
    """Remembers its rulings, so that a repair pays only for the texts that it changed."""

    def __init__(self, model: Model, language: Language) -> None:
        self._model, self._language = model, language
        self._rulings: dict[tuple[str, str, bool], Ruling] = {}

    def hear(self, wordings: Sequence[Wording]) -> None:
        unheard = {_key(w): w.claim for w in wordings if _key(w) not in self._rulings and w.claim.evidence}
        rulings = judge_claims(list(unheard.values()), self._model, self._language)
        self._rulings.update(zip(unheard, rulings, strict=True))

    def ruling(self, wording: Wording) -> Ruling:
        return self._rulings.get(_key(wording), Ruling())

    def errors(self, wording: Wording) -> tuple[Finding, ...]:
        """Empty only for a text that was confirmed: silence from the verifier is no pass."""
        ruling = self.ruling(wording)
        if ruling.verdict == "unconfirmed":
            reason = _NO_RULING if wording.claim.evidence else _NO_EVIDENCE
            return (finding("not-entailed", reason.say(self._language)),)
        return tuple(found for found in ruling.findings if found.severity == "error")


def one_line(text: str) -> str:
    return " ".join(text.split())


def _key(wording: Wording) -> tuple[str, str, bool]:
    return wording.claim.text, wording.claim.evidence, wording.claim.judgement
