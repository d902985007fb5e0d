"""What the checks across sources look at: all that is said of one paper or event, and the document."""

import datetime as dt
import functools
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from predigest.history.anchors import Anchors
from predigest.models.document import LivingDocument
from predigest.models.findings import Evidence, Finding
from predigest.models.notes import Candidate, Item, Sentence
from predigest.text.markdown.inline import plain
from predigest.text.versions import Version, versions_in
from predigest.workspace.notes.quotes import sentences_of, title_sentence


class DocumentIndex:
    """What is worked out once for a document, and used for every candidate."""

    def __init__(self, document: LivingDocument) -> None:
        self.document = document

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


_RECENT: deque[DocumentIndex] = deque(maxlen=4)


def index_of(document: LivingDocument) -> DocumentIndex:
    """The index of a document. Recent ones are found by identity, since comparing documents is slow."""
    if not (index := next((index for index in tuple(_RECENT) if index.document is document), None)):
        _RECENT.append(index := DocumentIndex(document))
    return index


@dataclass(frozen=True)
class Notes:
    """What every check across sources is given."""

    candidate: Candidate
    index: DocumentIndex
    today: dt.date

    @functools.cached_property
    def by_item(self) -> list[tuple[Item, list[Sentence]]]:
        """Each item with its sentences, the title first."""
        return [(item, [title_sentence(item), *sentences_of(item)]) for item in self.candidate.items]

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for _, sentences in self.by_item for sentence in sentences]


Check = Callable[[Notes], Iterable[Finding]]
