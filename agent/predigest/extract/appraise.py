# BRIDGE: use predigest.extract.selection (select, decide)
from predigest.extract.selection import decide as appraise
from predigest.extract.selection import select

__all__ = ["appraise", "select"]
