# BRIDGE: use predigest.brief.composing.rank
from predigest.brief.composing.rank import is_withdrawal, lists_titles, rank

__all__ = ["is_withdrawal", "lists_titles", "rank"]
