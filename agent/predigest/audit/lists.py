"""The list that a count or a label introduces, on its own line or below it."""

import re
from collections.abc import Iterator, Sequence

from predigest.audit.lines import OPENS_WITH_FILE, Line

_BRACKETED = r"\((?P<bracketed>(?:[^()]|\([^()]{0,200}\))*+)\)"
_TO_THE_END = r"[:—] ?(?P<rest>(?:[^;。.]|\.(?! |$))*+)"
_LISTING = re.compile(rf"[^0-9(:,;。.]{{0,16}}?(?:{_BRACKETED}|{_TO_THE_END})")


def listing_at(text: str, position: int) -> str:
    """What is listed in the brackets, or after the colon, that follow the position within a word or two."""
    listing = _LISTING.match(text, position)
    return listing["bracketed"] or listing["rest"] or "" if listing else ""


def list_below(lines: Sequence[Line], place: int) -> list[Line]:
    """The entries of the list, table or run of sub-headings that `lines[place]` leads in to."""
    lead = lines[place]
    below = list(_until_next_part(lines, place))
    if lead.kind == "heading" and (parts := [line for line in below if line.kind == "heading"]):
        top = min(part.depth for part in parts)
        if all(line.kind == "text" and not line.leads_in for line in below[: below.index(parts[0])][:3]):
            return [part for part in parts if part.depth == top]
    # A heading's list may follow a sentence of introduction.
    if lead.kind == "heading" and len(below) > 1 and below[0].kind == "text" and below[1].kind in ("bullet", "row"):
        below = below if below[0].leads_in else below[1:]
    if not below or below[0].kind == "heading" or (below[0].kind == "text" and below[0].leads_in):
        return []
    return _run(below)


def _until_next_part(lines: Sequence[Line], place: int) -> Iterator[Line]:
    lead = lines[place]
    for index in range(place + 1, len(lines)):
        line = lines[index]
        if lead.kind == "heading" and lead not in line.headings:
            return
        if lead.kind != "heading" and (line.kind == "heading" or (lead.kind == "bullet" and line.depth <= lead.depth)):
            return
        if (
            lead.kind != "heading"
            and index > place + 1
            and line.leads_in
            and line.depth <= lead.depth
            and line.kind == "text"
        ):
            return
        yield line


def _run(below: list[Line]) -> list[Line]:
    first = below[0]
    run = [first]
    for line in below[1:]:
        if first.kind == "bullet" and line.depth > first.depth and line.kind != "heading":
            continue
        is_apart = first.kind != "bullet" and line.number > run[-1].number + 1
        if line.kind != first.kind or is_apart or (line.kind == "text" and line.leads_in):
            break
        run.append(line)
    if first.kind != "text":
        return run
    # Bare lines are a table that lost its bars only if they hold papers, files or numbers; its head holds none.
    rows = run if _is_row(first) else run[1:]
    return rows if 2 * sum(map(_is_row, rows)) > len(rows) else []


def _is_row(line: Line) -> bool:
    return line.names_a_paper or line.text[:1].isdigit() or bool(OPENS_WITH_FILE.match(line.text))
