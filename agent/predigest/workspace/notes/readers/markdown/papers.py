"""Papers that stand inside what reads as one write-up, and must not share its item.

The evidence is a title with an id of its own: in the title's line, or alone on a line just below it. How the title is
marked does not matter. A paper that a sentence or a list entry mentions is only cited, as is any under "References".
"""

import dataclasses
from collections.abc import Iterator, Sequence

from predigest.models.notes import Passage
from predigest.text import lang
from predigest.text.ids import id_like
from predigest.text.markdown import Block
from predigest.text.markdown.headings import TITLE
from predigest.text.markdown.inline import narrow
from predigest.text.names import is_title_case, short_name
from predigest.text.terms import terms
from predigest.workspace.notes.fields import OF_THE_AUTHOR, labelled
from predigest.workspace.notes.identity import declared_id
from predigest.workspace.notes.labels import Field, field_of, is_aside_title, is_blank_title, is_generic_title, under
from predigest.workspace.notes.readers.markdown.entries import field_in, is_field
from predigest.workspace.notes.readers.markdown.outline import nested, without
from predigest.workspace.notes.readers.markdown.titles import as_heading, may_be_title
from predigest.workspace.notes.titles import has_words, is_plain_label, is_statement, title_of

_LONGEST_LINE = 300
_LONGEST_FORM = 5
"""How many lines of authors, dates and the like may stand between a title and its id."""


def take_other_papers(block: Block, own: str | None, name: str) -> list[Block]:
    """Takes each paper out of the block but the one with the id `own` and that name, and returns it as a tree.

    A write-up with no id keeps a single paper, which is then what it is about.
    """
    blocks = block.walk()[1:]
    ids = _titles_within(block, own, name)
    if len({own, *ids.values()} - {None}) < 2:
        return []
    # Where the first of several papers gave the heading its id, the heading only names their category.
    titles = [n for n, title in enumerate(blocks) if title in ids and (ids[title] != own or n == 0)]
    taken: set[Block] = set()
    papers = []
    for n, end in zip(titles, [*titles[1:], len(blocks)], strict=True):
        body = _body(blocks[n], blocks[n + 1 : end], blocks[: titles[0]])
        heading, *rest = as_heading(blocks[n], TITLE)
        heading.children = nested([dataclasses.replace(part, children=[]) for part in (*rest, *body)])
        papers.append(heading)
        taken |= {blocks[n], *body}
    block.children = without(block.children, taken)
    return papers


def _titles_within(block: Block, own: str | None, name: str) -> dict[Block, str]:
    """The papers' titles under a block, each with its id. One that mentions no other id is spared the search."""
    if all(mention.id == own for inner in block.walk()[1:] for mention in id_like(inner.text)):
        return {}
    ids = titled_ids(list(_outside_remarks(block.children)))
    cited = set(_citations(block, name)) if own else set()
    return {title: id for title, id in ids.items() if title not in cited}


def _citations(block: Block, name: str) -> Iterator[Block]:
    """The lines that only bring in another paper, and the plain line with its id below such a heading."""
    for inner in block.walk()[1:]:
        if _only_cites(inner, name):
            yield inner
            yield from (line for line in inner.children[:1] if line.kind == "text" and id_like(line.text))


def _only_cites(block: Block, name: str) -> bool:
    """Whether a heading only brings in another paper: "Builds on", "Comparison with Wren", "Kestrel vs. Wren"."""
    title = title_of(block.text[:_LONGEST_LINE].partition("\n")[0])
    rest, cues = lang.cue("comparison.compares", "identity.citing").subn(" ", title.removeprefix(f"{name} "))
    is_unfinished = title.rpartition(" ")[2] in lang.words("grammar.preposition")
    return (cues > 0 or is_unfinished) and len(terms(rest)) <= 1 and ":" not in narrow(title)


def titled_ids(blocks: Sequence[Block]) -> dict[Block, str]:
    """The blocks that are a paper's title, each with its id. They are given in the file's order."""
    ids = {block: _own_id(blocks, n) for n, block in enumerate(blocks) if block.kind not in ("table", "code")}
    return {block: id for block, id in ids.items() if id}


def _own_id(blocks: Sequence[Block], n: int) -> str | None:
    block, line = blocks[n], blocks[n].text.partition("\n")[0]
    if len(line) > _LONGEST_LINE or line.startswith("!["):
        return None
    below = _id_line(blocks[n + 1 : n + 1 + _LONGEST_FORM]) if line == block.text else []
    if not below and not (id_like(line) and _stands_apart(block, blocks[max(0, n - 1) : n + 2])):
        return None
    if not _is_title(block, line, is_declared=bool(under(below, Field.ID))):
        return None
    found = declared_id(block.passage(0, len(line)), below)
    return found.id if found else None


def _id_line(below: Sequence[Block]) -> list[Passage]:
    """The fields of the line that gives an id or a paper's address, if only the lines of a form come before it."""
    for block in below:
        if block.kind not in ("text", "bullet") or len(block.text) > _LONGEST_LINE:
            break
        fields = list(labelled(block.passage()))
        kinds = {field_of(field.label) for field in fields}
        if kinds & {None, Field.CONTENT, Field.TITLE}:
            break
        if Field.ID in kinds or (Field.LINK in kinds and id_like(block.text)):
            return fields
    return []


def _stands_apart(block: Block, around: Sequence[Block]) -> bool:
    """Whether it has text below it and no list around it, so that it is no entry in a list of references."""
    if block.kind == "heading":
        return True
    others = [other for other in around if other is not block]
    is_listed = any(other.kind == "bullet" or other.text.endswith((":", "：")) for other in others)
    has_text = "\n" in block.text or (around[-1] is not block and around[-1].kind == "text")
    return has_text and not is_listed and block.marker not in ("-", "*", "+")


def _is_title(block: Block, line: str, *, is_declared: bool) -> bool:
    """The less a title is marked, and the less plainly its id is stated, the more it must read like a paper's."""
    title = title_of(line)
    if is_aside_title(title) or (is_blank_title if is_declared else is_generic_title)(title):
        return False
    if is_field(block):
        return field_in(block) is Field.TITLE
    if block.kind == "heading":
        return is_declared or bool(id_like(line)) or not is_plain_label(title)
    is_set_as_title = not line.endswith((".", "。", ":", "：")) and may_be_title(title)
    return is_set_as_title and (is_declared or _reads_as_title(title))


def _reads_as_title(title: str) -> bool:
    return is_title_case(title) or (bool(short_name(title)) and not is_statement(title))


def _outside_remarks(blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks in the file's order, without what stands under "Related work" and the like."""
    for block in blocks:
        yield block
        field = field_of(title_of(block.text)) if block.kind == "heading" else field_in(block)
        if block.children and field not in OF_THE_AUTHOR:
            yield from _outside_remarks(block.children)


def _body(title: Block, after: list[Block], first_paper: list[Block]) -> list[Block]:
    """What belongs to the title, of the blocks between it and the next paper."""
    inner = len(title.walk()) - 1
    if title.kind == "bullet" and inner and (not title.marker[0].isdigit() or _says_something(after[:inner])):
        return after[:inner]
    end = next((n for n in range(inner, len(after)) if after[n].kind == "heading"), None)
    if end is None:
        return after
    is_outer = title.kind == "heading" and after[end].depth < title.depth < TITLE
    return after[:end] if is_outer or (_says_something(after[:end]) and _resumes(after[end], first_paper)) else after


def _says_something(blocks: list[Block]) -> bool:
    return any(field_in(block) in (None, Field.CONTENT) and has_words(block.text) for block in blocks)


def _resumes(heading: Block, first_paper: list[Block]) -> bool:
    """Whether the heading is the next of the first paper's sections. A second "Results" is the second paper's."""
    alike = [title_of(block.text) for block in first_paper if block.kind == "heading" and block.depth == heading.depth]
    return bool(alike) and title_of(heading.text) not in alike
