"""reversed: "A is higher than B" or "latency fell", where the evidence's numbers or words say otherwise."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.clauses import Clause
from predigest.text.comparators import comparators_in
from predigest.text.cues import Direction
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, MERIT, NOTIONS, gist, telling
from predigest.text.language import Phrase, language_of
from predigest.text.prose import Prose
from predigest.verifier.case import Case
from predigest.verifier.directions import changes_in, merit_of
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.places import Place, are_alike, is_placed, places_in

_OUTDONE = Phrase(
    "The claim says “{said}”, but the evidence has it the other way: “{given}”", "“{said}”与证据的方向相反：“{given}”"
)
_MEASURED_IN = {"time": "time speed", "rate": "throughput speed", "size": "memory", "power": "energy"}
_MEASURED_IN |= dict.fromkeys(("dollars", "euros", "yuan"), "cost")
_MOST_LEVELS = 40


@dataclass(frozen=True)
class _Comparison:
    """One side against another. A change has no other side than its own past."""

    quote: str
    side: frozenset[str]
    other: frozenset[str]
    measures: frozenset[str]
    topic: frozenset[str]
    rise: int
    """1 if the first side has the higher value, -1 if the lower, and 0 if that is not known."""
    merit: int
    """The same for the better value."""
    is_change: bool
    is_counted: bool = False
    """It is read from two numbers, not from a word."""
    is_pair: bool = False
    """The text itself sets the two against each other, so to name one side is to imply the other."""


def check_winners(case: Case) -> Iterator[Finding]:
    """For a sentence with no gain of the evidence. One comparison that bears it out is enough."""
    with_gains = {figure.offset for figure, _ in case.stated() if figure.quantity.relative}
    # A change with an end that the evidence lacks has a wrong number, which says nothing of its direction.
    miscopied = {
        old.offset for old, new in changes_in(case.said.figures) if not (case.sources[old] and case.sources[new])
    }
    for clause in case.said.clauses:
        if clause.offset in with_gains | miscopied or not (said := _in_words(clause, case.said)):
            continue
        # With no comparator, "the old one is smaller" may be said of either side of a change.
        is_of_the_past = cues.GENERIC.search(clause.text) and not cues.COMPARATOR_AFTER.search(clause.text)
        if (is_of_the_past or cues.OTHERS.search(clause.sentence)) and not said.other:
            continue
        # Words that the evidence lacks are the writer's own, and many pairs of Chinese characters are none at all.
        known = said.topic & (NOTIONS | telling(case.evidence.folded))
        if not said.quote.isascii() or 3 * len(known) >= len(said.topic):
            said = replace(said, topic=known)
        counted, worded = _comparisons(case.evidence)
        # A gain that is worked out from two levels answers to the levels, not to another gain.
        verdicts = _verdicts(said, counted, [] if said.is_change else worded)
        against = [given for given, verdict in verdicts if verdict < 0 and _can_refute(given, said)]
        if against and not any(verdict > 0 for _, verdict in verdicts):
            quotes = {"said": excerpt(said.quote), "given": excerpt(against[0].quote)}
            yield finding("reversed", _OUTDONE.say(case.language, **quotes))


@functools.lru_cache(maxsize=64)
def _comparisons(prose: Prose) -> tuple[list[_Comparison], list[_Comparison]]:
    return list(_in_numbers(prose)), [found for clause in prose.clauses if (found := _in_words(clause, prose))]


def _can_refute(given: _Comparison, said: _Comparison) -> bool:
    """A change in words needs a figure, and the same words: a text tells of many rises and falls."""
    if given.is_counted or said.other:
        return True
    return given.is_change and language_of(given.quote) == language_of(said.quote)


def _verdicts(
    said: _Comparison, counted: list[_Comparison], worded: list[_Comparison]
) -> list[tuple[_Comparison, int]]:
    """Those on the same topic; failing that, all that the two sides were measured in, unless it is something else."""
    close = [given for given in (*counted, *worded) if _is_same_topic(given, said)]
    if said.other and (most := max((len(said.topic & given.topic) for given in close), default=0)) > 1:
        close = [given for given in close if len(said.topic & given.topic) == most or not given.is_counted]
    loose = [given for given in counted if said.other and not (said.measures and (given.measures or given.topic))]
    for group in (close, loose):
        if verdicts := [(given, verdict) for given in group if (verdict := _bears_out(given, said))]:
            return verdicts
    return []


def _in_words(clause: Clause, prose: Prose) -> _Comparison | None:
    directions = [cue.lastgroup or "" for cue in cues.DIRECTION.finditer(clause.text)]
    if len(directions) != 1 or cues.NEGATION.search(clause.text):
        return None
    is_own = cues.COMPARATOR_AFTER.search(clause.text)
    comparators = list(comparators_in(clause.text if is_own else clause.sentence))
    if is_own and not any(gist(found.phrase) or cues.THE_PAST.search(found.phrase) for found in comparators):
        return None
    if len(comparators) > 1:
        return None
    comparator = comparators[0].phrase if comparators else ""
    topic = telling(clause.text.replace(comparator, " ") if comparator else clause.text)
    measures, direction = MEASURES & (topic | telling(comparator)), directions.pop()
    rise, merit = {"up": 1, "down": -1}.get(direction, 0), merit_of(cast(Direction, direction), measures)
    is_past = cues.THE_PAST.fullmatch(comparator)
    other = frozenset() if is_past else telling(comparator) - MEASURES | _numbers(comparator)
    side = (topic | _numbers(clause.text) - other | telling(prose.subject_at(clause.end) or "") - other) - MEASURES
    is_change = any(clause.holds(figure) and figure.quantity.relative for figure in prose.figures)
    quote = prose.text[clause.offset : clause.offset + len(clause.sentence)]
    return _Comparison(quote, side, other, measures, topic - _parties(prose), rise, merit, is_change)


def _in_numbers(prose: Prose) -> Iterator[_Comparison]:
    places = places_in(prose)
    changes = set(changes_in(prose.figures))
    results = (f for f in places if is_placed(f, prose) and not f.is_condition)
    levels = [f for f in results if not (f.quantity.relative or f.quantity.dimension == "factor")]
    for first, second in itertools.combinations(levels[:_MOST_LEVELS], 2):
        old, new = (second, first) if (second, first) in changes else (first, second)
        a, b = places[new], places[old]
        if not are_alike(old, new) or old.column != new.column or old.quantity.base == new.quantity.base:
            continue
        if a.measures and b.measures and a.measures.isdisjoint(b.measures):
            continue
        named, rise = a.measures | b.measures, 1 if new.quantity.base > old.quantity.base else -1
        implied = gist(_MEASURED_IN.get(new.quantity.dimension, ""))
        is_change = (old, new) in changes
        if implied:
            merit = MERIT[implied[0]]
        else:
            merit = merit_of("up", named) if named else int(_is_score(new) and not is_change)
        sides = [_side(one, other, places[one]) for one, other in ((new, old), (old, new))]
        quote = " … ".join(dict.fromkeys((old.quote, new.quote)))
        topic = a.terms | b.terms if is_change else a.terms & b.terms
        is_pair = is_change or (first.is_set_against(second) and not (first.subject and second.subject))
        if is_pair or all(sides):
            topic |= places[first].terms if is_pair else frozenset()
            measures = named.union(implied)
            yield _Comparison(quote, sides[0], sides[1], measures, topic, rise, rise * merit, is_change, True, is_pair)


def _is_score(figure: Figure) -> bool:
    """A share, or a decimal with no unit. More of it is better, unless its measure says otherwise."""
    quantity = figure.quantity
    return quantity.dimension == "percent" or (
        quantity.step < 1 and not quantity.unit and "(" not in (figure.column or "")
    )


def _side(figure: Figure, other: Figure, place: Place) -> frozenset[str]:
    """Its system, if the two have different ones, or else the words beside it."""
    name = telling(figure.subject or "") if figure.subject != other.subject else frozenset()
    return name if name and other.subject else name | place.terms - MEASURES


def _numbers(text: str) -> frozenset[str]:
    """They tell "chunks of 200" from "chunks of 900"."""
    return frozenset(re.findall(r"(?<![\w.-])[0-9]+", text.replace(",", ""), re.ASCII))


def _parties(prose: Prose) -> frozenset[str]:
    return telling(" ".join(prose.names))


def _bears_out(given: _Comparison, said: _Comparison) -> int:
    """1 if it does, -1 if it says the opposite, and 0 if it is about something else."""
    # A higher speed is a lower time, so merit is compared before value.
    return _orientation(given, said) * (said.merit * given.merit or said.rise * given.rise)


def _is_same_topic(given: _Comparison, said: _Comparison) -> bool:
    if said.measures and given.measures:
        return bool(said.measures & given.measures)
    parties = given.side ^ given.other if given.is_counted else given.other
    topic = said.topic - MEASURES - (parties if said.other else frozenset())
    is_bare = bool(said.other) and not said.measures and not said.rise
    return 2 * len(topic & given.topic) >= len(topic) if topic else is_bare


def _orientation(given: _Comparison, said: _Comparison) -> int:
    """1 if both have the same side first, -1 if the sides have changed places, and 0 if they are other sides."""
    if not said.other:
        is_translated = language_of(given.quote) != language_of(said.quote)
        is_same_party = is_translated or not said.side or said.side & (given.side | given.other | given.topic)
        return int(bool(is_same_party) and (given.is_change or not given.other))
    first, second = given.side - given.other, given.other - given.side
    for sign, mine, theirs in ((1, first, second), (-1, second, first)):
        if said.other & theirs and not said.other & mine and (said.side & mine or given.is_change or given.is_pair):
            return sign
    return 0
