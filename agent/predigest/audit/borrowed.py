"""wrong-subject: a figure that the cited note gives to another of its entries."""

from collections.abc import Iterator, Sequence

from predigest.models.base import Language
from predigest.models.findings import Claim, Finding
from predigest.models.notes import Item
from predigest.text import cues
from predigest.text.language import Phrase
from predigest.text.prose import read_prose
from predigest.verifier.case import Case, quote
from predigest.verifier.findings import finding
from predigest.verifier.subjects import check_subjects
from predigest.workspace.sources import sentences_of

_NEIGHBOURS = Phrase(
    "“{number}” is from another entry of the note: “{given}” ({path}:{line})",
    "“{number}”出自笔记中的另一条目：“{given}” ({path}:{line})",
)


def traced(found: Finding, claim: Claim, neighbours: Sequence[Item], language: Language) -> Finding:
    """An unsupported figure that a neighbour states is that neighbour's. Bare counts agree by chance."""
    figures = read_prose(claim.text).figures if found.kind == "number-unsupported" else []
    said = next((f.quantity for f in figures if f"“{f.quantity.text}”" in found.message), None)
    if not said or not (said.unit or said.step != 1):
        return found
    for sentence in (sentence for item in neighbours for sentence in sentences_of(item)):
        for given in read_prose(sentence.text).figures:
            if (given.quantity.dimension, given.quantity.base) == (said.dimension, said.base):
                fields = {"number": said.text, "given": quote(given), "path": sentence.path, "line": sentence.line}
                return finding("wrong-subject", _NEIGHBOURS.say(language, **fields))
    return found


def under_its_title(claim: Claim, name: str, language: Language) -> Iterator[Finding]:
    """A statement that names nobody is about the increment, which matters where the evidence tells of several."""
    case = Case(claim, language)
    is_of_another = case.said.subjects or cues.BASELINE.search(claim.text) or cues.OTHERS.search(claim.text)
    if name in case.evidence.names and not is_of_another:
        named = Case(claim.model_copy(update={"text": f"{name}: {claim.text}"}), language)
        yield from (found for found in check_subjects(named) if found.kind == "wrong-subject")
