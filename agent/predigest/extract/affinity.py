"""How close a text is to the living document, and to which of its sections. All vocabulary is the document's own."""

import functools
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice, pairwise

from predigest.extract.kinship import Kinship
from predigest.models.document import Entry, LivingDocument
from predigest.models.increments import Placement
from predigest.models.notes import Candidate, Item
from predigest.models.settings import TopicSettings
from predigest.text.language import language_of
from predigest.text.markup import plain
from predigest.text.terms import COMMONPLACE, terms, words

Vector = dict[str, float]

_TITLE_WEIGHT = 3
"""A word of the title counts as this many in the body."""
_BODY_CHARACTERS = 6000
"""What an item is about shows well before this point."""
_LENGTH_PRIOR = 10
"""Added to every text's squared length, so that one lucky word does not carry a short title."""
_SMALL_DOCUMENT = 30
"""In entries. A term used once says little in a long document, but it is all that a short one has."""
THRESHOLD = 0.11
"""The cosine from which an item is on topic; `similarity` is given in multiples of it."""


class Affinity:
    def __init__(self, document: LivingDocument, settings: TopicSettings) -> None:
        self.document = document
        self._settings = settings
        self._kinship = Kinship(document)
        filed = {section.line for section in document.sections}
        self._entries = [(entry, terms(entry.text)) for entry in document.entries if entry.section_line in filed]
        self._headings = {section.line: terms(f"{section.parent} {section.heading}") for section in document.sections}
        self._frequency = Counter(term for _, found in self._entries for term in set(found))

    def similarity(self, candidate: Candidate) -> float:
        return max(map(self._similarity_of, _accounts(candidate)))

    def _likest(self, candidate: Candidate) -> Item:
        accounts = _accounts(candidate)
        return max(accounts, key=self._similarity_of) if accounts[1:] else accounts[0]

    def _similarity_of(self, item: Item) -> float:
        """Each script is scored apart, so an English abstract is not diluted by its Chinese translation."""
        title, body = _terms_of(item)
        counts = _counts(self._with_known_pairs(title), self._with_known_pairs(body))
        scores = [0.0]
        for is_latin, profile in self._profiles.items():
            if shared := counts.keys() & profile.keys():
                length = sum(n * n for term, n in counts.items() if term.isascii() == is_latin and " " not in term)
                scores.append(sum(counts[t] * profile[t] for t in sorted(shared)) / math.sqrt(length + _LENGTH_PRIOR))
        return max(scores) / THRESHOLD + self._kinship.bonus(item, _body(item))

    def _with_known_pairs(self, found: list[str]) -> list[str]:
        """Only a pair of two of the document's words can be one of its own."""
        known = self._vocabulary
        pairs = [f"{a} {b}" for a, b in pairwise(found) if a in known and b in known]
        return [term for term in found if term not in COMMONPLACE] + pairs

    @functools.cached_property
    def _vocabulary(self) -> set[str]:
        return {word for term in self._profiles[True] for word in term.split()}

    def place(self, candidate: Candidate) -> tuple[Placement, ...]:
        """The three sections whose heading and entries are most like it. A list of open questions is none of them."""
        vector = self._weigh(_counts(*_terms_of(self._likest(candidate))))
        scores = {line: _dot(vector, centroid) for line, centroid in self._centroids.items()}
        fitting = (line for line in scores if scores[line] > 0 and line not in self.question_lists)
        best = sorted(fitting, key=lambda line: -scores[line])[:3]
        return self.placements(best, candidate)

    def placements(self, lines: Iterable[int], candidate: Candidate) -> tuple[Placement, ...]:
        """The sections at these lines, each with the words that it shares with the candidate."""
        lead, sections = self._likest(candidate), {section.line: section for section in self.document.sections}
        vector = self._weigh(_counts(*_terms_of(lead)))
        spelling = dict(reversed(list(words(f"{_titles(lead)} {_body(lead)}"))))

        def placement(line: int) -> Placement:
            section, centroid = sections[line], self._centroids[line]
            shared = sorted(vector.keys() & centroid.keys(), key=lambda term: (-vector[term] * centroid[term], term))
            shown = tuple(spelling[term] for term in shared[:4] if term in spelling)
            return Placement(ref=section.ref, heading=section.heading, line=line, terms=shown)

        return tuple(map(placement, lines))

    def nearest(self, candidate: Candidate, count: int, least: float = 0) -> list[Entry]:
        return self._closest(_counts(*_terms_of(self._likest(candidate))), count, least)

    def search(self, query: str, count: int) -> list[Entry]:
        return self._closest(dict.fromkeys(terms(query), 1.0), count)

    def _closest(self, counts: Vector, count: int, least: float = 0) -> list[Entry]:
        vector = _unit(self._weigh({term: n for term, n in counts.items() if term in self._frequency}))
        scored = [(_dot(unit, vector), entry) for entry, unit in self._units]
        best = [entry for score, entry in sorted(scored, key=lambda pair: -pair[0])[: 2 * count] if score > least]
        return [entry for at, entry in enumerate(best) if all(e.text != entry.text for e in best[:at])][:count]

    def _weigh(self, counts: Mapping[str, float]) -> Vector:
        total = len(self._entries) + 1
        return {t: n * math.log(total / (self._frequency[t] + 0.5)) for t, n in counts.items() if t not in COMMONPLACE}

    @functools.cached_property
    def question_lists(self) -> set[int | None]:
        asked = set(self.document.questions.values())
        homes = [(entry.line in asked, entry.section_line) for entry, _ in self._entries]
        return {home for asks, home in homes if asks} - {home for asks, home in homes if not asks}

    @functools.cached_property
    def _units(self) -> list[tuple[Entry, Vector]]:
        return [(entry, _unit(self._weigh(dict.fromkeys(found, 1)))) for entry, found in self._entries]

    @functools.cached_property
    def _centroids(self) -> dict[int, Vector]:
        sums = {line: _unit(self._weigh(dict.fromkeys(found, 1))) for line, found in self._headings.items()}
        for entry, unit in self._units:
            total = sums[entry.section_line or 0]
            for term, weight in unit.items():
                total[term] = total.get(term, 0) + weight
        return {line: _unit(total) for line, total in sums.items()}

    @functools.cached_property
    def _profiles(self) -> dict[bool, Vector]:
        """A term weighs more the oftener the document uses it, and less the more sections it is spread over."""
        own = (self.document.title, self._settings.description, *self._settings.include)
        texts = [(entry.section_line, found, 1) for entry, found in self._entries]
        texts += [(line, found, 2) for line, found in self._headings.items()]
        texts += [(None, terms(text), 2) for text in own]
        uses: Counter[str] = Counter()
        homes: dict[str, set[int | None]] = {}
        for home, found, weight in texts:
            for term in dict.fromkeys(_with_pairs(found)):
                uses[term] += weight
                homes.setdefault(term, set()).add(home)
        sections = len(self._headings) + 1
        once = _SMALL_DOCUMENT / (_SMALL_DOCUMENT + len(self._entries))
        weights = {t: math.log(n + once) ** 1.5 * math.log((sections + 1) / len(homes[t])) for t, n in uses.items()}
        return {latin: _unit({t: w for t, w in weights.items() if t.isascii() == latin}) for latin in (True, False)}


def _accounts(candidate: Candidate) -> list[Item]:
    """The fullest note in each language, since only one of them may share the document's words."""
    lead, *others = candidate.items
    language = language_of(_body(lead)) if others else None
    translated = (item for item in others if item.passages and language_of(_body(item)) != language)
    return [lead, *islice(translated, 1)]


@functools.lru_cache(maxsize=64)
def _terms_of(item: Item) -> tuple[list[str], list[str]]:
    return terms(_titles(item)), terms(_body(item))


def _titles(item: Item) -> str:
    return " ".join((item.title, *item.other_titles))


@functools.lru_cache(maxsize=64)
def _body(item: Item) -> str:
    text = ""
    for passage in item.passages:
        if len(text) >= _BODY_CHARACTERS:
            break
        text += " " + plain(passage.text[:_BODY_CHARACTERS])
    return text


def _with_pairs(found: list[str]) -> list[str]:
    """Adds each two neighbouring English words as a term, and drops what any field's writing is full of."""
    telling = [f"{a} {b}" for a, b in pairwise(found) if a not in COMMONPLACE or b not in COMMONPLACE]
    return [term for term in found if term not in COMMONPLACE] + list(filter(str.isascii, telling))


def _counts(title: Iterable[str], body: Iterable[str]) -> Vector:
    counts = Counter(body)
    for term in title:
        counts[term] += _TITLE_WEIGHT
    return {term: 1 + math.log(count) for term, count in counts.items()}


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector.values()) or 1
    return {term: weight / length for term, weight in vector.items()}


def _dot(a: Vector, b: Vector) -> float:
    return sum(weight * b[term] for term, weight in a.items() if term in b)
