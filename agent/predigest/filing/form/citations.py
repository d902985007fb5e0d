"""The title in a line of a bibliography, which may have no link and no markup to show that it lists a paper."""

import re

from predigest.filing.form.dates import find_date
from predigest.filing.form.markup import without_markup
from predigest.filing.form.people import authors_in
from predigest.filing.form.words import is_prose
from predigest.text.ids import find_ids
from predigest.text.markdown.marks import marks_of
from predigest.workspace.document.runs import TITLE_WORDS, word_count

_LONGEST = 1500
_KEYS = re.compile(r"(?:\[{1,2}[^\[\]]{1,30}\]{1,2} ++)*+")
_AFTER_AUTHORS = re.compile(r"(?:[.,:]? \(?(?:19|20)[0-9]{2}[a-z]?\)?)?(?:[.,:]|(?<=[.)])) ++")
_TITLE = re.compile(
    r"[\"“*_《]++(?P<marked>[^\"”*_》]{8,}?)[,.]?[\"”*_》]|(?P<bare>[^\W\d_a-z].{7,}?)(?:\. |\[| ?[(（]|,? arXiv|\.?$)"
)


def title_of_citation(line: str) -> str:
    """Empty for a line that tells of its paper in a sentence, or cites several."""
    ids = {found.id for found in find_ids(line)}
    if len(line) > _LONGEST or len(ids) > 1:
        return ""
    text = without_markup(line[marks_of(line).end :]).strip()
    text = _KEYS.sub("", text, count=1)
    start = _after_authors(text)
    if not (match := _TITLE.match(text, start)) or any(map(is_prose, re.split(r"[.,;] ", text[match.end() :]))):
        return ""
    title = (match["marked"] or match["bare"]).strip()
    is_cited = (ids or find_date(text, ())) if start else (ids and _has_capitals(title))
    return title if is_cited and word_count(title) >= TITLE_WORDS else ""


def _has_capitals(title: str) -> bool:
    """With no authors before it, only these tell a title from a sentence."""
    words = [word for word in title.split() if len(word) > 3]
    return 3 * sum(word[0].isupper() for word in words) > 2 * len(words)


def _after_authors(text: str) -> int:
    found = authors_in(text)
    if not found or found.start or not (len(found.authors.names) > 1 or found.authors.is_cut):
        return 0
    gap = _AFTER_AUTHORS.match(text, found.end)
    return gap.end() if gap else 0
