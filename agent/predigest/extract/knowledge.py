"""What is known about a topic before its new notes are read: its document, paper cards and earlier briefs."""

import dataclasses
import datetime as dt
import functools
import hashlib
import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.llm.prompts import render
from predigest.models.document import LivingDocument
from predigest.models.errors import SourceError
from predigest.models.notes import Candidate
from predigest.models.papers import FullText
from predigest.rank.ranker import Ranker
from predigest.rank.training import training_set_from_history
from predigest.workspace.document.cached import Documents
from predigest.workspace.files.layout import Topic
from predigest.workspace.shelf import Shelf

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TopicKnowledge:
    topic: Topic
    document: LivingDocument
    ranker: Ranker
    anchors: Anchors
    history: History
    inbox: Inbox

    @classmethod
    def open(cls, topic: Topic, inbox: Inbox, today: dt.date, documents: Documents) -> Self:
        document = documents.read(topic)
        history = History(inbox.workspace, topic.name, today, inbox.briefs_of(topic.name), inbox.cache)
        training_set = functools.partial(training_set_from_history, document, topic.settings, history)
        ranker = Ranker(document, training_set, ())
        return cls(topic, document, ranker, Anchors(document), history, inbox)

    def ranking(self, candidates: Sequence[Candidate]) -> Self:
        """A copy whose ranker scores these candidates, and has them as its background."""
        return dataclasses.replace(self, ranker=self.ranker.of(candidates))

    def paper_of(self, candidate: Candidate) -> FullText | None:
        """Its full text, if that is at hand and can be read. Nothing is fetched."""
        notes = [item.path for item in candidate.items]
        try:
            return self.shelf.find(candidate.arxiv_id, candidate.arxiv_version, notes)
        except SourceError as error:
            log.debug("%s is read from its notes alone: %s", candidate.key, error)
            return None

    @functools.cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.inbox.workspace, self.inbox.cache)

    @property
    def criteria(self) -> str:
        """A digest of the topic's settings, so that rejected items are judged again when the user changes them."""
        settings = self.topic.settings
        criteria = (settings.description, settings.include, settings.exclude, *filter(None, [settings.authors]))
        return hashlib.sha256(json.dumps(criteria).encode()).hexdigest()[:8] if any(criteria) else ""

    def instructions(self, prompt: str, **variables: object) -> str:
        """A system prompt, with the topic and its sections."""
        shared = {"topic": self.topic.name, "settings": self.topic.settings, "language": self.document.language}
        return render(prompt, document=self.document, **{"examples": {}, "has_paper": False} | shared | variables)
