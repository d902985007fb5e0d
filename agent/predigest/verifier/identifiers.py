"""The arXiv ids and the links of a claim come from its source."""

import datetime as dt
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text.ids import find_ids, id_like, id_problem
from predigest.text.language import Phrase
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding

_ID_PROBLEMS = {
    "malformed": Phrase("“{id}” is not an arXiv id", "“{id}”不是 arXiv 编号"),
    "impossible": Phrase("arXiv cannot have given out the id “{id}”", "arXiv 不可能发出编号“{id}”"),
    "future": Phrase("The arXiv id “{id}” is of a month that has not come", "arXiv 编号“{id}”所属的月份还没到"),
    "absent": Phrase("The source does not hold the arXiv id “{id}”", "来源中没有 arXiv 编号“{id}”"),
}
_ABSENT = Phrase("The source does not hold the link “{link}”", "来源中没有链接“{link}”")

_ADDRESS = re.compile(
    r"(?<![\w.@-])(?:[a-z]{3,5}://[\w.:@%-]{1,200}|(?:[\w-]{1,63}\.){1,5}(?:com|org|net|io|ai|co|cn|dev|edu|me|app|xyz)\b)"
    r"(?:/[!#-&*-;=?-Z^-z~]*)?",
    re.IGNORECASE | re.ASCII,
)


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
            yield finding("not-entailed", _ABSENT.say(case.language, link=excerpt(link[0].rstrip(".,;"))))


def _bare(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link.lower()).rstrip("./,;:")
