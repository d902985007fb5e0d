"""A candidate's authors, venue, links and date, out of all that tells of them."""

from collections.abc import Iterable

from predigest.models.increments import Increment
from predigest.models.notes import Candidate, Details, Paper
from predigest.text.own_links import Subject
from predigest.workspace.notes.details import details_in


def details_of(candidate: Candidate) -> Details:
    """What its notes give. The fullest note counts first."""
    subjects = (Subject(item.title, candidate.name, candidate.arxiv_id) for item in candidate.items)
    return _merged(list(map(details_in, candidate.items, subjects)))


def best_details(candidate: Candidate, paper: Paper | None, earlier: Iterable[Increment | None]) -> Details:
    """What arXiv says, then the notes, then the earlier write-ups."""
    sources = [paper, details_of(candidate), *earlier]
    return _merged([Details.model_validate(source, from_attributes=True) for source in sources if source])


def _merged(sources: list[Details]) -> Details:
    """Each field from the first source that has it. A whole list of authors goes before one that is cut short."""
    fields = {name: value for source in reversed(sources) for name, value in source if value}
    named = min((source for source in sources if source.authors), key=lambda s: s.more_authors, default=Details())
    return Details.model_validate(fields | {"authors": named.authors, "more_authors": named.more_authors})
