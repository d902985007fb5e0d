"""One topic's models for one set of candidates, each fitted when it is first asked."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from predigest.cache import Cache
from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.notes import Candidate
from predigest.rank.learning.fitting import Fitter
from predigest.rank.learning.nearest import Neighbours
from predigest.rank.learning.placing import SectionModel
from predigest.rank.learning.relevance import Score, scores_of
from predigest.rank.texts import ItemText
from predigest.rank.training import TrainingSet
from predigest.text.terms import words


class Learned:
    def __init__(
        self, document: LivingDocument, training: TrainingSet, candidates: Sequence[Candidate], cache: Cache, topic: str
    ) -> None:
        self._document, self._training, self._fitter = document, training, Fitter(cache, topic)
        self._row = {candidate.key: row for row, candidate in enumerate(candidates)}
        self._items = [ItemText.of(candidate, document) for candidate in candidates]

    def score(self, candidate: Candidate) -> Score:
        return self._scores[self._row[candidate.key]]

    def sections(self, candidate: Candidate) -> list[Section]:
        return self._sections.ranked(self._row[candidate.key])

    def shared_words(self, candidate: Candidate, section: Section, count: int) -> tuple[str, ...]:
        return self.spelled(self._sections.shared_terms(self._row[candidate.key], section), candidate, count)

    def neighbours(self, candidate: Candidate, least: float = 0, most: int | None = None) -> list[Entry]:
        item = self._items[self._row[candidate.key]]
        return self._neighbours.of(item.title, item.body, least, most)

    def search(self, query: str) -> list[Entry]:
        return Neighbours(self._document, in_full=True).of(query)

    def spelled(self, terms: Sequence[str], candidate: Candidate, count: int) -> tuple[str, ...]:
        """The first terms as the document writes them. A word that stands in one of the pairs is not repeated."""
        item = self._items[self._row[candidate.key]]
        terms = list(dict.fromkeys(term if term.isascii() else _widened(term, terms, item) for term in terms))
        paired = {word for term in terms[:count] if " " in term for word in term.split()}
        stems = (term.split() for term in terms if term not in paired)
        spelled = (" ".join(self._spellings.get(stem, stem) for stem in term) for term in stems)
        return tuple(dict.fromkeys(spelled))[:count]

    @cached_property
    def _scores(self) -> list[Score]:
        background = [item for item in self._training.background if item.key not in self._row]
        return scores_of(self._items, self._training._replace(background=background), self._fitter)

    @cached_property
    def _sections(self) -> SectionModel:
        return SectionModel(self._document, self._training.examples, self._items, self._fitter)

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._document)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Each stem as the document most often spells it."""
        text = "\n".join([*(example.text for example in self._training.examples), *self._training.descriptions])
        uses = Counter((stem, word.lower() if word.istitle() else word) for stem, word in words(text))
        return dict(pair for pair, _ in reversed(uses.most_common()))


def _widened(pair: str, terms: Sequence[str], item: ItemText) -> str:
    """A pair of Chinese characters, widened to the stretch of the item's text that such terms cover."""
    text = f"{item.title} {item.body}"
    if (start := text.find(pair)) < 0:
        return pair
    end = start + len(pair)
    while start and text[start - 1 : start + 1] in terms:
        start -= 1
    while end < len(text) and text[end - 1 : end + 1] in terms:
        end += 1
    return text[start:end]
