"""Whether a claim, or what it puts in quotation marks, is the source's own wording."""

import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text.prose import Prose
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding

_IGNORED = re.compile(r"(?<![0-9])\s+|\s+(?![0-9])")
_QUOTED = re.compile(
    r"“([^“”]+)”|「([^「」]+)」|『([^『』]+)』|«([^«»]+)»|(?<![A-Za-z0-9])\"([^\"]+)\""
    r"|(?<![A-Za-z0-9])['‘](?=\S)((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’](?![A-Za-z0-9])"
)
_GAP = re.compile(r"\[?(?:…+|\.\.\.)\]?")
_TELLING = re.compile(r"[^\W_]|[%<>≤≥]|(?<=[0-9])\.(?=[0-9])")
_LONGEST_TERM = 24
"""In bytes. People also put marks around a term or a translated name, and quote nobody."""


def check_quotations(case: Case) -> Iterator[Finding]:
    """Each quotation in the claim that the evidence does not hold."""
    for match in _QUOTED.finditer(case.said.folded):
        start, end = match.span(match.lastindex or 0)
        words = case.claim.text[start:end]
        is_term = not case.claim.is_ours and len(words.encode()) <= _LONGEST_TERM
        if not is_term and not holds(case.evidence.folded, case.said.folded[start:end]):
            yield finding("not-entailed", "quotation-absent", words=excerpt(words))


def holds(source: str, quotation: str) -> bool:
    """Whether the words stand in the source in their order, whatever their case and punctuation. "…" skips some."""
    text, position = _letters(source), 0
    for piece in map(_letters, _GAP.split(quotation)):
        if (position := text.find(piece, position)) < 0:
            return False
        position += len(piece)
    return True


def _letters(text: str) -> str:
    return "".join(_TELLING.findall(text.casefold()))


def is_verbatim(said: Prose, evidence: Prose) -> bool:
    """Whether the claim is whole sentences of the evidence, in their order. A fragment may have lost a "not"."""
    claim = "\n".join(sentence_keys(said))
    return bool(claim) and f"\n{claim}\n" in "\n{}\n".format("\n".join(sentence_keys(evidence)))


def sentence_keys(prose: Prose) -> list[str]:
    """Each sentence without what copying may change: blanks, markup, the width of its signs and its full stop."""
    return [
        _IGNORED.sub("", " ".join(prose.folded[start:end].split())).replace("，", ",").rstrip(".。;")
        for start, end in prose.sentences
    ]
