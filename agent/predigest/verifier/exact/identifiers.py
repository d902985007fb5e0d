"""The arXiv ids and the links of a claim come from its source."""

import datetime as dt
import re
from collections.abc import Iterator

from predigest.models.findings import Evidence, Finding
from predigest.text.ids import find_ids, id_like, id_problem
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding

_WITH_SCHEME = r"[a-z]{3,5}://[\w.:@%-]{1,200}"
_BARE_HOST = r"(?:[\w-]{1,63}\.){1,5}(?:com|org|net|io|ai|co|cn|dev|edu|me|app|xyz)\b"
_PATH = r"/[!#-&*-;=?-Z^-z~]*"
_ADDRESS = re.compile(rf"(?<![\w.@-])(?:{_WITH_SCHEME}|{_BARE_HOST})(?:{_PATH})?", re.IGNORECASE | re.ASCII)
_ARXIV_PAGE = re.compile(r"arxiv\.org/(?:abs|pdf)/[0-9.v]+(?:pdf)?")


def check_ids(case: Case) -> Iterator[Finding]:
    """Each id of the claim that is impossible, or that the evidence lacks."""
    if not (mentions := id_like(case.claim.text)):
        return
    today = dt.datetime.now(dt.UTC).astimezone().date()
    given = {(found.id, version) for found in find_ids(case.evidence.folded) for version in (None, found.version)}
    for found in mentions:
        if id_problem(found.id, today):
            yield from id_faults(found.id, today)
        elif (found.id, found.version) not in given:
            words = found.id + (f"v{found.version}" if found.version else "")
            yield finding("id-invalid", "id-absent", words=words, ids=(found.id,))


def id_faults(arxiv_id: str, today: dt.date, *place: Evidence) -> Iterator[Finding]:
    """Why arXiv cannot have given out an id, if it cannot."""
    if problem := id_problem(arxiv_id, today):
        yield finding("id-invalid", f"id-{problem}", *place, words=arxiv_id, ids=(arxiv_id,), expected=f"{today:%Y-%m}")


def check_links(case: Case) -> Iterator[Finding]:
    """Each link that is neither the start of one in the evidence nor the arXiv page of an id."""
    if not (links := list(_ADDRESS.finditer(case.said.folded))):
        return
    given = [f"{_bare(link[0])}/" for link in _ADDRESS.finditer(case.evidence.folded)]
    for link in links:
        address = _bare(link[0])
        is_paper = _ARXIV_PAGE.fullmatch(address) and find_ids(address)
        if not is_paper and not any(other.startswith(f"{address}/") for other in given):
            yield finding("not-entailed", "link-absent", words=excerpt(link[0].rstrip(".,;")))


def _bare(link: str) -> str:
    return link.lower().removeprefix("https://").removeprefix("http://").removeprefix("www.").rstrip("./,;:")
