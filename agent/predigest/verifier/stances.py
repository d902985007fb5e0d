"""reversed and qualifier-dropped: the claim states what the evidence denies, plans or guesses, or denies a fact."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.models.findings import Finding
from predigest.text import cues, stance_cues
from predigest.text.clauses import Clause
from predigest.text.glossary import NOTIONS, STATUSES, gist, telling, weight
from predigest.text.language import Phrase, language_of
from predigest.text.prose import Prose
from predigest.verifier.case import Case, are_translated
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.opposites import OPPOSED

_UNCERTAIN = Phrase(
    "The claim states “{said}” as a fact, but the evidence only says “{given}”",
    "“{said}”被写成事实，但证据只说“{given}”",
)
_PREDICATE_ENDS = re.compile(r"\b(?:because|when|if|unless|until|since|so)\b", re.IGNORECASE)
_AWAITS = re.compile(r"\b(?:once|until|as[ ]soon[ ]as|whether)[ ]|一旦|是否|[后时]再", re.IGNORECASE)
"""In "try it once the code is out" nothing is said to be out."""
_PICKS_OUT = re.compile(r"\b(?:that|who)[ ](?:(?:d[a-z]+|is|are|was|were|ha[sdve]+)[ ])?$")
"""In "the jobs that did not fail" the negation says which jobs are meant, and denies nothing."""


class _Matter(NamedTuple):
    """What a clause denies, plans or guesses: the terms on either side of its cue word."""

    clause: Clause
    topic: frozenset[str]
    predicate: frozenset[str]
    names: frozenset[str]
    verb: str = ""
    """The word that a denial bears on. With another in its place, "discards logs" may agree with "keeps no logs"."""

    def is_in(self, clause: Clause, prose: Prose) -> bool:
        """Whether a clause tells of the same. A translation shows only names and glossed words."""
        topic, predicate = self.topic, self.predicate
        held = frozenset(gist(f"{prose.subject_at(clause.end) or ''} {clause.text}"))
        if are_translated(clause, self.clause):
            topic, predicate = topic & (NOTIONS | self.names), predicate & (NOTIONS | self.names)
            is_telling = len(predicate | (topic & held if predicate else frozenset())) > 1 or held & STATUSES & (
                predicate or held
            )
            if 2 * len(predicate) < weight(self.predicate) or not predicate <= held or not is_telling:
                return False
        elif self.verb and self.verb not in held | STATUSES:
            return False
        if predicate & STATUSES and not (held & STATUSES or stance_cues.AFFIRMATION.search(clause.text)):
            return False
        predicate = predicate - STATUSES or predicate
        is_held = 3 * len(predicate & held) >= 2 * len(predicate) and 2 * len(topic & held) >= len(topic)
        return is_held and bool((topic | predicate) & held - STATUSES)


def check_negations(case: Case) -> Iterator[Finding]:
    for matter in _denials(case.evidence):
        if (said := _asserted(matter, case.said, case.evidence)) and not _reports_a_figure(case, said, matter.clause):
            yield finding("reversed", _say(OPPOSED, case, said, matter.clause))
    for matter in _denials(case.said):
        if given := _asserted(matter, case.evidence, case.said):
            yield finding("reversed", _say(OPPOSED, case, matter.clause, given))


def check_reservations(case: Case) -> Iterator[Finding]:
    """One with a figure is left to `check_qualifiers`."""
    if stance_cues.HEDGE.search(case.said.folded):
        return
    yield from _guessed_causes(case)
    for clause in case.evidence.clauses:
        results = (f for f in case.evidence.figures if f.quantity.unit or not f.quantity.spelled)
        if clause.reservation and not any(map(clause.holds, results)):
            words = max(reversed(stance_cues.TENTATIVE.split(clause.text)), key=lambda side: len(gist(side)))
            if status := STATUSES.intersection(gist(clause.reservation[0])):
                words = " ".join([stance_cues.TENTATIVE.split(clause.text)[0], *status])
            matter = _matter(clause, "", stance_cues.HEDGE.sub(" ", words))
            said = _asserted(matter, case.said, case.evidence) if len(matter.predicate) > 1 else None
            said = said or _told_only_in(case, clause)
            if said and not _reports_a_figure(case, said, clause):
                yield finding("qualifier-dropped", _say(_UNCERTAIN, case, said, clause))


def _told_only_in(case: Case, reserved: Clause) -> Clause | None:
    """A plain claim whose words, as far as the evidence has them, are mostly those that only this clause has."""
    if stance_cues.LACK.search(case.said.folded) or not stance_cues.TENTATIVE.search(reserved.text):
        return None
    elsewhere = telling(case.source.replace(reserved.text, " "))
    matter = _matter(reserved, "", stance_cues.HEDGE.sub(" ", reserved.text))
    for said in (clause for clause in case.said.clauses if stance_cues.DONE.search(clause.text)):
        words = telling(said.text) - telling(case.said.subject_at(said.end) or "")
        only = words & matter.predicate - elsewhere
        if (weight(only) >= 1.5 or only & matter.names) and weight(only) >= weight(words & elsewhere):
            return said
    return None


def _guessed_causes(case: Case) -> Iterator[Finding]:
    """The claim names a cause, in any words or language, and the evidence only guesses at causes."""
    said = next((clause for clause in case.said.clauses if stance_cues.CAUSE.search(clause.text)), None)
    causes = [clause for clause in case.evidence.clauses if stance_cues.CAUSE.search(clause.text)]
    if said and causes and all(stance_cues.TENTATIVE.search(clause.sentence) for clause in causes):
        shared = telling(said.sentence) & telling(causes[0].sentence)
        if weight(shared) > 1 or (are_translated(said, causes[0]) and not _reports_a_figure(case, said, causes[0])):
            yield finding("qualifier-dropped", _say(_UNCERTAIN, case, said, causes[0]))


@functools.lru_cache(maxsize=64)
def _denials(prose: Prose) -> list[_Matter]:
    denials = []
    for clause in prose.clauses:
        text = clause.text
        for word, status in stance_cues.NEGATIVE_STATUSES:
            text = word.sub(f" not {status} ", text)
        # A negation beside a share says which cases the share is of.
        has_share = any(clause.holds(f) and f.quantity.dimension == "percent" for f in prose.figures)
        if len(sides := cues.NEGATION.split(text)) == 2 and not (has_share or cues.OTHERS.search(clause.sentence)):
            matter = _matter(clause, sides[0], _PREDICATE_ENDS.split(sides[1])[0])
            if (matter.predicate or not sides[1].strip(" .")) and not _PICKS_OUT.search(sides[0]):
                denials.append(matter._replace(verb=next(iter(gist(sides[1])), "") if text.isascii() else ""))
    return denials


def _matter(clause: Clause, topic: str, predicate: str) -> _Matter:
    """In Chinese, any Latin word is as good as a name."""
    is_chinese = language_of(clause.sentence) == "zh"
    names = gist(" ".join(re.findall(r"[!-~]+" if is_chinese else r"\S*[A-Z0-9]\S*", clause.text)))
    return _Matter(clause, frozenset(gist(topic)) - STATUSES, frozenset(gist(predicate)), frozenset(names))


def _asserted(matter: _Matter, other: Prose, own: Prose) -> Clause | None:
    """Where the other text states the matter as a plain fact, if neither text says it both ways."""
    holders = [c for c in other.clauses if matter.is_in(c, other) and not _AWAITS.search(c.text)]
    is_of_others = any(cues.OTHERS.search(c.sentence) and not matter.topic & matter.names for c in holders)
    if not holders or is_of_others or any(_is_reserved(clause.sentence) for clause in holders):
        return None
    if any((matter.predicate - STATUSES) & set(gist(c.text)) and _is_reserved(c.text) for c in other.clauses):
        return None
    plain = (clause for clause in own.clauses if clause is not matter.clause and not _is_reserved(clause.text))
    return None if any(matter.is_in(clause, own) for clause in plain) else holders[0]


def _reports_a_figure(case: Case, clause: Clause, besides: Clause) -> bool:
    """A result from another clause of the evidence shows that the claim is about that one."""
    results = (said for said, sources in case.stated() if not any(map(besides.holds, sources)))
    return any(said.offset == clause.offset and (said.quantity.unit or said.quantity.noun) for said in results)


def _is_reserved(text: str) -> bool:
    return bool(stance_cues.LACK.search(text) or stance_cues.TENTATIVE.search(text))


def _say(phrase: Phrase, case: Case, said: Clause, given: Clause) -> str:
    return phrase.say(case.language, said=_quote(said), given=_quote(given))


def _quote(clause: Clause) -> str:
    return excerpt(clause.sentence, clause.start - clause.offset)
