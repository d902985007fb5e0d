"""What the model may consult about a topic: its document, the paper cards and the earlier briefs."""

import datetime as dt
import hashlib
import json
from dataclasses import dataclass

from predigest.extract.affinity import Affinity
from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.llm.prompts import render
from predigest.models.document import Entry, LivingDocument
from predigest.text.ids import find_ids
from predigest.workspace.document import read_document
from predigest.workspace.layout import Topic

_EXAMPLES_PER_SECTION = 3
_ENTRY_CHARACTERS = 240


@dataclass(frozen=True)
class Library:
    topic: Topic
    document: LivingDocument
    affinity: Affinity
    anchors: Anchors
    history: History
    inbox: Inbox

    @classmethod
    def open(cls, topic: Topic, inbox: Inbox, today: dt.date) -> "Library":
        document = read_document(inbox.workspace, topic)
        history = History(inbox.workspace, topic.name, today, inbox.briefs_of(topic.name))
        return cls(topic, document, Affinity(document, topic.settings), Anchors(document), history, inbox)

    @property
    def criteria(self) -> str:
        """Changes when the user says anew what belongs to the topic."""
        settings = self.topic.settings
        told = (settings.description, settings.include, settings.exclude)
        return hashlib.sha256(json.dumps(told).encode()).hexdigest()[:8] if any(told) else ""

    def instructions(self, prompt: str, **variables: object) -> str:
        """A system prompt, with the topic and its sections."""
        examples: dict[int | None, list[str]] = {}
        for entry in self.document.entries:
            names = examples.setdefault(entry.section_line, [])
            if entry.names and entry.names[0] not in names and len(names) < _EXAMPLES_PER_SECTION:
                names.append(entry.names[0])
        shared = {"topic": self.topic.name, "settings": self.topic.settings, "language": self.document.language}
        return render(prompt, document=self.document, examples=examples, **shared | variables)

    def show(self, entry: Entry) -> str:
        numbers = (n for n, section in enumerate(self.document.sections, 1) if section.line == entry.section_line)
        section = next((f" (S{number})" for number in numbers), "")
        cut = "…" if len(entry.text) > _ENTRY_CHARACTERS else ""
        return f"L{entry.line}{section} {entry.text[:_ENTRY_CHARACTERS]}{cut}"

    def search(self, query: str) -> list[str]:
        return [self.show(entry) for entry in self.affinity.search(query, 8)]

    def section(self, number: int) -> list[str]:
        if not 1 <= number <= len(self.document.sections):
            return [f"There is no section S{number}."]
        line = self.document.sections[number - 1].line
        return [self.show(entry) for entry in self.document.entries if entry.section_line == line]

    def look_up(self, name: str) -> list[str]:
        handle = next((found.id for found in find_ids(name)), name.strip())
        anchor = self.anchors.find(handle, (handle,), None)
        found = [self.show(entry) for entry in (anchor.entries if anchor else self.anchors.named(handle))]
        if (path := self.inbox.card_paths.get(handle)) and (card := self.inbox.card(path)):
            found.append(f"Paper card: {card.title} ({card.category or 'no category'})")
        for report in self.history.find(handle)[-3:]:
            claim = f": {self.history.increment(report).claim}" if report.id else ""
            found.append(f"Earlier brief: {report.title}{claim}")
        return found
