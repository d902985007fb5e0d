"""From a heading and its fields to an item, whatever the format that they came in."""

import datetime as dt
import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from predigest.models.notes import Item, Passage
from predigest.text.dates import parse_date
from predigest.text.ids import ArxivId, find_ids, other_ids
from predigest.text.language import language_of
from predigest.text.markdown.inline import URL, narrow, plain
from predigest.workspace.notes.identity import declared_id, implied_id, named_id
from predigest.workspace.notes.labels import Field, field_of, label_key
from predigest.workspace.notes.titles import has_words, lead_of, title_of

_NOTE_NAME = re.compile(
    r"\[\[([^\[\]|#\n]{1,200})|(?<![^\s`(（\[;；,，、:：+→])([^\s`()（）\[\];；,，、:：+→]{1,240}\.(?:md|txt|jsonl?))(?![A-Za-z])",
    re.IGNORECASE,
)
_CALENDAR = re.compile(r"(?:19|20)[0-9]{2}|[0-9]:[0-9]|^[0-9]{1,2}[-/.][0-9]{1,2}$")
_FATE = re.compile(r"\b(?:accepted|withdrawn|retracted|to appear)\b|接收|录用|撤稿|撤回", re.IGNORECASE)
_AUTHORS = ("author", "authors", "by", "作者")
_REFERENCES = (Field.ID, Field.LINK)


class Sketch(NamedTuple):
    heading: Passage
    title: str
    fields: Sequence[Passage]
    label: str = ""
    dated: dt.date | None = None
    """The date of the group that it stands in."""


def own_id(sketch: Sketch) -> ArxivId | None:
    return (
        declared_id(sketch.heading, sketch.fields)
        or named_id(sketch.title, sketch.fields)
        or implied_id(sketch.title, sketch.fields)
    )


def item_of(path: str, sketch: Sketch, own: ArxivId | None, role: Literal["entry", "aside"] = "entry") -> Item:
    if not sketch.heading.text and sketch.fields:
        sketch = sketch._replace(heading=sketch.fields[0])
    passages, remarks, titles = _sorted(sketch) if role == "entry" else (list(sketch.fields), [], [])
    title = sketch.title or (lead_of(passages[0].text).title if passages else "") or (f"arXiv:{own.id}" if own else "")
    mentions = [mention for passage in (sketch.heading, *sketch.fields) for mention in find_ids(passage.text)]
    versions = [mention.version for mention in (own, *mentions) if own and mention and mention.id == own.id]
    version = next(filter(None, versions), None)
    references = "\n".join([sketch.heading.text, *(_as_written(f) for f in sketch.fields if _is_reference(f))])
    address = URL.search(references) or (None if own else _only_address(passages))
    return Item(
        path=path,
        line=sketch.heading.line,
        digest=_digest(title, f"{own.id}v{version}" if own else "", *(p.text for p in passages)),
        role=role,
        label=sketch.label,
        title=title or (address[0] if address else path.rpartition("/")[2]),
        other_titles=tuple(dict.fromkeys(other for other in titles if other and other != title)),
        heading=sketch.heading,
        passages=tuple(passages),
        remarks=tuple(remarks),
        authors=tuple(field.text for field in sketch.fields if label_key(field.label) in _AUTHORS),
        arxiv_id=own.id if own else None,
        arxiv_version=version,
        cited_ids=tuple(dict.fromkeys(mention.id for mention in mentions if not own or mention.id != own.id)),
        other_ids=tuple(other_ids(references)),
        url=address[0] if address else None,
        dated=_date_of(sketch),
        cites=_cites(remarks),
    )


def _sorted(sketch: Sketch) -> tuple[list[Passage], list[Passage], list[str]]:
    """What is said of the subject, what the author adds, and the titles."""
    passages: list[Passage] = []
    remarks: list[Passage] = []
    titles: list[str] = []
    for field in sketch.fields:
        kind = field_of(field.label)
        if kind is Field.TITLE or (not titles and len(passages) < 2 and _is_translation(field, sketch.title)):
            titles.append(title_of(field.text))
        elif kind in (None, Field.CONTENT) or _tells_fate(field) or (kind is Field.DATE and _is_duration(field.text)):
            if has_words(field.text) or (field.label and _has_figure(field.text)):
                passages.append(field)
        elif kind is Field.SOURCE or (kind in (Field.REMARK, *_REFERENCES) and _is_worded(field, kind)):
            remarks.append(field)
    return passages, remarks, titles


def _tells_fate(field: Passage) -> bool:
    """That a paper was accepted or withdrawn is news of it, though it stands among the remarks."""
    return field.label in ("status", "状态", "comment", "comments") and bool(_FATE.search(field.text[:200]))


def _is_worded(field: Passage, kind: Field | None) -> bool:
    is_lone_address = (
        " " not in field.text and field.text.isascii() and (kind is not Field.REMARK or "://" in field.text)
    )
    return not is_lone_address and (has_words(field.text) or "§" in field.text)


def _has_figure(text: str) -> bool:
    return "://" not in text and any(map(str.isdigit, text)) and not find_ids(text)


def _is_duration(value: str) -> bool:
    """ "Time" labels a measurement as often as a date."""
    return not _CALENDAR.search(narrow(value)) and _has_figure(value)


def _is_translation(passage: Passage, title: str) -> bool:
    """A Chinese title is often followed by the paper's own."""
    if passage.label or len(passage.text) > 300 or title.isascii() or language_of(passage.text) == "zh":
        return False
    words = plain(passage.text).split()
    is_headline = 2 * sum(not word.islower() for word in words) > len(words) or not passage.text.endswith(".")
    return (
        is_headline
        and len(words) > 1
        and has_words(passage.text)
        and language_of(title) == "zh"
        and not re.search(r"[0-9] ?[%×]|[0-9]{4}\.[0-9]{4}", passage.text)
    )


def _is_reference(field: Passage) -> bool:
    return field_of(field.label) in (*_REFERENCES, Field.SOURCE)


def _as_written(field: Passage) -> str:
    return f"{field.label}: {field.text}"


def _only_address(passages: list[Passage]) -> re.Match[str] | None:
    addresses = [address for passage in passages if "://" in passage.text for address in URL.finditer(passage.text)]
    return addresses[0] if len(addresses) == 1 else None


def _date_of(sketch: Sketch) -> dt.date | None:
    dates = (parse_date(field.text) for field in sketch.fields if field_of(field.label) is Field.DATE)
    return next(filter(None, dates), sketch.dated)


def _cites(remarks: list[Passage]) -> tuple[str, ...]:
    sources = " ".join(URL.sub("", remark.text) for remark in remarks if field_of(remark.label) is Field.SOURCE)
    return tuple(dict.fromkeys(link or path for link, path in _NOTE_NAME.findall(sources)))


def _digest(*texts: str) -> str:
    content = "\n".join("".join(unicodedata.normalize("NFC", narrow(text)).split()) for text in texts)
    return hashlib.sha256(content.encode()).hexdigest()[:16]
