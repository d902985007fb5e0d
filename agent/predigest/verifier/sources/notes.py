"""What the checks across sources look at: all that is said of one paper or event, and the document."""

import datetime as dt
import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from predigest.history.anchors import Anchors
from predigest.models.document import LivingDocument
from predigest.models.findings import Evidence, Finding
from predigest.models.notes import Candidate, Item, Sentence
from predigest.text.markdown.inline import plain
from predigest.text.versions import Version, versions_in
from predigest.workspace.notes.sources import sentences_of, title_sentence


class DocumentIndex:
    """What is worked out once for a document, and used for every candidate."""

    def __init__(self, document: LivingDocument) -> None:
        self.document = document

    def __hash__(self) -> int:
        return id(self.document)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DocumentIndex) and other.document is self.document

    @functools.cached_property
    def anchors(self) -> Anchors:
        return Anchors(self.document)

    @functools.cached_property
    def versions(self) -> dict[str, tuple[Version, Evidence]]:
        """The highest version that the document gives each system."""
        found = [
            (version, self.document.evidence(number, line.strip()))
            for number, line in enumerate(self.document.lines, 1)
            for version in versions_in(plain(line))
            if version.certain
        ]
        return {pair[0].key: pair for pair in sorted(found, key=lambda pair: (pair[0].parts, -pair[1].line))}


@functools.lru_cache(maxsize=4)
def _first_of(index: DocumentIndex) -> DocumentIndex:
    return index


def index_of(document: LivingDocument) -> DocumentIndex:
    return _first_of(DocumentIndex(document))


@dataclass(frozen=True)
class Notes:
    candidate: Candidate
    index: DocumentIndex
    today: dt.date

    @functools.cached_property
    def accounts(self) -> list[tuple[Item, list[Sentence]]]:
        """Each item with what it says of its subject, the title first."""
        return [(item, [title_sentence(item), *sentences_of(item)]) for item in self.candidate.items]


Check = Callable[[Notes], Iterable[Finding]]
