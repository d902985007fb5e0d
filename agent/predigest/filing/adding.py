"""The changes to a file that add a paper to a section: among its entries or its prose, or under a new label."""

import re

from predigest.filing.diff import Splice
from predigest.filing.form.learning import Form
from predigest.filing.form.neighbours import Written, role_of
from predigest.filing.lists import PaperList
from predigest.filing.place.groups import Group, Place
from predigest.filing.place.page import Page, Run, is_spacing, open_tags
from predigest.filing.prose import Prose
from predigest.filing.wording import Wording
from predigest.text.markdown import Block
from predigest.text.markdown.inline import plain
from predigest.text.markdown.tables import is_row
from predigest.workspace.notes.tables import is_form

_WAY_BACK = re.compile(r"""(?:[^\w\[<]|<(?:p|div)\b[^<>]*>)*(?:\[[^\]]*\]\(#|<a href=["']#)[^\[]*""")


def adding(page: Page, place: Place, wording: Wording) -> list[Splice]:
    if place.beside:
        return _in_new_group(page, place, place.beside, wording)
    if run := papers_in(page, place.group):
        return PaperList(page, run, wording.words).adding(wording.reference())
    if table := _empty_table(page, place.group):
        return [page.after(table.end_line, [_first_row(page, table, wording)])]
    prose = Prose(page)
    if prose.is_empty(*place.group) and (model := _nearest_list(page, place.group)):
        lines, splices = _like(page, model, wording, "")
        end = prose.end_of_heading(*place.group)
        return [page.after(end, [*lines, *[""] * (not page.is_blank(end + 1))]), *splices]
    return [prose.adding(wording, *place.group)]


def papers_in(page: Page, group: Group) -> Run | None:
    """Its longest run of listed papers, unless it is mostly prose."""
    runs = [run for run in page.runs_in(*group) if _lists_papers(page, run)]
    run = max(runs, key=len, default=None)
    others = {
        entry.line
        for entry in page.entries
        if group.line <= entry.line <= group.end_line and entry.ids and not page.listed_at(entry.line)
    }
    return run if run and sum(map(len, runs)) >= len(others) else None


def _lists_papers(page: Page, run: Run) -> bool:
    """A table of settings or results is no place for a paper."""
    table = page.tables.get(run[0].entry.line)
    if not table or any(listed.entry.ids or listed.entry.url for listed in run):
        return True
    headers = ("".join(piece.text for piece in cell.runs) for cell in table[0].cells.values())
    return any(role_of(header) in ("title", "name") for header in headers)


def _nearest_list(page: Page, group: Group) -> Group | None:
    """The nearest section that lists papers, if most of the file's do."""
    groups = [Group.of(section) for section in page.sections]
    lists = [other for other in groups if papers_in(page, other)]
    filled = [other for other in groups if any(other.line <= entry.line <= other.end_line for entry in page.entries)]
    return min(lists, key=lambda other: abs(other.line - group.line)) if 2 * len(lists) > len(filled) else None


def _in_new_group(page: Page, place: Place, beside: Group, wording: Wording) -> list[Splice]:
    start = page.with_its_fold(beside.line)
    gap = [""] * page.is_blank(beside.end_line if place.is_above else start - 1)
    labels = "\n".join([*("\n".join([label, *gap]) for label in place.labels[:-1]), place.labels[-1]])
    model = place.group if papers_in(page, place.group) else _nearest_list(page, place.group)
    body, splices = (
        _like(page, model, wording, labels) if model else (["", Prose(page).first(wording, *place.group)], [])
    )
    lines = [*labels.split("\n"), *body, *_way_back(page, beside)]
    if place.is_above:
        return [page.before(start, lines + gap), *splices]
    end = _end_of(page, beside)
    return [page.after(end, gap + lines + gap * (not page.is_blank(end + 1))), *splices]


def _way_back(page: Page, group: Group) -> list[str]:
    """The line that ends the group with a link back to the top, if it has one."""
    last = page.shown[_end_of(page, group) - 1]
    return ["", last] if _WAY_BACK.fullmatch(last.strip()) else []


def _like(page: Page, model: Group, wording: Wording, labels: str) -> tuple[list[str], list[Splice]]:
    """The lines of a new list of one paper, inside the table or the tags that the model's entries are in."""
    run = papers_in(page, model) or []
    entry, splices = PaperList(page, run, wording.words).alone(wording.reference(), run[0].first)
    opening = _opening(page.between(model.line, run[0].first))
    closers = [f"</{tag}>" for tag in reversed(open_tags("\n".join([labels, *opening])))]
    is_markdown = not entry.lstrip().startswith("<")
    return [*opening, *entry.split("\n"), *[""] * bool(closers and is_markdown), *closers], splices


def _opening(lines: list[str]) -> list[str]:
    """Of the lines between a label and its first entry, those that open a table or a list, and one that is empty."""
    table = next(
        (
            n
            for n, line in enumerate(lines)
            if "<table" in line.lower() or (is_row(line) and "|" in "".join(lines[-1:]))
        ),
        len(lines),
    )
    tags = [line for line in lines[:table] if re.fullmatch(r"\s*<(?:ul|ol|div|blockquote)\b[^<>]*>\s*", line)]
    is_spaced = any(not line.strip() for line in lines[:table])
    return [*[""] * is_spaced, *tags, *[""] * bool(tags and not lines[table - 1].strip()), *lines[table:]]


def _end_of(page: Page, group: Group) -> int:
    """Its last line, with the tags that close it and without the empty lines and rules after it."""
    start = page.with_its_fold(group.line)
    runs = page.runs_in(*group)
    last = group.end_line
    while last > group.line and is_spacing(page.shown[last - 1]):
        last -= 1
    if runs and page.shown[last - 1].lstrip().startswith("</"):
        last = runs[-1][-1].last
    return page.closed_at(start, last, len(page.lines) + 1)


def _empty_table(page: Page, group: Group) -> Block | None:
    """A header that waits for its first paper."""
    tables = (b for b in page.parsed.blocks if b.kind == "table" and group.line <= b.line <= group.end_line)
    waiting = (block for block in tables if not block.table.rows and not is_form(block.table))
    return next(
        (block for block in waiting if {"title", "name"} & set(map(role_of, map(plain, block.table.header)))), None
    )


def _first_row(page: Page, table: Block, wording: Wording) -> str:
    """Learned from a row that has a title and nothing else, so that the header alone decides."""
    headers = tuple(map(plain, table.table.header))
    roles = list(map(role_of, headers))
    at = roles.index("title" if "title" in roles else "name")
    title = "Any Title at All"
    cells = [title + " (arXiv:0704.0001)" * ("link" not in roles) if n == at else "" for n in range(len(headers))]
    first = page.lines[table.line - 1]
    row = f"{first[: len(first) - len(first.lstrip())]}| {' | '.join(cells)} |"
    return Form([Written(row, title, "0704.0001", headers)], wording.words).entry_for(wording.reference()) or row
