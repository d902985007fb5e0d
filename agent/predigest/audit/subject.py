"""The brief under audit, read once for all the checks."""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from predigest.audit import wording
from predigest.audit.citations import Citation, citations_in
from predigest.audit.entries import Entry, entries_of, with_plain_parts
from predigest.audit.header import StatedWindow, brief_date, stated_window
from predigest.audit.lines import Line
from predigest.audit.surroundings import Surroundings
from predigest.models.base import Language
from predigest.models.brief import Brief
from predigest.models.findings import Evidence, Finding, Kind
from predigest.models.notes import Item, Source
from predigest.text.language import language_of
from predigest.verifier.findings import finding
from predigest.workspace.notes.sources import items_in


@dataclass(frozen=True)
class Subject:
    path: str
    text: str
    lines: list[Line]
    today: dt.date
    around: Surroundings

    @cached_property
    def language(self) -> Language:
        parts = [line.text for line in self.lines if line.kind == "heading" and line.number not in self.entry_lines]
        return language_of(" ".join(parts) if len(parts) > 2 else self.text[:20_000])

    @cached_property
    def date(self) -> dt.date | None:
        return brief_date(self.path.rpartition("/")[2], self.lines)

    @cached_property
    def window(self) -> StatedWindow | None:
        return stated_window(self.lines, self.date)

    @cached_property
    def source(self) -> Source:
        return items_in(self.path, with_plain_parts(self.text, self.lines))

    @cached_property
    def record(self) -> Brief | None:
        """What the run that wrote it recorded, if it is ours."""
        return self.around.record(self.date) if self.source.is_our_brief else None

    @cached_property
    def line_at(self) -> dict[int, Line]:
        return {line.number: line for line in self.lines}

    @cached_property
    def items(self) -> list[Item]:
        """Entries and asides, but none from the parts that report others' faults."""
        return [i for i in self.source.items if i.line in self.line_at and not self.line_at[i.line].is_attributed]

    @cached_property
    def entries(self) -> list[Entry]:
        return entries_of(self.items, self.line_at)

    @cached_property
    def entry_lines(self) -> set[int]:
        return {line.number for entry in self.entries for line in entry.lines}

    @cached_property
    def citations(self) -> list[Citation]:
        own = (line for line in self.lines if not line.is_attributed and not wording.DISCOVERY.match(line.text))
        return [citation for line in own for citation in citations_in(line)]

    def place(self, line: Line) -> Evidence:
        return Evidence(path=self.path, line=line.number, quote=line.raw.strip())

    def fault(self, kind: Kind, reason: str, line: Line, *against: Evidence, **facts: Any) -> Finding:
        """A finding at one of its lines."""
        return finding(kind, reason, self.place(line), *against, **facts)


Check = Callable[[Subject], Iterable[Finding]]
