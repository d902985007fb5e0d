"""An id that arXiv cannot have given out."""

import datetime as dt
from collections.abc import Iterator

from predigest.models.base import Language
from predigest.models.findings import Evidence, Finding
from predigest.text.ids import id_problem
from predigest.text.language import Phrase
from predigest.verifier.dossier import Dossier
from predigest.verifier.findings import finding

_PROBLEMS = {
    "malformed": Phrase("“{id}” is given as an arXiv id, and is not one", "“{id}”被当作 arXiv 号，但它不是"),
    "impossible": Phrase(
        "“{id}” cannot be an arXiv id: no such month or number exists", "“{id}”不可能是 arXiv 号：没有这样的月份或序号"
    ),
    "future": Phrase("“{id}” is an id of a month after {today:%Y-%m}", "“{id}”的月份晚于 {today:%Y-%m}"),
}
_SETTLE = Phrase("Search arXiv for the title, and replace {id}.", "按标题在 arXiv 检索，改正 {id}。")


def invalid_ids(dossier: Dossier) -> Iterator[Finding]:
    for arxiv_id, item in {item.arxiv_id: item for item in reversed(dossier.candidate.items)}.items():
        if arxiv_id:
            passage = next((p for p in (*item.passages, *item.remarks) if arxiv_id in p.text), item.heading)
            place = Evidence(path=item.path, line=passage.line, quote=passage.text)
            yield from id_faults(arxiv_id, place, dossier.today, dossier.language)


def id_faults(arxiv_id: str, place: Evidence, today: dt.date, language: Language) -> Iterator[Finding]:
    if problem := id_problem(arxiv_id, today):
        message = _PROBLEMS[problem].say(language, id=arxiv_id, today=today)
        settle = _SETTLE.say(language, id=arxiv_id)
        yield finding("id-invalid", message, path=place.path, line=place.line, quotes=(place,), settle=settle)
