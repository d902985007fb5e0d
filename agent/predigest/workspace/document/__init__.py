"""A living document as its keepers see it: sections, the entries in them, its version line and its open questions.

`reading` takes each file's elements (see `text.markdown.elements`) through these steps:

1. `splitting` and `tables` cut them into *listings*, each one paper or one piece of prose (see `parts`).
2. `labels` turns the listings that head a part into *labels*.
3. `joining` adds to each paper the lines of authors, links and summary below it.
4. `outline` nests the listings under their labels.
5. `sections` picks the parts that take entries, and `entries` makes those from the listings.

`runs` and `titles` read a listing's words, and `state` finds the version line and the open questions.
"""

from predigest.workspace.document.reading import parse_document, parse_files, read_document, read_files

__all__ = ["parse_document", "parse_files", "read_document", "read_files"]
