"""The changes to a file that bring a known paper's entry up to date."""

from dataclasses import replace

from predigest.filing.adding import papers_in
from predigest.filing.diff import NoPlace, Splice
from predigest.filing.lists import PaperList
from predigest.filing.place.groups import Group
from predigest.filing.place.page import Listed, Page
from predigest.filing.prose import Prose
from predigest.filing.wording import Wording
from predigest.messages import Words


def list_of(page: Page, listed: Listed, words: Words) -> PaperList:
    return PaperList(page, next(run for run in page.runs if listed in run), words)


def updating(page: Page, line: int, wording: Wording) -> list[Splice]:
    """A venue or a link goes into the entry. Other news is told below it, where the entries say what they are about."""
    listed = page.listed_at(line)
    if listed and any(s.line <= line <= s.end_line and papers_in(page, Group.of(s)) for s in page.sections):
        return _in_list(page, listed, wording)
    if line in page.tables:
        raise NoPlace("its entry is in a table that lists no papers; change it by hand")
    return [Prose(page).updating(wording, line)]


def _in_list(page: Page, listed: Listed, wording: Wording) -> list[Splice]:
    papers, paper = list_of(page, listed, wording.words), wording.reference()
    splices = papers.amending(listed, paper)
    is_all = splices and all(change.kind in ("venue", "release", "reread") for change in wording.increment.changes)
    is_html = page.source(listed).lstrip().startswith("<")
    if not is_all and not is_html and papers.form_at(0).has_summary:
        if listed.entry.line not in page.tables:
            return [*splices, Prose(page).updating(wording, listed.entry.line)]
        news = replace(
            paper, title=wording.update_lead(), name=None, authors=None, published=wording.date.timetuple()[:3]
        )
        return [*splices, *papers.adding(news, below=listed)]
    if not splices:
        raise NoPlace(f"its entry at line {listed.first} of {page.path} has no place for what changed")
    return splices
