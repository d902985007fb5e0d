# BRIDGE: use rank.terms and rank.authors
from predigest.rank.authors import followed_author
from predigest.rank.terms import mentions

__all__ = ["followed_author", "mentions"]
