"""One topic's ranker for one run. It learns, and loads scikit-learn, only once it is asked something."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from predigest.models.base import Language
from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.increments import Placement, Relevance
from predigest.models.notes import Candidate
from predigest.rank.texts import ItemText
from predigest.rank.thresholds import WRITTEN_OUT
from predigest.rank.training import TrainingSet
from predigest.text.language import language_of
from predigest.text.terms import words

if TYPE_CHECKING:
    from predigest.rank.learning.nearest import Neighbours
    from predigest.rank.learning.placing import SectionModel
    from predigest.rank.learning.relevance import Score

_CHANCE = 0.55
"""Beside a long document, the relevance below which a model is not asked."""
_THIN, _SHORT = 30, 20
"""In entries. A thin document cannot rule an item out, and a short one rules out less."""
_NEAR = 0.12
"""The cosine from which an entry is worth pointing at."""
_MOST_NEAREST, _MOST_SECTIONS = 3, 3
_RELEVANCE_WORDS, _SECTION_WORDS = 5, 4


class Ranker:
    """Answers for its `candidates`, which are also the background that each is compared with.

    `training` may be a function, so that a run with nothing to rank does not gather it.
    """

    def __init__(
        self,
        document: LivingDocument,
        training: TrainingSet | Callable[[], TrainingSet],
        candidates: Sequence[Candidate],
    ) -> None:
        self.document = document
        self._gather, self._candidates = training, candidates
        self._row = {candidate.key: row for row, candidate in enumerate(candidates)}
        self._nearest: dict[str, list[Entry]] = {}

    def of(self, candidates: Sequence[Candidate]) -> "Ranker":
        """The same ranker for other candidates."""
        return Ranker(self.document, self._gather, candidates)

    def relevance(self, candidate: Candidate) -> Relevance:
        score = self._scores[self._row[candidate.key]]
        if score.relevance < WRITTEN_OUT and (name := self._known_system(candidate)):
            return Relevance(score=WRITTEN_OUT, words=(name,))
        return Relevance(score=score.relevance, words=self._spelled(score.terms, candidate, _RELEVANCE_WORDS))

    def can_judge(self, candidate: Candidate) -> bool:
        """Whether a low score means anything: it shares a term with the document, and is written in its language."""
        if not self._scores[self._row[candidate.key]].shares_a_term:
            return False
        passages = [passage.text for item in candidate.items for passage in item.passages[:10]]
        longest = max(map(len, passages), default=0)
        texts = [text for text in passages if 4 * len(text) >= longest] or [candidate.title]
        return self._language in map(language_of, texts)

    def rules_out(self, candidate: Candidate) -> bool:
        """Whether it has no real chance, so that no model need see it."""
        entries = len(self._training.examples)
        if entries < _THIN or not self.can_judge(candidate):
            return False
        return self.relevance(candidate).score < _CHANCE * entries / (entries + _SHORT)

    def sections(self, candidate: Candidate) -> list[Section]:
        """All that can take it, best first."""
        is_any_open = any(not section.is_closed for section in self.document.sections)
        return self._sections.ranked(self._row[candidate.key]) if is_any_open else []

    def place(self, candidate: Candidate) -> tuple[Placement, ...]:
        """The best three sections. In a short document, one that shares no word with the item is no suggestion."""
        sections = self.sections(candidate)
        best = self.placements(sections[:_MOST_SECTIONS], candidate)
        is_sure = len(sections) == 1 or len(self._training.examples) >= _THIN
        return tuple(place for n, place in enumerate(best) if place.terms or (is_sure and not n))

    def placements(self, sections: Iterable[Section], candidate: Candidate) -> tuple[Placement, ...]:
        """The sections, each with the words that it shares with the candidate."""
        shared = ((section, self._sections.shared_terms(self._row[candidate.key], section)) for section in sections)
        return tuple(self.document.placement(s, self._spelled(terms, candidate, _SECTION_WORDS)) for s, terms in shared)

    def nearest(self, candidate: Candidate) -> list[Entry]:
        """The few entries that are worth pointing at."""
        if candidate.key not in self._nearest:
            self._nearest[candidate.key] = self.by_likeness(candidate, _NEAR, _MOST_NEAREST)
        return self._nearest[candidate.key]

    def by_likeness(self, candidate: Candidate, least: float = 0, most: int | None = None) -> list[Entry]:
        """The entries with a cosine above `least`, the nearest first."""
        item = self._items[self._row[candidate.key]]
        return self._neighbours.of(item.title, item.body, least, most)

    def search(self, query: str) -> list[Entry]:
        """All the entries whose text shares a term with the query, the nearest first."""
        from predigest.rank.learning.nearest import Neighbours

        return Neighbours(self.document, in_full=True).of(query)

    def _spelled(self, terms: Sequence[str], candidate: Candidate, count: int) -> tuple[str, ...]:
        """The first terms as the document writes them. A word that stands in one of the pairs is not repeated."""
        item = self._items[self._row[candidate.key]]
        terms = list(dict.fromkeys(term if term.isascii() else _widened(term, terms, item) for term in terms))
        paired = {word for term in terms[:count] if " " in term for word in term.split()}
        stems = (term.split() for term in terms if term not in paired)
        spelled = (" ".join(self._spellings.get(stem, stem) for stem in term) for term in stems)
        return tuple(dict.fromkeys(spelled))[:count]

    def _known_system(self, candidate: Candidate) -> str | None:
        """The document's system that a piece of news opens with. Such news bears on the topic, in whatever words."""
        _, name = next(iter(words(candidate.title)), ("", ""))
        is_known = not candidate.arxiv_id and candidate.title.startswith(name) and name in self._systems
        return name if is_known else None

    @cached_property
    def _systems(self) -> set[str]:
        """The names that entries open with."""
        entries = (entry for entry in self.document.entries if entry.section_line)
        return {name for entry in entries for name in entry.names[:1] if entry.text.lstrip("[").startswith(name)}

    @cached_property
    def _training(self) -> TrainingSet:
        return self._gather() if callable(self._gather) else self._gather

    @cached_property
    def _language(self) -> Language:
        """That of the entries, which may differ from the document's: a Chinese list may hold English titles."""
        return language_of(" ".join(self._training.main_texts))

    @cached_property
    def _items(self) -> list[ItemText]:
        return [ItemText.of(candidate, self.document) for candidate in self._candidates]

    @cached_property
    def _scores(self) -> "list[Score]":
        from predigest.rank.learning.relevance import scores_of

        background = [item for item in self._training.background if item.key not in self._row]
        return scores_of(self._items, self._training._replace(background=background))

    @cached_property
    def _sections(self) -> "SectionModel":
        from predigest.rank.learning.placing import SectionModel

        return SectionModel(self.document, self._training.examples, self._items)

    @cached_property
    def _neighbours(self) -> "Neighbours":
        from predigest.rank.learning.nearest import Neighbours

        return Neighbours(self.document)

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
