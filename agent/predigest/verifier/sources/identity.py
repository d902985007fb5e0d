"""One arXiv id for two papers, or two ids for one."""

import itertools
from collections.abc import Iterator, Sequence

from predigest.models.document import LivingDocument
from predigest.models.findings import Finding
from predigest.models.increments import Increment
from predigest.models.notes import Card, Item, QueueEntry
from predigest.text.names import name_key
from predigest.verifier.findings import finding, side
from predigest.verifier.sources.titles import Title, document_titles, filed_titles, item_titles, reported_titles

_MOST_COMPARED = 12
"""Of the distinct titles under one id or name. It keeps the work linear."""


def id_conflicts(
    items: Sequence[Item],
    cards: Sequence[Card],
    queue: Sequence[QueueEntry],
    document: LivingDocument,
    relevant_ids: set[str],
    earlier: Sequence[Increment] = (),
) -> list[Finding]:
    """The conflicts that today's notes, cards or queue take part in, and that touch a relevant or filed paper."""
    today = [*item_titles(items), *filed_titles(cards, queue)]
    known = [*document_titles(document), *reported_titles(earlier)]
    return conflicts_among(today, known, {*relevant_ids, *document.ids})


def conflicts_among(titles: Sequence[Title], known: Sequence[Title], wanted: set[str]) -> list[Finding]:
    """The conflicts that touch a wanted id. Each stands at one of `titles`: two of `known` are not compared."""
    register = _Register(titles, known)
    found = [conflict for group in register.by_id.values() if (conflict := _two_papers(group, register, wanted))]
    reported = {conflict.facts.ids[0] for conflict in found}
    for group in register.by_name.values():
        for one, other in register.pairs(group):
            ids = {one.id, other.id}
            if len(ids) == 2 and ids & wanted and not ids & reported and one.is_same_paper(other):
                found.append(_conflict("two-ids", one, other, (one.id, other.id)))
                reported |= ids
    return found


class _Register:
    """The distinct titles by id, and by name and title."""

    def __init__(self, titles: Sequence[Title], known: Sequence[Title]) -> None:
        self._own = set(map(id, titles))
        self.by_id: dict[str, list[Title]] = {}
        self.by_name: dict[str, list[Title]] = {}
        self.by_first_word: dict[str, list[Title]] = {}
        for title in (*titles, *known):
            if not name_key(title.text) or title.id in title.text:
                continue
            _add(self.by_id.setdefault(title.id, []), title)
            _add(self.by_first_word.setdefault(title.text.casefold().split()[0], []), title)
            for key in {name_key(title.text), name_key(title.name_or_text)}:
                _add(self.by_name.setdefault(key, []), title)

    def is_own(self, title: Title) -> bool:
        """Whether a finding may stand at it."""
        return id(title) in self._own

    def pairs(self, group: list[Title]) -> Iterator[tuple[Title, Title]]:
        return (pair for pair in itertools.combinations(group, 2) if self.is_own(pair[0]))

    def owners(self, title: Title) -> set[str]:
        """The other ids that firmly bear this name."""
        namesakes = self.by_name.get(name_key(title.name_or_text), [])
        return {n.id for n in namesakes if n.firm and n.id != title.id and title.is_same_paper(n)}

    def elsewhere(self, title: Title) -> str | None:
        """The id that the name has elsewhere, also as the start of a longer one."""
        start = f"{title.name_or_text} ".casefold()
        longer = (n.id for n in self.by_first_word.get(start.split()[0], []) if n.text.casefold().startswith(start))
        return min(self.owners(title) or set(longer) - {title.id}, default=None)

    def are_two_papers(self, one: Title, other: Title) -> bool:
        if one.resembles(other):
            return False
        if (other.firm and self.owners(one)) or (one.firm and self.owners(other)):
            return not (one.mentions(other) and other.mentions(one))
        has_both_names = any(title.mentions(one) and title.mentions(other) for title in self.by_id[one.id])
        return one.firm and other.firm and not has_both_names and one.is_comparable(other)


def _add(group: list[Title], title: Title) -> None:
    if len(group) < _MOST_COMPARED and title not in group:
        group.append(title)


def _two_papers(group: list[Title], register: _Register, wanted: set[str]) -> Finding | None:
    """The first conflict among the titles of one id, if that id or one that they have elsewhere is wanted."""
    if len(group) < 2 or (group[0].id not in wanted and wanted.isdisjoint(map(register.elsewhere, group))):
        return None
    pair = next((pair for pair in register.pairs(group) if register.are_two_papers(*pair)), None)
    return _blame(*pair, register) if pair else None


def _blame(one: Title, other: Title, register: _Register) -> Finding:
    """The finding at the title that has another id elsewhere, or else at the first."""
    if register.is_own(other) and register.elsewhere(other) and not register.elsewhere(one):
        one, other = other, one
    if elsewhere := register.elsewhere(one):
        return _conflict("two-papers-one-known", one, other, (one.id, elsewhere))
    return _conflict("two-papers", one, other, (one.id,))


def _conflict(reason: str, one: Title, other: Title, ids: tuple[str, ...]) -> Finding:
    sides = {"said": side(one.text, one.place), "given": side(other.text, other.place)}
    names = {"name": one.name_or_text, "expected": other.name_or_text}
    return finding("id-conflict", reason, one.place, other.place, ids=ids, **sides, **names)
