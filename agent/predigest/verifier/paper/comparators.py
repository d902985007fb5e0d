"""What a paper measures a figure against, where one sentence or one table leaves no doubt."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence

from predigest.text.clauses import PUNCTUATION
from predigest.text.lang import cue, pattern
from predigest.text.matching import cue_before
from predigest.text.mentions import mentions_in
from predigest.text.quantities.comparators import comparators_in
from predigest.text.quantities.figures import Figure, changes_in
from predigest.text.terms import topic_of
from predigest.verifier.meaning.likeness import key_terms
from predigest.verifier.paper.cells import cell_of
from predigest.verifier.paper.figures import Holder, figures_in

_LONGEST = 100
_AS_LIKELY = 0.8
"""Of the best holder's fit. The same gain may stand in the abstract without its comparator, and later with it."""
_AND = rf",?[ ]{pattern('grammar.and')}[ ]|,[ ]"
_VARIANT = re.compile(rf"[ ]{pattern('comparison.variant')}[ ][^0-9]+?[\w.-]*?(?=\.?$|{PUNCTUATION}|[ ][0-9])")
_GLOSS = re.compile(r"[ ]?\([^()]{1,60}\)")


def comparators_of(sure: Mapping[Figure, Sequence[Holder]]) -> Iterator[tuple[Figure, str, Holder]]:
    """Each figure that the claim gives without its comparator, with that and the holder that names it."""
    for said, holders in sure.items():
        likely = (h for h in holders if h.fit >= _AS_LIKELY * holders[0].fit and not said.baseline)
        found = ((said, phrase, holder) for holder in likely if (phrase := _in_a_sentence(said, holder)))
        yield from itertools.islice((one for one in found if _tells_something(one[1])), 1)
    for said, other in _set_against(list(sure)):
        yield from itertools.islice(_in_a_table(said, sure[said], sure[other]), 1)


def _in_a_sentence(said: Figure, holder: Holder) -> str | None:
    given = holder.figure
    if given is None or holder.piece.is_row:
        return None
    like = [f for f in figures_in(holder.piece) if f.quantity.dimension == given.quantity.dimension]
    if phrase := _before_by(given, like):
        return phrase
    is_gain = said.quantity.is_gain or given.quantity.is_gain
    named = [found.phrase for found in comparators_in(given.sentence)]
    phrase = given.baseline or (named[0] if is_gain and len(named) == 1 else "")
    # With several in the sentence, only one in the figure's own clause is surely its own.
    if not phrase or (len(named) > 1 and phrase not in given.tail) or (given.is_listed and re.search(_AND, phrase)):
        return None
    rest = given.sentence.partition(phrase)[2]
    more = _VARIANT.match(rest) or (None if mentions_in(f", {phrase}") else _GLOSS.match(rest))
    return (phrase + more[0])[:_LONGEST] if more else phrase


def _before_by(given: Figure, like: Sequence[Figure]) -> str | None:
    """All that stands between the comparing word and "by", as in "beats Foo with Bar by 3% and Baz by 5%"."""
    listed = [given]
    for earlier in reversed(like[: like.index(given)]):
        if re.fullmatch(_AND, given.sentence[earlier.quantity.end - given.offset : len(listed[0].before)]):
            listed.insert(0, earlier)
    before = listed[0].before
    if not (by := cue_before("direction.by", before)):
        return None
    if not (cues := list(cue("comparison.than").finditer(before, 0, by.start()))):
        return None
    phrase = before[cues[-1].end() : by.start()].strip()
    if cue("direction.by").search(phrase):
        phrase = re.split(_AND, phrase)[-1]
    names = re.split(_AND, phrase)
    if given.is_listed and len(names) > 1:
        phrase = names[len(listed) - 1] if len(listed) <= len(names) else ""
    # A verb or a comma shows that the comparator ended earlier: "compared with Foo, it cuts the latency by 3%".
    is_a_phrase = (
        len(phrase) <= _LONGEST and "," not in _GLOSS.sub("", phrase) and not cue("direction.any").search(phrase)
    )
    return phrase if is_a_phrase else None


def _tells_something(phrase: str) -> bool:
    """Whether it says more than "the baseline" or "existing systems"."""
    return bool(topic_of(cue("comparison.baseline").sub(" ", phrase)))


def _set_against(figures: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    """Each level of the claim with the one that it is compared to: "81 against 64", "from 64 to 81"."""
    changes = {(new, old) for old, new in changes_in(figures)}
    for first, second in itertools.pairwise(figures):
        if cue_before("comparison.versus", second.before) and not first.baseline:
            yield first, second
        yield from changes & {(first, second), (second, first)}


def _in_a_table(said: Figure, own: Sequence[Holder], others: Sequence[Holder]) -> Iterator[tuple[Figure, str, Holder]]:
    """The heading of the other level's cell, if it shares a row or a column with the figure's and is news."""
    for mine, theirs in sorted(itertools.product(own, others), key=lambda pair: -pair[0].fit - pair[1].fit):
        cell, other = cell_of(mine), cell_of(theirs)
        if cell and other and (headings := cell.headings_against(other)):
            if not key_terms(headings[1]) <= key_terms(said.sentence):
                yield said, headings[1], theirs
            return
