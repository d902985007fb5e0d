"""An entry's links and written ids, whether Markdown, a reference or HTML makes them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit, urlunsplit

from predigest.models.document import Entry
from predigest.text.ids import id_like, other_ids
from predigest.text.markdown import parse
from predigest.text.markdown.elements import Run, elements_of
from predigest.text.markdown.links import addresses_in

_ARXIV_PAGE = re.compile(r"(?:https?://)?(?:www\.)?arxiv\.org/(?:abs|pdf)/([^?#\s]{1,40})", re.IGNORECASE)
_SERIAL_NUMBER = re.compile(r"[0-9]{5}|[0-9]{2}[.-][0-9]{3}|\.[0-9]{1,4}$")


class Link(NamedTuple):
    """A link, a picture, or an id or address that is written out."""

    line: int
    target: str
    """Empty where nothing can be clicked."""
    text: str = ""
    picture: str = ""
    lead: str = ""
    """The text between it and the link before it."""

    @property
    def id(self) -> str | None:
        """What the target gives as an arXiv id, even an impossible one."""
        if mentions := id_like(self.target):
            return mentions[0].id
        page = _ARXIV_PAGE.match(self.target)
        return page[1].removesuffix(".pdf") if page else None

    @property
    def shown_ids(self) -> list[str]:
        """The ids that a reader sees, in its text or on its badge."""
        return list(dict.fromkeys(found.id for found in id_like(f"{self.text} {unquote(self.picture)}")))


def links_of(entry: Entry, references: dict[str, Any]) -> list[Link]:
    """In the entry's order. `references` are the links that its file defines."""
    elements = elements_of(parse(entry.quote)._replace(references=references))
    runs = (run for element in elements for cell in element.cells for run in (*cell.runs, Run("\n", 0)))
    links: list[Link] = []
    lead = ""
    for (target, _), group in groupby(runs, lambda run: (run.link, not run.link and (run.line, run.picture))):
        stretch = list(group)
        line = entry.line + stretch[0].line - 1
        text, picture = "".join(run.text for run in stretch), " ".join(filter(None, (r.picture for r in stretch)))
        found = [Link(line, target, text, picture)] if target or picture else list(_written(text, line))
        if found:
            links += [found[0]._replace(lead=lead + found[0].lead), *found[1:]]
        lead = "" if found else lead + text
    return links


def _written(text: str, line: int) -> Iterator[Link]:
    ids = [(found.start, found.end, "") for found in id_like(text)]
    addresses = [(found.start, found.end, found.target) for found in addresses_in(text)]
    done = 0
    for start, end, target in sorted([*addresses, *ids], key=lambda span: span[0]):
        if start >= done:
            yield Link(line, target, "" if target else text[start:end], lead=text[done:start])
            done = end


def address_key(address: str) -> str:
    """A key that is the same for the spellings of an address, and for the page and the PDF of a DOI or a review."""
    if identifiers := other_ids(address):
        return identifiers[0].removesuffix(".pdf")
    try:
        parts = urlsplit(address)
    except ValueError:
        return address
    query = urlencode([pair for pair in parse_qsl(parts.query, keep_blank_values=True) if pair[0][:4] != "utm_"])
    path = parts.path.removesuffix(".pdf").rstrip("/")
    return urlunsplit(("", parts.netloc.lower().removeprefix("www."), path, query, parts.fragment))


def is_of_one_paper(address: str) -> bool:
    """Whether it has an identifier or a serial number, or is a PDF. A repository or a programme holds many papers."""
    is_pdf = address.partition("?")[0].lower().endswith(".pdf")
    return bool(is_pdf or other_ids(address) or _SERIAL_NUMBER.search(address_key(address).rpartition("/")[2]))
