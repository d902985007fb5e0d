"""Reading a PDF into passages, from the geometry and the fonts of its pages.

`opening` asks pdfium for words and rules, and `lines` and `margins` make clean lines of them. `tables` takes the
tables out, for `columns`, `cells` and `headers` to read. `order` and `blocks` group the rest, less `plots` and
`formulas`, and `reading` puts `paragraphs` under `headings`.
"""

from predigest.models.errors import SourceError
from predigest.models.papers import FullText

__all__ = ["LARGEST_PDF", "read_pdf"]

LARGEST_PDF = 50 * 1024 * 1024


def read_pdf(data: bytes) -> FullText:
    """Raises SourceError for a PDF that is scanned, encrypted, damaged or too large."""
    from predigest.papers.pdf.reading import full_text_of

    if len(data) > LARGEST_PDF:
        raise SourceError(f"larger than the limit of {LARGEST_PDF >> 20} MB; keep the part you need")
    return full_text_of(data)
