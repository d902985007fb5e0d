"""From a heading and its fields to an item, whatever the format that they came in."""

import datetime as dt
import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from predigest.models.notes import Item, Passage
from predigest.text import lang
from predigest.text.dates import parse_date
from predigest.text.ids import ArxivId, find_ids, other_ids
from predigest.text.language import is_spaced
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import addresses_in
from predigest.text.withdrawal import without_withdrawal_tag
from predigest.workspace.notes.identity import declared_id, implied_id, named_id
from predigest.workspace.notes.labels import PROVENANCE, Field, field_of, is_listed, under
from predigest.workspace.notes.titles import has_words, lead_of, title_of

_CALENDAR = re.compile(r"(?:19|20)[0-9]{2}|[0-9]:[0-9]|^[0-9]{1,2}[-/.][0-9]{1,2}$")
_RESULT_OR_ID = re.compile(r"[0-9] ?[%×]|[0-9]{4}\.[0-9]{4}")
_LONGEST_TRANSLATION = 300


class RawItem(NamedTuple):
    """What a reader found of one paper or piece of news, before its fields are sorted and its id is known."""

    heading: Passage
    """Where the title stands."""
    title: str
    """Plain text; see `titles.title_of`. With none, the item is titled by its first sentence, its id or its link."""
    fields: Sequence[Passage]
    """All else that the note has of it, in the file's order."""
    label: str = ""
    """How the note numbers it."""
    dated: dt.date | None = None
    """The date of the group that it stands in."""
    stated: Sequence[Passage] = ()
    """The fields to read its authors, venue and links from, where the format tells better than `fields` does."""


class _Sorted(NamedTuple):
    passages: list[Passage]
    remarks: list[Passage]
    titles: list[str]


def own_id(raw: RawItem) -> ArxivId | None:
    """The item's own arXiv id, by the surest of the three ways that gives one."""
    return declared_id(raw.heading, raw.fields) or named_id(raw.title, raw.fields) or implied_id(raw.title, raw.fields)


def item_of(path: str, raw: RawItem, own: ArxivId | None, role: Literal["entry", "aside"] = "entry") -> Item:
    """The item whose own id is `own`; it cites all others. An aside keeps every field as a passage."""
    if not raw.heading.text and raw.fields:
        raw = raw._replace(heading=raw.fields[0])
    passages, remarks, titles = _sorted(raw) if role == "entry" else _Sorted(list(raw.fields), [], [])
    title = raw.title or _stand_in_title(passages, own)
    version, cited = _version_and_cited(raw, own)
    sources = (f"{field.label}: {field.text}" for field in under(raw.fields, *PROVENANCE))
    provenance = "\n".join([raw.heading.text, *sources])
    url = _address(provenance, [] if own else passages)
    return Item(
        path=path,
        line=raw.heading.line,
        digest=_digest(title, f"{own.id}v{version}" if own else "", passages),
        role=role,
        label=raw.label,
        title=without_withdrawal_tag(title) or url or path.rpartition("/")[2],
        other_titles=_others(titles, title),
        heading=raw.heading,
        passages=tuple(passages),
        remarks=tuple(remarks),
        authors=_authors(raw),
        stated=tuple(raw.stated or raw.fields),
        arxiv_id=own.id if own else None,
        arxiv_version=version,
        cited_ids=cited,
        other_ids=tuple(other_ids(provenance)),
        url=url,
        dated=_date(raw),
    )


def _digest(title: str, id: str, passages: list[Passage]) -> str:
    """Run records know an item by this, so a change here makes every note unread."""
    texts = (title, id, *(passage.text for passage in passages))
    content = "\n".join("".join(unicodedata.normalize("NFC", narrow(text)).split()) for text in texts)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def _sorted(raw: RawItem) -> _Sorted:
    """The fields as what is said of the paper, what the note's author adds, and titles. The rest is left out."""
    found = _Sorted([], [], [])
    for field in raw.fields:
        is_near_top = not found.titles and len(found.passages) < 2
        if field_of(field.label) is Field.TITLE or (is_near_top and _is_translation(field, raw.title)):
            found.titles.append(title_of(field.text))
        elif _is_content(field):
            found.passages.append(field)
        elif _is_remark(field):
            found.remarks.append(field)
    return found


def _is_content(field: Passage) -> bool:
    kind = field_of(field.label)
    if kind in (None, Field.CONTENT):
        return has_words(field.text) or bool(field.label and _has_figure(field.text))
    if kind is Field.DATE:  # "Time" labels a measurement as often as a date.
        return _has_figure(field.text) and not _CALENDAR.search(narrow(field.text))
    # That a paper was accepted or withdrawn is news of it, though it stands among the remarks.
    return is_listed(field.label, "fields.status") and bool(lang.cue("fields.cues.decision").search(field.text[:200]))


def _is_remark(field: Passage) -> bool:
    """Any source is one. An id, a link or a remark must say something beside its address."""
    kind = field_of(field.label)
    if kind not in (Field.REMARK, Field.ID, Field.LINK):
        return kind is Field.SOURCE
    is_one_word = " " not in field.text and field.text.isascii()
    if is_one_word and (kind is not Field.REMARK or "://" in field.text):
        return False
    return has_words(field.text) or "§" in field.text


def _has_figure(text: str) -> bool:
    return "://" not in text and any(map(str.isdigit, text)) and not find_ids(text)


def _is_translation(field: Passage, title: str) -> bool:
    """A translated title is often followed by the paper's own, with no label."""
    text = field.text
    if field.label or len(text) > _LONGEST_TRANSLATION or is_spaced(title):
        return False
    if not is_spaced(text) or _RESULT_OR_ID.search(text):
        return False
    words = plain(text).split()
    is_headline = 2 * sum(not word.islower() for word in words) > len(words) or not text.endswith(".")
    return len(words) > 1 and is_headline and has_words(text)


def _stand_in_title(passages: list[Passage], own: ArxivId | None) -> str:
    opening = lead_of(passages[0].text).title if passages else ""
    return opening or (f"arXiv:{own.id}" if own else "")


def _others(titles: list[str], title: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(other for other in titles if other not in ("", title)))


def _version_and_cited(raw: RawItem, own: ArxivId | None) -> tuple[int | None, tuple[str, ...]]:
    """The first version that is given of the item's own id, and the other ids."""
    mentions = [own] if own else []
    mentions += (mention for passage in (raw.heading, *raw.fields) for mention in find_ids(passage.text))
    id = own.id if own else None
    version = next((mention.version for mention in mentions if mention.id == id and mention.version), None)
    return version, tuple(dict.fromkeys(mention.id for mention in mentions if mention.id != id))


def _address(provenance: str, passages: list[Passage]) -> str | None:
    """The first address that the item gives as its own, or else the only one in its text."""
    if stated := addresses_in(provenance):
        return stated[0].target
    addresses = [address for passage in passages for address in addresses_in(passage.text)]
    return addresses[0].target if len(addresses) == 1 else None


def _authors(raw: RawItem) -> tuple[str, ...]:
    return tuple(field.text for field in under(raw.fields, Field.METADATA) if is_listed(field.label, "fields.authors"))


def _date(raw: RawItem) -> dt.date | None:
    return next(filter(None, (parse_date(field.text) for field in under(raw.fields, Field.DATE))), raw.dated)
