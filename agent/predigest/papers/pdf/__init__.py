"""Reading a PDF into passages, from the geometry and the fonts of its pages."""

from predigest.papers.pdf.reading import read_pdf

__all__ = ["read_pdf"]
