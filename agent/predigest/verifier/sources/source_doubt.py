"""What a note itself marks as inferred, unverified or a goal."""

import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text.cues import CLAUSE_BREAK, GOAL
from predigest.text.quantities.numerals import fold
from predigest.text.quantities.scanning import find_quantities
from predigest.verifier.findings import finding, side
from predigest.verifier.sources.notes import Notes
from predigest.workspace.notes.sources import sentences_of

_UNSURE = r"(?:un(?:verified|confirmed|checked)|inferred|hearsay|a guess|guessed|a rumou?r|speculation)"
_CHECKED = r"(?:verif(?:y|ied)|confirm(?:ed)?|check(?:ed)?|reproduced)"
_MARKS = "|".join(
    [
        # As a label or a predicate; "unverified claims" and "inferred labels" are what a paper is about.
        rf"(?:^|[(\[,;:—] ?|\b(?:is|are|was|were|remains?|still|but|as) ){_UNSURE}(?= ?(?:[)\].,;:—]|$|so far))",
        r"\b(?:I|we|is|are) inferred (?:\w+ )?from (?:the|its|a) (?:title|name|slides?|chart|plot|screenshot|abstract)",
        r"\b(?:not|n't)(?: (?:yet|been|independently)){0,3} (?:verified|confirmed)(?= ?(?:[).,;:]|$|yet|against))",
        rf"\bI (?:have|could|did|can) ?(?:not|n't|'t)(?: yet)? {_CHECKED}|\bmy (?:guess|inference|estimate)\b",
        r"\b(?:to be|needs? to be) (?:verified|confirmed)(?= ?(?:[).,;:]|$))|\bneeds? (?:checking|confirming)",
        r"\brumou?red\b|\breportedly\b|\b(?:may|might) be (?:wrong|inaccurate)(?= ?(?:[).,;]|$))",
        r"(?<![有亟])待(?:核|确认|验证|查证|证实)|未经(?:核实|证实|确认)(?!的)|未(?:核实|核验|确认|证实)(?!的)|存疑(?!问)|据传|传闻",
        r"可能(?:不准确?|有误)(?![的确])|[(\[](?:推断|推测|猜测)[)\]]|(?:系|属|据|个人|我|仅为|仅是)(?:推断|推测|猜测)(?![解式性])",
        r"(?:是|为)(?:推断|推测|猜测)(?:的|值|所得)?(?=[,，。;)]|$)",
    ]
)
_MARK = re.compile(_MARKS, re.IGNORECASE)
_TARGET = re.compile(
    rf"{GOAL.pattern}|\b(?:roadmap|is (?:a|the|only a) (?:goal|target))\b|路线图目标|目标(?= ?[0-9])", re.IGNORECASE
)
_ABSTRACTS = ("abstract", "摘要", "中文摘要", "英文摘要")
"""An abstract's doubts are about earlier work."""
_MOST = 2


def source_doubts(notes: Notes) -> Iterator[Finding]:
    """At most two: a third adds nothing to the advice to check first."""
    sentences: dict[str, Sentence] = {}
    for item, told in notes.accounts:
        for sentence in (*told, *(sentences_of(item, remarks=True) if item.remarks else ())):
            sentences.setdefault(sentence.text, sentence)
    doubts = (_doubt(sentence) for sentence in sentences.values() if sentence.label not in _ABSTRACTS)
    for _, doubt in zip(range(_MOST), filter(None, doubts), strict=False):
        yield doubt


def _doubt(sentence: Sentence) -> Finding | None:
    text, place = sentence.text, sentence.evidence()
    folded = fold(text)
    if mark := _MARK.search(folded):
        said = side(text, place, *mark.span())
        return finding("source-doubt", "marked-unverified", place, said=said, words=said.text)
    if goal := _goal(folded):
        return finding("source-doubt", "goal", place, said=side(text, place, *goal), words=text[slice(*goal)])
    return None


def _goal(folded: str) -> tuple[int, int] | None:
    """The span of a figure that is only aimed at. An aim with no figure is every paper's opening."""
    cue = _TARGET.search(folded)
    if cue is None:
        return None
    for quantity in find_quantities(folded):
        start, end = min(quantity.end, cue.end()), max(quantity.start, cue.start())
        is_result = quantity.dimension not in ("count", "bits")
        if is_result and end - start <= 40 and not CLAUSE_BREAK.search(folded, start, end):
            return quantity.start, quantity.end
    return None
