"""Finding a page's tables, by their rules or by the gaps in their lines, and the caption of each."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, groupby, pairwise

from predigest.papers.pdf.blocks import Block, Body, blocks_of
from predigest.papers.pdf.formulas import is_formula
from predigest.papers.pdf.shapes import Box, Line, Page, around

_NUMBER = re.compile(r"\W{0,3}\d")
_MOST_TABLES = 40


@dataclass(eq=False)
class Table:
    lines: list[Line]
    frame: Box | None = None
    """From its first rule to its last."""
    caption: Block | None = None

    @cached_property
    def box(self) -> Box:
        return around([*(line.box for line in self.lines), self.frame or self.lines[0].box])


def tables_on(page: Page, body: Body) -> list[Table]:
    """Each with its caption."""
    captions = [block for block in blocks_of(page.level_lines, page.rules, body) if block.caption_of][:_MOST_TABLES]
    free = _without(page.lines, [line for block in captions for line in block.lines])
    tables = _candidates(page, free, _frames(page, captions, body))
    _give_captions(tables, captions, body)
    tables = [table for table in tables if _is_table(table, page)]
    for table in tables:  # Some authors call a table a figure.
        table.caption = table.caption or _nearest(table, captions, [], 1, body, "figure")[1]
    return tables


def _candidates(page: Page, free: list[Line], frames: list[Box]) -> list[Table]:
    tables: list[Table] = []
    for frame in frames[:_MOST_TABLES]:
        if inside := [line for line in free if _holds(frame, line) or _tops(frame, line)]:
            tables.append(Table(inside, frame))
            free = _without(free, inside)
    for run in _gapped_runs(page.lines, set(filterfalse(_is_equation, free)))[:_MOST_TABLES]:
        box = Table(run).box
        _add(Table([*(line for line in free if _tops(box, line)), *run]), tables)
    return [table for table in tables if len(table.lines) > 1]


def _without(lines: list[Line], taken: list[Line]) -> list[Line]:
    return list(filterfalse(set(taken).__contains__, lines))


def _is_equation(line: Line) -> bool:
    """Its number stands apart, as a cell does."""
    return len(line.parts) == 2 and line.text[-1] == ")" and is_formula([line])


def _frames(page: Page, captions: list[Block], body: Body) -> list[Box]:
    """Stacks of rules of one width, with neither a caption nor running text between them. The widest come first."""
    stacks: list[list[Box]] = []
    for rule in page.rules:
        stack = next((s for s in stacks if abs(s[0].left - rule.left) + abs(s[0].right - rule.right) < 6), None)
        if stack:
            stack.append(rule)
        elif rule.width > 6 * body.size:
            stacks.append([rule])
    frames: list[Box] = []
    for stack in stacks:
        bands = map(around, pairwise(stack))
        runs = groupby(bands, lambda band: _is_tabular(band, page, captions, body))
        frames += [around(run) for is_tabular, run in runs if is_tabular]
    return sorted(frames, key=lambda frame: -frame.width)


def _is_tabular(band: Box, page: Page, captions: list[Block], body: Body) -> bool:
    if any(_holds(band, caption.lines[0]) for caption in captions):
        return False
    lines = [line for line in page.lines if band.top < line.y < band.bottom and line.box.shared_width(band) > 0]
    if any(line.box.width > line.box.shared_width(band) + 2 * body.size and line.is_prose for line in lines):
        return False
    running = sum(_is_running_text(line, band) for line in lines)
    return running < 2 and band.height < (len(lines) + 1) * 4 * body.size


def _is_running_text(line: Line, band: Box) -> bool:
    figures = sum(bool(_NUMBER.match(word.text)) for word in line.words)
    return line.is_prose and line.box.width > 0.9 * band.width and figures <= 0.4 * len(line.words)


def _is_gapped(line: Line) -> bool:
    return len(line.parts) > 1 and not line.style.is_turned


def _holds(frame: Box, line: Line) -> bool:
    return frame.top < line.box.middle < frame.bottom and frame.left < line.box.centre < frame.right


def _tops(frame: Box, line: Line) -> bool:
    """Whether it is a row of headings just above the first rule."""
    is_near = 0 < frame.top - line.y < line.size and frame.shared_width(line.box) > 0.7 * line.box.width
    return is_near and sum(b.left - a.right > 0.8 * line.size for a, b in pairwise(line.words)) > 0.5 * len(line.words)


def _gapped_runs(lines: list[Line], free: set[Line]) -> list[list[Line]]:
    """Lines with wide gaps that stand one under another, with the short lines between them."""
    runs: list[list[Line]] = [[]]
    between: list[Line] = []
    for line in lines:
        last = (between or runs[-1] or [line])[-1]
        if line not in free or abs(line.y - last.y) > 2.6 * line.size or len(between) > 2:
            runs.append([])
            between = []
        if line in free and _is_gapped(line):
            runs[-1] += [*between, line]
            between = []
        elif line.word_count > 6:
            runs.append([])
            between = []
        elif line in free and runs[-1]:
            between.append(line)
    return list(filter(None, runs))


def _add(run: Table, tables: list[Table]) -> None:
    """Rows just above a table's first rule, or just under its last, are its own."""
    reach = 1.2 * run.lines[0].size
    for n, table in enumerate(tables):
        is_above, is_below = abs(table.box.top - run.box.bottom) < reach, abs(run.box.top - table.box.bottom) < reach
        if (is_above or is_below) and run.box.shared_width(table.box) > 0.9 * run.box.width:
            tables[n] = Table(run.lines + table.lines if is_above else table.lines + run.lines, table.frame)
            return
    tables.append(run)


def _give_captions(tables: list[Table], captions: list[Block], body: Body) -> None:
    """A caption between two tables goes to the side that leaves no table without one, or else to the nearer."""
    found = [[_nearest(table, captions, tables, side, body) for side in (-1, 1)] for table in tables]
    counts = [len({pair[side][1] for pair in found} - {None}) for side in (0, 1)]
    for table, (above, below) in zip(tables, found, strict=True):
        if above[1] and below[1] and counts[0] != counts[1]:
            table.caption = (above if counts[0] > counts[1] else below)[1]
        else:
            table.caption = min(above, below, key=lambda near: near[0])[1]


def _nearest(
    table: Table, captions: list[Block], tables: list[Table], side: int, body: Body, kind: str = "table"
) -> tuple[float, Block | None]:
    """The table's caption on that side, and how far it is. The parts of a table share one."""
    others: list[Block | Table] = [*captions, *tables]
    beyond = (other for other in others if other.box.shared_width(table.box) > 0)
    edge, distance = table.box, 0.0
    for other in sorted(beyond, key=lambda other: side * other.box.middle):
        if side * (other.box.middle - edge.middle) <= 0:
            continue
        gap = other.box.top - edge.bottom if side > 0 else edge.top - other.box.bottom
        if gap > 4.5 * body.size or (isinstance(other, Block) and other.caption_of != kind):
            break
        if isinstance(other, Block):
            return distance + gap, other
        edge, distance = other.box, distance + max(gap, 0) + other.box.height
    return float("inf"), None


def _is_table(table: Table, page: Page) -> bool:
    """With no caption, a plot's frame and a row of authors look like tables too."""
    if table.caption:
        return True
    gapped = [line for line in table.lines if _is_gapped(line)]
    if len(gapped) < 2 or any(line.style.is_in_picture for line in table.lines):
        return False
    labelled = [line for line in gapped if line.parts[0].word_count and _NUMBER.match(line.parts[-1].text)]
    if len(labelled) >= max(2, 0.5 * len(table.lines)):
        return True
    return bool(table.frame) and not any(map(table.box.meets, page.drawings))
