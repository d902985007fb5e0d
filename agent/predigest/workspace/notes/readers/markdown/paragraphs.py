"""Where a line break inside a paragraph ends a field or an entry, rather than wrapping a sentence."""

import re
from collections.abc import Sequence

from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.headings import is_bold
from predigest.text.markdown.inline import blank_struck
from predigest.workspace.notes.labels import Field, field_of, is_aside_title, is_blank_title, split_label

_ADDRESS = re.compile(r"<?https?://\S+")
_ENDS_IN_PLACE = re.compile(r"(?:\.[a-z]{2,8}(?::[0-9]{1,6})?`?|://\S{1,190}|[0-9]{4}\.[0-9]{4,5}(?:v[0-9])?)$")
_ONLY_TAGS = re.compile(r"(?:</?[a-zA-Z][^<>]{0,500}>\s*)++")
_LONGEST_SECTION_NAME = 20
_LONGEST_JOINING_WORD = 4


def cut_at_lines(blocks: Sequence[Block]) -> list[Block]:
    """The blocks with each field and each entry as one of its own, and without the lines that say nothing."""
    pieces: list[Block] = []
    for block in blocks:
        pieces += cut_outside_struck(block, _openings(block)) if block.kind in ("text", "bullet") else [block]
    return [piece for piece in pieces if piece.kind != "text" or not _says_nothing(piece)]


def cut_outside_struck(block: Block, lines: list[int]) -> list[Block]:
    """As `Block.cut`, but not where struck-out text runs on into the line, since that would part its marks."""
    if lines and (visible := blank_struck(block.text)) != block.text:
        breaks = [shown for written, shown in zip(block.text, visible, strict=True) if written == "\n"]
        lines = [n for n in lines if breaks[n - 1] == "\n"]
    return block.cut(lines)


def _openings(block: Block) -> list[int]:
    """The indexes of the lines that do not go on with the line above."""
    if "\n" not in block.text:
        return []
    lines = [line.strip().removeprefix("> ") for line in block.text.split("\n")]
    alone = [_stands_alone(line) for line in lines]
    alone[0] = alone[0] and not block.marker
    return [n for n in range(1, len(lines)) if alone[n - 1] or alone[n] or _is_parted(lines[n - 1], lines[n] or "…")]


def _stands_alone(line: str) -> bool:
    """Whether the line is a picture, bare tags, or a label that lost its marks."""
    is_section_name = len(line) < _LONGEST_SECTION_NAME and is_aside_title(line.strip("* "))
    return is_section_name or line.startswith("![") or is_bold(line) or bool(_ONLY_TAGS.fullmatch(line))


def _is_parted(above: str, line: str) -> bool:
    if split_label(line)[0] or _ADDRESS.match(line) or _ADDRESS.fullmatch(above) or _are_set_alike(above, line):
        return True
    if line.split()[0].islower() or above.endswith((",", "，", "、", "；", ";")):
        return False
    return _is_whole_field(above) or _are_listed_papers(above, line)


def _are_set_alike(above: str, line: str) -> bool:
    """Whether both end in a link or open with a tag, or a bold lead follows another or a full stop."""
    if "://" in line and _ADDRESS.fullmatch(above.rpartition(" ")[2]):
        return True
    if line.startswith("**"):
        return above.startswith("**") or above.endswith((".", "。"))
    return line.startswith("【") and above.startswith("【")


def _is_whole_field(line: str) -> bool:
    """Whether it is a field whose value is too short to wrap: a date, an id, the file that it is from."""
    label, start = split_label(line)
    if field_of(label) is Field.SOURCE:
        return bool(_ENDS_IN_PLACE.search(line[-200:]))
    return start < len(line) and field_of(label) not in (None, Field.CONTENT, Field.REMARK)


def _are_listed_papers(above: str, line: str) -> bool:
    last = above.rpartition(" ")[2]
    is_wrapped = last in ("(", "（") or (last.isalpha() and last.islower() and len(last) <= _LONGEST_JOINING_WORD)
    return not is_wrapped and bool(find_ids(above) and find_ids(line))


def _says_nothing(block: Block) -> bool:
    """Whether it is bare tags, or a callout's title that only names the callout: "[!summary] Summary"."""
    if not block.marker.startswith("[!"):
        return bool(_ONLY_TAGS.fullmatch(block.text))
    is_label = block.text.lower() == block.marker[2:-1].lower() or field_of(block.text) is not None
    return is_label or (is_blank_title(block.text) and not find_ids(block.text))
