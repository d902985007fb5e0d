"""A paper in HTML: arXiv's pages, which LaTeXML makes, and any other article.

`clutter` empties what is not the paper's text, `formulas` spells out inline math, `tables` lays cells on a grid, and
`reading` walks what is left.
"""

from predigest.papers.html.reading import read_html

__all__ = ["read_html"]
