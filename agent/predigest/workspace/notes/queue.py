"""The work queue: what its lists and tables hold, under which headings."""

import logging
import re
from collections.abc import Iterator

from predigest.models.errors import SourceError
from predigest.models.notes import QueueEntry
from predigest.text import lang
from predigest.text.ids import id_like
from predigest.text.markdown import Block, parse
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.readers.markdown.titles import note_blocks
from predigest.workspace.notes.sources import read_note
from predigest.workspace.notes.tables import labels_of, row_fields
from predigest.workspace.notes.titles import title_of

log = logging.getLogger(__name__)

_COUNT = re.compile(rf" ?[(（] ?\d+ ?{lang.pattern('headings.counted')}?[)）]$")


def read_queue(workspace: Workspace) -> list[QueueEntry]:
    """Its entries in order. A workspace need not have a queue, and one that cannot be read is only warned of."""
    path = workspace.relative(workspace.queue_file)
    if not workspace.queue_file.exists():
        return []
    try:
        return list(_entries(path, read_note(workspace, path)))
    except SourceError as error:
        log.warning("%s: %s", path, error)
        return []


def _entries(path: str, text: str) -> Iterator[QueueEntry]:
    heading = ""
    for block in note_blocks(parse(text).blocks):
        if block.kind == "heading" and not id_like(block.text):
            heading = _COUNT.sub("", title_of(block.text))
            continue
        for line, quote, title in _listed(block):
            id = next((mention.id for mention in id_like(quote)), None)
            if id or title.strip("()（）").lower() not in ("", *lang.words("queue.nothing")):
                yield QueueEntry(path=path, line=line, quote=quote, heading=heading, title=title or quote, arxiv_id=id)


def _listed(block: Block) -> Iterator[tuple[int, str, str]]:
    """The line, quote and title of each row or list entry, and of each other line that has an id."""
    if block.kind == "table":
        labels = labels_of(block.table)
        for row in block.table.rows:
            cell = row_fields(row, labels)[0]
            yield row.line, row.text, title_of(cell.text) if cell else ""
    elif block.kind == "bullet":
        yield block.line, block.text, title_of(block.text)
    else:
        yield from ((line.line, line.text, title_of(line.text)) for line in block.lines() if id_like(line.text))
