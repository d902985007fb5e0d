# BRIDGE: use text.markdown.parse and text.markdown.front_matter
from predigest.text.markdown import Block, parse
from predigest.text.markdown.front_matter import front_matter
from predigest.text.markdown.headings import _CHAPTER as FLAT_CHAPTER
from predigest.text.markdown.headings import _SECTION, is_bold
from predigest.text.markdown.tables import _RULE as TABLE_RULE

__all__ = ["FLAT_CHAPTER", "TABLE_RULE", "Block", "blocks_of", "front_matter", "is_bold", "is_flat_section"]


def blocks_of(lines: list[str], start: int = 0) -> list[Block]:
    return parse("\n".join(lines)).blocks


def is_flat_section(line: str) -> bool:
    return bool(_SECTION.match(line))
