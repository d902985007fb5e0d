"""Aligns an entry with its paper's fields, which makes it a template for another paper."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from predigest.filing.form.dates import Found
from predigest.filing.form.links import Links, badge_words, read_badge
from predigest.filing.form.markup import parts_of, without_markup
from predigest.filing.form.neighbours import Neighbours, Written, role_of
from predigest.filing.form.parts import PROSE, Field, Kind, Notation, Part, literal, walk
from predigest.filing.form.people import style_of
from predigest.filing.form.titles import title_spans
from predigest.filing.form.words import Words
from predigest.text import lang
from predigest.text.authors import Authors
from predigest.text.markdown.inline import plain
from predigest.text.names import short_name
from predigest.text.venues import Venue
from predigest.workspace.notes.titles import only_points

_LABEL = re.compile(
    r"(?:(?<![^\s.,;|])|(?<=[*_>\[]))[^\W\d_][\w ;()-]{0,24}?(?=(?:\*\*|__|</\w+>)? ?(?:：|:(?!//|\S*[0-9]{4}\.)))"
)
_BLANK = re.compile(r"\s*(?:[-–—/\\]{0,3}|n/?a|none|&nbsp;)\s*", re.IGNORECASE)
_OWN_ATTRIBUTE = re.compile(r"""\s(?:id|name|title|data-[\w-]+)\s*=\s*(?:"[^"]*"|'[^']*')|\s+"[^"\0]*"(?=\s*\)$)""")
_CELL_END = re.compile(r"\||<t[dh]\b", re.IGNORECASE)
_NAME_WORDS = 3


@dataclass(frozen=True, eq=False)
class Template:
    entry: Written
    parts: list[Part]
    is_sound: bool
    """Its title was found, and its marks are paired."""

    def slots(self, *fields: Field) -> list[Part]:
        return [part for part in walk(self.parts) if part.field in fields]

    def shows(self, field: Field) -> bool:
        """Whether it has a value there. "arXiv" is no venue."""
        return any(not (slot.is_blank or slot.is_preprint) for slot in self.slots(field))

    @property
    def notation(self) -> Notation:
        return "html" if self.entry.is_html else "markdown"

    @property
    def title(self) -> str:
        return ": ".join(str(slot.value) for slot in self.slots("title") if not slot.is_blank)


def template_of(entry: Written, neighbours: Neighbours) -> Template:
    spans = title_spans(entry)
    parts, is_paired = parts_of(
        entry.text, spans, is_row=entry.columns is not None and not entry.text.lstrip().startswith("<t")
    )
    titles = [part for part in walk(parts) if part.kind == "slot" and not part.field]
    for part, patterns in zip(titles, _title_patterns(titles), strict=True):
        part.field, part.patterns, part.value = "title", patterns, plain(part.text)
    aligner = _Aligner(entry, ": ".join(str(part.value) for part in titles), neighbours)
    return Template(entry, aligner.sequence(parts, "html" if entry.is_html else "markdown"), is_paired and bool(spans))


def _title_patterns(titles: list[Part]) -> list[tuple[str, ...]]:
    if len(titles) == 2:
        return [("{head}",), ("{subtitle}",)]
    return [("{name}", "{title}") if short_name(part.text) == part.text else ("{title}",) for part in titles]


class _Aligner:
    """Goes through an entry in order, and keeps the column or label that it is under."""

    def __init__(self, entry: Written, title: str, neighbours: Neighbours) -> None:
        self._entry, self._title, self._neighbours = entry, title, neighbours
        self._words, self._links = Words(entry, title, neighbours), Links(entry)
        self._column = -1
        self._label = ""
        self._has_value = False

    @property
    def _header(self) -> str:
        columns = self._entry.columns or ()
        return columns[self._column] if 0 <= self._column < len(columns) else ""

    @property
    def _role(self) -> Field | None:
        return role_of(self._label or self._header)

    @property
    def _place(self) -> str:
        return self._label or (str(self._column) if self._column >= 0 else "")

    def sequence(self, parts: Sequence[Part], notation: Notation, link: Field | None = None) -> list[Part]:
        """`link` is what the link leads to whose text this is."""
        aligned: list[Part] = []
        for part in parts:
            if part.kind in ("wall", "break"):
                self._end_value(aligned, part.start, is_cell=part.kind == "wall" and len(aligned) > 0)
                self._pass(part)
            for found in self._aligned(part, notation, link):
                found.place = found.place or self._place
                self._has_value |= found.is_content
                aligned.append(found)
        if parts and parts[0].kind == "wall" and self._label:
            self._end_value(aligned, parts[-1].end, is_cell=False)
        return _with_venue(self._with_name(_with_whole_prose(aligned, self._entry.text)))

    def _pass(self, edge: Part) -> None:
        """A label reaches over a line break only if its value has not begun."""
        if edge.kind == "wall":
            is_unbarred_row = (
                edge.start == 0 and self._entry.columns and not self._entry.text.lstrip().startswith(("|", "<"))
            )
            self._column += len(_CELL_END.findall(edge.text)) + bool(is_unbarred_row)
        if edge.kind == "wall" or self._has_value:
            self._label, self._has_value = "", False

    def _end_value(self, aligned: list[Part], at: int, *, is_cell: bool) -> None:
        """Gives a slot to a cell or a label with nothing in it but a sign for "none"."""
        if self._has_value or not (self._label or (is_cell and self._column >= 0)):
            return
        sign = aligned[-1].text.lstrip(" :：") if aligned[-1].kind == "gap" else ""
        if not sign and not is_cell:
            return
        if sign:
            aligned[-1] = self._part("gap", aligned[-1].start, at - len(sign))
        aligned.append(self._blank(at - len(sign), at))
        self._has_value = True

    def _blank(self, start: int, end: int) -> Part:
        role = self._role
        return replace(
            self._part("slot", start, end), field=role if role != "title" and role else "other", is_blank=True
        )

    def _aligned(self, part: Part, notation: Notation, link: Field | None) -> Iterator[Part]:
        if part.kind == "group":
            yield self._group(part, notation, link)
        elif part.kind == "text":
            yield from self._link_text(part, notation, link) if link else self._text(part, notation)
        elif part.kind == "image":
            found = read_badge(part.text, self._entry, self._title, self._neighbours, is_linked=bool(link))
            is_text = link and found.field == "link" and "{id}" not in found.patterns[0]
            yield replace(self._slot(found, part.start, "html"), field=link if is_text else found.field)
        elif part.kind == "address":
            yield self._address(part, link)
        else:
            yield replace(part, notation=notation, text=self._without_own_attributes(part.text))

    def _group(self, group: Part, notation: Notation, link: Field | None) -> Part:
        is_repeat = False
        if group.address is not None:
            words = without_markup(group.text).strip("[]*_` ") or badge_words(group.text)
            is_title = "title" in group.fields
            said = None if is_title else role_of(words)
            role = said if said in ("code", "project", "other") else self._role or said
            target = self._links.target(group.address, role, is_title=is_title)
            group.field, group.patterns, group.own_address, is_repeat = target
            group.value, link = group.address, group.field
        group.children = self.sequence(group.children, "code" if group.opener[0] == "`" else notation, link)
        group.opener, group.closer = map(self._without_own_attributes, (group.opener, group.closer))
        if group.field and not is_repeat:
            _give_text(group)
        if group.field or any(child.is_content for child in group.children):
            return group
        is_label = any(child.kind == "label" for child in group.children)
        return replace(group, kind="label" if is_label else "slot", field=None if is_label else "other", children=[])

    def _without_own_attributes(self, markup: str) -> str:
        kept = _OWN_ATTRIBUTE.sub(lambda found: found[0] * self._neighbours.repeat(found[0]), markup)
        return re.sub(r"\[[xX]\]", "[ ]", kept)

    def _address(self, part: Part, link: Field | None) -> Part:
        address = part.text.strip("<>")
        field, patterns, own, _ = self._links.target(address, link or self._role, is_title=False)
        patterns = tuple(literal(part.text).replace(literal(address), pattern) for pattern in patterns)
        return replace(
            part, kind="slot", field=field, patterns=patterns, value=address, own_address=own, notation="address"
        )

    def _link_text(self, part: Part, notation: Notation, link: Field) -> Iterator[Part]:
        """A link's text is a field, or a word for what it leads to."""
        for found in self._fields(part.start, part.end, notation, None):
            is_bare_preprint = found.is_preprint and len(found.patterns) == 2
            if is_bare_preprint and link == "link":
                yield replace(found, field="link", patterns=found.patterns[1:])
            elif found.field in ("other", "authors") and self._says_where(found.text, link):
                yield replace(found, kind="word", field=None)
            else:
                yield found

    def _says_where(self, words: str, link: Field) -> bool:
        """Whether a link's words would be true of another paper's link. "PyTorch" or "IEEE" need not be."""
        is_by_id = link == "link" and bool(self._entry.arxiv_id) and self._neighbours.share(words)
        return is_by_id or role_of(words) in (link, "title") or only_points(words)

    def _text(self, part: Part, notation: Notation) -> Iterator[Part]:
        position = part.start
        for label in self._labels(part):
            yield from self._fields(position, label.start(), notation, self._role)
            self._label, self._has_value, position = label[0], False, label.end()
            yield self._part("label", *label.span())
        yield from self._fields(position, part.end, notation, self._role)

    def _labels(self, part: Part) -> Iterator[re.Match[str]]:
        """The words before a colon that announce a field or that nearly all entries have, and a bare "Abstract"."""
        text = self._entry.text
        if len(part.text) < 16 and role_of(part.text) in ("summary", "authors") and self._neighbours.share(part.text):
            yield from re.compile(r"\w[^:：]*[\w)]").finditer(text, part.start, part.end)
            return
        for label in _LABEL.finditer(text, part.start, part.end + 12):
            is_known = len(label[0].split()) <= 2 and role_of(label[0]) and self._neighbours.share(label[0])
            if label.end() <= part.end and (is_known or self._neighbours.nearly_all_have(label[0])):
                yield label

    def _fields(self, start: int, end: int, notation: Notation, role: Field | None) -> Iterator[Part]:
        text = self._entry.text[start:end]
        position = 0
        for found in self._words.fields_in(text, role):
            if position < found.start:
                yield self._part("gap", start + position, start + found.start)
            yield self._settled(self._slot(found, start, notation))
            position = found.end
        if position < len(text):
            yield self._part("gap", start + position, end)

    def _settled(self, slot: Part) -> Part:
        """What no field explains is the paper's own, unless it stands for "none", joins fields, or adorns them all."""
        if self._place and not self._has_value and _BLANK.fullmatch(slot.text):
            return self._blank(slot.start, slot.end)
        if (
            self._entry.is_numbered
            and slot.text.strip("\\").isdecimal()
            and not any(map(str.isalnum, without_markup(self._entry.text)[: slot.start]))
        ):
            return replace(slot, kind="word", field=None)
        if slot.field != "other":
            return slot
        is_sign = not any(map(str.isalnum, slot.text)) and self._neighbours.nearly_all_have(slot.text)
        is_form = (is_sign and self._column < 0) or lang.cue("filing.joining").fullmatch(slot.text)
        return replace(slot, kind="label", field=None) if is_form else slot

    def _with_name(self, parts: list[Part]) -> list[Part]:
        """A word or two that stand right before the title, and in no other entry, are the paper's short name."""
        content = [part for part in parts if part.is_content or part.kind in ("wall", "break")]
        at = next((n for n, part in enumerate(content) if "title" in part.fields), 0)
        slots = [part for part in content[at - 1].walk() if part.field] if at else []
        if len(slots) == 1 and slots[0].field == "other" and content[at - 1].kind == "group":
            (slot,) = slots
            is_short = slot.text[:1].isalpha() and len(slot.text.split()) <= _NAME_WORDS
            if is_short and not self._neighbours.repeat(content[at - 1].text):
                slot.field, slot.patterns, slot.value = "name", ("{name}",), plain(slot.text)
        return parts

    def _slot(self, found: Found, offset: int, notation: Notation) -> Part:
        slot = self._part("slot", offset + found.start, offset + found.end)
        slot.field, slot.patterns, slot.value, slot.notation = found.field, found.patterns, found.value, notation
        if isinstance(found.value, Authors):
            slot.style = style_of(plain(slot.text), found.value)
        return slot

    def _part(self, kind: Kind, start: int, end: int) -> Part:
        return Part(kind, start, end, self._entry.text[start:end], place=self._place)


def _give_text(link: Part) -> None:
    """Where a link's text is all its paper's own, another paper's link gets a plain word, inside the same marks."""
    inside = [part for part in walk(link.children) if part.kind in ("slot", "word")]
    if inside and not any(part.kind == "word" or part.field == "title" for part in inside):
        inside[0].patterns += ("{link_text}" if link.field == "link" else str(link.field).title(),)


def _with_venue(parts: list[Part]) -> list[Part]:
    """A name in capitals beside a bare year is a venue, though marks stand between them: "IJCV (2025)"."""
    slots = [part for part in walk(parts) if part.kind in ("slot", "wall", "break")]
    if not any(slot.field == "venue" for slot in slots):
        for first, second in pairwise(slots):
            name, year = (second, first) if first.field == "date" else (first, second)
            is_acronym = name.field == "other" and re.fullmatch(r"[A-Z][a-z]{0,8}[A-Z][A-Za-z]{0,8}", name.text)
            if is_acronym and year.patterns == ("{cited_year}",) and isinstance(year.value, tuple):
                name.field, name.patterns, name.value = "venue", ("{venue}",), Venue(name.text, year.value[0])
                break
    return parts


def _with_whole_prose(parts: list[Part], text: str) -> list[Part]:
    """Prose is one slot up to the end of its line, though it has bold words, brackets and links of its own."""
    joined: list[Part] = []
    for part in parts:
        at = next((n for n in range(len(joined) - 1, -1, -1) if joined[n].kind != "gap"), None)
        prose = joined[at] if at is not None and joined[at].field in PROSE else None
        is_more = part.is_content and part.fields <= {"other", "name", "authors", *PROSE}
        is_stop = part.kind == "gap" and part.text.strip() in (".", "。")
        if prose and at is not None and (is_more or is_stop):
            end = part.start + len(part.text.rstrip())
            rest = [replace(part, start=end, text=text[end : part.end])] if end < part.end else []
            joined[at:] = [
                replace(prose, end=end, text=text[prose.start : end], value=plain(text[prose.start : end])),
                *rest,
            ]
        else:
            joined.append(part)
    return joined
