# BRIDGE: use rank.texts
from predigest.rank.texts import title_of

__all__ = ["title_of"]
