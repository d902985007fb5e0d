"""reversed: the claim affirms what the evidence denies, or denies what it affirms."""

import functools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.language import Phrase
from predigest.text.prose import Prose
from predigest.text.terms import terms
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding

_OPPOSED = Phrase("The claim says “{said}”, but the evidence says “{given}”", "“{said}”与证据相反：“{given}”")
_PREDICATE_ENDS = re.compile(
    rf"{cues.CLAUSE_BREAK.pattern}|\b(?:because|when|if|unless|until|since|so)\b", re.IGNORECASE
)
_LIGHT = frozenset(terms("needed required requires necessary 需要"))


def check_negations(case: Case) -> Iterator[Finding]:
    said, given = _sentences(case.said), _sentences(case.evidence)
    for denying, affirming, is_claims in ((given, said, False), (said, given, True)):
        for denial in denying:
            if affirmation := _affirmation(denial, affirming, denying):
                mine, theirs = (denial, affirmation) if is_claims else (affirmation, denial)
                yield finding("reversed", _OPPOSED.say(case.language, said=excerpt(mine), given=excerpt(theirs)))
                return


def _sentences(prose: Prose) -> list[str]:
    return [prose.folded[start:end] for start, end in prose.sentences[:200] if end - start < 1000]


def _affirmation(denial: str, others: list[str], own: list[str]) -> str | None:
    """The other side's sentence that has all the denied words and nothing negative, if neither side says both."""
    for cue in cues.NEGATION.finditer(denial):
        lead, rest = denial[: cue.start()], denial[cue.end() :]
        denied = frozenset(terms(_PREDICATE_ENDS.split(rest, maxsplit=1)[0]))
        if len(denied) < 2 or denied <= _LIGHT:
            continue
        # Chinese terms overlap, so an inserted particle costs one of them.
        spare = 0 if "".join(denied).isascii() else len(denied) // 4
        holders = [other for other in others if len(denied - _LIGHT - _terms(other)) <= spare]
        if not holders or any(map(cues.LACK.search, holders)) or not _same_subject(lead, holders[0]):
            continue
        if not any(denied <= _terms(sentence) for sentence in (lead, *own) if sentence is not denial):
            return holders[0]
    return None


@functools.lru_cache(maxsize=1024)
def _terms(sentence: str) -> frozenset[str]:
    return frozenset(terms(sentence))


def _same_subject(lead: str, other: str) -> bool:
    """That earlier methods do not scale says nothing against "Foo scales"."""
    subject = set(terms(cues.CLAUSE_BREAK.split(lead)[-1]))
    return not subject or bool(cues.BOTH.search(lead)) or 2 * len(subject & set(terms(other))) >= len(subject)
