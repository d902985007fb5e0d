"""One topic's ranker for one run. It learns, and loads scikit-learn, only once it is asked something."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from predigest.cache import Cache
from predigest.models.base import Language
from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.increments import Placement, Relevance
from predigest.models.notes import Candidate
from predigest.rank.thresholds import WRITTEN_OUT
from predigest.rank.training import TrainingSet
from predigest.text.language import language_of
from predigest.text.terms import words

if TYPE_CHECKING:
    from predigest.rank.learning.learned import Learned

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

    `training` may be a function, so that a run with nothing to rank does not gather it. `topic` names the place in the
    cache.
    """

    def __init__(
        self,
        document: LivingDocument,
        training: TrainingSet | Callable[[], TrainingSet],
        candidates: Sequence[Candidate],
        cache: Cache,
        topic: str = "",
    ) -> None:
        self.document = document
        self._gather, self._candidates, self._cache, self._topic = training, candidates, cache, topic
        self._nearest: dict[str, list[Entry]] = {}

    def of(self, candidates: Sequence[Candidate]) -> "Ranker":
        """The same ranker for other candidates."""
        return Ranker(self.document, self._gather, candidates, self._cache, self._topic)

    def relevance(self, candidate: Candidate) -> Relevance:
        score = self._learned.score(candidate)
        if score.relevance < WRITTEN_OUT and (name := self._known_system(candidate)):
            return Relevance(score=WRITTEN_OUT, words=(name,))
        return Relevance(score=score.relevance, words=self._learned.spelled(score.terms, candidate, _RELEVANCE_WORDS))

    def can_judge(self, candidate: Candidate) -> bool:
        """Whether a low score means anything: it shares a term with the document, and is written in its language."""
        if not self._learned.score(candidate).shares_a_term:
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
        return self._learned.sections(candidate) if is_any_open else []

    def place(self, candidate: Candidate) -> tuple[Placement, ...]:
        """The best three sections. In a short document, one that shares no word with the item is no suggestion."""
        sections = self.sections(candidate)
        best = self.placements(sections[:_MOST_SECTIONS], candidate)
        is_sure = len(sections) == 1 or len(self._training.examples) >= _THIN
        return tuple(place for n, place in enumerate(best) if place.terms or (is_sure and not n))

    def placements(self, sections: Iterable[Section], candidate: Candidate) -> tuple[Placement, ...]:
        """The sections, each with the words that it shares with the candidate."""
        return tuple(
            self.document.placement(section, self._learned.shared_words(candidate, section, _SECTION_WORDS))
            for section in sections
        )

    def nearest(self, candidate: Candidate) -> list[Entry]:
        """The few entries that are worth pointing at."""
        if candidate.key not in self._nearest:
            self._nearest[candidate.key] = self._learned.neighbours(candidate, _NEAR, _MOST_NEAREST)
        return self._nearest[candidate.key]

    def by_likeness(self, candidate: Candidate) -> list[Entry]:
        """All the entries that share a term with it, the nearest first."""
        return self._learned.neighbours(candidate)

    def search(self, query: str) -> list[Entry]:
        """All the entries whose text shares a term with the query, the nearest first."""
        return self._learned.search(query)

    def _known_system(self, candidate: Candidate) -> str | None:
        """The document's system that a piece of news opens with. Such news bears on the topic, in whatever words."""
        _, name = next(iter(words(candidate.title)), ("", ""))
        is_known = not candidate.arxiv_id and candidate.title.startswith(name) and name in self._systems
        return name if is_known else None

    @functools.cached_property
    def _systems(self) -> set[str]:
        """The names that entries open with."""
        entries = (entry for entry in self.document.entries if entry.section_line)
        return {name for entry in entries for name in entry.names[:1] if entry.text.lstrip("[").startswith(name)}

    @functools.cached_property
    def _training(self) -> TrainingSet:
        return self._gather() if callable(self._gather) else self._gather

    @functools.cached_property
    def _language(self) -> Language:
        """That of the entries, which may differ from the document's: a Chinese list may hold English titles."""
        return language_of(" ".join(self._training.main_texts))

    @functools.cached_property
    def _learned(self) -> "Learned":
        from predigest.rank.learning.learned import Learned

        return Learned(self.document, self._training, self._candidates, self._cache, self._topic)
