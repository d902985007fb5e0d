"""The work queue: what its lists and tables hold, under which headings."""

import logging
import re
from collections.abc import Iterator

from predigest.models.errors import SourceError
from predigest.models.notes import QueueEntry
from predigest.text.ids import id_like
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.blocks import Block, blocks_of, front_matter
from predigest.workspace.notes.headings import with_flat_headings
from predigest.workspace.notes.sources import read_note
from predigest.workspace.notes.tables import row_fields, table_of
from predigest.workspace.notes.titles import title_of

log = logging.getLogger(__name__)

_COUNT = re.compile(r" ?[(（] ?\d+ ?[件条篇]?[)）]$")
_NOTHING = ("", "none", "nothing", "empty", "无", "暂无", "空")


def read_queue(workspace: Workspace) -> list[QueueEntry]:
    """A workspace need not have a queue."""
    path = workspace.relative(workspace.queue_file)
    if not workspace.queue_file.exists():
        return []
    try:
        lines = read_note(workspace, path).split("\n")
    except SourceError as error:
        log.warning("%s: %s", path, error)
        return []
    entries = []
    heading = ""
    for block in with_flat_headings(blocks_of(lines, front_matter(lines)[1])):
        if block.kind == "heading" and not id_like(block.text):
            heading = _COUNT.sub("", title_of(block.text))
            continue
        for line, quote, title in _lines(block):
            id = next((mention.id for mention in id_like(quote)), None)
            if id or title.strip("()（）").lower() not in _NOTHING:
                entries.append(
                    QueueEntry(path=path, line=line, quote=quote, heading=heading, title=title or quote, arxiv_id=id)
                )
    return entries


def _lines(block: Block) -> Iterator[tuple[int, str, str]]:
    if block.kind == "table":
        table = table_of(block.text, block.line)
        for row in table.rows:
            cell = row_fields(row, table.labels())[0]
            yield row.line, row.text, title_of(cell.text) if cell else ""
    elif block.kind == "bullet":
        yield block.line, block.text, title_of(block.text)
    else:
        lines = enumerate(block.text.split("\n"), block.line)
        yield from ((n, line.strip(), title_of(line)) for n, line in lines if id_like(line))
