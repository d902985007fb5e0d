"""Reads a brief into one record, `ParsedBrief`. Nothing here looks at the workspace."""

from predigest.audit.parsing.brief import ParsedBrief, parse_brief
from predigest.audit.parsing.increments import ParsedIncrement
from predigest.audit.parsing.lines import Line
from predigest.audit.parsing.parts import Part

__all__ = ["Line", "ParsedBrief", "ParsedIncrement", "Part", "parse_brief"]
