"""The names, versions and dates of a claim come from its source."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding, Kind
from predigest.text import cues
from predigest.text.glossary import ORDINARY_NAME
from predigest.text.ids import id_like
from predigest.text.labels import MONTH, MONTHS, Label, parts_of
from predigest.text.language import HAN, Phrase
from predigest.text.mentions import is_abbreviation
from predigest.text.terms import terms
from predigest.verifier.case import Case, names_it
from predigest.verifier.findings import excerpt, finding

_ABSENT = Phrase("“{name}” is nowhere in the source", "来源中没有“{name}”")
_ANOTHER = Phrase("“{name}” is nowhere in the source, which has “{other}”", "来源中没有“{name}”，只有“{other}”")
_RESTATES_AMOUNT = re.compile(r"[a-z]+-[0-9]+|(?i:p|int)[0-9]+|[A-Za-z]+ .*")
"""Labels such as top-5, P99 and INT4, which a source may give as plain numbers."""
_MEASURED_ON = re.compile(r"(?:\b[Oo]n[ ](?:the[ ])?|在[ ]?)$")
_HAN = re.compile(f"[{HAN}]")
_ASCII_WORD = re.compile(r"[A-Za-z_@.-]+")


def check_labels(case: Case) -> Iterator[Finding]:
    """The digits in names, versions and dates."""
    ids = id_like(case.claim.text)
    labels = [
        label
        for label in case.said.labels
        if label.kind not in ("link", "marker") and not any(found.start <= label.start < found.end for found in ids)
    ]
    if not labels:
        return
    parts = parts_of(case.source)
    pairs = set(itertools.pairwise(parts))
    amounts = {f"{value:g}" for figure in case.evidence.figures for value in figure.quantity.values}
    amounts |= {number for number, suffix in pairs if suffix == "th"}
    numbers = {*parts, *amounts, *_months_and_ordinals(case.source)}
    for label in labels:
        own = parts_of(label.text)
        if label.kind != "name":
            is_given = numbers.issuperset(part for part in own if part[0].isdigit())
        else:
            is_amount = bool(_RESTATES_AMOUNT.fullmatch(label.text)) and own[-1] in amounts
            is_version = set(own) <= set(parts) and any(
                (word, own[-1]) in pairs for word in ("v", "version", "release")
            )
            is_given = is_amount or is_version or _has_same_digits(own, pairs)
        if not is_given:
            yield _absent(case, label)


def _months_and_ordinals(source: str) -> Iterator[str]:
    abbreviations = [month[:3] for month in MONTHS]
    yield from (str(abbreviations.index(month[:3]) + 1) for month in re.findall(MONTH, source))
    yield from (str(place) for place, cue in enumerate(cues.ORDINALS, 1) if cue.search(source))


def _has_same_digits(parts: list[str], pairs: set[tuple[str, str]]) -> bool:
    """Each number stands beside the same letters as in the source, so that "H200" does not pass on "200 ms"."""
    return all(
        (before, part) in pairs or (after.isalpha() and after != "s" and (part, after) in pairs)
        for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False)
        if part[0].isdigit()
    )


def _absent(case: Case, label: Label) -> Finding:
    """An unknown name that a figure is measured on, or against, is another condition."""
    is_setting = (
        label.kind == "name" and case.said.figures and cues.PREPOSITION.search(case.said.folded, 0, label.start)
    )
    kind: Kind = "baseline-mismatch" if is_setting else "number-unsupported"
    others = (other.text for prose in (case.evidence, case.context) for other in prose.labels)
    other = next((text for text in others if _shape(text) == _shape(label.text)), None)
    return finding(kind, (_ANOTHER if other else _ABSENT).say(case.language, name=excerpt(label.text), other=other))


def _shape(name: str) -> str:
    return re.sub("[A-Za-z]+", "a", re.sub("[0-9]+", "0", name))


def check_names(case: Case) -> Iterator[Finding]:
    """Coined names must be the source's. No model reads a judgement, so there the other names must be too,
    as must the one that a figure is measured on."""
    text = case.claim.text
    is_heading = text.isascii() and not re.search(r"\b[a-z]{5}", text)
    links = [label for label in case.said.labels if label.kind == "link"]
    for start, _, name in case.said.mentions:
        word = re.split("-(?=[a-z])", name)[0]
        if not _ASCII_WORD.fullmatch(word) or word.lower() == "arxiv" or any(a <= start < b for a, b, *_ in links):
            continue
        is_coined = not all(piece.istitle() or is_abbreviation(piece) for piece in word.split("-"))
        is_setting = bool(_MEASURED_ON.search(case.said.folded, max(start - 8, 0), start) and any(case.stated()))
        is_translated = bool(_HAN.search(case.source)) and (is_setting or ORDINARY_NAME.fullmatch(word))
        is_ordinary = word.istitle() and (is_heading or is_translated)
        is_doubtful = (case.claim.judgement or is_setting) and len(word.removesuffix("s")) > 3 and not is_ordinary
        if (is_coined or is_doubtful) and not _is_named(case.source, word):
            kind: Kind = "baseline-mismatch" if is_setting else "not-entailed"
            yield finding(kind, _ABSENT.say(case.language, name=excerpt(word)))


def _is_named(source: str, word: str) -> bool:
    """As it is, in another form of the word, or spelled out: TTFT for "time to first token"."""
    if names_it(source, word.removesuffix("s")) or set(terms(word)) <= set(terms(source)):
        return True
    return word.isupper() and word.lower() in "".join(part[0] for part in parts_of(source))
