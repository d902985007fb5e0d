"""The entries of a living document: a listed paper is one, and prose is cut into its clauses."""

import re
from collections.abc import Iterator

from predigest.models.document import Entry
from predigest.models.notes import Passage
from predigest.text.dates import MONTH
from predigest.text.ids import find_ids
from predigest.text.markdown.elements import Element
from predigest.text.markdown.inline import blank_struck
from predigest.text.names import names_in, short_name
from predigest.text.sentences import split_sentences
from predigest.workspace.document.parts import Listing
from predigest.workspace.document.runs import cleaned, word_count
from predigest.workspace.document.state import QUESTION
from predigest.workspace.notes.fields import part_of
from predigest.workspace.notes.identity import names_by_id
from predigest.workspace.notes.titles import has_words, lead_of, without_pointers

_CLAUSE = re.compile(r"(?:[^;；(（]|[(（][^()（）]{0,300}+[)）]|[(（])+")
_CAMEL_CASE = re.compile(r"(?<![\w-])[A-Z]{0,8}[a-z]{1,20}[A-Z][A-Za-z0-9]{0,30}(?![\w-])", re.ASCII)
_LONGEST_LINE = 3000
"""A longer one holds many entries, as minified HTML does."""
_MOST_WORDS_BESIDE = 12
_MONTH = re.compile(MONTH)


def entries_of(listing: Listing, lines: list[str], section_line: int | None, *, in_list: bool) -> Iterator[Entry]:
    """One entry for a listed paper, and one for each bullet or clause of prose. `lines` are those of its file."""
    is_list_entry = in_list and section_line and listing.head.kind == "item" and listing.title.text
    if is_list_entry or _is_listed(listing):
        yield _listed_entry(listing, lines, section_line)
        return
    for element in listing.elements:
        whole = Passage(line=element.line, text=element.source)
        if element.kind != "paragraph":
            yield from _prose_entry(whole, section_line, is_bullet=True)
            continue
        # In a list of papers a paragraph is the keeper's remark, and counts for no section.
        home = None if in_list and not listing.ids else section_line
        for clause in _clauses(whole):
            yield from _prose_entry(clause, home, is_bullet=False)


def _is_listed(listing: Listing) -> bool:
    """Whether it lists a paper, rather than citing one in passing."""
    if listing.head.kind == "row":
        return bool(listing.title.text or listing.ids)
    if not listing.addresses or not listing.title.text:
        return False
    if listing.head.kind == "paragraph":
        return _is_listed_paragraph(listing)
    return len(listing.ids) <= 1 or listing.title.is_marked


def _is_listed_paragraph(listing: Listing) -> bool:
    is_one_paper = len(listing.ids) <= 1
    if not listing.title.is_marked:
        return is_one_paper and len(split_sentences(listing.title.text)) == 1 and not listing.text.endswith(".")
    before, _, after = listing.text.partition(listing.title.text)
    is_alone = word_count(before + after) <= _MOST_WORDS_BESIDE
    opens = word_count(before) <= 2
    return (is_alone or opens) if is_one_paper else (is_alone and opens and bool(listing.title.link))


def _listed_entry(listing: Listing, lines: list[str], section_line: int | None) -> Entry:
    head, end, title, ids = listing.head, listing.last.end_line, listing.title.text, _ids(listing)
    quote = _quote(head, lines, end)
    # What follows a title is mostly its venue and date, unless it is long.
    before, _, after = listing.text.partition(title) if title else (listing.text, "", "")
    beside = f"{before} {after}" if word_count(after) > _MOST_WORDS_BESIDE // 2 else before
    return Entry(
        line=head.line,
        end_line=end,
        section_line=section_line,
        quote=title if end == head.line and len(quote) > _LONGEST_LINE and title in quote else quote,
        text=listing.text,
        title=title,
        url=listing.title.link if "://" in listing.title.link else next(iter(listing.addresses), None),
        names=_names(title, beside, ids),
        ids=ids,
    )


def _quote(head: Element, lines: list[str], end_line: int) -> str:
    """The file's text from the head's first word to the end of that line."""
    if end_line == head.end_line:
        return head.source
    text = "\n".join(lines[head.line - 1 : end_line])
    return text[max(0, text.find(head.source)) :].strip()


def _ids(listing: Listing) -> dict[str, str]:
    """Each id with its name: the entry's title for its own paper, and the words of its link for any other."""
    ids = dict.fromkeys(listing.ids, "")
    if len(ids) > 1:
        ids |= names_by_id(listing.head.source)
    own = next((found.id for found in find_ids(listing.title.link)), next(iter(ids), None))
    return ids | {own: listing.title.text} if own and (listing.title.link or not ids[own]) else ids


def _clauses(paragraph: Passage) -> Iterator[Passage]:
    line, seen = paragraph.line, 0
    visible = blank_struck(paragraph.text)
    for start, end in split_sentences(paragraph.text):
        for clause in _CLAUSE.finditer(visible, start, end):
            line, seen = line + paragraph.text.count("\n", seen, clause.start()), clause.start()
            yield part_of(Passage(line=line, text=paragraph.text[slice(*clause.span())]), 0)


def _prose_entry(passage: Passage, section_line: int | None, *, is_bullet: bool) -> Iterator[Entry]:
    """The passage as an entry, unless it has neither words nor an id."""
    source = passage.text
    text, ids = cleaned(without_pointers(source)), names_by_id(blank_struck(source))
    if not ids and not has_words(text):
        return
    title = _bullet_title(source, ids) if is_bullet and len(ids) == 1 else ""
    ids = {id_: title or name for id_, name in ids.items()}
    yield Entry(
        line=passage.line,
        end_line=passage.line + source.count("\n"),
        section_line=section_line,
        quote=source,
        text=text,
        names=_names(title, text.replace(title, " ", 1), ids),
        ids=ids,
    )


def _bullet_title(source: str, ids: dict[str, str]) -> str:
    """The marked words that open a bullet, unless its id stands later with a name of its own."""
    lead = lead_of(source)
    is_named_later = any(ids.values()) and not find_ids(source[: lead.title_end])
    return lead.title if lead.is_marked and not is_named_later else ""


def _names(title: str, beside: str, ids: dict[str, str]) -> tuple[str, ...]:
    """The systems that an entry names. A title's capitals mean nothing, so only its opening and camel case count."""
    given = [short_name(name) or name for name in ids.values() if name != title and len(name.split()) <= 5]
    opening = map(short_name, filter(None, (title, *ids.values())))
    others = (name for name in names_in(beside) if not _MONTH.fullmatch(name))
    names = filter(None, (*given, *opening, *_CAMEL_CASE.findall(title), *others))
    return tuple(dict.fromkeys(name for name in names if not QUESTION.fullmatch(name)))
