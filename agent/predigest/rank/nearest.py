# BRIDGE: use rank.learning.nearest
from predigest.rank.learning.nearest import Neighbours

__all__ = ["Neighbours"]
