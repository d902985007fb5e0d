"""Where one item ends and the next begins in a round-up that is written as prose, minutes or a chat."""

import re
from collections.abc import Iterator
from itertools import pairwise

from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown import Block
from predigest.text.markdown.inline import plain
from predigest.text.markdown.links import addresses_in
from predigest.text.names import name_key, names_in, opening_name
from predigest.workspace.notes.readers.markdown.entries import is_field
from predigest.workspace.notes.readers.markdown.housekeeping import leads_outside
from predigest.workspace.notes.readers.markdown.papers import titled_ids
from predigest.workspace.notes.readers.markdown.tree import Sign, Tree
from predigest.workspace.notes.titles import has_words, lead_of

_SPEAKER = re.compile(r"[^\s:：]{1,20}(?:: |：|:(?=[^\x00-\x7f]))")
_CLAUSE_END = re.compile(r"[。，；：]|[.,;:](?![0-9])")
_SHORTEST_NEWS = 30
"""In UTF-8 bytes, which weigh a Chinese character about as much as it says."""
_LONGEST_TURN = 3000


def paragraphs_by_item(tree: Tree, paragraphs: list[Block], *, is_prose: bool) -> tuple[list[list[Block]], list[Block]]:
    """The paragraphs of each item, and those of none. Among lists and sections, only one with a source is an item."""
    blocks = [part for paragraph in paragraphs for turn in _turns(paragraph) for part in _cut_at_further_papers(turn)]
    groups, loose = _grouped(tree, blocks, is_prose)
    if len(groups) > 1 and _is_small_talk(groups[0]) and any(leads_outside(block.text) for block in paragraphs):
        loose += groups.pop(0)
    return groups, loose


def _grouped(tree: Tree, blocks: list[Block], is_prose: bool) -> tuple[list[list[Block]], list[Block]]:
    titles = titled_ids(blocks)
    groups: list[list[Block]] = []
    loose: list[Block] = []
    group: list[Block] = []
    ids: set[str] = set()
    for block in blocks:
        mentioned = {mention.id for mention in find_ids(block.text)}
        if block in titles or _opens_item(tree, block, group, ids, is_prose):
            group, ids = [block], set()
            groups.append(group)
        elif group and (is_prose or group[0] in titles or not _is_prose(block)):
            group.append(block)
        else:
            loose.append(block)
        ids |= mentioned
    return groups, loose


def _opens_item(tree: Tree, block: Block, group: list[Block], ids: set[str], is_prose: bool) -> bool:
    """`group` is the item before it, and `ids` are those that have been mentioned since that began."""
    mentioned = {mention.id for mention in find_ids(block.text)}
    if not _is_prose(block):
        return bool(mentioned) and (not group or (bool(ids) and ids.isdisjoint(mentioned)))
    if tree.sign(block) is Sign.SOURCED and not (mentioned and mentioned <= ids):
        return True
    return is_prose and _turns_to_other_news(block, group)


def _is_prose(block: Block) -> bool:
    return not is_field(block) and has_words(block.text)


def _turns(paragraph: Block) -> list[Block]:
    """Minutes give each speaker a line, as a bare list does each name."""
    is_minutes = all(map(_SPEAKER.match, paragraph.text.split("\n"))) and leads_outside(paragraph.text)
    return paragraph.lines() if is_minutes else [paragraph]


def _cut_at_further_papers(block: Block) -> Iterator[Block]:
    """ "…. Also Heron (ID) saves 12%." goes on to another paper."""
    text = block.text
    cuts = [
        cue.start()
        for cue in lang.cue("roundups.further").finditer(text, 0, _LONGEST_TURN)
        if text.endswith(("。", "；", ". "), 0, cue.start()) and find_ids(text[cue.end() :][:50].partition("。")[0])
    ]
    if cuts and find_ids(text[: cuts[0]]):
        yield from (block.part(start, end) for start, end in pairwise([0, *cuts, len(text)]))
    else:
        yield block


def _turns_to_other_news(block: Block, group: list[Block]) -> bool:
    """Whether the paragraph is set like the group's first, or opens with or announces a name that is new to it."""
    opening = plain(block.text[:400])
    if not group:
        return len(opening.encode()) >= _SHORTEST_NEWS
    if all(map(_has_bold_title, (block, group[0]))) or all(map(_is_one_link, (block, group[0]))):
        return True
    told = [name_key(earlier.text[:2000]) for earlier in group[:20] if has_words(earlier.text)]
    names = filter(None, (opening_name(opening), _announced(opening)))
    return bool(told) and any(not any(name_key(name.split()[0]) in text for text in told) for name in names)


def _announced(text: str) -> str:
    """The last name before a word such as "released", in its clause."""
    if not (cue := lang.cue("news.released").search(text)):
        return ""
    clause = _CLAUSE_END.split(text[: cue.start()])[-1]
    return next(reversed(names_in(f"({clause.strip()})")), "")


def _has_bold_title(block: Block) -> bool:
    return block.text.startswith("【") or (block.text.startswith("**") and lead_of(block.text).text_start > 0)


def _is_one_link(block: Block) -> bool:
    return "\n" not in block.text and len(addresses_in(block.text)) == 1


def _is_small_talk(group: list[Block]) -> bool:
    """Whether it has no source, name, announcement or figure."""
    text = " ".join(block.text[:2000] for block in group[:20])
    is_news = leads_outside(text) or names_in(text) or lang.cue("news.released").search(text)
    return not is_news and not any(map(str.isdigit, text))
