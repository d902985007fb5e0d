"""A clause, and whether it states a fact, denies one, or only plans or guesses it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from predigest.text import cues, stance_cues
from predigest.text.figures import Figure

_LABEL = re.compile(r"[^:,，;]{1,16}:[ ]*")
_LONGEST_SENTENCE = 1000


@dataclass(frozen=True, eq=False)
class Clause:
    text: str
    """Folded."""
    start: int
    sentence: str
    offset: int
    """Where the sentence starts in the text."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def holds(self, figure: Figure) -> bool:
        return self.start <= figure.quantity.start < self.end

    @cached_property
    def reservation(self) -> re.Match[str] | None:
        """The word that makes it a plan or a guess: its own, or that of a label such as "Target:"."""
        label = _LABEL.match(self.sentence)
        return stance_cues.TENTATIVE.search(self.text) or (stance_cues.TENTATIVE.search(label[0]) if label else None)


def clauses_in(sentence: str, offset: int) -> Iterator[Clause]:
    if len(sentence) > _LONGEST_SENTENCE:
        return
    start = 0
    for end, following in [*(found.span() for found in cues.CLAUSE_BREAK.finditer(sentence)), (len(sentence), 0)]:
        if sentence[start:end].strip(" .-*"):
            yield Clause(sentence[start:end], offset + start, sentence, offset)
        start = following
