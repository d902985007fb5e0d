"""Where one subject ends and the next begins in a round-up that is written as prose, minutes or a chat."""

import re
from collections.abc import Iterator
from itertools import pairwise

from predigest.text.ids import find_ids
from predigest.text.markdown.inline import URL, plain
from predigest.text.names import name_key, names_in, opening_name
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.fields import is_field
from predigest.workspace.notes.housekeeping import leads_outside
from predigest.workspace.notes.shape import Likeness, Shape
from predigest.workspace.notes.titles import has_words, lead_of

# In UTF-8 bytes, which weigh a Chinese character about as much as it says.
_SHORTEST_NEWS = 30
_SPEAKER = re.compile(r"[^\s:：]{1,20}(?:: |：|:(?=[^\x00-\x7f]))")
_FURTHER = re.compile(
    r"(?:(?<=[。；])|(?<=\. ))(?:另外|还有|另一篇|此外|二是|Also|Separately|Meanwhile|Another)"
    r"(?=(?P<opening>[^。]{1,50}))"
)
_LONGEST_TURN = 3000
_ANNOUNCES = re.compile(
    r"\b(?:announce[sd]|release[sd]|launche[sd]|ship(?:s|ped)|open-sourced|(?:is|are) out|just dropped)\b"
    r"|宣布|发布|上线|推出|开源|开放|开售",
    re.ASCII,
)


def by_subject(shape: Shape, paragraphs: list[Block], is_prose: bool, loose: list[Block]) -> list[list[Block]]:
    """The paragraphs by subject. Among lists and sections only one with a source is an entry; others are loose."""
    groups: list[list[Block]] = []
    ids: set[str] = set()
    turns = (turn for paragraph in paragraphs for turn in _turns(paragraph))
    for block in (part for turn in turns for part in _cut_at_further_papers(turn)):
        mentioned = {mention.id for mention in find_ids(block.text)}
        if is_field(block) or not has_words(block.text):
            opens = bool(mentioned) and (not groups or (bool(ids) and ids.isdisjoint(mentioned)))
            follows = True
        else:
            is_sourced = shape.likeness(block) is Likeness.SOURCED and not (mentioned and mentioned <= ids)
            opens = is_sourced or (is_prose and _changes_subject(block, groups[-1] if groups else []))
            follows = is_prose
        if opens:
            groups.append([])
            ids = set()
        (groups[-1] if groups and (opens or follows) else loose).append(block)
        ids |= mentioned
    if len(groups) > 1 and _is_small_talk(groups[0]) and any(leads_outside(block.text) for block in paragraphs):
        loose += groups.pop(0)
    return groups


def _turns(paragraph: Block) -> Iterator[Block]:
    """Minutes give each speaker a line, as a bare list does each name."""
    lines = paragraph.text.split("\n")
    if len(lines) > 1 and all(map(_SPEAKER.match, lines)) and leads_outside(paragraph.text):
        yield from (Block("text", paragraph.line + n, line) for n, line in enumerate(lines))
    else:
        yield paragraph


def _cut_at_further_papers(block: Block) -> list[Block]:
    """ "…. Also Heron (ID) saves 12%." goes on to another paper."""
    text = block.text
    cuts = [cue.start() for cue in _FURTHER.finditer(text, 0, _LONGEST_TURN) if find_ids(cue["opening"])]
    if not cuts or not find_ids(text[: cuts[0]]):
        return [block]
    spans = pairwise([0, *cuts, len(text)])
    return [Block("text", block.line + text.count("\n", 0, start), text[start:end].rstrip()) for start, end in spans]


def _changes_subject(block: Block, group: list[Block]) -> bool:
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
    if not (cue := _ANNOUNCES.search(text)):
        return ""
    clause = re.split(r"[。，；：]|[.,;:](?![0-9])", text[: cue.start()])[-1]
    return next(reversed(names_in(f"({clause.strip()})")), "")


def _has_bold_title(block: Block) -> bool:
    return block.text.startswith("【") or (block.text.startswith("**") and lead_of(block.text).text_start > 0)


def _is_one_link(block: Block) -> bool:
    return "\n" not in block.text and len(URL.findall(block.text)) == 1


def _is_small_talk(group: list[Block]) -> bool:
    text = " ".join(block.text[:2000] for block in group[:20])
    return not (leads_outside(text) or names_in(text) or _ANNOUNCES.search(text) or any(map(str.isdigit, text)))
