"""Moves the parts that show one field from one entry into another, and leaves the rest of that as it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.filing.diff import Splice
from predigest.filing.form.parts import Field, Part, walk
from predigest.filing.form.template import Template
from predigest.text.markdown.spans import with_replaced


class _Found(NamedTuple):
    part: Part
    siblings: Sequence[Part]

    @property
    def before(self) -> Sequence[Part]:
        return self.siblings[: self.siblings.index(self.part)]

    @property
    def after(self) -> Sequence[Part]:
        return self.siblings[self.siblings.index(self.part) + 1 :]


def graft(donor: Template, target: Template, field: Field) -> str | None:
    """The target's text with the field as the donor has it. Both are of one paper. None if there is no place for it."""
    vacant = [found.part for found in _parts_for(target.parts, field)]
    splices: list[Splice] = []
    for found in _parts_for(donor.parts, field):
        same = next((part for part in vacant if part.place == found.part.place), None)
        if same:
            vacant.remove(same)
            splices.append(in_place_of(same, found.part.text, target.entry.text))
        elif splice := _inserting(found, donor, target):
            splices.append(splice)
    if splices and field == "venue":
        splices += _years(donor, target)
    return with_replaced(target.entry.text, sorted(splices, key=lambda splice: splice.start)) if splices else None


def _parts_for(parts: Sequence[Part], field: Field) -> Iterator[_Found]:
    """The largest parts that show that field and nothing else."""
    for part in parts:
        if field in part.fields and part.fields <= {field, "other"}:
            yield _Found(part, parts)
        else:
            yield from _parts_for(part.children, field)


def in_place_of(old: Part, new: str, entry: str) -> Splice:
    """An empty cell's blanks all stand before it, and a value goes between them."""
    blanks = 0 if old.text else old.start - len(entry[: old.start].rstrip(" "))
    return Splice(old.start - blanks, old.end, f" {new} " if blanks else new)


def _years(donor: Template, target: Template) -> Iterator[Splice]:
    """A bare year beside a venue is the year of the venue."""
    old, new = ([slot for slot in each.slots("date") if slot.is_year] for each in (target, donor))
    return (Splice(slot.start, slot.end, year.text) for slot, year in zip(old, new, strict=False))


def _inserting(found: _Found, donor: Template, target: Template) -> Splice | None:
    """Places the part after the one that it follows in the donor, or else before the one that follows it."""
    text, part = donor.entry.text, found.part
    earlier = _in_its_cell(found.before[::-1])
    for neighbour in earlier:
        if twin := _twin(neighbour, donor, target):
            lead = text[earlier[0].end : part.start]
            at = _end_of_line(twin) if "\n" in lead or "<br" in lead else _end_of_phrase(twin)
            is_stop_lost = text.startswith(". ", part.end) and target.entry.text.startswith(" ", at)
            return Splice(at, at, lead + part.text + "." * is_stop_lost)
    later = _in_its_cell(found.after)
    for neighbour in later:
        if twin := _twin(neighbour, donor, target):
            return Splice(twin.part.start, twin.part.start, text[part.start : later[0].start])
    blank = next((slot for slot in walk(target.parts) if slot.is_blank and slot.place == part.place), None)
    return in_place_of(blank, part.text, target.entry.text) if blank else None


def _in_its_cell(parts: Sequence[Part]) -> list[Part]:
    """The content among them, up to the first wall."""
    end = next((n for n, part in enumerate(parts) if part.kind == "wall"), len(parts))
    return [part for part in parts[:end] if part.is_content]


def _twin(wanted: Part, donor: Template, target: Template) -> _Found | None:
    """The target's last part that shows the same fields. It stands inside marks or a link only if the donor's does."""
    nested = [] if wanted in donor.parts else [part.children for part in walk(target.parts)]
    alike = [_Found(part, parts) for parts in (target.parts, *nested) for part in parts if part.fields >= wanted.fields]

    def likeness(found: _Found) -> tuple[bool, bool]:
        return found.part.fields == wanted.fields, (found.part.opener, found.part.place) == (
            wanted.opener,
            wanted.place,
        )

    return max(reversed(alike), key=likeness, default=None) if wanted.fields else None


def _end_of_phrase(found: _Found) -> int:
    """A colon ties a name to the rest of its title, or to its description."""
    gap, rest = [*found.after, None, None][:2]
    is_tied = gap and rest and (rest.field == "title" or (gap.text.strip() in (":", "：") and rest.is_content))
    return rest.end if rest and is_tied else found.part.end


def _end_of_line(found: _Found) -> int:
    rest = found.after
    end = next((n for n, part in enumerate(rest) if part.kind in ("wall", "break")), len(rest))
    return max(part.end for part in (found.part, *rest[:end]) if part.is_content)
