"""arXiv ids in every usual spelling, and the identifiers that are not arXiv's."""

import datetime as dt
import functools
import re
from typing import Literal, NamedTuple

from predigest.text.lang import pattern, words
from predigest.text.markdown.inline import narrow
from predigest.text.matching import one_of


class ArxivId(NamedTuple):
    id: str
    """Without its version."""
    version: int | None
    start: int
    """The span holds the whole spelling: "arXiv:" or the address, and the version."""
    end: int


_ARCHIVES = (
    "astro-ph|cond-mat|gr-qc|hep-ex|hep-lat|hep-ph|hep-th|math-ph|nlin|nucl-ex|nucl-th|physics|quant-ph|math|cs|q-bio"
    "|alg-geom|chao-dyn|cmp-lg|dg-ga|funct-an|q-alg|solv-int|adap-org|patt-sol"
)
_OLD = rf"(?:{_ARCHIVES})(?:\.[a-z-]{{2,8}})?/[0-9]{{7}}"
_SITE = r"(?:(?:ar[x5]iv|alphaxiv)\.org/(?:abs|pdf|html|overview|format|e-print)|(?:huggingface|hf)\.co/papers)/"
_ADDRESS = rf"(?:https?://)?(?:(?:www|export|browse|ar5iv\.labs)\.)?{_SITE}"
_DOI = r"(?:https?://(?:dx\.)?doi\.org/)?10\.48550/arxiv\."
_WORD = rf"arxiv(?: ?{one_of(words('pointers.id'))})?[*_]{{0,2}} ?"
_EMPHASIS = "[*_ ]{0,4}"
_VERSION = r"(?:v(?P<version>[0-9]{1,3}))?"
# The first letters of the spellings, which spare most places the slower patterns.
_START = "(?=[hweba1])"
_MARKED = rf"{_START}(?:{_ADDRESS}|{_DOI}|{_WORD}[:.]?{_EMPHASIS})"

_ID = re.compile(
    rf"(?:(?P<mark>{_MARKED})|(?<![0-9a-z.#$¥€£]))(?P<id>[0-9]{{4}}\.[0-9]{{4,5}}|{_OLD}){_VERSION}"
    r"(?:\.pdf)?(?![0-9]|\.[0-9])",
    re.IGNORECASE,
)
_MAY_HOLD_ID = re.compile(r"\d\d\d\d")
_DIGITS = re.compile(r"[0-9](?:\.[0-9]{4}|[0-9]{6})")
_PRESENTED = re.compile(
    rf"{_START}(?:{_ADDRESS}|{_DOI}|{_WORD}:{_EMPHASIS})"
    rf"(?P<id>[0-9]{{2,6}}\.[0-9x]{{2,8}}(?![0-9]|\.[0-9])|(?=[a-z]{{0,15}}[0-9])[0-9a-z]{{8,16}}(?![0-9a-z])){_VERSION}",
    re.IGNORECASE,
)
_UNIT = re.compile(rf" ?(?:[%×]|(?:x|[mµun]?s|[KMGT]i?B|tok/s)(?![A-Za-z])|{pattern('units.after_decimals')})")
_DOI_PREFIX = re.compile(r"10\.[0-9]{4,9}/$")
_SHAPE = re.compile(rf"[0-9]{{4}}\.[0-9]{{4,5}}|{_OLD}", re.IGNORECASE)
_OTHER = re.compile(
    r"openreview(?:\.net/(?:forum|pdf)\?id=|(?: id)?[: ]{1,2})(?P<review>[\w-]{9,12})(?![\w-])"
    r"|(?<![\w-])(?P<reviewed>[\w-]{9,12})(?= ?\(openreview)"
    r"|(?<![\w.])(?P<doi>10\.(?!48550/)[0-9]{4,9}/[\w./;:-]{0,120}\w)",
    re.IGNORECASE | re.ASCII,
)
_OPAQUE = re.compile(r"[0-9].*[A-Za-z]|[a-z][A-Z].*[A-Z]|[A-Z].*[a-z].*[A-Z].*[0-9]")
# An id's spelling lies within this many characters of its digits.
_REACH = 64


def find_ids(text: str) -> list[ArxivId]:
    """Each mention of an id that arXiv could have given out."""
    return list(_ids_in(text)) if _MAY_HOLD_ID.search(text) else []


@functools.lru_cache(maxsize=64)
def _ids_in(text: str) -> tuple[ArxivId, ...]:
    """Cached, since several questions are asked of each passage in a row."""
    text = narrow(text)
    found: list[ArxivId] = []
    done = 0
    # Looking for the digits first spares prose the slower pattern.
    while digits := _DIGITS.search(text, done):
        match = _ID.search(text, max(done, digits.start() - _REACH), digits.end() + _REACH)
        done = match.end() if match and match.start() < digits.end() else digits.end()
        if match and match.end() == done and id_month(match["id"]) and (match["mark"] or _stands_as_id(match)):
            found.append(_record(match))
    return tuple(found)


def id_like(text: str) -> list[ArxivId]:
    """The ids, and whatever else is presented as one."""
    ids, lowered = find_ids(text), text.lower()
    if lowered.count("xiv") + lowered.count("/papers/") <= sum(not text[mention.start].isdigit() for mention in ids):
        return ids
    found = {mention.start: mention for mention in (*map(_record, _PRESENTED.finditer(narrow(text))), *ids)}
    return [found[start] for start in sorted(found)]


@functools.lru_cache(maxsize=64)
def id_month(id: str) -> dt.date | None:
    """The first day of the id's month, or None if arXiv cannot have given it out."""
    if not _SHAPE.fullmatch(id):
        return None
    archive, _, digits = id.rpartition("/")
    year, month, number = int(digits[:2]), int(digits[2:4]), digits[4:].lstrip(".")
    if not 1 <= month <= 12 or not int(number):
        return None
    first = dt.date((1900 if archive and year > 90 else 2000) + year, month, 1)
    if archive:
        return first if first < dt.date(2007, 4, 1) else None
    return first if first >= dt.date(2007, 4, 1) and len(number) == (5 if first.year >= 2015 else 4) else None


def id_problem(id: str, today: dt.date) -> Literal["malformed", "impossible", "future"] | None:
    if not _SHAPE.fullmatch(id):
        return "malformed"
    month = id_month(id)
    if month is None:
        return "impossible"
    return "future" if month > today else None


def other_ids(text: str) -> list[str]:
    """OpenReview ids and DOIs, as "OpenReview:…" and "DOI:…"."""
    text = narrow(text)
    if "10." not in text and "openreview" not in text.lower():
        return []
    found = []
    for match in _OTHER.finditer(text):
        if match["doi"]:
            found.append(f"DOI:{match['doi']}")
        elif _OPAQUE.search(review := match["review"] or match["reviewed"]) or "?id=" in match[0]:
            found.append(f"OpenReview:{review}")
    return list(dict.fromkeys(found))


def _stands_as_id(match: re.Match[str]) -> bool:
    """Whether digits with no "arXiv" before them are an id rather than a decimal or the tail of a DOI."""
    text, (start, end) = match.string, match.span()
    if _DOI_PREFIX.search(text, max(0, start - 14), start):
        return False
    if match["version"] or "/" in match["id"]:
        return True
    if len(match["id"]) == len("0704.0001"):
        return text[start - 1 : start] + text[end : end + 1] in ("[]", "()", "")
    return match["id"] < "40" and not _UNIT.match(text, end)


def _record(match: re.Match[str]) -> ArxivId:
    archive, slash, number = match["id"].rpartition("/")
    id = archive.partition(".")[0].lower() + slash + number
    return ArxivId(id, int(match["version"]) if match["version"] else None, *match.span())
