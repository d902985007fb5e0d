# BRIDGE: use predigest.brief.composing.failure
from predigest.brief.composing.failure import failed_brief

__all__ = ["failed_brief"]
