"""The reader of Markdown and plain-text notes.

1. `paragraphs` cuts the parsed blocks where a line begins a field or an entry, and `titles` finds unmarked titles.
2. `outline` nests the blocks under the note's title, and `housekeeping` takes tasks and bare links out.
3. `splitting` goes down the tree. `round_ups` tells it which blocks hold many items, `prose` where each begins in
   running text, and `papers` and `parts` what must be set apart from a write-up.
4. `entries` and `notes.tables` make a raw item of each, and `asides` makes items of what is left.
"""

from predigest.models.notes import Item, Passage
from predigest.text.markdown import parse
from predigest.text.sentences import without_struck_sentences
from predigest.workspace.notes.labels import Field, under
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.readers.markdown.asides import aside_items
from predigest.workspace.notes.readers.markdown.entries import fields_of
from predigest.workspace.notes.readers.markdown.housekeeping import is_template, leads_outside, take_housekeeping
from predigest.workspace.notes.readers.markdown.outline import outline
from predigest.workspace.notes.readers.markdown.paragraphs import cut_at_lines
from predigest.workspace.notes.readers.markdown.splitting import Splitter
from predigest.workspace.notes.readers.markdown.titles import note_blocks
from predigest.workspace.notes.readers.markdown.tree import Tree


def read(note: Note) -> list[Item]:
    """The note's entries and asides, in the file's order. A paper card is never split."""
    parsed = parse(without_struck_sentences(note.text))
    title = next(iter(under(parsed.front, Field.TITLE)), None)
    front = [field for field in parsed.front if field is not title]
    root = outline(note_blocks(parsed.blocks), title)
    if is_template(root):
        return list(aside_items(note.path, root, root.children))
    housekeeping = take_housekeeping(root)
    splitter = Splitter(note.path, Tree(root, front))
    if note.is_card:
        return list(splitter.whole(root))
    opening = (root.passage(), *splitter.tree.front)
    is_emptied = not root.children and not any(leads_outside(part.text) for part in opening)
    items = () if housekeeping and is_emptied else splitter.items(root)
    return sorted([*items, *aside_items(note.path, None, housekeeping)], key=lambda item: item.line)


def stated_fields(text: str) -> list[Passage]:
    """All that a note says, front matter included, each passage under its label."""
    parsed = parse(text)
    return [*parsed.front, *fields_of(cut_at_lines(parsed.blocks))]
