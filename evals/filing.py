"""Leaves each entry of a paper list out in turn, files it again from its own fields, and compares.

    python -m evals.filing LIST.md… [--show]

The fields are those that an increment carries: title, name, id, authors, date, venue, code, project page and summary.
An entry that says more, such as a tag or a second paper, cannot come back whole, and counts as a miss.
"""

import argparse
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from predigest.filing.diff import NoPlace
from predigest.filing.form.parts import PROSE, Field
from predigest.filing.form.template import Template
from predigest.filing.form.voting import without_blanks
from predigest.filing.lists import PaperList
from predigest.filing.place.page import Listed, Page
from predigest.filing.reference import Reference
from predigest.messages import Words
from predigest.text.ids import find_ids
from predigest.text.markdown.spans import with_replaced
from predigest.text.names import short_name
from predigest.workspace.document import parse_document
from predigest.workspace.files.decoding import read_text


class Trial(NamedTuple):
    line: int
    wanted: str
    made: str
    has_only_fields: bool
    """The entry says nothing that its fields do not hold."""

    @property
    def is_identical(self) -> bool:
        """White space apart."""
        return without_blanks(self.wanted) == without_blanks(self.made)

    @property
    def is_alike(self) -> bool:
        """Identical, but that the keeper linked another of the paper's addresses on arXiv than usual."""
        return _with_bare_ids(self.wanted) == _with_bare_ids(self.made)


def _with_bare_ids(text: str) -> str:
    return without_blanks(with_replaced(text, ((found.start, found.end, found.id) for found in find_ids(text))))


def trials(text: str) -> Iterator[Trial]:
    """One for each listed paper with a link, unless it is alone in its list."""
    document = parse_document("list.md", text)
    page, words = Page(text, document, "list.md"), Words(document.language)
    for run in page.runs:
        whole = PaperList(page, run, words)
        reader = whole.form_at(0)
        for index, listed in enumerate(run if len(run) > 1 else []):
            if listed.arxiv_id or listed.entry.url:
                template = reader.read(whole.written(listed))
                try:
                    made = PaperList(page, run[:index] + run[index + 1 :], words).entry_for(
                        _fields(template, listed), index
                    )
                except NoPlace:
                    made = ""
                has_more = any(not slot.is_blank for slot in template.slots("other"))
                yield Trial(listed.first, template.entry.text, made, not has_more)


def _fields(template: Template, listed: Listed) -> Reference:
    def value(field: Field) -> Any:
        return next((slot.value for slot in template.slots(field) if slot.value), None)

    title = template.title or listed.entry.title
    own = (found for found in find_ids(template.entry.text) if found.id == listed.arxiv_id)
    dates = [slot.value for slot in template.slots("date") if isinstance(slot.value, tuple)]
    date = max(dates, key=len, default=())
    venue = value("venue")
    return Reference(
        title=title,
        name=value("name") or short_name(title),
        arxiv_id=listed.arxiv_id,
        version=next((found.version for found in own if found.version), None),
        url=f"https://arxiv.org/abs/{listed.arxiv_id}" if listed.arxiv_id else value("link") or listed.entry.url,
        authors=value("authors"),
        published=date if len(date) > 1 or not (venue or template.entry.month[:1] == date) else (),
        venue=venue and venue._replace(year=venue.year or next(iter(date), None)),
        code_url=value("code"),
        project_url=value("project"),
        prose={field: value(field) for field in PROSE if value(field)},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lists", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print each entry that came back otherwise")
    arguments = parser.parse_args()
    shares, every = [], []
    for path in arguments.lists:
        found = list(trials(read_text(path)))
        for trial in found if arguments.show else ():
            if not trial.is_identical:
                print(f"{path.name}:{trial.line}\n< {trial.wanted}\n> {trial.made}")
        shares += [sum(trial.is_identical for trial in found) / len(found)] if found else []
        every += found
        print(f"{path.name}: {_counted(found)}", flush=True)
    print(f"all: {_counted(every)}; mean of the lists {statistics.mean(shares or [0]):.0%}")


def _counted(found: list[Trial]) -> str:
    plain = [trial for trial in found if trial.has_only_fields]
    same, plain_same = (sum(trial.is_identical for trial in some) for some in (found, plain))
    alike = sum(trial.is_alike for trial in plain)
    return (
        f"{same}/{len(found)} identical ({same / max(len(found), 1):.0%}); of the {len(plain)} with only fields, "
        f"{plain_same} identical, or {alike} with any of the paper's addresses"
    )


if __name__ == "__main__":
    main()
