"""A sentence with several results, of which a claim has one's figure and another's words."""

import re
from collections.abc import Sequence

from predigest.text.glossary import gist
from predigest.text.lang import pattern
from predigest.text.names import name_key
from predigest.text.quantities.figures import Figure, without_comparing
from predigest.verifier.paper.figures import Holder, Search

AND = re.compile(rf",?[ ]{pattern('grammar.and')}[ ]|,[ ]")
_LONGEST_MEMBER = 3
_REACH = 40
_SHORTEST_PART = 4
"""Of a name that the claim may write as one word with the next, as in "FooQA" for "Foo QA"."""


def result_named_instead(search: Search, holder: Holder) -> Figure | None:
    """Another figure of the holder's sentence, if the claim has words that go with it and none of the holder's own."""
    if not (own := holder.figure) or holder.piece.is_row:
        return None
    marks = _marks(_like_figures(own, holder.piece.figures))
    for other in (figure for figure in marks if figure not in search.stated):
        mine, theirs = marks[own] - marks[other], marks[other] - marks[own]
        if mine and _names_one(search.text, theirs) and not _names_one(search.text, mine):
            return other
    return None


def run_up_to(own: Figure, figures: Sequence[Figure]) -> list[Figure]:
    """The list of figures that it stands in, as far as itself."""
    run = next(run for run in _runs(figures) if own in run)
    return run[: run.index(own) + 1]


def _names_one(claim: str, terms: set[str]) -> bool:
    claimed, joined = gist(claim), name_key(claim)
    return any(term in claimed or (len(term) >= _SHORTEST_PART and term in joined) for term in terms)


def _like_figures(own: Figure, figures: Sequence[Figure]) -> list[Figure]:
    """Those of its kind, itself among them. In "10.0 and 17.0 points", the last has the unit of both."""
    kinds = {
        figure: (run[-1].quantity.dimension, run[-1].quantity.is_measured) for run in _runs(figures) for figure in run
    }
    return [figure for figure in figures if kinds[figure] == kinds[own]]


def _runs(figures: Sequence[Figure]) -> list[list[Figure]]:
    runs: list[list[Figure]] = []
    for figure in figures:
        if runs and _are_joined(runs[-1][-1], figure):
            runs[-1].append(figure)
        else:
            runs.append([figure])
    return runs


def _are_joined(first: Figure, second: Figure) -> bool:
    """Whether only a comma or an "and" stands between them."""
    return first.offset == second.offset and bool(
        AND.fullmatch(first.sentence[first.quantity.end - first.offset : len(second.before)])
    )


def _marks(figures: Sequence[Figure]) -> dict[Figure, set[str]]:
    """The terms that go with each: its member of a list that matches the figures' own, or else those of its clause."""
    runs = _runs(figures)
    marks: dict[Figure, set[str]] = {}
    for run, following in zip(runs, [*runs[1:], None], strict=True):
        if len(run) > 1:
            marks |= dict(zip(run, _members(f"{run[0].before};{run[-1].after}", len(run)), strict=True))
        else:
            room = following[0].quantity.start - run[0].quantity.end if following else None
            # The first one's clause also has the words that all share.
            lead = run[0].lead if marks else " ".join(without_comparing(run[0].lead).split()[-1:])
            marks[run[0]] = set(gist(without_comparing(f"{lead[-_REACH:]} {run[0].tail[:room]}")))
    return marks


def _members(text: str, count: int) -> list[set[str]]:
    """The terms at each place of the lists of that length. Of the outer two, only the innermost word is sure."""
    members: list[set[str]] = [set() for _ in range(count)]
    parts, joints = [part.split() for part in AND.split(text)], AND.findall(text)
    for start in range(len(parts) - count + 1):
        first, *middle, last = parts[start : start + count]
        if joints[start + count - 2].strip(", ") and all(len(words) <= _LONGEST_MEMBER for words in middle):
            for member, words in zip(members, (first[-1:], *middle, last[:1]), strict=True):
                member.update(gist(" ".join(words)))
    return members
