"""The one parse of Markdown and plain text, for notes, living documents and audited briefs alike.

`parse` gives a file's blocks: `marks` rewrites what is not CommonMark, and markdown-it finds the structure. `headings`
finds the headings that nothing marks, `tables` splits rows into cells, and `elements` adds what a document's HTML says.
"""

from predigest.text.markdown.blocks import Block
from predigest.text.markdown.parsing import Parsed, parse

__all__ = ["Block", "Parsed", "parse"]
