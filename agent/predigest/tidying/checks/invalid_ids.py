"""id-invalid: an id that arXiv cannot have given out, or that it says it does not have."""

import re
from collections.abc import Iterator

from predigest.models.document import Entry
from predigest.text.ids import id_problem
from predigest.tidying.citations import Citation
from predigest.tidying.faults import Correction, Fault
from predigest.tidying.links import Link
from predigest.tidying.survey import Survey
from predigest.verifier.exact.identifiers import id_faults
from predigest.verifier.findings import finding

_PLACEHOLDER = re.compile(r"[^0-9.v]|^[0.]+$|^1234\.")


def invalid_ids(survey: Survey) -> Iterator[Fault]:
    for entry, links in survey.links:
        lines = {id: link.line for link in reversed(links) for id in (link.id, *link.shown_ids) if id}
        for id, line in lines.items():
            if not _is_example(id, entry):
                for found in id_faults(id, survey.today, survey.place(entry, line)):
                    yield Fault(found, entry, _correction(id, entry, links, survey))


def missing_ids(survey: Survey) -> Iterator[Fault]:
    for citation in survey.citations:
        if (id := citation.id) and id in survey.missing:
            found = finding("id-invalid", "no-such-paper", survey.place(citation.entry), ids=(id,))
            right = survey.right_id(citation, id)
            yield Fault(found, citation.entry, Correction(id, right) if right else None)


def _is_example(id: str, entry: Entry) -> bool:
    """Whether it shows contributors the form of an entry."""
    return entry.section_line is None and bool(_PLACEHOLDER.search(id))


def _correction(id: str, entry: Entry, links: list[Link], survey: Survey) -> Correction | None:
    """Only for the id that is the entry's own."""
    others = {other for link in links for other in (link.id, *link.shown_ids) if other and other != id}
    right = survey.right_id(Citation(entry, entry.title, None, is_listing=bool(entry.section_line)), id)
    return Correction(id, right) if right and not others and not id_problem(right, survey.today) else None
