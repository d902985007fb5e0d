"""One arXiv id for two papers, or two ids for one."""

import itertools
from collections.abc import Sequence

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


def conflicts_among(namings: Sequence[Title], known: Sequence[Title], wanted: set[str]) -> list[Finding]:
    """Each finding stands at one of `namings`; two of `known` are not held against each other."""
    register = _Register([*namings, *known])
    own = set(map(id, namings))
    found: list[Finding] = []
    reported: set[str] = set()
    for arxiv_id, group in register.by_id.items():
        if len(group) < 2 or (arxiv_id not in wanted and wanted.isdisjoint(map(register.elsewhere, group))):
            continue
        pairs = (pair for pair in itertools.combinations(group, 2) if id(pair[0]) in own)
        if pair := next((pair for pair in pairs if register.are_two_papers(*pair)), None):
            found.append(_two_papers(*pair, register, own))
            reported.add(arxiv_id)
    for group in register.by_name.values():
        for one, other in itertools.combinations(group, 2):
            ids = {one.id, other.id}
            if len(ids) == 2 and id(one) in own and ids & wanted and not ids & reported and one.is_same_paper(other):
                found.append(_conflict("two-ids", one, other, (one.id, other.id)))
                reported |= ids
    return found


class _Register:
    """The distinct namings by id, and by name and title."""

    def __init__(self, namings: Sequence[Title]) -> None:
        self.by_id: dict[str, list[Title]] = {}
        self.by_name: dict[str, list[Title]] = {}
        self.by_first_word: dict[str, list[Title]] = {}
        for naming in namings:
            if not name_key(naming.title) or naming.id in naming.title:
                continue
            _add(self.by_id.setdefault(naming.id, []), naming)
            _add(self.by_first_word.setdefault(naming.title.casefold().split()[0], []), naming)
            for key in {name_key(naming.title), name_key(naming.handle)}:
                _add(self.by_name.setdefault(key, []), naming)

    def owners(self, naming: Title) -> set[str]:
        """The other ids that firmly bear this name."""
        namesakes = self.by_name.get(name_key(naming.handle), [])
        return {n.id for n in namesakes if n.firm and n.id != naming.id and naming.is_same_paper(n)}

    def elsewhere(self, naming: Title) -> str | None:
        """The id that the name has elsewhere, also as the start of a longer one."""
        start = f"{naming.handle} ".casefold()
        longer = (n.id for n in self.by_first_word.get(start.split()[0], []) if n.title.casefold().startswith(start))
        return min(self.owners(naming) or set(longer) - {naming.id}, default=None)

    def are_two_papers(self, one: Title, other: Title) -> bool:
        if one.resembles(other):
            return False
        if (other.firm and self.owners(one)) or (one.firm and self.owners(other)):
            return not (one.tells_of(other) and other.tells_of(one))
        has_both_names = any(naming.tells_of(one) and naming.tells_of(other) for naming in self.by_id[one.id])
        return one.firm and other.firm and not has_both_names and one.is_comparable(other)


def _add(group: list[Title], naming: Title) -> None:
    if len(group) < _MOST_COMPARED and naming not in group:
        group.append(naming)


def _two_papers(one: Title, other: Title, register: _Register, own: set[int]) -> Finding:
    if id(other) in own and register.elsewhere(other) and not register.elsewhere(one):
        one, other = other, one
    if elsewhere := register.elsewhere(one):
        return _conflict("two-papers-one-known", one, other, (one.id, elsewhere))
    return _conflict("two-papers", one, other, (one.id,))


def _conflict(reason: str, one: Title, other: Title, ids: tuple[str, ...]) -> Finding:
    sides = {"said": side(one.title, one.place), "given": side(other.title, other.place)}
    names = {"name": one.handle, "expected": other.handle}
    return finding("id-conflict", reason, one.place, other.place, ids=ids, **sides, **names)
