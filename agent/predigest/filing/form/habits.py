"""What one entry cannot show of a form, and several together do."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from predigest.filing.form.parts import walk
from predigest.filing.form.template import Template
from predigest.filing.form.voting import chosen

SPELLINGS = {
    "month": ("month_padded", "month_bare"),
    "day": ("day_padded", "day_bare"),
    "worded_day": ("day_bare", "day_padded"),
    "named_month": ("short_month", "long_month", "dotted_month"),
}
"""What "12" and "May" leave open."""


@dataclass(frozen=True)
class Habits:
    link_text: str = ""
    """For a link whose own text would not be true of the new paper."""
    address: str = "https://arxiv.org/abs/{id}"
    """The pattern of a paper's address on arXiv."""
    blanks: Mapping[str, str] = field(default_factory=dict)
    """What stands for no value, by column or label."""
    usual: Mapping[str, str] = field(default_factory=dict)
    """For each key of `SPELLINGS`, the one that the list has."""


def habits_of(weights: Mapping[Template, float], link_text: str) -> Habits:
    slots = [(slot, weight) for template, weight in weights.items() for slot in walk(template.parts)]
    signs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for slot, _ in slots:
        if slot.is_blank:
            signs[slot.place][slot.text] += 1
    keys = Counter(key for slot, _ in slots for key in set(re.findall(r"{(?:filed_)?(\w+)", "".join(slot.patterns))))
    addresses = [(slot.own_address, weight) for slot, weight in slots if slot.own_address]
    return Habits(
        link_text=link_text,
        address=chosen(addresses) if addresses else Habits.address,
        blanks={place: counts.most_common(1)[0][0] for place, counts in signs.items()},
        usual={key: max(spellings, key=keys.__getitem__) for key, spellings in SPELLINGS.items()},
    )
