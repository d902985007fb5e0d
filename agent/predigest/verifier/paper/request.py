"""Laying claims about one paper before the model, with the passages that bear on them and no others."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from predigest.llm.messages import Message, tokens_in
from predigest.llm.prompts import render
from predigest.papers.pieces import Piece
from predigest.papers.search import search_terms, widened
from predigest.verifier.paper.by_code import PaperRuling
from predigest.verifier.paper.figures import Search

_PASSAGES, _MORE_PASSAGES = 7, 5
"""For each claim, and for the model's own search."""
_HOLDERS = 3
_MOST_CLAIMS = 10


class Asked(NamedTuple):
    """A claim or a question, with code's ruling on it and the passages that the model gets for it."""

    search: Search
    is_question: bool
    by_code: PaperRuling
    pieces: list[Piece]

    def searched_again(self, query: str, kept: Sequence[Piece]) -> "Asked":
        """With what the model's words find, in place of the passages that it had no use for."""
        found = self.search.index.ranked(search_terms(query))
        new = widened((piece for piece in found if not any(seen.holds(piece) for seen in self.pieces)), _MORE_PASSAGES)
        return self._replace(pieces=[*dict.fromkeys([*kept, *self.pieces[:_HOLDERS]]), *new])


class Request(NamedTuple):
    asked: list[Asked]
    may_search: bool

    @property
    def passages(self) -> dict[int, Piece]:
        """Each once, by its number."""
        distinct = {piece.quote(): piece for one in self.asked for piece in one.pieces}
        return dict(enumerate(distinct.values(), 1))

    def messages(self) -> list[Message]:
        numbers = {piece.quote(): number for number, piece in self.passages.items()}
        entries = [
            {
                "text": _one_line(one.search.text),
                "is_question": one.is_question,
                "numbers": [numbers[piece.quote()] for piece in one.pieces],
                "absent": [e.facts.words for e in one.by_code.ruling.errors if e.reason == "not-in-paper"],
            }
            for one in self.asked
        ]
        shown = {number: _shown(piece) for number, piece in self.passages.items()}
        title = _one_line(self.asked[0].search.index.paper.title)
        claims = render("paper_claims", title=title, passages=shown, entries=entries)
        return [Message("system", render("paper", may_search=self.may_search)), Message("user", claims)]

    def tokens(self) -> int:
        return tokens_in(self.messages())

    def halves(self) -> list["Request"]:
        middle = len(self.asked) // 2
        return [self._replace(asked=part) for part in (self.asked[:middle], self.asked[middle:])] if middle else []


def passages_for(search: Search, by_code: PaperRuling) -> list[Piece]:
    """Code's evidence, the other places that give a figure, and then the likeliest by words."""
    holders = [holder.piece for found in search.holders.values() for holder in found[:_HOLDERS]]
    likeliest = chain.from_iterable(zip(search.without(*search.figures), search.ranked, strict=False))
    return widened(chain(by_code.pieces, holders, likeliest), _PASSAGES)


def requests_for(asked: Sequence[Asked], room: int, *, may_search: bool) -> Iterator[Request]:
    """The claims about one paper stay together while they fit."""
    for index in dict.fromkeys(one.search.index for one in asked):
        yield from _fitting(Request([one for one in asked if one.search.index is index], may_search), room)


def _fitting(request: Request, room: int) -> Iterator[Request]:
    if len(request.asked) == 1 or (len(request.asked) <= _MOST_CLAIMS and request.tokens() <= room):
        yield request
    else:
        yield from (part for half in request.halves() for part in _fitting(half, room))


def _shown(piece: Piece) -> str:
    section = f"({piece.passage.section}) " if piece.passage.section else ""
    return "\n    ".join(map(_one_line, (section + piece.quote().quote).split("\n")))


def _one_line(text: str) -> str:
    return " ".join(text.replace("</paper>", " ").split())
