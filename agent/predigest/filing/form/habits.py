"""What one entry cannot show of a form, and several together do."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from predigest.filing.form.aligning import Template
from predigest.filing.form.parts import Part, walk
from predigest.filing.form.voting import chosen
from predigest.text.markdown.inline import plain
from predigest.text.venues import Venue

SPELLINGS = {
    "month": ("month_padded", "month_bare"),
    "day": ("day_padded", "day_bare"),
    "named_month": ("short_month", "long_month", "dotted_month"),
}
"""What "12" and "May" leave open."""

_NAME_WORDS = 3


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


class Positions:
    """Where entries have their short names and venues. Other words in such a place are one too."""

    def __init__(self, templates: Sequence[Template]) -> None:
        slots = [(key, slot) for template in templates for key, slot in _placed(template) if slot.field != "other"]
        counts = Counter((key, slot.field) for key, slot in slots)
        self._models = {
            key: slot for key, slot in slots if slot.field in ("name", "venue") and counts[key, slot.field] > 1
        }

    def explain(self, template: Template) -> Template:
        for key, slot in _placed(template):
            model, words = self._models.get(key), _words_of(slot)
            if model and slot.field == "other" and 0 < len(words.split()) <= _NAME_WORDS and words[0].isalnum():
                slot.field, slot.value = model.field, words if model.field == "name" else Venue(words)
                slot.patterns = model.patterns if model.field == "name" else model.patterns[-1:]
                if model.is_preprint:
                    slot.patterns = tuple(pattern for pattern in model.patterns if "venue_year" not in pattern)[:1]
        return template


def _placed(template: Template) -> list[tuple[str, Part]]:
    """The slots that fill a cell, each with its column, and the badges, each with its colour."""
    slots = [slot for slot in walk(template.parts) if slot.kind == "slot" and not slot.is_blank]
    places = Counter(slot.place for slot in slots)
    badges = [(slot.text.rpartition("-")[2], slot) for slot in slots if "/badge/" in slot.text and not slot.place]
    return badges + [(slot.place, slot) for slot in slots if slot.place.isdecimal() and places[slot.place] == 1]


def _words_of(slot: Part) -> str:
    if "/badge/" not in slot.text:
        return plain(slot.text)
    words = slot.text.partition("/badge/")[2].rpartition("-")[0]
    return words.replace("--", "-").replace("%20", " ").replace("_", " ")
