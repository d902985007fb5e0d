"""The brief under audit, read once for all the checks."""

import datetime as dt
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from predigest.audit.citations import Citation, citations_in
from predigest.audit.header import StatedWindow, brief_date, stated_window
from predigest.audit.lines import QUOTATION, Line
from predigest.audit.surroundings import Surroundings
from predigest.models.base import Language
from predigest.models.findings import Evidence, Finding, Kind
from predigest.models.notes import Item, Sentence, Source
from predigest.text.ids import find_ids
from predigest.text.language import Phrase, language_of
from predigest.text.markup import narrow
from predigest.verifier.findings import finding
from predigest.workspace.sources import items_in, sentences_of, title_sentence

_LEAD_IN = re.compile(r"[^:“「]{0,40}: ?")


class Entry(NamedTuple):
    """An increment of the brief."""

    item: Item
    lines: list[Line]
    sentences: list[Sentence]
    """What the brief says of it in its own words, the title first."""


@dataclass(frozen=True)
class Subject:
    path: str
    text: str
    lines: list[Line]
    today: dt.date
    around: Surroundings

    @cached_property
    def language(self) -> Language:
        return language_of(
            " ".join(line.own_words for line in self.lines if line.kind == "heading") or self.text[:20_000]
        )

    @cached_property
    def date(self) -> dt.date | None:
        return brief_date(self.path.rpartition("/")[2], self.lines)

    @cached_property
    def window(self) -> StatedWindow | None:
        return stated_window(self.lines)

    @cached_property
    def source(self) -> Source:
        return items_in(self.path, self.text)

    @cached_property
    def line_at(self) -> dict[int, Line]:
        return {line.number: line for line in self.lines}

    @cached_property
    def items(self) -> list[Item]:
        """Entries and asides, but none from the parts that report others' faults."""
        return [i for i in self.source.items if i.line in self.line_at and not self.line_at[i.line].is_attributed]

    @cached_property
    def entries(self) -> list[Entry]:
        entries = [self._entry(item) for item in self.items if item.role == "entry"]
        has_parts = any(len(line.headings) > 1 for line in self.lines)
        return [entry for entry in entries if not (has_parts and entry.lines[0].is_status and len(entry.lines) == 1)]

    @cached_property
    def entry_lines(self) -> set[int]:
        return {line.number for entry in self.entries for line in entry.lines}

    @cached_property
    def citations(self) -> list[Citation]:
        return [citation for line in self.lines if not line.is_attributed for citation in citations_in(line)]

    def is_own(self, sentence: Sentence) -> bool:
        """Neither quoted nor in a part that reports others' faults."""
        line = self.line_at.get(sentence.line)
        core = narrow(sentence.text).strip('“”"「」 ')[-200:][:40]
        if line is None or line.is_attributed or line.raw.lstrip().startswith(">"):
            return False
        lead_in = _LEAD_IN.match(line.text)
        return not any(
            core in quotation[0]
            or (quotation.start() == (lead_in.end() if lead_in else 0) and len(quotation[0]) > len(core))
            for quotation in QUOTATION.finditer(line.text)
        )

    def fault(self, kind: Kind, phrase: Phrase, line: Line, *against: Evidence, **fields: object) -> Finding:
        """A finding at one of its lines."""
        here = Evidence(path=self.path, line=line.number, quote=line.raw.strip())
        message = phrase.say(self.language, **fields)
        return finding(kind, message, path=self.path, line=line.number, quotes=(here, *against))

    def _entry(self, item: Item) -> Entry:
        passages = (item.heading, *item.passages, *item.remarks)
        last = max(passage.line + passage.text.count("\n") for passage in passages)
        first = min(passage.line for passage in passages)
        lines = [self.line_at[number] for number in range(first, last + 1) if number in self.line_at]
        # An id beside the cited note is the increment's own.
        beside = {mention.id for line in lines if any(citations_in(line)) for mention in find_ids(line.own_words)}
        if item.arxiv_id is None and len(beside) == 1 and len(lines) > 1:
            item = item.model_copy(update={"arxiv_id": beside.pop()})
        return Entry(item, lines, [title_sentence(item), *filter(self.is_own, sentences_of(item))])


Check = Callable[[Subject], Iterable[Finding]]
