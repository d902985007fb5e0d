"""The ids, links, names, versions and dates of a claim come from its source."""

import datetime as dt
import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding, Kind
from predigest.text import cues
from predigest.text.ids import find_ids, id_like, id_problem
from predigest.text.labels import MONTH, MONTHS, Label, parts_of
from predigest.text.language import Phrase
from predigest.text.mentions import is_abbreviation
from predigest.text.terms import terms
from predigest.verifier.case import Case, names_it
from predigest.verifier.findings import excerpt, finding

_ID_PROBLEMS = {
    "malformed": Phrase("“{id}” is not an arXiv id", "“{id}”不是 arXiv 编号"),
    "impossible": Phrase("arXiv cannot have given out the id “{id}”", "arXiv 不可能发出编号“{id}”"),
    "future": Phrase("The arXiv id “{id}” is of a month that has not come", "arXiv 编号“{id}”所属的月份还没到"),
    "absent": Phrase("The source does not hold the arXiv id “{id}”", "来源中没有 arXiv 编号“{id}”"),
}
_ABSENT = Phrase("“{name}” is nowhere in the source", "来源中没有“{name}”")
_ANOTHER = Phrase("“{name}” is nowhere in the source, which has “{other}”", "来源中没有“{name}”，只有“{other}”")

_ADDRESS = re.compile(
    r"(?<![\w.@-])(?:[a-z]{3,5}://[^\s/]{1,200}|(?:[\w-]{1,63}\.){1,5}(?:com|org|net|io|ai|co|cn|dev|edu|me|app|xyz)\b)"
    r"(?:/[!#-&*-;=?-Z^-z~]*)?",
    re.IGNORECASE | re.ASCII,
)
_GENERIC_PREFIX = re.compile(r"[a-z]+-[0-9]+|[pP][0-9]+|[A-Za-z]+ .*")


def check_ids(case: Case) -> Iterator[Finding]:
    if not (mentions := id_like(case.claim.text)):
        return
    today = dt.datetime.now(dt.UTC).astimezone().date()
    given = {(found.id, version) for found in find_ids(case.source) for version in (None, found.version)}
    for found in mentions:
        if problem := id_problem(found.id, today) or ((found.id, found.version) not in given and "absent"):
            id = found.id + (f"v{found.version}" if found.version else "")
            yield finding("id-invalid", _ID_PROBLEMS[problem].say(case.language, id=id))


def check_links(case: Case) -> Iterator[Finding]:
    """A link may be a shorter part of the source's, or the arXiv page of an id, which `check_ids` sees to."""
    if not (links := list(_ADDRESS.finditer(case.said.folded))):
        return
    given = [f"{_bare(link[0])}/" for link in _ADDRESS.finditer(case.source)]
    for link in links:
        address = _bare(link[0])
        is_paper = re.fullmatch(r"arxiv\.org/(?:abs|pdf)/[0-9.v]+(?:pdf)?", address) and find_ids(address)
        if not is_paper and not any(other.startswith(f"{address}/") for other in given):
            yield finding("not-entailed", _ABSENT.say(case.language, name=excerpt(link[0].rstrip(".,;"))))


def _bare(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link.lower()).rstrip("./,;:")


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
    numbers = {*parts, *_numbers_in_words(case)}
    pairs = set(itertools.pairwise(parts))
    for label in labels:
        if not _is_given(label, numbers, pairs):
            is_setting = (
                label.kind == "name" and case.said.figures and cues.PREPOSITION.search(case.said.folded, 0, label.start)
            )
            yield _absent(case, "baseline-mismatch" if is_setting else "number-unsupported", label)


def _numbers_in_words(case: Case) -> Iterator[str]:
    yield from (str([name[:3] for name in MONTHS].index(month[:3]) + 1) for month in re.findall(MONTH, case.source))
    yield from (f"{value:g}" for figure in case.evidence.figures for value in figure.quantity.values)
    yield from (str(place) for place, cue in enumerate(cues.ORDINALS, 1) if cue.search(case.source))


def _is_given(label: Label, numbers: set[str], pairs: set[tuple[str, str]]) -> bool:
    """A name's number must stand beside the same letters, so that "H200" does not pass on "200 ms"."""
    parts = parts_of(label.text)
    anywhere = (
        label.kind != "name" or (label.text.islower() and _GENERIC_PREFIX.fullmatch(label.text)) or " " in label.text
    )
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        is_beside = (
            (before, part) in pairs
            or (part, after) in pairs
            or (before in ("p", "int", "fp") and (part, "bit") in pairs)
        )
        if part[0].isdigit() and not (part in numbers and (anywhere or is_beside or before == "p")):
            return False
    return True


def _absent(case: Case, kind: Kind, label: Label) -> Finding:
    def shape(text: str) -> str:
        return re.sub("[A-Za-z]+", "a", re.sub("[0-9]+", "0", text))

    others = (
        other.text for prose in (case.evidence, case.context) for other in prose.labels if other.kind == label.kind
    )
    other = next((text for text in others if shape(text) == shape(label.text)), None)
    return finding(kind, (_ANOTHER if other else _ABSENT).say(case.language, name=excerpt(label.text), other=other))


def check_names(case: Case) -> Iterator[Finding]:
    """Coined names must be the source's. No model reads a judgement, so there the other names must be too."""
    is_heading = not re.search(r"\b[a-z]{5}", case.claim.text) and case.claim.text.isascii()
    labelled = {
        position for label in case.said.labels if label.kind == "link" for position in range(label.start, label.end)
    }
    for start, _, name in case.said.mentions:
        word = re.split("-(?=[a-z])", name)[0]
        if start in labelled or not word.isascii() or word.lower() == "arxiv" or re.search("[0-9]", word):
            continue
        is_coined = not is_abbreviation(word) and any(
            not piece.istitle() and not is_abbreviation(piece) for piece in word.split("-")
        )
        is_doubtful = case.claim.judgement and len(word.removesuffix("s")) > 3 and not (is_heading and word.istitle())
        if (is_coined or is_doubtful) and not _is_named(case.source, word):
            yield finding("not-entailed", _ABSENT.say(case.language, name=excerpt(word)))


def _is_named(source: str, word: str) -> bool:
    """As it is, in another form of the word, or spelled out: TTFT for "time to first token"."""
    if names_it(source, word.removesuffix("s")) or set(terms(word)) <= set(terms(source)):
        return True
    initials = "".join(part[0] for part in parts_of(source))
    return word.isupper() and word.lower() in initials
