"""reversed: the claim affirms what the evidence denies, or denies what it affirms."""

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
        denied = set(terms(_PREDICATE_ENDS.split(denial[cue.end() :], maxsplit=1)[0]))
        # Chinese terms overlap, so one inserted particle costs one of them.
        spare = 0 if "".join(denied).isascii() else len(denied) // 4
        if len(denied) < 2:
            continue
        holders = [other for other in others if len(denied - _LIGHT - set(terms(other))) <= spare]
        rest = [sentence for sentence in own if sentence is not denial] + [denial[: cue.start()]]
        if denied - _LIGHT and holders and not any(map(cues.LACK.search, holders)):
            if not any(denied <= set(terms(sentence)) for sentence in rest) and _same_subject(
                denial[: cue.start()], holders[0]
            ):
                return holders[0]
    return None


def _same_subject(lead: str, other: str) -> bool:
    """ "Earlier methods do not scale" does not speak against "Foo scales"."""
    subject = set(terms(cues.CLAUSE_BREAK.split(lead)[-1]))
    return not subject or bool(cues.BOTH.search(lead)) or 2 * len(subject & set(terms(other))) >= len(subject)
