"""The order of a list, told from its entries, and the place that it gives a new one."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from predigest.filing.form.parts import walk
from predigest.filing.form.template import Template
from predigest.text.names import name_key
from predigest.text.venues import Venue

_BY_DATE = 0.25
"""How many more of the pairs must be in order than out of it, as a share. Keepers keep to dates only roughly."""
_BY_LETTER = 0.55
_CHANCE = 0.7
"""Over the root of the number of pairs, how much order a list may have by chance."""
_OTHER_LISTS = 4
"""The document's other lists count as much as this many pairs of the list's own."""
_NEAR = 30
"""An entry is compared with so many after it."""


class Keys(NamedTuple):
    """What an entry could be sorted by. An empty key is not known."""

    submitted: tuple[int, ...]
    shown: tuple[int, ...]
    words: tuple[str, ...]


def keys_of(template: Template) -> Keys:
    entry = template.entry
    dates = [slot.value for slot in template.slots("date", "filed") if isinstance(slot.value, tuple)]
    years = [
        (slot.value.year,) for slot in template.slots("venue") if isinstance(slot.value, Venue) and slot.value.year
    ]
    shown = max(dates, key=len, default=None) or next(iter(years), entry.month[:1])
    number = "".join(filter(str.isdigit, entry.arxiv_id or ""))[4:]
    lead = next((part for part in walk(template.parts) if part.field in ("title", "name", "authors")), None)
    return Keys(
        (*entry.month, int(number)) if entry.month else shown[:2], shown, (name_key(lead.text),) if lead else ()
    )


def direction_of(own: Sequence[Any], others: Sequence[Sequence[Any]] = ()) -> float:
    """From 1, if many keys always rise, to -1."""
    net, pairs = _agreement(own)
    tallies = list(map(_agreement, others))
    other_pairs = sum(count for _, count in tallies)
    weight = min(other_pairs, _OTHER_LISTS)
    prior = weight * sum(agreed for agreed, _ in tallies) / max(other_pairs, 1)
    count = max(pairs + weight, 1)
    share = (net + prior) / count
    return math.copysign(max(0, abs(share) - _CHANCE / math.sqrt(count)), share)


def index_for(new: Keys, own: Sequence[Keys], others: Sequence[Sequence[Keys]]) -> int:
    """Where the fewest entries would be on the wrong side of it. With no order to be seen, that is the end."""
    submitted, shown, words = (
        direction_of([k[n] for k in own], [[k[n] for k in run] for run in others]) for n in range(3)
    )
    by_date = max(shown, submitted, key=abs)
    if words >= max(_BY_LETTER, abs(by_date) + 0.01):
        return _best([_misplaced(new.words, [keys.words for keys in own], 1)], last=True)
    if abs(by_date) < _BY_DATE:
        return len(own)
    sign = 1 if by_date > 0 else -1
    ranked = sorted(((sign * submitted, 0), (sign * shown, 1)), reverse=True)
    costs = [_misplaced(new[n], [keys[n] for keys in own], sign) for score, n in ranked if score >= _BY_DATE]
    return _best(costs, last=sign > 0)


def _best(costs: list[list[int]], *, last: bool) -> int:
    """Of places that are equally good, the one where the list grows."""
    places = range(len(costs[0]))
    return min(reversed(places) if last else places, key=lambda index: [cost[index] for cost in costs])


def _misplaced(new: Sequence[Any], keys: Sequence[Sequence[Any]], sign: int) -> list[int]:
    """For each place, how many more entries are on the wrong side of it than at the top."""
    return [0, *accumulate(sign * _compared(new, key) for key in keys)]


def _agreement(keys: Sequence[Sequence[Any]]) -> tuple[int, int]:
    signs = [_compared(key, later) for n, key in enumerate(keys) for later in keys[n + 1 : n + _NEAR]]
    return sum(signs), sum(map(abs, signs))


def _compared(first: Sequence[Any], second: Sequence[Any]) -> int:
    """1 if the first comes before the second, as far as both are known."""
    a, b = first[: len(second)], second[: len(first)]
    return int(tuple(a) < tuple(b)) - int(tuple(a) > tuple(b))
