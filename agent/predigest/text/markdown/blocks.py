# BRIDGE: use predigest.text.markdown.elements
from collections.abc import Sequence

from predigest.text.markdown import parse
from predigest.text.markdown.elements import Cell, Kind, Run, elements_of, lines_of
from predigest.text.markdown.elements import Element as Block

__all__ = ["Block", "Cell", "Kind", "Run", "blocks_in", "lines_of"]


def blocks_in(lines: Sequence[str], marked: Sequence[str]) -> list[Block]:
    return elements_of(parse("\n".join(lines)))
