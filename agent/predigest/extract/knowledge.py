"""What is known about a topic before its new notes are read: its document, paper cards and earlier briefs."""

import dataclasses
import datetime as dt
import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass

from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.llm.prompts import render
from predigest.models.document import LivingDocument
from predigest.models.notes import Candidate
from predigest.rank.cache import Cache
from predigest.rank.documents import Documents
from predigest.rank.lessons import remembered
from predigest.rank.ranker import Ranker
from predigest.workspace.files.layout import Topic


@dataclass(frozen=True)
class TopicKnowledge:
    topic: Topic
    document: LivingDocument
    ranker: Ranker
    anchors: Anchors
    history: History
    inbox: Inbox
    cache: Cache

    @classmethod
    def open(cls, topic: Topic, inbox: Inbox, today: dt.date, documents: Documents) -> "TopicKnowledge":
        cache = documents.cache(topic)
        document = documents.read(topic, cache)
        history = History(inbox.workspace, topic.name, today, inbox.briefs_of(topic.name))
        ranker = Ranker(document, lambda: remembered(document, topic.settings, history), (), cache)
        return cls(topic, document, ranker, Anchors(document), history, inbox, cache)

    def ranking(self, candidates: Sequence[Candidate]) -> "TopicKnowledge":
        """A copy whose ranker scores these candidates, and has them as its background."""
        return dataclasses.replace(self, ranker=self.ranker.of(candidates))

    @property
    def criteria(self) -> str:
        """A digest of the topic's settings, so that rejected items are judged again when the user changes them."""
        settings = self.topic.settings
        criteria = (settings.description, settings.include, settings.exclude, *filter(None, [settings.authors]))
        return hashlib.sha256(json.dumps(criteria).encode()).hexdigest()[:8] if any(criteria) else ""

    def instructions(self, prompt: str, **variables: object) -> str:
        """A system prompt, with the topic and its sections."""
        shared = {"topic": self.topic.name, "settings": self.topic.settings, "language": self.document.language}
        return render(prompt, document=self.document, **{"examples": {}} | shared | variables)

    def look_up(self, name: str) -> list[str]:  # BRIDGE: use Tools.look_up
        from predigest.extract.tools import Tools

        return Tools(self, ()).look_up(name)
