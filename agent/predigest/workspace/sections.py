"""The sections of a living document: the places where something can be filed."""

import re
from collections import Counter
from typing import NamedTuple

from predigest.models.document import Section
from predigest.text.ids import find_ids
from predigest.text.markup import narrow, plain
from predigest.workspace.blocks import Block
from predigest.workspace.headings import CHAPTER, FLAT_TITLE, MINOR, as_heading, with_flat_headings
from predigest.workspace.labels import label_key
from predigest.workspace.titles import has_words, undecorated, without_pointers

_NUMBER = re.compile(
    r"(?:§ ?)?(?:(?P<dotted>\d{1,2}(?:\.\d{1,2}|\.?\(\d{1,2}\))*)"
    r"(?:[.、):](?!\d) ?| (?![a-z]+\b)|(?<=\..) |(?=[^\x00-\x7f]))"
    r"|\((?P<inner>\d{1,2}|[一二三四五六七八九十]{1,2})\) ?|第?(?P<chinese>[一二三四五六七八九十]{1,3})(?:、|[章节] ?))"
)
_BOLD_NUMBER = re.compile(r"\*\*(?:§|[(（]\d{1,2}[)）]|\d{1,2}[.．]\d)[^*\n]{1,120}\*\*")
_HOUSEKEEPING = re.compile(
    r"(?:tableof)?contents?|toc|index|licen[cs]e|citations?|cite(?:us|this\w*)?|howto(?:cite|contribute|use)\w*"
    r"|contribut(?:e|ing|ors?|ions?|ionguide\w*)|download\w{0,8}|acknowledge?ments?|references|bibliography|changelog"
    r"|(?:star|version|revision)history|contact(?:us)?|sponsors?|maintainers?|disclaimer"
    r"|目录|许可证?|开源协议|版权\w{0,2}|引用|如何引用|贡献(?:者|指南)?|参与贡献|如何贡献|下载|致谢|参考(?:文献|资料)|更新(?:日志|记录)"
    r"|变更(?:日志|记录)|版本(?:历史|记录)|联系\w{0,2}|免责声明"
)
_PREFACE = re.compile(r"introduction|about(?:this\w*)?|usage|简介|前言|关于\w{0,3}|说明|使用说明")


class Heading(NamedTuple):
    block: Block
    number: str
    text: str


def with_headings(blocks: list[Block]) -> list[Block]:
    """A document that marks its headings adds only numbered lines to them; a flattened one has no other kind."""
    is_flat = sum(block.kind == "heading" for block in blocks) <= 1
    promoted: list[Block] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind in ("text", "bullet") and (bold := _BOLD_NUMBER.match(block.text)):
            promoted += as_heading(block, MINOR, bold.end())
        elif is_flat and _is_numbered_line(block, following):
            promoted += as_heading(block, MINOR if block.marker[0] == "(" else CHAPTER)
        else:
            promoted.append(block)
    if is_flat:
        return with_flat_headings(promoted, is_flat=True)
    return promoted


def title_block(blocks: list[Block]) -> Block | None:
    """The first heading, if it is unnumbered and stands above all others."""
    headings = [block for block in blocks if block.kind == "heading"]
    if not headings or _heading(headings[0], "").number:
        return None
    first, *others = headings
    is_highest = all(other.depth > first.depth for other in others)
    opens_flat_text = (
        first.depth >= FLAT_TITLE and first is blocks[0] and len(blocks) > 1 and blocks[1].kind == "heading"
    )
    return first if (is_highest and first.depth in (1, FLAT_TITLE)) or opens_flat_text else None


def sections_of(blocks: list[Block], lines: list[str]) -> list[Section]:
    title = title_block(blocks)
    places = [n for n, block in enumerate(blocks) if block.kind == "heading"]
    sections = []
    above: list[Heading] = []
    for place, following in zip(places, [*places[1:], len(blocks)], strict=False):
        block = blocks[place]
        above = [heading for heading in above if heading.block.depth < block.depth]
        heading = _heading(block, next((outer.number for outer in reversed(above) if outer.number), ""))
        if block is title or not heading.text or _is_housekeeping(heading):
            continue
        end = blocks[following].line - 1 if following < len(blocks) else len(lines)
        holds_others = following < len(blocks) and blocks[following].depth > block.depth
        if _can_be_filed_in(blocks[place + 1 : following], holds_others):
            ref = f"§{heading.number}" if heading.number else heading.text
            parent = above[-1].text if above else ""
            sections.append(Section(ref=ref, heading=heading.text, line=block.line, end_line=end, parent=parent))
        above.append(heading)
    return _with_distinct_refs(sections)


def _heading(block: Block, outer_number: str) -> Heading:
    text = undecorated(plain(without_pointers(block.text))).replace("()", "").strip()
    text = re.sub(r" ?\{#[\w-]+\}$", "", f"{block.marker} {text}" if block.marker[:1] in tuple("(0123456789") else text)
    match = _NUMBER.match(narrow(text))
    if not match:
        return Heading(block, "", text)
    number = match["dotted"] or match["chinese"] or f"({match['inner']})"
    number = re.sub(r"(?<=\d)\(", ".(", number)
    if outer_number and "." not in number:
        number = f"{outer_number}.{number}"
    return Heading(block, number, text[match.end() :].strip(" :：") or text)


def _is_numbered_line(block: Block, following: Block | None) -> bool:
    """Whether "1. Overview" or "(3) Caches" heads what follows, rather than being one entry of a list."""
    first, _, rest = block.text.partition("\n")
    if block.kind != "bullet" or not re.fullmatch(r"\(?\d+[.)、]", block.marker) or block.depth or find_ids(first):
        return False
    is_followed = bool(rest) or (following is not None and following.marker[-1:] != block.marker[-1])
    return is_followed and len(first) <= 60 and not first.rstrip().endswith(tuple(".。;；,，"))


def _is_housekeeping(heading: Heading) -> bool:
    key = label_key(heading.text)
    return bool(_HOUSEKEEPING.fullmatch(key) or (not heading.number and _PREFACE.fullmatch(key)))


def _can_be_filed_in(content: list[Block], holds_others: bool) -> bool:
    """An empty leaf waits for its first entry. One that holds only pictures is a banner."""
    if any(block.kind in ("table", "code") or has_words(block.text) or find_ids(block.text) for block in content):
        return True
    return not holds_others and not any(block.text.startswith("![") for block in content)


def _with_distinct_refs(sections: list[Section]) -> list[Section]:
    counts = Counter(section.ref for section in sections)
    seen: Counter[str] = Counter()
    distinct = []
    for section in sections:
        ref = f"{section.parent} / {section.ref}" if counts[section.ref] > 1 and section.parent else section.ref
        seen[ref] += 1
        distinct.append(section.model_copy(update={"ref": ref if seen[ref] == 1 else f"{ref} ({seen[ref]})"}))
    return distinct
