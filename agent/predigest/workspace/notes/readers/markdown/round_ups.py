"""Tells a round-up of many items from one write-up.

A section is a round-up when its title names nothing ("Weekly digest"), or when most of its text lies in entries: rows,
list entries or sub-sections with an id, a link or a source of their own.
"""

from predigest.text import lang
from predigest.text.markdown import Block
from predigest.text.names import opening_name, short_name
from predigest.text.stories import is_release_note
from predigest.workspace.notes.identity import declared_id
from predigest.workspace.notes.items import own_id
from predigest.workspace.notes.labels import is_aside_title, is_generic_title
from predigest.workspace.notes.readers.markdown.entries import is_field
from predigest.workspace.notes.readers.markdown.tree import Sign, Tree
from predigest.workspace.notes.titles import is_plain_label, lead_of, title_of

_LONG_POST = 3000
# How much of a block's text must lie in its entries: those with sources, those in an essay, those with only names.
_SOURCED_SHARE, _ESSAY_SHARE, _NAMED_SHARE = 0.5, 0.7, 0.75


def is_round_up(tree: Tree, block: Block) -> bool:
    """The surest signs are asked first, and the first that speaks decides."""
    if not block.children or tree.is_increment(block):
        return False
    if block.kind == "heading" and is_generic_title(tree.head(block).title):
        return not _holds_one_write_up(tree, block)
    if tree.stated_id(block) or _is_release(tree, block) or _is_essay(tree, block):
        return False
    if _is_category(tree, block) or _is_mostly_sourced(tree, block):
        return True
    return not _is_article(tree, block) and _holds_several(tree, block)


def is_post(tree: Tree, block: Block) -> bool:
    """Whether it is a long piece with sections of its own, which links many papers and is about none of them."""
    return tree.size(block) > _LONG_POST and any(c.kind == "heading" and not is_field(c) for c in block.children)


def _holds_one_write_up(tree: Tree, block: Block) -> bool:
    """Whether what stands under a generic title is the form or the parts of a single write-up."""
    head, entries = tree.head(block), tree.entries(block)
    if len(entries) > 1 or any(entry.kind != "text" for entry in entries):
        return False
    headings = [child for child in block.children if child.kind == "heading"]
    is_in_parts = all(map(is_field, headings)) and any(not is_aside_title(title_of(h.text)) for h in headings)
    return is_in_parts or bool(declared_id(head.heading, head.fields))


def _is_release(tree: Tree, block: Block) -> bool:
    title = tree.head(block).title
    return any(map(str.isdigit, title)) and is_release_note(title)


def _is_essay(tree: Tree, block: Block) -> bool:
    """Whether it is a post with front matter, whose paragraphs bring in papers as its argument needs them."""
    if block is not tree.root or not tree.front or not (entries := tree.entries(block)):
        return False
    is_prose = all(entry.kind == "text" and entry.text[0] not in "*[" for entry in entries)
    return is_prose and tree.share(entries, block) < _ESSAY_SHARE


def _is_category(tree: Tree, block: Block) -> bool:
    """Whether it is a heading such as "Ecosystem" over entries. A paper's name would come up again in its text."""
    title = tree.head(block).title
    if block is tree.root or block.kind != "heading" or not is_plain_label(title) or is_field(block):
        return False
    if any(title.lower() in inner.text.lower() for inner in block.walk()[1:]):
        return False
    has_sections = any(child.kind == "heading" and tree.sign(child) for child in block.children)
    return has_sections or any(entry.text.startswith(("**", "[")) for entry in tree.entries(block))


def _is_mostly_sourced(tree: Tree, block: Block) -> bool:
    """One entry alone must have a title of its own."""
    entries = tree.entries(block)
    if tree.share(entries, block) < _SOURCED_SHARE:
        return False
    first = entries[0]
    is_titled = first.kind in ("heading", "table") or (first.kind == "bullet" and lead_of(first.text).is_marked)
    return len(entries) > 1 or is_titled


def _is_article(tree: Tree, block: Block) -> bool:
    """Whether it has what one piece of writing has: front matter, a name or a link in its title, or a form."""
    has_own_title = (block is tree.root and bool(tree.front)) or bool(opening_name(tree.head(block).title))
    return has_own_title or block.kind != "heading" or "](" in block.text or any(map(is_field, block.children))


def _holds_several(tree: Tree, block: Block) -> bool:
    named = tree.entries(block, Sign.NAMED)
    if len(named) > 1 and tree.share(named, block) >= _NAMED_SHARE:
        return True
    return tree.size(block) <= _LONG_POST and (_lists_papers(tree, block) or _only_holds_sections(tree, block))


def _lists_papers(tree: Tree, block: Block) -> bool:
    """Whether it has two papers, or one in a list whose other entries open with names of their own."""
    papers = {own.id: entry for entry in tree.entries(block) if (own := own_id(tree.head(entry)))}
    listed = [child for child in block.children if child.kind == "bullet" and tree.sign(child)]
    return len(papers) > 1 or (len(listed) > 1 and any(entry in listed for entry in papers.values()))


def _only_holds_sections(tree: Tree, block: Block) -> bool:
    """An article has an opening of its own, or sections such as "Why it matters"."""
    if len(block.children) < 2 or short_name(tree.head(block).title):
        return False
    of_article = lang.cue("roundups.article_section")
    return all(child.kind == "heading" and not of_article.match(tree.head(child).title) for child in block.children)
