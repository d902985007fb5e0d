"""The tools of one loop. They reach its own items and the topic's library, and nothing else."""

from collections.abc import Sequence

from predigest.extract.excerpts import Excerpt
from predigest.extract.library import Library
from predigest.history.novelty import ComparedCandidate
from predigest.llm.prompts import render
from predigest.models.document import Entry
from predigest.models.findings import Evidence
from predigest.models.notes import Sentence
from predigest.models.replies import LookUp, Query, ReadSection, SearchDocument
from predigest.text.markdown.inline import plain
from predigest.text.tokens import estimate_tokens

_SECTIONS, _ENTRIES = 5, 2
"""So many of the ranker's sections are offered with an item, each with so many of its entries."""


class Tools:
    def __init__(self, library: Library, excerpts: Sequence[Excerpt]) -> None:
        self.library = library
        self.items = dict(enumerate(excerpts, 1))

    def opening(self) -> str:
        """What the model will surely need, so that the usual loop takes one request."""
        library = self.library
        offers = {number: self._offer(excerpt.compared) for number, excerpt in self.items.items()}
        shown: dict[int, list[str]] = {}
        for section, entries in (pair for offer in offers.values() for pair in offer.items()):
            shown.setdefault(section, []).extend(library.show(entry, with_section=False) for entry in entries)
        items = [self._describe(number, excerpt, list(offers[number])) for number, excerpt in self.items.items()]
        return render("items", items=items, sections={n: list(dict.fromkeys(shown[n])) for n in sorted(shown)})

    def _offer(self, compared: ComparedCandidate) -> dict[int, list[Entry]]:
        """The likeliest sections by number, each with its entries that are nearest to the item, or else its first."""
        library, own = self.library, compared.anchor.entries if compared.anchor else ()
        entries = [*library.ranker.by_likeness(compared.candidate), *library.document.entries]
        offer = {}
        for section in library.ranker.sections(compared.candidate)[:_SECTIONS]:
            inside = {e.text: e for e in entries if e.section_line == section.line and e not in own}
            offer[library.number_of(section)] = list(inside.values())[:_ENTRIES]
        return offer

    def _describe(self, number: int, excerpt: Excerpt, sections: list[int]) -> dict[str, object]:
        compared, library = excerpt.compared, self.library
        own = compared.anchor.entries if compared.anchor else ()
        known = []
        if compared.novelty != "new" and not compared.replaces:
            known = library.look_up(compared.candidate.arxiv_id or compared.candidate.title)
            known = known or [library.show(entry) for entry in own] or ["It was in an earlier brief."]
        return {
            "number": number,
            "arxiv_id": compared.candidate.arxiv_id,
            "sentences": excerpt.lines((0, *excerpt.shown)),
            "unshown": len(excerpt.on_request),
            "known": known,
            # Of a note in another language the ranker's order is chance, and the model is better off without it.
            "sections": sections if library.ranker.can_judge(compared.candidate) else [],
        }

    def answer(self, query: Query, room: int) -> str:
        if isinstance(query, SearchDocument):
            lines = self.library.search(query.query)
        elif isinstance(query, ReadSection):
            lines = self.library.section(query.section)
        elif isinstance(query, LookUp):
            lines = self.library.look_up(query.name)
        else:
            lines = [line for number in dict.fromkeys(query.items) for line in self._rest_of(number)]
        return "\n".join(_fitting(lines, room)) or "Nothing found."

    def _rest_of(self, number: int) -> list[str]:
        if (excerpt := self.items.get(number)) is None:
            return [f"There is no item {number}."]
        return [f"## Item {number}", *(excerpt.lines(excerpt.on_request) or ["You have seen all of it."])]

    def sentences(self, item: int | None, numbers: Sequence[int]) -> list[Sentence]:
        """The cited sentences that exist."""
        sentences = self.items[item].sentences if item in self.items else ()
        return [sentences[number] for number in sorted(set(numbers)) if 0 <= number < len(sentences)]

    def lines(self, numbers: Sequence[int]) -> dict[int, Evidence]:
        """The cited lines of the document that exist and say something, by number."""
        document = self.library.document
        # The model was shown a whole entry under its first line's number.
        ends = {entry.line: entry.end_line for entry in document.entries} if numbers else {}
        lines = (n for n in dict.fromkeys(numbers) if 1 <= n <= len(document.lines))
        found = ((n, "\n".join(document.lines[n - 1 : ends.get(n, n)]).strip()) for n in lines)
        return {number: document.evidence(number, text) for number, text in found if plain(text)}


def _fitting(lines: list[str], room: int) -> list[str]:
    for index, line in enumerate(lines):
        room -= estimate_tokens(line)
        if room < 0:
            return [*lines[:index], f"({len(lines) - index} more lines do not fit.)"]
    return lines
