# BRIDGE: use workspace.document.cached
from predigest.models.document import LivingDocument
from predigest.rank.cache import Cache
from predigest.workspace.document import cached
from predigest.workspace.files.layout import Topic


class Documents(cached.Documents):
    def cache(self, topic: Topic) -> Cache:
        return Cache(self._workspace.cache_dir / topic.name)

    def read(self, topic: Topic, cache: Cache | None = None) -> LivingDocument:
        self._cache = cache or self._cache
        return super().read(topic)
