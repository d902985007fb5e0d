"""What a paper's full text says, as a brief shows it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from predigest.messages import Words
from predigest.models.increments import Checked, Increment, Statement
from predigest.models.papers import PaperQuote
from predigest.text.quantities.scanning import find_quantities

LINE_LABELS = (
    "brief.settled",
    "brief.settled-number",
    "brief.paper-confirmed",
    "brief.paper-found",
    "brief.paper-open",
)
"""The messages that open a line of the paper's words."""


class PaperLine(NamedTuple):
    label: str
    text: str


def place_in_paper(quote: PaperQuote, words: Words) -> str:
    """Such as "§4.2 Ablations, p. 6"."""
    section = quote.section and "§" * quote.section[0].isdigit() + quote.section
    page = words.say("brief.page", page=quote.page) if quote.page else None
    return words.listed([section, page, words.say("brief.lines", lines=quote.line) if quote.line else None])


def cited_passages(quotes: Iterable[PaperQuote], words: Words) -> str:
    """Such as "paper, §4.2 Ablations, p. 6", with each place once. Empty if there are no quotes."""
    places = dict.fromkeys(place_in_paper(quote, words) for quote in quotes)
    return words.clauses(words.say("brief.in-paper", place=place).rstrip(", ") for place in places)


def quoted_from_paper(quotes: Sequence[PaperQuote], words: Words) -> str:
    """The paper's words on one line, each quote with its place."""
    return words.clauses(
        words.quoted(quote.on_one_line) + words.aside(place_in_paper(quote, words)) for quote in quotes
    )


def filled_in(statement: Statement, words: Words) -> str:
    """What the paper adds to a statement, to follow it directly."""
    if not (checked := statement.checked):
        return ""
    added = [words.say("brief.paper-against", figure=text, name=name) for text, name in checked.comparators.items()]
    added += [words.say("brief.paper-conditions", conditions=checked.conditions)] if checked.conditions else []
    return words.aside(words.labelled(words.say("brief.from-paper"), words.clauses(added))) if added else ""


def lines_from_paper(increment: Increment, statements: Sequence[Statement], words: Words) -> tuple[PaperLine, ...]:
    """The questions that the paper settled, then what it says to these statements. No passage is given twice.

    What it says against one is a finding, and is shown as such.
    """
    if not (reading := increment.full_text):
        return ()
    shown = {*reading.beside, *(quote for row in reading.settled for quote in row.quotes)}
    checks = [(statement, statement.checked) for statement in statements if statement.checked]
    lines = (_line(statement, checked, shown, words) for statement, checked in checks)
    own = _own_words(checks, reading.origin, frozenset(shown), words)
    return (*settled_lines(increment, words), *filter(None, lines), *own)


def _line(statement: Statement, checked: Checked, shown: set[PaperQuote], words: Words) -> PaperLine | None:
    """With the quotes that are not `shown` yet, which are added to those."""
    if checked.outcome == "open" and (figures := _figures(statement)):
        return PaperLine(words.say("brief.paper-open"), words.say("brief.paper-unsure", figures=words.listed(figures)))
    quotes = [quote for quote in checked.quotes if quote not in shown]
    if not checked.is_borne_out or not quotes or _is_quoted(statement, checked):
        return None
    shown.update(quotes)
    return PaperLine(words.say(f"brief.paper-{checked.outcome}"), quoted_from_paper(quotes, words))


def _own_words(
    checks: Sequence[tuple[Statement, Checked]], origin: str, shown: frozenset[PaperQuote], words: Words
) -> Iterator[PaperLine]:
    """A line for each place whose sentences a note repeats. A note that is the paper needs none."""
    by_place: dict[str, list[str]] = {}
    for statement, checked in checks:
        is_second_hand = all(piece.path != origin for piece in statement.evidence)
        if is_second_hand and _is_quoted(statement, checked) and checked.quotes[0] not in shown:
            by_place.setdefault(place_in_paper(checked.quotes[0], words), []).extend(_figures(statement))
    for place, figures in by_place.items():
        text = words.labelled(words.listed(dict.fromkeys(figures)), words.say("brief.paper-own-words"))
        yield PaperLine(words.say("brief.paper-confirmed"), text + words.aside(place))


def _is_quoted(statement: Statement, checked: Checked) -> bool:
    return checked.is_borne_out and any(statement.text in quote.quote for quote in checked.quotes[:1])


def _figures(statement: Statement) -> list[str]:
    return [quantity.text for quantity in find_quantities(statement.text)]


def settled_lines(increment: Increment, words: Words) -> Iterator[PaperLine]:
    number = 0 if increment.question else increment.closed_number
    shown: set[PaperQuote] = set()
    for row in increment.full_text.settled if increment.full_text else ():
        label = words.say("brief.settled-number", number=number) if number else words.say("brief.settled")
        quotes = quoted_from_paper([quote for quote in row.quotes if quote not in shown], words)
        yield PaperLine(label, f"{row.question} → {words.labelled(row.answer, quotes)}".removesuffix(" → "))
        shown.update(row.quotes)
        number = 0


def beside_question(increment: Increment, words: Words) -> str:
    """The paper's passage on the open question, or why there is none."""
    if not (reading := increment.full_text) or not increment.question:
        return ""
    if not reading.beside:
        return "" if reading.origin else words.say("brief.paper-unread", reason=reading.problem)
    checks = (one.checked for one in increment.statements if one.checked and reading.beside[0] in one.checked.quotes)
    is_to_the_point = any(checked.outcome not in ("absent", "open") for checked in checks)
    lead = words.say("brief.paper-beside" if is_to_the_point else "brief.paper-nearest")
    return words.labelled(lead, quoted_from_paper(reading.beside, words))


def how_far_checked(increment: Increment, words: Words) -> str:
    said = words.say(f"brief.paper-check-{increment.paper_check}")
    if not (reading := increment.full_text):
        return said
    if reading.origin:
        return said + words.aside(words.clauses([reading.origin, reading.problem]))
    return said + words.aside(None if increment.question else words.say("brief.paper-unread", reason=reading.problem))
