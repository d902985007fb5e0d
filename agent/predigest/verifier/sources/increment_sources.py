# BRIDGE: use predigest.verifier.sources.notes
from predigest.verifier.sources.notes import DocumentIndex, index_of

__all__ = ["DocumentIndex", "index_of"]
