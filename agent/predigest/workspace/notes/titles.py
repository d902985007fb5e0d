"""Clean titles out of headings, and out of list entries whose title runs on into their text."""

import functools
import re
from typing import NamedTuple

from predigest.text import lang
from predigest.text.ids import id_like
from predigest.text.language import UNSPACED
from predigest.text.markdown.headings import entry_label
from predigest.text.markdown.inline import blank_struck, narrow, plain
from predigest.text.markdown.links import Link, link_at, mask_links, replace_links, without_addresses
from predigest.text.names import is_coined, is_title_case, short_name
from predigest.text.sentences import split_sentences
from predigest.workspace.notes.labels import Field, field_of, is_listed, split_label

_LONGEST_TITLE = 240
_LONGEST_LINK = 2000
_EDGES = " :：·|,，;；、—–-"
_PICTURES = "\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u23e9-\u23ff\ufe0f\u200d\u20e3"
_STAR_COUNT = r"[0-9][0-9.]{0,6}[kK]★| ?⭐\ufe0f? ?[0-9][0-9.,]{0,8}[kK]?"
_MEASURE = rf"(?:[%×]|{lang.pattern('titles.unit')})"

# What a heading holds beside its title.
_DECORATION = re.compile(rf"{_STAR_COUNT}|[©®™ℹ]\ufe0f|[{_PICTURES}]")
_OPENING_TAGS = re.compile(rf"(?:`[^`\n]{{1,30}}` +(?=[`\[*])|[{_PICTURES} ])*+")
_NUMBERING = re.compile(
    r"(?:\[(\d{1,3})\]|\((\d{1,2}|[a-h])\)|#?(\d{1,3})(?:\.(?!\d)|[)、])"
    rf"|({lang.pattern('headings.numeral')})、|(\d{{1,2}}(?:\.\d{{1,2}}){{1,3}})\.? (?![a-z]+ |{_MEASURE}))\s*"
)
_FILING_TAG = re.compile(r"【[^【】]{0,200}】|\[[^\[\]]{0,200}§[^\[\]]{0,200}\]")
_KIND_OF_NOTE = re.compile(
    rf"^{lang.pattern('titles.kind_before')} ?[:：|｜] ?(?=\w)|(?<=[A-Za-z0-9]) ?{lang.pattern('titles.kind_after')}$",
    re.IGNORECASE,
)
_GAP = r"[\s,，;；·]{1,8}"
_LEFT_BY_IDS = re.compile(
    rf"[:：，,]?\s{{1,4}}(?=[，,])|[(（\[][\s,，;；·|/]{{0,8}}[)）\]]|(?<=[(（\[]){_GAP}|{_GAP}(?=[)）\]])"
)
_ANCHOR = re.compile(r"<a href=[\"']?#[^<>]{0,200}>[^<>]{0,100}</a>")

# Where a title ends and the text begins.
_BOLD = re.compile(r"(\*\*|__)(?=\S)(.{1,400}?)\1")
_QUOTED = re.compile(r'[“"《]([^“”"《》\n。]{8,200})(?<![.,!])[”"》]')
_SEPARATOR = re.compile(r"[ \t\xa0]{0,4}(?:[:：]|[—–]{1,2}|-{1,2}(?=[ \xa0])|[.。·|](?=\s)|\n)\s*")
_DASH = re.compile(r"[ \xa0][—–-]{1,2}[ \xa0]|——|\n")
_BRACKETS = re.compile(r"\s?[(（\[][^()（）\[\]]{0,120}[)）\]]")
_CLAUSE_END = re.compile(r"[，；]|[,;] ")

_STATEMENT = re.compile(rf"[0-9] ?{_MEASURE}|[，。！]|[:：] ?[a-z]+ [a-z]+|\b{lang.pattern('titles.verb')}\b(?! [A-Z])")
_CODE = re.compile(r"`[^`\n]{1,30}`")
_WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_]{{2}}")
_OPENS_WITH_WORD = re.compile(rf"\*{{0,2}}(?:[{UNSPACED}]|(?!arxiv)[a-z]{{2,40}}+ )", re.IGNORECASE)


class Lead(NamedTuple):
    """How a list entry or paragraph begins."""

    title_end: int
    text_start: int
    """0 when the title is part of the first sentence."""
    title: str
    is_marked: bool
    """Whether the title is bold or a link, or is set off from the text by a dash, a colon or an id."""


def title_of(heading: str) -> str:
    """The heading's words, without markup, numbering, tags, stars or ids."""
    return label_and_title(heading)[1]


@functools.lru_cache(maxsize=256)
def label_and_title(heading: str) -> tuple[str, str]:
    """How the note numbers a heading ("Increment 2", "3"), and its title."""
    heading = heading[_end_of(_OPENING_TAGS, heading) :][:2000]
    label, text = _split_number(undecorated(plain(without_pointers(heading))))
    text = _KIND_OF_NOTE.sub("", text)
    name, start = split_label(text)
    if field_of(name) in (Field.TITLE, Field.LINK):
        text = text[start:]
    text = _FILING_TAG.sub(" ", text).strip() or text.strip("【】")
    return label, " ".join(without_ids(text).split()).lstrip(_EDGES + ".)").rstrip(_EDGES)


def lead_of(text: str) -> Lead:
    """The title of a list entry or paragraph, by the clearest sign of where it ends."""
    return _marked_lead(text) or _quoted_lead(text) or _unmarked_lead(text)


def is_statement(text: str) -> bool:
    """Whether it reads as a sentence or a result rather than as a paper's title."""
    return bool(_STATEMENT.search(text))


def is_plain_label(title: str) -> bool:
    """Whether it is a few everyday words, as a section's name is: "Quick hits"."""
    words = title.split()
    letters = "".join(words)
    is_short = len(words) <= 3 if title.isascii() else len(title) <= 8 and not any(map(str.isascii, letters))
    return is_short and letters.isalpha() and not any(map(is_coined, words))


def has_words(text: str) -> bool:
    """Whether it says anything beside links, ids, images and tags."""
    # Most text plainly does, and is spared the stripping.
    if _OPENS_WITH_WORD.match(text) or (len(text) > 400 and text[0] not in "![<h"):
        return True
    return bool(_WORD.search(without_ids(plain(without_pointers(_CODE.sub("", text))))))


def undecorated(text: str) -> str:
    """Without emoji, stars and star counts."""
    return _DECORATION.sub("", text).strip()


def without_ids(text: str) -> str:
    """Plain text without its ids and addresses, or the brackets and commas that held them."""
    bare = text
    for mention in reversed(id_like(text)):
        bare = f"{bare[: mention.start]} {bare[mention.end :]}"
    bare = without_addresses(bare)
    return bare if bare == text and "()" not in text else _LEFT_BY_IDS.sub("", _LEFT_BY_IDS.sub("", bare))


def without_pointers(text: str) -> str:
    """Without the links that only point: "[PDF](…)", "[back](#top)"."""
    text = _ANCHOR.sub("", text)
    return replace_links(text, lambda link: "" if is_pointer(link) else text[link.start : link.end])


def is_pointer(link: Link) -> bool:
    return link.target.startswith("#") or only_points(link.text)


@functools.lru_cache(maxsize=256)
def only_points(link_text: str) -> bool:
    """Whether a link's text says what kind of thing lies behind it ("PDF", "read more"), and is no title."""
    words = plain(link_text).strip("[] ").lower()
    if is_listed(words, "titles.whole.pointer") or not _WORD.search(without_ids(words)):
        return True
    return field_of(words) is not None or field_of(split_label(words)[0]) is Field.SOURCE


def _split_number(text: str) -> tuple[str, str]:
    if entry := entry_label().match(narrow(text)):
        rest = text[entry.end() :]
        is_tagged = rest.lstrip().startswith("[") and "]" in rest  # "Increment 2 [serving] Kestrel"
        return entry[0], rest.partition("]")[2] if is_tagged else rest
    if number := _NUMBERING.match(narrow(text)):
        return number[number.lastindex or 0], text[number.end() :]
    return "", text


def _marked_lead(text: str) -> Lead | None:
    """A title in bold, or one that is a link."""
    start = _end_of(_OPENING_TAGS, text)
    marked = text[: _end_of(_BOLD, text, start) or _end_of_link(text, start)]
    if not marked or not (title := title_of(marked).rstrip(".。")):
        return None
    end = _after_references(text, len(marked))
    if separator := _SEPARATOR.match(text, end):
        return Lead(end, separator.end(), title, True)
    is_apart = marked.rstrip("*_").endswith((":", "：", ".", "。")) or not has_words(_BRACKETS.sub("", text[end:]))
    return Lead(end, end if is_apart else 0, title, True)


def _quoted_lead(text: str) -> Lead | None:
    quoted = _QUOTED.match(text, _end_of(_OPENING_TAGS, text))
    return Lead(_after_references(text, quoted.end()), 0, title_of(quoted[1]), True) if quoted else None


def _after_references(text: str, end: int) -> int:
    """Past the links and brackets that hold the id or the address of what stands before them."""
    while True:
        reference = text[end : _end_of_link(text, end + 1) or _end_of(_BRACKETS, text, end)]
        if "://" not in reference and not id_like(reference):
            return end
        end += len(reference)


def _end_of(pattern: re.Pattern[str], text: str, start: int = 0) -> int:
    """Where a match that begins at `start` ends, or 0."""
    return match.end() if (match := pattern.match(text, start)) else 0


def _end_of_link(text: str, start: int) -> int:
    link = link_at(text[start : start + _LONGEST_LINK], 0) if text.startswith("[", start) else None
    return start + link.end if link else 0


def _unmarked_lead(text: str) -> Lead:
    """What stands before a dash; else the first sentence if it is a title; else the name or the words that open it."""
    opening = text[: 4 * _LONGEST_TITLE]
    end = next((end for _, end in split_sentences(opening) if has_words(opening[:end])), len(opening))
    if lead := _lead_before_dash(opening, end):
        return lead
    sentence = title_of(opening[:end])
    name = _opening_name(opening[:end], sentence)
    if is_statement(sentence) or len(sentence) > _LONGEST_TITLE or (name and _goes_on_after_id(opening[:end])):
        return Lead(end, 0, name or _shortened(sentence), bool(name))
    is_bare = not has_words(text[end:]) and not sentence.endswith(".")
    return Lead(end, end if is_bare else 0, sentence.removesuffix(".").rstrip(_EDGES), bool(name))


def _lead_before_dash(text: str, end: int) -> Lead | None:
    """A line break counts as a dash, unless the sentence goes on after it."""
    for dash in _DASH.finditer(mask_links(blank_struck(text)), 0, end):
        if title := title_of(text[: dash.start()]):
            is_wrapped = dash[0] == "\n" and text[dash.end() :].lstrip()[:1].islower()
            return None if is_wrapped or is_statement(title) else Lead(dash.start(), dash.end(), title, True)
    return None


def _opening_name(written: str, sentence: str) -> str | None:
    """The name before the id ("Kestrel (arXiv:…) halves…"), or before a colon."""
    text = plain(without_pointers(written))
    mentions = id_like(text)
    before = title_of(text[: mentions[0].start].rstrip("(（[ ")) if mentions else ""
    if before and (short_name(f"{before}:") or is_title_case(before)) and not is_statement(before):
        return before
    return short_name(sentence) if ":" in narrow(sentence[:50]) else None


def _goes_on_after_id(sentence: str) -> bool:
    mentions = id_like(sentence)
    return bool(mentions) and len(_WORD.findall(sentence[mentions[0].end :].partition(")")[2])) > 3


def _shortened(sentence: str) -> str:
    """A statement as its own title: whole if it is short, else up to a comma or a word's end."""
    limit = 140 if sentence.isascii() else 70
    if len(sentence) <= limit:
        return sentence.rstrip(".。")
    if clause := _CLAUSE_END.search(sentence, limit // 4, limit):
        return sentence[: clause.start()]
    last_blank = sentence.rfind(" ", limit - 21, limit)
    return sentence[: last_blank if last_blank > 0 else limit] + "…"
