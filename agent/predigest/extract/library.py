# BRIDGE: use predigest.extract.knowledge.TopicKnowledge, with Documents(workspace, inbox.cache); it has no `cache`
import datetime as dt
from typing import Self

from predigest.extract.knowledge import TopicKnowledge
from predigest.history.inbox import Inbox
from predigest.rank.cache import Cache
from predigest.workspace.document.cached import Documents
from predigest.workspace.files.layout import Topic


class Library(TopicKnowledge):
    cache = Cache()

    @classmethod
    def open(cls, topic: Topic, inbox: Inbox, today: dt.date, documents: Documents) -> Self:
        documents._cache = inbox.cache
        return super().open(topic, inbox, today, documents)
