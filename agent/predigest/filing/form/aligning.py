"""Aligns an entry's parts with its paper's fields."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from predigest.filing.form.cursor import Cursor
from predigest.filing.form.dates import Found
from predigest.filing.form.links import Links, badge_words, read_badge
from predigest.filing.form.markup import parts_of, without_markup
from predigest.filing.form.neighbours import Neighbours, Written, role_of
from predigest.filing.form.parts import PROSE, Field, Kind, Notation, Part, literal, walk
from predigest.filing.form.people import style_of
from predigest.filing.form.positions import explained
from predigest.filing.form.template import Template
from predigest.filing.form.titles import title_spans
from predigest.filing.form.words import Words
from predigest.text import lang
from predigest.text.authors import Authors
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name

_COLON = r"(?:\*\*|__|</\w+>)? ?(?:：|:(?!//|\S*[0-9]{4}\.))"
_LABEL = re.compile(rf"(?<![^\s.,;|*_>\[])[^\W\d_][\w ;()-]{{0,24}}?(?={_COLON})")
_BARE_LABEL = re.compile(r"\w[^:：]*[\w)]")
_OWN_ATTRIBUTE = re.compile(r"""\s(?:id|name|title|data-[\w-]+)\s*=\s*(?:"[^"]*"|'[^']*')|\s+"[^"\0]*"(?=\s*\)$)""")
_RATINGS = set("⭐🌟★☆✅✔☑✓❌🔥🏆🥇👍❤🆕💯")
"""These say something of a paper, even where every entry has them."""
_QUOTES = ('"', "“")
_PLAIN_LABELS = ("link", "code", "project", "authors", "venue", "date")


def template_of(entry: Written, neighbours: Neighbours) -> Template:
    spans = title_spans(entry)
    parts, is_paired = parts_of(entry.text, spans, has_bars=entry.has_bars)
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
    def __init__(self, entry: Written, title: str, neighbours: Neighbours) -> None:
        self._entry, self._title, self._neighbours = entry, title, neighbours
        self._words, self._links, self._at = Words(entry, title, neighbours), Links(entry), Cursor(entry)

    def sequence(self, parts: Sequence[Part], notation: Notation, link: Field | None = None) -> list[Part]:
        """`link` is what the link leads to whose text this is."""
        aligned: list[Part] = []
        for part in parts:
            if part.kind in ("wall", "break"):
                self._end_value(aligned, part.start, is_cell=part.kind == "wall")
                self._at.cross(part)
            for found in self._aligned(part, notation, link):
                found.place = found.place or self._at.place
                self._at.is_empty &= not found.is_content
                aligned.append(found)
        if parts and parts[0].kind == "wall":
            self._end_value(aligned, parts[-1].end, is_cell=False)
        return explained(aligned, self._entry.text, self._neighbours)

    def _end_value(self, aligned: list[Part], at: int, *, is_cell: bool) -> None:
        """Gives a slot to an empty cell, and to a cell or a label with nothing but a sign for "none"."""
        if not (aligned and self._at.is_empty and self._at.place):
            return
        last = aligned[-1]
        sign = last.text.lstrip(" :：") if last.kind == "gap" else ""
        if sign:
            aligned[-1] = self._part("gap", last.start, at - len(sign))
        if sign or is_cell:
            aligned.append(self._blank(at - len(sign), at))
            self._at.is_empty = False

    def _blank(self, start: int, end: int) -> Part:
        field = self._at.role if self._at.role != "title" else None
        return replace(self._part("slot", start, end), field=field or "other", is_blank=True)

    def _aligned(self, part: Part, notation: Notation, link: Field | None) -> Iterator[Part]:
        if part.kind == "group":
            yield self._group(part, notation, link)
        elif part.kind == "text":
            yield from self._link_text(part, notation, link) if link else self._text(part, notation)
        elif part.kind == "image":
            yield self._image(part, link)
        elif part.kind == "address":
            yield self._address(part, link)
        else:
            text = part.text if part.kind == "slot" else self._without_own_attributes(part.text)
            yield replace(part, notation=notation, text=text)

    def _group(self, group: Part, notation: Notation, link: Field | None) -> Part:
        is_repeat = False
        if group.address is not None:
            target = self._links.target(group.address, self._role_of_link(group), is_title="title" in group.fields)
            group.field, group.patterns, group.own_address, is_repeat = target
            group.value, link = group.address, group.field
        group.children = self.sequence(group.children, "code" if group.opener[0] == "`" else notation, link)
        group.opener, group.closer = map(self._without_own_attributes, (group.opener, group.closer))
        if group.field and not is_repeat:
            _give_text(group)
        return group if group.field else self._marked(group)

    def _marked(self, group: Part) -> Part:
        """A pair of marks is a group only around fields. Else it is a label, or one more thing said of the paper."""
        content = [child for child in group.children if child.is_content]
        if group.opener in _QUOTES and len(content) == 1 and content[0].field in PROSE:
            # The marks say that these words are a quotation, which the next summary need not be.
            return replace(content[0], start=group.start, end=group.end, text=group.text)
        if content:
            return group
        is_anchor = group.text.startswith("<a") and self._neighbours.nearly_all_have(group.text)
        is_label = is_anchor or any(child.kind == "label" for child in group.children)
        return replace(group, kind="label" if is_label else "slot", field=None if is_label else "other", children=())

    def _role_of_link(self, link: Part) -> Field | None:
        """What its own text announces, unless that is merely a link. Then its column or label says more."""
        words = without_markup(link.text).strip("[]*_` \n") or badge_words(link.text)
        said = None if "title" in link.fields else role_of(words)
        return said if said in ("code", "project", "other") else self._at.role or said

    def _without_own_attributes(self, markup: str) -> str:
        kept = _OWN_ATTRIBUTE.sub(lambda found: found[0] * self._neighbours.repeat(found[0]), markup)
        return re.sub(r"\[[xX]\]", "[ ]", kept)

    def _image(self, part: Part, link: Field | None) -> Part:
        found = read_badge(part.text, self._entry, self._title, self._neighbours, is_linked=bool(link))
        is_link_text = link and found.field == "link" and "{id}" not in found.patterns[0]
        return replace(self._slot(found, part.start, "html"), field=link if is_link_text else found.field)

    def _address(self, part: Part, link: Field | None) -> Part:
        address = part.text.strip("<>")
        field, patterns, own, _ = self._links.target(address, link or self._at.role, is_title=False)
        patterns = tuple(literal(part.text).replace(literal(address), pattern) for pattern in patterns)
        slot = self._slot(Found(0, len(part.text), field, patterns, address), part.start, "address")
        return replace(slot, own_address=own)

    def _link_text(self, part: Part, notation: Notation, link: Field) -> Iterator[Part]:
        """A link's text is a field, or a word for what it leads to."""
        for found in self._fields(part.start, part.end, notation, None):
            if found.is_preprint and link == "link" and not any(map(str.isdigit, found.text)):
                yield replace(found, field="link", patterns=found.patterns[-1:])
            elif found.field in ("other", "authors") and self._says_where(found.text, link):
                yield replace(found, kind="word", field=None)
            else:
                yield found

    def _says_where(self, words: str, link: Field) -> bool:
        """Whether a link's words would be true of another paper's link. "PyTorch" or "IEEE" need not be."""
        if role := role_of(words):
            return role == link or (role, link) == ("title", "link")
        is_in_address = f"{name_key(words)}." in self._entry.text.lower().replace(words.lower(), "", 1)
        is_by_id = (
            link == "link" and self._entry.arxiv_id and (is_in_address or self._neighbours.nearly_all_have(words))
        )
        return bool(is_by_id) or not any(map(str.isalnum, words))

    def _text(self, part: Part, notation: Notation) -> Iterator[Part]:
        position = part.start
        for label in self._labels(part):
            yield from self._fields(position, label.start(), notation, self._at.role)
            self._at.label, self._at.is_empty, position = label[0], True, label.end()
            yield self._part("label", *label.span())
        yield from self._fields(position, part.end, notation, self._at.role)

    def _labels(self, part: Part) -> Iterator[re.Match[str]]:
        """The words before a colon that announce a field or that nearly all entries have, and a bare "Abstract"."""
        text, neighbours = self._entry.text, self._neighbours
        if len(part.text.split()) == 1 and role_of(part.text) in ("summary", "authors") and neighbours.share(part.text):
            yield from _BARE_LABEL.finditer(text, part.start, part.end)
            return
        # The colon may stand behind the end of bold type.
        for label in _LABEL.finditer(text, part.start, part.end + len("</strong> :")):
            role = role_of(label[0]) if len(label[0].split()) <= 2 else None
            # "Method:" may be a tag or a name, unless other entries have it too.
            is_known = role in _PLAIN_LABELS or (role and neighbours.share(label[0]))
            if label.end() <= part.end and (is_known or neighbours.nearly_all_have(label[0])):
                yield label

    def _fields(self, start: int, end: int, notation: Notation, role: Field | None) -> Iterator[Part]:
        position = start
        for found in self._words.fields_in(self._entry.text[start:end], role):
            if position < start + found.start:
                yield self._part("gap", position, start + found.start)
            yield self._settled(self._slot(found, start, notation))
            position = start + found.end
        if position < end:
            yield self._part("gap", position, end)

    def _settled(self, slot: Part) -> Part:
        """What no field explains is the paper's own, unless it stands for "none", counts, joins or adorns them all."""
        is_none = slot.text.rstrip(";") in ("&nbsp", "\\") or lang.cue("filing.none").fullmatch(slot.text)
        if is_none and self._at.place and self._at.is_empty:
            return self._blank(slot.start, slot.end)
        if slot.field != "other":
            return slot
        if self._entry.is_numbered and self._is_first(slot) and slot.text.strip("\\").isdecimal():
            return replace(slot, kind="word", field=None)
        is_form = self._adorns(slot.text) or lang.cue("filing.joining").fullmatch(slot.text)
        return replace(slot, kind="label", field=None) if is_form else slot

    def _is_first(self, slot: Part) -> bool:
        return not any(map(str.isalnum, without_markup(self._entry.text[: slot.start])))

    def _adorns(self, signs: str) -> bool:
        is_plain = not any(map(str.isalnum, signs)) and _RATINGS.isdisjoint(signs)
        return is_plain and self._at.column < 0 and self._neighbours.nearly_all_have(signs)

    def _slot(self, found: Found, offset: int, notation: Notation) -> Part:
        slot = self._part("slot", offset + found.start, offset + found.end)
        slot.field, slot.patterns, slot.value, slot.notation = found.field, found.patterns, found.value, notation
        if isinstance(found.value, Authors):
            slot.style = style_of(plain(slot.text), found.value)
        return slot

    def _part(self, kind: Kind, start: int, end: int) -> Part:
        return Part(kind, start, end, self._entry.text[start:end], place=self._at.place)


def _give_text(link: Part) -> None:
    """Where a link's text is all its paper's own, another paper's link gets a plain word, inside the same marks."""
    inside = [part for part in walk(link.children) if part.kind in ("slot", "word")]
    if inside and not any(part.kind == "word" or part.field == "title" for part in inside):
        inside[0].patterns += ("{link_text}" if link.field == "link" else str(link.field).title(),)
