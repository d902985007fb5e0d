"""An id that arXiv cannot have given out."""

from collections.abc import Iterator

from predigest.models.findings import Evidence, Finding
from predigest.verifier.exact.identifiers import id_faults
from predigest.verifier.sources.notes import Notes


def invalid_ids(notes: Notes) -> Iterator[Finding]:
    for arxiv_id, item in {item.arxiv_id: item for item in reversed(notes.candidate.items)}.items():
        if arxiv_id:
            passage = next((p for p in (*item.passages, *item.remarks) if arxiv_id in p.text), item.heading)
            place = Evidence(path=item.path, line=passage.line, quote=passage.text)
            yield from id_faults(arxiv_id, notes.today, place)
