"""reversed: a statement with no figure that has the evidence's words, but for one that is turned into its opposite."""

import math
from collections.abc import Iterator
from dataclasses import replace

from predigest.models.findings import Finding
from predigest.text import cues, stance_cues
from predigest.text.clauses import Clause
from predigest.text.glossary import MEASURES, NOTIONS, telling
from predigest.text.language import Phrase
from predigest.text.prose import Prose
from predigest.verifier.case import Case, are_translated
from predigest.verifier.findings import excerpt, finding

OPPOSED = Phrase("The claim says “{said}”, but the evidence says “{given}”", "“{said}”与证据相反：“{given}”")
_LONGEST_EVIDENCE = 5000
_SIGNS = {"up": 1, "down": -1}


def check_opposites(case: Case) -> Iterator[Finding]:
    if len(case.claim.evidence) > _LONGEST_EVIDENCE or any(not figure.is_condition for figure in case.said.figures):
        return
    for said in _statements(case.said):
        if not (_signs(said) or any(cue.search(said.text) for pair in stance_cues.ANTONYMS for cue in pair)):
            continue
        others = [given for given in _statements(case.evidence) if _has_same_subject(case, said, given)]
        if given := _with_antonym(case, said, others) or _with_other_trend(case, said, others):
            yield finding("reversed", OPPOSED.say(case.language, said=excerpt(said.text), given=excerpt(given.text)))


def _statements(prose: Prose) -> Iterator[Clause]:
    """Its plain clauses. The two halves of "the more, the less" are one."""
    for clause in prose.clauses:
        if cues.NEGATION.search(clause.text) or cues.OTHERS.search(clause.sentence):
            continue
        if not stance_cues.IN_STEP.search(clause.sentence):
            yield clause
        elif clause.start == clause.offset:
            yield replace(clause, text=clause.sentence)


def _has_same_subject(case: Case, said: Clause, given: Clause) -> bool:
    """Where no name shows it, the claim may be about what the evidence only comes to later, such as a remedy."""
    subject, evidence = case.said.subject_at(said.end), case.evidence
    if subject in evidence.names:
        return evidence.subject_at(given.end) == subject
    later = telling(evidence.folded[given.end :]) - telling(evidence.folded[: given.end])
    return not cues.COMPARATOR_AFTER.search(said.text) and later.isdisjoint(telling(said.text))


def _with_antonym(case: Case, said: Clause, others: list[Clause]) -> Clause | None:
    """Only if the source never uses the claim's word, nor the claim the source's."""
    for pair in stance_cues.ANTONYMS:
        for mine, theirs in (pair, pair[::-1]):
            if mine.search(said.text) and not mine.search(case.source) and not theirs.search(case.said.folded):
                holders = (
                    given
                    for given in others
                    if theirs.search(given.text)
                    and not stance_cues.LACK.search(f"{mine.sub(' ', said.text)} {theirs.sub(' ', given.text)}")
                )
                return next((given for given in holders if _overlap(case, said, given) >= 1 / 2), None)
    return None


def _with_other_trend(case: Case, said: Clause, others: list[Clause]) -> Clause | None:
    """ "More replicas, less delay" and "fewer replicas, more delay" agree, so the signs are multiplied."""
    signs = _signs(said)
    if not signs or not telling(said.text):
        return None
    near = [given for given in others if _overlap(case, said, given) >= 2 / 3 and cues.DIRECTION.search(given.text)]
    for given in near:
        is_alike = len(_signs(given)) == len(signs) and MEASURES & telling(said.text) == MEASURES & telling(given.text)
        is_telling = len(signs) > 1 or len(telling(said.text) & telling(given.text)) > 1
        if not is_alike or not is_telling or math.prod(_signs(given)) == math.prod(signs):
            return None
    return next(iter(near), None)


def _signs(clause: Clause) -> list[int]:
    """Those of its rises and falls; none if it compares two parties, or if a word leaves the way open."""
    signs = [_SIGNS.get(cue.lastgroup or "", 0) for cue in cues.DIRECTION.finditer(clause.text)]
    is_open = any(cue.search(clause.text) for cue in (cues.COMPARATOR_AFTER, stance_cues.LACK, cues.VAGUE_GAIN))
    return signs if all(signs) and not is_open else []


def _overlap(case: Case, said: Clause, given: Clause) -> float:
    """The share of the claim's terms that a clause has. A translation shows only glossed words."""
    mine = telling(said.text) - telling(" ".join(case.evidence.names))
    if are_translated(said, given):
        mine &= NOTIONS
    elif not said.text.isascii():
        mine &= telling(case.evidence.folded)  # Pairs of characters also span two words.
    return len(mine & telling(given.text)) / len(mine) if mine else float(said.text.isascii() != given.text.isascii())
