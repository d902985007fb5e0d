"""What a paper measures a gain against, where the sentence that gives the gain says so."""

import re
from collections.abc import Sequence

from predigest.text.mentions import mentions_in
from predigest.text.quantities.figures import Figure
from predigest.verifier.paper.figures import Holder, figures_in

_GLOSS = re.compile(r"[ ]?\([^()]{1,60}\)")
_BETWEEN_NAMES = re.compile(r",? and |, ")


def comparator_of(said: Figure, holders: Sequence[Holder]) -> tuple[str, Holder] | None:
    """The comparator with the holder that names it. A name goes before "existing systems"."""
    found = [(phrase, holder) for holder in holders if (phrase := _phrase(said, holder))]
    return min(found, key=lambda pair: not mentions_in(f", {pair[0]}"), default=None)


def _phrase(said: Figure, holder: Holder) -> str | None:
    given = holder.figure
    if given is None or holder.piece.is_row or not any(map(_is_a_change, (said, given))):
        return None
    if not (phrase := given.baseline or given.nearest_comparator()):
        return None
    if given.is_listed and len(names := _BETWEEN_NAMES.split(phrase)) > 1:
        return _in_its_place(given, names, holder)
    # "The best baseline (Foo)" has its name in the brackets, and "Foo (Bar et al., 2020)" only a citation.
    gloss = _GLOSS.match(given.sentence.partition(phrase)[2])
    return phrase + gloss[0] if gloss and not mentions_in(f", {phrase}") and mentions_in(f", {gloss[0]}") else phrase


def _is_a_change(figure: Figure) -> bool:
    return figure.quantity.is_gain or figure.quantity.direction is not None


def _in_its_place(given: Figure, names: list[str], holder: Holder) -> str | None:
    """Of "over Foo and Bar by 2× and 3×, respectively", the name that has the figure's place."""
    like = [f for f in figures_in(holder.piece) if f.quantity.dimension == given.quantity.dimension]
    return names[like.index(given)] if len(like) == len(names) else None
