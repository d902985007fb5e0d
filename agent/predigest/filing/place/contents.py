"""Keeps a document's links to its own headings right when it gets a new one."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from predigest.brief.showing.escaping import escape
from predigest.filing.diff import EditedFile, Splice
from predigest.filing.place.numbering import number_in, with_number
from predigest.text.markdown import parse
from predigest.text.markdown.blocks import indent_of
from predigest.text.markdown.inline import plain
from predigest.text.markdown.marks import NUMBER, marks_of

_LINK = re.compile(r"\[((?:[^\[\]\\\n]|\\.)*)\]\(#([^\s)]*)\)")
_TARGET = re.compile(r"""(?:\]\(|href=["'])#([^\s)"']+)""")


class _Heading(NamedTuple):
    origin: object
    level: int
    text: str
    anchor: str


def with_contents(before: EditedFile, after: EditedFile) -> EditedFile:
    """The edited file with its new headings in its table of contents, and links to renumbered anchors mended."""
    old = {heading.origin: heading.anchor for heading in _headings(before)}
    headings = _headings(after)
    if all(heading.origin in old for heading in headings):
        return after
    moved = {old[h.origin]: h.anchor for h in headings if h.origin in old and old[h.origin] != h.anchor}
    targets = (found for found in _TARGET.finditer(after.text) if unquote(found[1]) in moved)
    after = after.spliced(Splice(*found.span(1), moved[unquote(found[1])]) for found in targets)
    for index, heading in enumerate(headings):
        if heading.origin not in old:
            after = after.spliced(_listing(after.text, headings, index))
    return after


def _headings(file: EditedFile) -> list[_Heading]:
    """Each with the anchor that GitHub gives it: its words, and a count where they came before."""
    seen: Counter[str] = Counter()
    headings = []
    for block in parse(file.text).blocks:
        if block.kind == "heading":
            words = plain(block.text)
            slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            headings.append(
                _Heading(
                    file.lines[block.line - 1].origin,
                    block.depth,
                    words,
                    f"{slug}-{seen[slug]}" if seen[slug] else slug,
                )
            )
            seen[slug] += 1
    return headings


def _listing(text: str, headings: list[_Heading], index: int) -> Iterator[Splice]:
    """A link like that to the nearest heading of its level, beside that; else one below its parent's."""
    new = headings[index]
    links = {unquote(link[2]).lower(): link for link in reversed(list(_LINK.finditer(text)))}
    for others, is_above in (headings[:index][::-1], False), (headings[index + 1 :], True):
        peer = _next_at(new.level, others)
        if peer and peer.level == new.level and (link := links.get(peer.anchor)):
            yield from _beside(text, link, _link_to(new, has_number=_has_number(peer, link)), is_above=is_above)
            return
    parent = _next_at(new.level - 1, headings[:index][::-1])
    listed_levels = {other.level for other in headings if other.anchor in links}
    if parent and parent.anchor in links and new.level in listed_levels:
        yield from _below(text, links[parent.anchor], _link_to(new, has_number=True))


def _has_number(heading: _Heading, link: re.Match[str]) -> bool:
    """The contents may leave a heading's number to their own list."""
    return bool(NUMBER.match(link[1]) or not NUMBER.match(heading.text))


def _link_to(heading: _Heading, *, has_number: bool) -> str:
    number = None if has_number else NUMBER.match(heading.text)
    return f"[{escape(heading.text[number.end() if number else 0 :])}](#{heading.anchor})"


def _next_at(level: int, headings: list[_Heading]) -> _Heading | None:
    """The first that is of that level or a higher one."""
    return next((heading for heading in headings if heading.level <= level), None)


def _below(text: str, link: re.Match[str], own: str) -> Iterator[Splice]:
    start, end = _line_of(text, link)
    if (marks := marks_of(text[start:end])).is_bullet:
        yield Splice(end, end, f"\n{' ' * marks.end}- {own}")


def _line_of(text: str, link: re.Match[str]) -> tuple[int, int]:
    end = text.find("\n", link.end())
    return text.rfind("\n", 0, link.start()) + 1, len(text) if end < 0 else end


def _beside(text: str, link: re.Match[str], own: str, *, is_above: bool) -> Iterator[Splice]:
    start, end = _line_of(text, link)
    line, row = text[start:end], list(_LINK.finditer(text, start, end))
    if len(row) > 1 and not any(map(str.isalnum, gap := text[row[0].end() : row[1].start()])):
        yield Splice(link.start(), link.start(), own + gap) if is_above else Splice(link.end(), link.end(), gap + own)
    elif (marks := marks_of(line)).is_bullet:
        entry = line[: marks.end] + own
        if is_above:
            yield Splice(start, start, f"{entry}\n")
            return
        for below in text[end + 1 :].split("\n"):
            if not below.strip() or indent_of(below) <= indent_of(line):
                break
            end += len(below) + 1
        number = number_in(line[: marks.end])
        yield Splice(end, end, "\n" + (with_number(entry, int(number[1]) + 1) if number else entry))
