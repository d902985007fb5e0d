"""Whether a paper's venue or code link is news, or was in its entry or in the notes behind its reports all along."""

from predigest.history.anchors import Anchor, Anchors
from predigest.history.details import details_of
from predigest.history.facts import CODE, detail_facts
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.models.notes import Candidate, Details
from predigest.text.markdown.links import addresses_in
from predigest.text.repositories import repository_of
from predigest.text.venues import names_venue


def in_document(candidate: Candidate, anchor: Anchor, anchors: Anchors) -> list[str]:
    """The facts of the candidate's details that the document has, in whatever spelling."""
    details, entry = details_of(candidate), anchors.passage(anchor)
    heading = anchor.section.heading if anchor.section else ""
    has_venue = details.venue and names_venue(f"{heading}\n{entry}", details.venue)
    has_code = details.code_url and _has_code(details.code_url, entry, anchors)
    return detail_facts(
        Details(venue=details.venue if has_venue else None, code_url=details.code_url if has_code else None)
    )


def in_earlier_notes(candidate: Candidate, reports: list[Reported], history: History) -> list[str]:
    """The facts of the details in the notes that were reported, which a record of an earlier release lacks."""
    recorded = [report for report in reports if report.id]
    if reports and not recorded:  # A brief without a record may have had any link.
        return [CODE]
    items = tuple(item for report in recorded for item in history.items_behind(report))
    return detail_facts(details_of(candidate.model_copy(update={"items": items})))


def _has_code(url: str, entry: str, anchors: Anchors) -> bool:
    """Whether the entry has some link to code. A reference link's address stands elsewhere in the document."""
    if any(repository_of(address.target) for address in addresses_in(entry)):
        return True
    address = (repository_of(url) or url.partition("://")[2]).lower().rstrip("/")
    return any(address in line.lower() for line in anchors.document.lines)
