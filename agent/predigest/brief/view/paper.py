"""What a paper's full text says, as a brief shows it."""

from collections.abc import Iterable

from predigest.messages import Words
from predigest.models.papers import PaperQuote


def place_in_paper(quote: PaperQuote, words: Words) -> str:
    """Such as "§4.2 Ablations, p. 6"."""
    section = quote.section and "§" * quote.section[0].isdigit() + quote.section
    page = words.say("brief.page", page=quote.page) if quote.page else None
    return words.listed([section, page, words.say("brief.lines", lines=quote.line) if quote.line else None])


def cited_passages(quotes: Iterable[PaperQuote], words: Words) -> str:
    """Such as "paper, §4.2 Ablations, p. 6", with each place once. Empty if there are no quotes."""
    places = dict.fromkeys(place_in_paper(quote, words) for quote in quotes)
    return words.clauses(words.say("brief.in-paper", place=place).rstrip(", ") for place in places)
