"""What one loop has seen of an item's paper. A passage gets its number when it is shown, and is cited by it."""

from collections.abc import Iterable

from predigest.models.papers import PaperQuote
from predigest.papers.search import PaperIndex
from predigest.text.tokens import estimate_tokens


class Passages:
    def __init__(self, index: PaperIndex, first_number: int) -> None:
        self._index, self._first_number = index, first_number
        self.shown: dict[int, PaperQuote] = {}

    def search(self, query: str, most: int, room: float) -> list[str]:
        """The best passages that fit `room` tokens. One that was shown before keeps its number."""
        numbers = {quote: number for number, quote in self.shown.items()}
        lines = []
        for quote in self._index.search(query, most):
            number = numbers.get(quote, self._first_number + len(self.shown))
            line = _line(number, quote)
            room -= estimate_tokens(line)
            if room < 0:
                break
            self.shown[number], numbers[quote] = quote, number
            lines.append(line)
        return lines

    def cited(self, numbers: Iterable[int]) -> dict[int, PaperQuote]:
        """Those of the numbers that were shown, with their passages."""
        return {number: self.shown[number] for number in sorted(self.shown.keys() & numbers)}

    def lines(self, numbers: Iterable[int]) -> list[str]:
        return [_line(number, quote) for number, quote in self.cited(numbers).items()]


def _line(number: int, quote: PaperQuote) -> str:
    """A table's header and row are indented, so that nothing in a paper begins a line as a number of ours does."""
    place = ", ".join(filter(None, ("paper", quote.section, f"page {quote.page}" if quote.page else None)))
    return f"[{number}] ({place}) {quote.quote}".replace("\n", "\n    ")
