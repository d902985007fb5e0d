"""Which system each number of a text is said of."""

import bisect
from collections.abc import Iterator

from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.lang import cue, words
from predigest.text.matching import cue_after, cue_before
from predigest.text.mentions import Mention, acts, is_abbreviation
from predigest.text.quantities.quantity import Quantity

_LONGEST_LEAD = 40
_MOST_WORDS_BEFORE = 3


class Subjects:
    """The subjects of a text's clauses. Each holds until the next, and "we" is one with no name."""

    def __init__(self, folded: str, mentions: list[Mention]) -> None:
        self._folded, self._mentions = folded, mentions
        speakers = (Mention(*match.span(), "") for match in cue("grammar.we").finditer(folded))
        self._subjects = sorted([*self._named(), *speakers])

    def of(self, quantity: Quantity, sentence: tuple[int, int]) -> str | None:
        """The running subject, unless the number is a rival's: "Foo's 24 ms", "against 24 ms for Foo"."""
        if quantity.is_gain:
            return self._at(quantity.start)
        place = bisect.bisect_left(self._mentions, (quantity.start,))
        if place and self._owns(owner := self._mentions[place - 1], quantity):
            return None if is_abbreviation(owner.name) else owner.name
        if not self._is_contrasted(quantity, sentence[0]):
            return self._at(quantity.start)
        following = (mention for mention in self._mentions[place : place + 3] if mention.end <= sentence[1])
        return next((m.name for m in following if cue_before("comparison.owner", self._folded, m.start)), None)

    def _owns(self, mention: Mention, quantity: Quantity) -> bool:
        """As in "Foo's 24 ms" and "Foo (24 ms)"."""
        if quantity.start - mention.end > _LONGEST_LEAD:
            return False
        between = self._folded[mention.end : quantity.start].strip()
        return between in words("grammar.possessive") or (between == "(" and self._folded.startswith(")", quantity.end))

    def _is_contrasted(self, quantity: Quantity, sentence_start: int) -> bool:
        """As in "against 24 ms" and "from 24 ms under Foo"."""
        lead = self._folded[max(sentence_start, quantity.start - _LONGEST_LEAD) : quantity.start]
        is_former = cue_before("grammar.from", lead) and cue_after("comparison.for", self._folded, quantity.end)
        return bool(is_former or cue("comparison.contrast").search(lead))

    def _at(self, position: int) -> str | None:
        place = bisect.bisect_right(self._subjects, position, key=lambda subject: subject.start)
        return (self._subjects[place - 1].name or None) if place else None

    def _named(self) -> Iterator[Mention]:
        """In each clause, the first name that few words precede, none of which makes it a condition or a rival."""
        last = -1
        for mention in filter(self._behaves_as_system, self._mentions):
            before = self._folded[max(mention.start - _LONGEST_LEAD, 0) : mention.start]
            lead = cue("names.reports").split(CLAUSE_BREAK.split(before)[-1])[-1].rpartition(". ")[2]
            is_listed = before.rstrip().endswith(("、", "("))
            if not is_listed and last < mention.start - len(lead) and _may_precede_subject(lead):
                last = mention.start
                yield mention

    def _behaves_as_system(self, mention: Mention) -> bool:
        """A coined word always does. "Japanese" or "TTFT" must be followed by what follows a subject."""
        folded, end = self._folded, mention.end
        if cue_after("names.as_a_place", folded, end):
            return False
        if is_abbreviation(mention.name):
            return bool(cue_after("names.does", folded, end + folded.startswith(",", end)))
        return not mention.name.istitle() or acts(folded, end) or bool(cue_after("names.thing_does", folded, end))


def _may_precede_subject(lead: str) -> bool:
    is_short = len(lead.split()) <= _MOST_WORDS_BEFORE and not any(map(str.isdigit, lead))
    return is_short and not cue("grammar.preposition", "comparison.than").search(lead)
