"""The tools of one loop. They reach its own items and what is known about the topic, and nothing else."""

from collections.abc import Sequence

from predigest.extract.excerpts import Excerpt
from predigest.extract.knowledge import TopicKnowledge
from predigest.extract.passages import Passages
from predigest.history.novelty import ComparedCandidate
from predigest.llm.prompts import render
from predigest.models.document import Entry
from predigest.models.replies import LookUp, Query, ReadItems, ReadSection, SearchDocument, SearchPaper
from predigest.text.ids import find_ids
from predigest.text.tokens import estimate_tokens

_OFFERED_SECTIONS, _ENTRIES_PER_SECTION = 5, 2
_ENTRY_CHARACTERS = 240
_MOST_FOUND, _MOST_BRIEFS, _MOST_PASSAGES = 8, 3, 5


class Tools:
    """The model knows an item by its number, a section as S and its number, and an entry as L and its line."""

    def __init__(self, knowledge: TopicKnowledge, excerpts: Sequence[Excerpt]) -> None:
        self.knowledge = knowledge
        self.items = dict(enumerate(excerpts, 1))
        self.passages = {n: Passages(e.paper, len(e.sentences)) for n, e in self.items.items() if e.paper}
        """For each item whose paper is at hand. Their numbers go on from its sentences."""
        self._document, self._ranker = knowledge.document, knowledge.ranker

    def opening(self) -> str:
        """The first message. It holds what the model will surely need, so that the usual loop takes one request."""
        items = []
        entries: dict[int, list[str]] = {}
        for number, excerpt in self.items.items():
            sections = self._likely_sections(excerpt.compared)
            items.append(self._describe(number, excerpt, list(sections)))
            for section, nearest in sections.items():
                entries.setdefault(section, []).extend(f"L{entry.line} {_cut(entry.subject)}" for entry in nearest)
        return render("items", items=items, sections={n: list(dict.fromkeys(entries[n])) for n in sorted(entries)})

    def answer(self, query: Query | SearchPaper, room: int) -> str:
        """The result of a tool, cut to `room` tokens."""
        match query:
            case SearchDocument():
                lines = list(map(self._show, self._ranker.search(query.query)[:_MOST_FOUND]))
            case ReadSection():
                lines = self._read_section(query.section)
            case LookUp():
                lines = self.look_up(query.name)
            case SearchPaper():
                lines = self._search_paper(query, room)
            case ReadItems():
                lines = [line for number in dict.fromkeys(query.items) for line in self._read_item(number)]
        return "\n".join(_fitting(lines, room)) or "Nothing found."

    def look_up(self, name: str) -> list[str]:
        """A line for each entry, paper card and recent brief that has this arXiv id or name."""
        anchors, inbox, history = self.knowledge.anchors, self.knowledge.inbox, self.knowledge.history
        handle = next((found.id for found in find_ids(name)), name.strip())
        anchor = anchors.find(handle, (handle,), None)
        lines = list(map(self._show, anchor.entries if anchor else anchors.named(handle)))
        if (path := inbox.card_paths.get(handle)) and (card := inbox.card(path)):
            lines.append(f"Paper card: {card.title} ({card.category or 'no category'})")
        for report in history.find(handle)[-_MOST_BRIEFS:]:
            claim = f": {history.increment(report).claim}" if report.id else ""
            lines.append(f"Earlier brief: {report.title}{claim}")
        return lines

    def _search_paper(self, query: SearchPaper, room: int) -> list[str]:
        if (passages := self.passages.get(query.item)) is None:
            return [f"No paper is at hand for item {query.item}."]
        heading = f"## Item {query.item}"
        found = passages.search(query.query, _MOST_PASSAGES, room - estimate_tokens(heading))
        return [heading, *found] if found else []

    def _read_section(self, number: int) -> list[str]:
        if not 1 <= number <= len(self._document.sections):
            return [f"There is no section S{number}."]
        line = self._document.sections[number - 1].line
        return [self._show(entry) for entry in self._document.entries if entry.section_line == line]

    def _read_item(self, number: int) -> list[str]:
        if (excerpt := self.items.get(number)) is None:
            return [f"There is no item {number}."]
        return [f"## Item {number}", *(excerpt.lines(excerpt.on_request) or ["You have seen all of it."])]

    def _likely_sections(self, compared: ComparedCandidate) -> dict[int, list[Entry]]:
        """The likeliest sections by number, each with its entries that are nearest to the item, or else its first."""
        own = compared.anchor.entries if compared.anchor else ()
        entries = [*self._ranker.by_likeness(compared.candidate), *self._document.entries]
        likely = {}
        for section in self._ranker.sections(compared.candidate)[:_OFFERED_SECTIONS]:
            inside = {entry.text: entry for entry in entries if entry.section_line == section.line and entry not in own}
            likely[self._document.sections.index(section) + 1] = list(inside.values())[:_ENTRIES_PER_SECTION]
        return likely

    def _describe(self, number: int, excerpt: Excerpt, sections: list[int]) -> dict[str, object]:
        candidate = excerpt.compared.candidate
        return {
            "number": number,
            "arxiv_id": candidate.arxiv_id,
            "sentences": excerpt.lines((0, *excerpt.shown)),
            "unshown": len(excerpt.on_request),
            "has_paper": number in self.passages,
            "known": self._known_of(excerpt.compared),
            # Of a note in another language the ranker's order is chance, and the model is better off without it.
            "sections": sections if self._ranker.can_judge(candidate) else [],
        }

    def _known_of(self, compared: ComparedCandidate) -> list[str]:
        """What the document and the briefs have of the item. Empty if it is to be written up as new."""
        if compared.novelty == "new" or compared.replaces:
            return []
        found = self.look_up(compared.candidate.arxiv_id or compared.candidate.title)
        own = compared.anchor.entries if compared.anchor else ()
        return found or list(map(self._show, own)) or ["It was in an earlier brief."]

    def _show(self, entry: Entry) -> str:
        numbered = enumerate(self._document.sections, 1)
        section = next((f" (S{number})" for number, section in numbered if section.line == entry.section_line), "")
        return f"L{entry.line}{section} {_cut(entry.text)}"


def _cut(text: str) -> str:
    return text if len(text) <= _ENTRY_CHARACTERS else f"{text[:_ENTRY_CHARACTERS]}…"


def _fitting(lines: list[str], room: int) -> list[str]:
    for index, line in enumerate(lines):
        room -= estimate_tokens(line)
        if room < 0:
            return [*lines[:index], f"({len(lines) - index} more lines do not fit.)"]
    return lines
