# BRIDGE: use predigest.extract.cited_text (CitedText, cited_text, one_line)
from predigest.extract.cited_text import CitedText as Wording
from predigest.extract.cited_text import cited_text as wording_of
from predigest.extract.cited_text import one_line

__all__ = ["Wording", "one_line", "wording_of"]
