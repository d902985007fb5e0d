# BRIDGE: use predigest.cache
from predigest import cache


class Cache(cache.Cache):
    def save(self) -> None:
        self._writable = True
        for name, entry in self._unwritten.items():
            self._write(name, entry)
