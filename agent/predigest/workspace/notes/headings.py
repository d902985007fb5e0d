# BRIDGE: use text.markdown.headings and notes.fields
from predigest.text.markdown.headings import CHAPTER, MINOR, SECTION
from predigest.text.markdown.headings import TITLE as FLAT_TITLE
from predigest.workspace.notes.fields import is_author_line

__all__ = ["CHAPTER", "FLAT_TITLE", "MINOR", "SECTION", "is_author_line"]
