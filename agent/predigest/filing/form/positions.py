"""Explains words by where they stand: beside another field of their entry, or where other entries have that field."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from predigest.filing.form.neighbours import Neighbours
from predigest.filing.form.parts import PROSE, Part, walk
from predigest.filing.form.template import Template
from predigest.text.authors import Authors
from predigest.text.markdown.inline import plain
from predigest.text.venues import Venue

_NAME_WORDS = 3
_ACRONYM = re.compile(r"[A-Z][a-z]{0,8}[A-Z][A-Za-z]{0,8}")


def explained(parts: list[Part], text: str, neighbours: Neighbours) -> list[Part]:
    """One sequence of an entry's parts, with what their order says of them."""
    parts = _with_whole_prose(parts, text)
    _find_name(parts, neighbours)
    _find_venue(parts)
    _find_link_signs(parts, text, neighbours)
    return parts


def _with_whole_prose(parts: list[Part], text: str) -> list[Part]:
    """Prose is one slot up to the end of its line, though it has bold words, brackets and links of its own."""
    joined: list[Part] = []
    at = None
    for part in parts:
        is_more = part.is_content and part.fields <= {"other", "name", "authors", *PROSE}
        if at is not None and (is_more or part.text.strip() in (".", "。")):
            prose, end = joined[at], part.start + len(part.text.rstrip())
            whole = text[prose.start : end]
            joined[at:] = [replace(prose, end=end, text=whole, value=plain(whole))]
            joined += [replace(part, start=end, text=text[end : part.end])] * (end < part.end)
        else:
            at = at if part.kind == "gap" else len(joined) if part.field in PROSE and not part.is_blank else None
            joined.append(part)
    return joined


def _find_name(parts: list[Part], neighbours: Neighbours) -> None:
    """A word or two in marks that stand right before the title, and in no other entry, are the paper's short name."""
    if any(part.field == "name" for part in walk(parts)):
        return
    for before, title in pairwise(part for part in parts if part.kind not in ("gap", "label")):
        slot = _only_slot(before) if "title" in title.fields else None
        if slot and slot.field == "other" and _is_short(slot.text) and not neighbours.repeat(before.text):
            slot.field, slot.patterns, slot.value = "name", ("{name}",), plain(slot.text)


def _only_slot(group: Part) -> Part | None:
    """The slot that a pair of marks holds, if that is all and it is no link."""
    inside = [part for part in group.walk() if part.field]
    return inside[0] if len(inside) == 1 and inside[0] is not group else None


def _find_venue(parts: list[Part]) -> None:
    """A name in capitals beside a bare year is a venue, though marks stand between them: "IJCV (2025)"."""
    slots = [part for part in walk(parts) if part.kind in ("slot", "wall", "break")]
    for first, second in pairwise(slots):
        name, year = (second, first) if first.field == "date" else (first, second)
        is_acronym = name.field == "other" and _ACRONYM.fullmatch(name.text)
        if is_acronym and year.is_year and all(slot.field != "venue" for slot in slots):
            name.field, name.patterns, name.value = "venue", ("{venue}",), Venue(name.text, int(year.text[:4]))


def _find_link_signs(parts: list[Part], text: str, neighbours: Neighbours) -> None:
    """An emoji that stands before this kind of link in other entries too is the link's label."""
    for sign, link in pairwise(part for part in parts if part.kind != "gap"):
        is_emoji = not any(map(str.isalnum, sign.text)) or text[sign.start - 1 : sign.end + 1] == f":{sign.text}:"
        is_before_link = link.fields & {"link", "code", "project"} and "title" not in link.fields
        if (
            sign.field == "other"
            and is_emoji
            and is_before_link
            and neighbours.repeat(text[sign.start : link.start + 2])
        ):
            sign.kind, sign.field = "label", None


def _is_short(words: str) -> bool:
    return words[:1].isalnum() and len(words.split()) <= _NAME_WORDS


class Positions:
    """Where a list's entries have their short names and venues, and how many authors they name."""

    def __init__(self, templates: Sequence[Template]) -> None:
        slots = [(key, slot) for template in templates for key, slot in _placed(template)]
        counts = Counter((key, slot.field) for key, slot in slots)
        self._models = {key: s for key, s in slots if s.field in ("name", "venue") and counts[key, s.field] > 1}
        dated = [bool(template.slots("date")) for template in templates if template.shows("venue")]
        self._names_one_author = _name_one_author(templates)
        self._venues_have_the_year = len(dated) > 1 and not any(dated)

    def explain(self, template: Template) -> Template:
        """Reads what is unexplained in such a column, or in a badge of that colour, as a name or a venue."""
        for key, slot in _placed(template):
            model, words = self._models.get(key), _words_of(slot)
            if model and slot.field == "other" and _is_short(words):
                slot.field, slot.value = model.field, words if model.field == "name" else Venue(words)
                slot.patterns = tuple(pattern for pattern in model.patterns if "{venue_" not in pattern)[:1]
        self._explain_years(template)
        for slot in template.slots("authors") if self._names_one_author else ():
            slot.style = slot.style and slot.style._replace(most=1, others="")
        return template

    def _explain_years(self, template: Template) -> None:
        """Among "(ICML 2025)", a bare "(2025)" says that there is no venue yet."""
        if self._venues_have_the_year and not template.slots("venue"):
            for slot in (slot for slot in template.slots("date") if slot.is_year):
                slot.field, slot.patterns, slot.value = "venue", ("{venue} {venue_year}", "{venue}", "{year}"), None


def _name_one_author(templates: Sequence[Template]) -> bool:
    """Whether several entries name their authors, and none more than the first."""
    values = (slot.value for template in templates for slot in template.slots("authors"))
    lists = [value for value in values if isinstance(value, Authors)]
    return len(lists) > 2 and all(len(authors.names) == 1 and not authors.is_cut for authors in lists)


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
