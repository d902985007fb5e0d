"""A paper among a list's entries: in their form, at its place in their order, with all around it kept right."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from predigest.filing.diff import NoPlace, Splice
from predigest.filing.form.learning import Form
from predigest.filing.form.neighbours import Written
from predigest.filing.place.cells import Cells
from predigest.filing.place.definitions import Definitions
from predigest.filing.place.numbering import closed_up, keeps_its_numbers, numbered, step_of, with_number
from predigest.filing.place.order import Keys, index_for, keys_of
from predigest.filing.place.page import Listed, Page, Run, is_spacing, open_tags
from predigest.filing.reference import Reference
from predigest.messages import Words
from predigest.text.ids import find_ids
from predigest.text.markdown.marks import marks_of

_NEIGHBOURS = 25
_FURTHER = 100
_LONGEST_ENTRY = 8000
"""The rest of a longer one is not read."""
_SHORT_RUN = 8
"""One with fewer entries may be in order by chance, so the document's other lists are asked too."""


class PaperList:
    """One run of entries."""

    def __init__(self, page: Page, run: Run, words: Words) -> None:
        self._page, self._run, self._words = page, run, words
        self._definitions = Definitions(page)
        table = page.tables.get(run[0].entry.line)
        self._cells = Cells(page, table) if table else None
        self._is_numbered = step_of(page, run) is not None

    def adding(self, paper: Reference, *, below: Listed | None = None) -> list[Splice]:
        index = self._run.index(below) + 1 if below else self._index_for(paper)
        page, year = self._page, (paper.date or (paper.filed.year if paper.filed else 0,))[0]
        # It joins the row above it, unless it opens the list or the rows that share its year's cell.
        is_above = index == 0 or self._opens_its_year(index, year)
        neighbour = self._run[index if is_above else index - 1]
        self._need_lines_of_its_own(neighbour)
        text, splices = numbered(page, self._run, index, self.entry_for(paper, index))
        if self._cells:
            text, changes = self._cells.joining(text, neighbour, year, is_above=is_above)
            splices += changes
        text, defined = self._definitions.taken_out(text, paper, neighbour.last)
        lines, gap = text.split("\n"), self._gap(text)
        own = page.before(neighbour.first, lines + gap) if is_above else page.after(neighbour.last, gap + lines)
        return [own, *splices, *defined]

    def alone(self, paper: Reference, line: int) -> tuple[str, list[Splice]]:
        """The paper's entry as the first of a new list like this one, which will stand at that line."""
        text = self.entry_for(paper, self._index_for(paper))
        return self._definitions.taken_out(with_number(text, 1) if self._is_numbered else text, paper, line)

    def amending(self, listed: Listed, paper: Reference) -> list[Splice]:
        """Adds to an entry what it lacks of the paper's venue and links. Empty if its form has no place for them."""
        page, old = self._page, self._page.source(listed)
        self._need_lines_of_its_own(listed)
        entry = self.written(listed, as_it_is=True)
        new = self.form_at(self._run.index(listed)).amended(entry, paper)
        if new == entry.text:
            return []
        new, defined = self._definitions.taken_out(new, paper, listed.last)
        own = self._cells.own_text(listed, old)[0] if self._cells else old
        # What was left out of its text, a shared cell, stands before all that can change.
        kept = next((n for n, (a, b) in enumerate(zip(own, new, strict=False)) if a != b), min(len(own), len(new)))
        if not old.endswith(own[kept:]):
            raise NoPlace("its row shares a cell with others; change it by hand")
        return [Splice(page.end_of(listed.last) - len(own) + kept, page.end_of(listed.last), new[kept:]), *defined]

    def removing(self, listed: Listed) -> list[Splice]:
        if keeps_its_numbers(self._page, self._run):
            raise NoPlace("the text cites its list by number; remove it by hand")
        self._need_lines_of_its_own(listed)
        page, index = self._page, self._run.index(listed)
        if index:
            own = Splice(page.end_of(self._end_of_gap(index)), page.end_of(listed.last), "")
        else:
            following = self._run[1].first if len(self._run) > 1 else listed.last + 1
            is_spaced = all(not line.strip() for line in page.lines[listed.last : following - 1])
            end = page.start_of(following if is_spaced else listed.last + 1)
            own = Splice(page.start_of(listed.first), min(end, len(page.text)), "")
        return [own, *closed_up(page, self._run, listed), *(self._cells.leaving(listed) if self._cells else ())]

    def entry_for(self, paper: Reference, index: int) -> str:
        return _entry_in(self.form_at(index), paper)

    def form_at(self, index: int) -> Form:
        """Learned from the entries nearest to that place in the run, and then from like ones elsewhere in the file."""
        nearest = [self._run[n] for n in sorted(range(len(self._run)), key=lambda n: abs(n - index + 0.5))]
        own = [self.written(listed) for listed in nearest[: _NEIGHBOURS + _FURTHER]]
        others = (entry for other in self._others(_FURTHER - len(own)) for entry in other.entries())
        entries = own + [entry._replace(is_elsewhere=True) for entry in others if _is_alike(entry, own[0])][:_FURTHER]
        return Form(entries[:_NEIGHBOURS], self._words, entries[_NEIGHBOURS:])

    def entries(self) -> list[Written]:
        return [self.written(listed) for listed in self._run]

    def written(self, listed: Listed, *, as_it_is: bool = False) -> Written:
        """Without its shared cells; and without its comments and its own number, unless it is wanted as it is."""
        text = self._page.source(listed) if as_it_is else self._page.without_comments(listed)[:_LONGEST_ENTRY]
        text, columns = self._cells.own_text(listed, text) if self._cells else (text, None)
        text = with_number(text, 1) if self._is_numbered and not as_it_is else text
        arxiv_id = listed.arxiv_id or next((found.id for found in find_ids(text)), None)
        return Written(self._definitions.written_in(text), listed.entry.title, arxiv_id, columns, self._is_numbered)

    def _others(self, entries: int) -> list["PaperList"]:
        """The file's nearest other runs, enough to hold so many entries."""
        runs = [run for run in self._page.runs if self._run[0] not in run]
        others = []
        for run in sorted(runs, key=lambda run: abs(run[0].first - self._run[0].first)):
            if entries > 0:
                others.append(PaperList(self._page, run[:_FURTHER], self._words))
            entries -= len(run)
        return others

    def _opens_its_year(self, index: int, year: int) -> bool:
        """Whether the row at that place is the first to share a cell for this year."""
        if not self._cells or index == len(self._run):
            return False
        return self._cells.year_of(self._run[index - 1]) != year == self._cells.year_of(self._run[index])

    def _index_for(self, paper: Reference) -> int:
        if keeps_its_numbers(self._page, self._run):
            return len(self._run) if step_of(self._page, self._run) == 1 else 0
        form = self.form_at(0)
        new = keys_of(form.read_new(_entry_in(form, paper), paper, self.written(self._run[0])))
        if not paper.date:  # It is news, and so the newest.
            new = new._replace(submitted=(9999,), shown=(9999,))

        def keys(entries: Sequence[Written]) -> list[Keys]:
            return [keys_of(form.read(entry)) for entry in entries]

        others = self._others(_FURTHER // 2) if len(self._run) < _SHORT_RUN else []
        return index_for(new, keys(self.entries()), [keys(other.entries()) for other in others])

    def _gap(self, text: str) -> list[str]:
        """The lines that most often stand between two entries."""
        runs = [self._run] if len(self._run) > 1 else self._page.runs
        pairs = (pair for run in runs for pair in pairwise(run))
        alike = (pair for pair in pairs if len(self._run) > 1 or _opening(self._page.source(pair[0])) == _opening(text))
        gaps = Counter(_spacing(self._page.between(above.last, below.first)) for above, below in alike)
        is_paragraph = _opening(text) in ("", "#") and not self._cells
        return list(gaps.most_common(1)[0][0]) if gaps else [""] * is_paragraph

    def _end_of_gap(self, index: int) -> int:
        """The last line above an entry that is not the spacing between it and the one before."""
        above, line = self._run[index - 1].last, self._run[index].first - 1
        while line > above and not any(map(str.isalnum, self._page.lines[line - 1])):
            line -= 1
        return line

    def _need_lines_of_its_own(self, listed: Listed) -> None:
        text = self._page.source(listed).lower()
        is_shared = sum(other.first <= listed.last and listed.first <= other.last for other in self._page.listed) > 1
        if is_shared or "table" in open_tags(text) or text.count("</table") > text.count("<table"):
            raise NoPlace("its place is inside a line of HTML; edit that by hand")


def _entry_in(form: Form, paper: Reference) -> str:
    if (text := form.entry_for(paper)) is None:
        raise NoPlace("the form of its neighbours cannot be made out; add it by hand")
    return text


def _spacing(lines: list[str]) -> tuple[str, ...]:
    """Without a link's definition or a row's stray end, which are one entry's own."""
    return tuple(line.rstrip() for line in lines if is_spacing(line) and "]:" not in line and "tr" not in line)


def _opening(text: str) -> str:
    marks = marks_of(text.partition("\n")[0])
    return "-" if marks.is_bullet else text.lstrip()[:1] if text.lstrip().startswith(("#", "|", "<")) else ""


def _is_alike(entry: Written, other: Written) -> bool:
    return entry.columns == other.columns and _opening(entry.text) == _opening(other.text)
