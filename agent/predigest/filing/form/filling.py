"""Fills a template with a paper's values. A part with no value goes, with its label and its punctuation."""

import html
import re
import string
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from predigest.brief.showing.escaping import escape, escape_opening, is_web_address
from predigest.filing.form.habits import SPELLINGS, Habits
from predigest.filing.form.parts import ADDRESS, PROSE, Field, Kind, Notation, Part
from predigest.filing.form.template import Template
from predigest.filing.reference import Reference
from predigest.text.dates import MONTHS
from predigest.text.repositories import repository_of
from predigest.text.venues import Venue

_EMPTY_LINE = re.compile(r"\n[ \t]*(?=\n)")
_STOPS = (".", "。")
_ORDINALS = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}


def fill(template: Template, paper: Reference, habits: Habits) -> str:
    values = values_of(paper, habits) | {"link_text": habits.link_text}
    if paper.venue and paper.venue.year and template.slots("venue"):
        values["cited_year"] = str(paper.venue.year)
    text = _Filler(paper, values, habits).sequence(template.parts) or ""
    # An emptied cell must leave no empty line, at which Markdown would end the table.
    return text if _EMPTY_LINE.search(template.entry.text) else _EMPTY_LINE.sub("", text)


def values_of(paper: Reference, habits: Habits) -> dict[str, str]:
    """All that a pattern can name. What is not known is left out."""
    head, _, subtitle = paper.title.partition(": ")
    values = {
        **{"title": paper.title, "head": head, "subtitle": subtitle, "name": paper.name, "id": paper.arxiv_id},
        **_address_values(paper),
        **_venue_values(paper.venue or Venue("")),
        **_date_values(paper.date, habits, ""),
        **_date_values(paper.filed.timetuple()[:3] if paper.filed else (), habits, "filed_"),
        **paper.prose,
    }
    # These two may be empty. A pattern that says "arXiv" names the second, so that it fails for any other paper.
    always = {"version": f"v{paper.version}" if paper.version else ""} | ({"preprint": ""} if paper.arxiv_id else {})
    return {key: value for key, value in values.items() if value} | always


def _address_values(paper: Reference) -> dict[str, str | None]:
    addresses = {"url": paper.url, "code": paper.code_url, "project": paper.project_url}
    values: dict[str, str | None] = {key: url for key, url in addresses.items() if url and is_web_address(url)}
    # A badge that counts stars names a repository on GitHub.
    return values | {
        "repository": repository_of(paper.code_url or "") if "github.com/" in str(paper.code_url) else None
    }


def _venue_values(venue: Venue) -> dict[str, str]:
    year = str(venue.year or "")
    return {"venue": venue.name, "venue_year": year, "venue_yy": year[2:]}


def _date_values(date: Sequence[int], habits: Habits, prefix: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for unit, number in zip(("year", "month", "day"), date, strict=False):
        values |= {f"{unit}_padded": f"{number:02}", f"{unit}_bare": str(number)}
    if date:
        values |= {"year": str(date[0]), "cited_year": str(date[0]), "yy": str(date[0])[2:]}
    if len(date) > 1:
        name = next(name for name, number in MONTHS.items() if number == date[1])
        values |= {"long_month": name, "short_month": name[:3], "dotted_month": name[:3] + "." * (len(name) > 3)}
    if len(date) > 2:
        values["ordinal"] = _ORDINALS.get(date[2], "th")
    usual = {key: habits.usual.get(key, spellings[0]) for key, spellings in SPELLINGS.items()}
    values |= {key: values[spelling] for key, spelling in usual.items() if spelling in values}
    return {prefix + key: value for key, value in values.items()}


def filled_pattern(patterns: Sequence[str], values: Mapping[str, str], notation: Notation) -> str | None:
    """The first of the patterns for which all values are known, with those escaped."""
    for pattern in patterns:
        pieces = list(string.Formatter().parse(pattern))
        if all(key is None or key in values for _, key, _, _ in pieces):
            return "".join(
                text + (escaped(values[key], "badge" if spec else notation) if key else "")
                for text, key, spec, _ in pieces
            )
    return None


def escaped(value: str, notation: Notation) -> str:
    if notation == "address":
        return quote(value, safe=":/?#@!$&*+,;=%~")
    if notation == "badge":
        return quote(value.replace("-", "--").replace("_", "__"), safe="")
    value = " ".join(value.split())
    if notation == "code":
        return value.replace("`", "'").replace("|", "\\|")
    return html.escape(value, quote=False) if notation == "html" else escape(value)


class _Filler:
    def __init__(self, paper: Reference, values: dict[str, str], habits: Habits) -> None:
        self._paper, self._values, self._habits = paper, values, habits
        self._said: set[tuple[Field | None, str]] = set()

    def sequence(self, parts: Sequence[Part]) -> str | None:
        """None if nothing is left of it but punctuation."""
        line = _Line(self._habits.blanks)
        for part in parts:
            text = self._content(part) if part.kind in ("slot", "group") else part.text
            if text is None:
                line.drop(part.place)
            else:
                line.add(part.kind, text)
        return line.text()

    def _content(self, part: Part) -> str | None:
        if part.is_blank:
            return part.text
        if part.kind == "group":
            return self._group(part)
        if part.field in (*PROSE, "authors", "venue"):  # A neighbour's may run over several lines or parts.
            said = part.field, part.place if part.field == "venue" else ""
            if said in self._said:
                return None
            self._said.add(said)
        values = self._values
        if part.style and self._paper.authors:
            values = {"authors": part.style.written(self._paper.authors)}
        text = filled_pattern(part.patterns, values, part.notation)
        if text and part.field == "title" and part.notation == "markdown" and not text[0].isalpha():
            return _without_opening(text)
        return text

    def _group(self, group: Part) -> str | None:
        inner = self.sequence(group.children)
        if group.address is None:
            return inner and group.opener + inner + group.closer
        address = filled_pattern(group.patterns, self._values, "address")
        if address is None:
            return inner if "title" in group.fields or group.fields >= {"name", "link"} else None
        return inner and group.opener.replace(ADDRESS, address) + inner + group.closer.replace(ADDRESS, address)


def _without_opening(text: str) -> str:
    """The text with a backslash where it would open a list or a heading."""
    first, blank, rest = text.partition(" ")
    return (first if "\\" in first or "&" in first else escape_opening(first)) + blank + rest


class _Line:
    """Puts filled parts together, and closes up where one was dropped."""

    def __init__(self, blanks: Mapping[str, str]) -> None:
        self._blanks = blanks
        self._pieces: list[tuple[Kind, str]] = []
        self._gap: str | None = None
        """After a part was dropped, the punctuation that stood before it."""
        self._place = ""

    @property
    def _is_at_start(self) -> bool:
        return not self._pieces or self._pieces[-1][0] in ("wall", "break")

    def drop(self, place: str) -> None:
        is_labelled = any(kind == "label" for kind, _ in self._pieces[-2:])
        if is_labelled and place in self._blanks and not place.isdecimal():
            self.add("slot", self._blanks[place])
            return
        gap = ""
        while self._pieces and self._pieces[-1][0] in ("gap", "label"):
            kind, text = self._pieces.pop()
            gap = text if kind == "gap" else ""
        self._gap = self._gap or gap
        self._place = place

    def add(self, kind: Kind, text: str) -> None:
        if self._gap is None:
            self._append(kind, text)
        elif kind == "gap":
            if not self._is_at_start:
                keeps_stop = self._gap.startswith(_STOPS) and not text.startswith(_STOPS)
                self._append(kind, self._gap if keeps_stop else text)
                self._gap = None
        elif kind in ("wall", "break"):
            self._end(kind, text)
        else:
            if not self._is_at_start:
                self._append("gap", self._gap)
            self._append(kind, text)
            self._gap = None

    def _end(self, kind: Kind, text: str) -> None:
        """Ends a line or a cell whose last part was dropped. A line that is left empty goes too."""
        last = self._pieces[-1] if self._pieces else ("wall", "")
        if last[0] == "wall" and kind == "break":
            return
        if last[0] == "break":
            self._pieces.pop()
            text = _one_break(last[1], text) if kind == "break" else text
        elif last[0] == "wall" and self._pieces:
            self._append("slot", self._blanks.get(self._place, "") if self._place.isdecimal() else "")
        elif self._gap and self._gap.startswith(_STOPS):
            self._append("gap", self._gap[0])
        self._pieces.append((kind, text))
        self._gap = None

    def _append(self, kind: Kind, text: str) -> None:
        if (
            kind == "gap"
            and self._pieces
            and self._pieces[-1][1].rstrip('”"*_').endswith((*_STOPS, "?", "!"))
            and text.startswith(_STOPS)
        ):
            text = text[1:]
        self._pieces.append((kind, text))

    def text(self) -> str | None:
        if self._gap is not None:
            self._end("wall", "")
        has_content = any(kind in ("slot", "group", "word") and text for kind, text in self._pieces)
        return "".join(text for _, text in self._pieces) if has_content else None


def _one_break(first: str, second: str) -> str:
    """The end of the line above, and the start of the line below."""
    if "\n" in first and "\n" in second:
        return first[: first.index("\n")] + second[second.index("\n") :]
    return second if "\n" in second else first
