"""How notes name their own structure: the labels of fields, and the kinds of heading. The words are in `text/lang/`."""

import enum
import functools
import re
from collections.abc import Iterable

from predigest.models.notes import Passage
from predigest.text import lang
from predigest.text.dates import DATE
from predigest.text.markdown.inline import narrow


class Field(enum.Enum):
    """What a labelled line, a column, a key or a sub-heading holds. The value names its list of labels."""

    TITLE = "fields.title"
    ID = "fields.id"
    LINK = "fields.link"
    DATE = "fields.date"
    FILED = "fields.filed"
    CATEGORY = "fields.category"
    FORM = "fields.form"
    CONTENT = "fields.content"
    SOURCE = "fields.source"
    REMARK = "fields.remark"
    METADATA = "fields.metadata"


PROVENANCE = (Field.ID, Field.LINK, Field.SOURCE)
"""The fields that say where an item is from."""

DETAILS = ("authors", "venue", "comment", "code", "project", "published")

_LABEL_WORDS = r"[^\W_][^:：*_\n,，。()（）\[\]]{0,40}(?:_[a-z]{1,12}){0,2}?"
_LABEL = re.compile(
    rf"[^\w\[(（`#~]{{0,6}}_{{0,2}}(?P<label>{_LABEL_WORDS})[*_]{{0,2}} ?[:：](?!//)(?:[*_]{{2}})?\s*",
    re.IGNORECASE,
)
_BRACKETED_LABEL = re.compile(r"【(?P<label>[^【】]{1,12})】\s*")
_SUBTITLE = re.compile(r"[(:|—]| - ")
_LONGEST_ASIDE_TITLE = 48
_MOST_WORDS_OF_ROUND_UP = 8


def label_key(label: str) -> str:
    """The same for "arXiv ID", "arxiv_id" and "arxivId"."""
    return _spaced(label).replace(" ", "")


def is_listed(label: str, words: str) -> bool:
    """Whether the label is in that list of plain words in the language tables."""
    return label_key(label) in _keys(words)


@functools.lru_cache(maxsize=8192)
def field_of(label: str) -> Field | None:
    """What stands under this label, or None for words that are no known label."""
    spaced = _spaced(label)
    is_relation = lang.cue("fields.cues.relation").fullmatch(spaced)
    return Field.REMARK if is_relation else _fields_by_key().get(spaced.replace(" ", ""))


@functools.lru_cache(maxsize=8192)
def detail_of(label: str) -> str | None:
    """Which of a paper's `DETAILS` stands under this label. Unlike a field's, such a label never cuts a note."""
    return next((kind for kind in DETAILS if is_listed(label, f"details.{kind}")), None)


def under(fields: Iterable[Passage], *kinds: Field | None) -> list[Passage]:
    """The fields whose labels are of these kinds. None stands for no known label."""
    return [field for field in fields if field_of(field.label) in kinds]


def split_label(text: str, start: int = 0) -> tuple[str, int]:
    """The known label at `start`, lower-cased, and where its value begins. "H100: 2×" has none, so it gives ""."""
    match = _BRACKETED_LABEL.match(text, start)
    if not match or field_of(match["label"]) in (None, Field.LINK):  # "【Paper】" tags an entry, not an address.
        match = _LABEL.match(text, start)
    if match and field_of(match["label"]):
        return narrow(match["label"]).strip().lower(), match.end()
    return "", start


def is_aside_title(title: str) -> bool:
    """Whether a heading opens a note's own bookkeeping."""
    title = _spaced(title).partition("(")[0].rstrip()
    if len(label_key(title)) > _LONGEST_ASIDE_TITLE:
        return False
    return is_listed(title, "titles.whole.aside") or bool(lang.cue("titles.aside").search(title))


def is_generic_title(title: str) -> bool:
    """Whether a heading names an occasion or a kind of note ("Weekly digest", "2026-08-09"), not a paper or news."""
    opening = _SUBTITLE.split(narrow(title), maxsplit=1)[0]
    cues = list(lang.cue("titles.round_up").finditer(opening))
    if cues and len(opening.split()) <= _MOST_WORDS_OF_ROUND_UP:
        # The word must close the name: "Daily Activity Recognition" is a paper.
        return is_blank_title(opening[cues[-1].end() :])
    return is_blank_title(title)


def is_blank_title(title: str) -> bool:
    """Whether it has nothing but a date, numbers and words such as "notes" and "today"."""
    return not any(map(str.isalpha, lang.cue("titles.filler").sub("", DATE.sub("", narrow(title)))))


def _spaced(label: str) -> str:
    return " ".join(narrow(label).lower().replace("_", " ").replace("-", " ").split())


@functools.cache
def _fields_by_key() -> dict[str, Field]:
    stressed = {
        stress + key: field
        for field in (Field.CONTENT, Field.REMARK)
        for key in _keys(field.value)
        for stress in _keys("fields.stress")
    }
    return stressed | {key: field for field in Field for key in _keys(field.value)}


@functools.cache
def _keys(words: str) -> frozenset[str]:
    return frozenset(map(label_key, lang.words(words)))
