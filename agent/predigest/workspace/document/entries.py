"""The entries of a living document: a listed paper is one, and prose is cut into its clauses."""

import re
from collections.abc import Iterator

from predigest.models.document import Entry
from predigest.models.notes import Passage
from predigest.text.ids import find_ids
from predigest.text.names import names_in, short_name
from predigest.text.quantities.labels import MONTHS
from predigest.text.sentences import split_sentences
from predigest.workspace.document.citations import cleaned, word_count
from predigest.workspace.document.parts import Listing
from predigest.workspace.document.state import QUESTION
from predigest.workspace.notes.fields import part_of
from predigest.workspace.notes.identity import names_by_id
from predigest.workspace.notes.titles import has_words, lead_of, without_pointers

_CLAUSE = re.compile(r"(?:[^;；(（]|[(（][^()（）]{0,300}+[)）]|[(（])+")
_CAMEL_CASE = re.compile(r"(?<![\w-])[A-Z]{0,8}[a-z]{1,20}[A-Z][A-Za-z0-9]{0,30}(?![\w-])", re.ASCII)
_LONGEST_LINE = 3000
"""A longer one holds many entries, as minified HTML does."""
_MOST_WORDS_BESIDE = 12
_MONTHS = frozenset(month[:3] for month in MONTHS)


def entries_of(
    listing: Listing, lines: list[str], offset: int, section_line: int | None, *, in_list: bool
) -> Iterator[Entry]:
    """`lines` are those of its file, and `offset` is the number of lines before that.

    In a list of papers a paragraph is the keeper's remark, and counts for no section.
    """
    head = listing.head
    if _is_listed(listing) or (in_list and section_line and head.kind == "item" and listing.title.text):
        end = listing.blocks[-1].end_line
        quote = "\n".join([head.source, *lines[head.end_line : end]]).strip()
        title, ids = listing.title.text, _ids(listing)
        quote = title if end == head.line and len(quote) > _LONGEST_LINE and title in quote else quote
        names = _names(listing.text, title, ids, is_listed=True)
        url = listing.title.link if "://" in listing.title.link else next(iter(listing.addresses), None)
        yield Entry(
            line=head.line + offset, end_line=end + offset, section_line=section_line,
            quote=quote, text=listing.text, title=title, url=url, names=names, ids=ids,
        )  # fmt: skip
        return
    for block in listing.blocks:
        whole = Passage(line=block.line + offset, text=block.source)
        for passage in _clauses(whole) if block.kind == "paragraph" else [whole]:
            home = None if in_list and block.kind == "paragraph" and not listing.ids else section_line
            if entry := _said(passage, home, is_bullet=block.kind != "paragraph"):
                yield entry


def _is_listed(listing: Listing) -> bool:
    """Rather than prose that cites a paper in passing."""
    if listing.head.kind == "row":
        return bool(listing.title.text or listing.ids)
    if not listing.addresses or not listing.title.text:
        return False
    if listing.head.kind != "paragraph":
        return len(listing.ids) <= 1 or listing.title.is_marked
    before, _, after = listing.text.partition(listing.title.text)
    if not listing.title.is_marked:
        return len(listing.ids) <= 1 and len(split_sentences(listing.title.text)) == 1 and listing.text[-1:] != "."
    is_alone = word_count(before + after) <= _MOST_WORDS_BESIDE
    opens = word_count(before) <= 2
    return (is_alone or opens) if len(listing.ids) <= 1 else (is_alone and opens and bool(listing.title.link))


def _ids(listing: Listing) -> dict[str, str]:
    """One paper has the entry's title. Of several, each has the words of its link."""
    ids = dict.fromkeys(listing.ids, "")
    if len(ids) > 1:
        ids |= names_by_id(listing.head.source)
    own = next((found.id for found in find_ids(listing.title.link)), next(iter(ids), None))
    return ids | {own: listing.title.text} if own and (listing.title.link or not ids[own]) else ids


def _clauses(paragraph: Passage) -> Iterator[Passage]:
    line, seen = paragraph.line, 0
    for start, end in split_sentences(paragraph.text):
        for clause in _CLAUSE.finditer(paragraph.text, start, end):
            line, seen = line + paragraph.text.count("\n", seen, clause.start()), clause.start()
            yield part_of(Passage(line=line, text=clause[0]), 0)


def _said(passage: Passage, section_line: int | None, *, is_bullet: bool) -> Entry | None:
    source = passage.text
    text, ids, title = cleaned(without_pointers(source)), names_by_id(source), ""
    if not ids and not has_words(text):
        return None
    if is_bullet and len(ids) == 1 and (lead := lead_of(source)).is_marked:
        is_named = any(ids.values()) and not find_ids(source[: lead.title_end])
        title = "" if is_named else lead.title
        ids = {id_: title or name for id_, name in ids.items()}
    end_line = passage.line + source.count("\n")
    names = _names(text, title, ids)
    return Entry(
        line=passage.line, end_line=end_line, section_line=section_line, quote=source, text=text, names=names, ids=ids
    )


def _names(text: str, title: str, ids: dict[str, str], *, is_listed: bool = False) -> tuple[str, ...]:
    """A title's capitals mean nothing, so only its opening name and its camel-case words count.

    What follows a listed title is mostly its venue and date, and a short name stands before it.
    """
    given = [short_name(name) or name for name in ids.values() if name != title and len(name.split()) <= 5]
    opening = [short_name(name) for name in dict.fromkeys((title, *ids.values())) if name]
    before, _, after = text.partition(title) if title else (text, "", "")
    told = before + " " + after * (not is_listed or word_count(after) > _MOST_WORDS_BESIDE // 2)
    found = [*_CAMEL_CASE.findall(title), *(name for name in names_in(told) if name not in _MONTHS)]
    return tuple(dict.fromkeys(name for name in (*given, *opening, *found) if name and not QUESTION.fullmatch(name)))
