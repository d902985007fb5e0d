"""Clean titles out of headings, and out of list entries whose title runs on into their text."""

import functools
import re
from typing import NamedTuple

from predigest.text.ids import id_like
from predigest.text.language import HAN
from predigest.text.markdown.inline import LINK, URL, narrow, plain
from predigest.text.names import is_coined, is_title_case, short_name
from predigest.text.sentences import split_sentences
from predigest.workspace.notes.labels import ENTRY_LABEL, Field, field_of, split_label

_LONGEST_TITLE = 240
_PICTURES = "\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u23e9-\u23ff\ufe0f\u200d\u20e3"
_DECORATION = re.compile(rf"[0-9][0-9.]{{0,6}}[kK]★| ?⭐\ufe0f? ?[0-9][0-9.,]{{0,8}}[kK]?|[©®™ℹ]\ufe0f|[{_PICTURES}]")
_NUMBERING = re.compile(
    r"(?:\[(\d{1,3})\]|\((\d{1,2}|[a-h])\)|#?(\d{1,3})(?:\.(?!\d)|[)、])|([一二三四五六七八九十]{1,3})、"
    r"|(\d{1,2}(?:\.\d{1,2}){1,3})\.? (?![a-z]+ |[x×%倍]))\s*"
)
_TAGS = re.compile(rf"(?:`[^`\n]{{1,30}}` +(?=[`\[*])|[{_PICTURES} ])*+")
_FILING_TAG = re.compile(r"【[^【】]{0,200}】|\[\d{1,5} ?[▲↑]\]|\[[^\[\]]{0,200}§[^\[\]]{0,200}\]")
_OCCASION = re.compile(
    r"^(?:(?:论文)?(?:精读|速读|导读|解读|(?:阅读)?笔记)|头条"
    r"|deep (?:read|dive)|(?:paper |reading )?notes|paper of the \w+)"
    r" ?[:：|｜] ?(?=\w)|(?<=[A-Za-z0-9]) ?(?:读后感|(?:论文|阅读)(?:笔记|解读)|精读)$",
    re.IGNORECASE,
)
_HOLLOW = re.compile(
    r"[:：，,]?\s{1,4}(?=[，,])|[，,]\s?编号\s{1,4}(?=。|$)|"
    r"[(（\[][\s,，;；·|/]{0,8}[)）\]]|(?<=[(（\[])[\s,，;；·]{1,8}|[\s,，;；·]{1,8}(?=[)）\]])"
)
_EDGES = " :：·|,，;；、—–-"
_POINTER_WORDS = frozenset(("here", "html", "blog", "docs", "read more", "more", "back", "这里", "阅读原文", "查看"))
_ANCHOR = re.compile(r"<a href=[\"']?#[^<>]{0,200}>[^<>]{0,100}</a>")
_BOLD = re.compile(r"(\*\*|__)(?=\S)(.{1,400}?)\1")
_QUOTED_TITLE = re.compile(r'[“"《]([^“”"《》\n。]{8,200})(?<![.,!])[”"》]')
_SEPARATOR = re.compile(r"[ \t]{0,4}(?:[:：]|[—–]{1,2}|-{1,2}(?= )|[.。·|](?=\s)|\n)\s*")
_DASH = re.compile(r" [—–-]{1,2} |——|\n")
_BRACKETS = re.compile(r"\s?[(（\[][^()（）\[\]]{0,120}[)）\]]")
STATEMENT = re.compile(
    r"[0-9] ?(?:[%×倍]|x\b|ms\b)|[，。！]|[:：] ?(?:[a-z]+ [a-z]+)|\b(?:is|are|was|were|has|have|now)\b(?! [A-Z])"
)
_CODE = re.compile(r"`[^`\n]{1,30}`")
_OPENS_WITH_WORD = re.compile(rf"\*{{0,2}}(?:[{HAN}]|(?!arxiv)[a-z]{{2,40}}+ )", re.IGNORECASE)
_WORDS = re.compile(rf"[{HAN}]|[^\W\d_]{{2}}")


class Lead(NamedTuple):
    """How a list entry or paragraph begins."""

    title_end: int
    text_start: int
    """0 when the title is part of the first sentence."""
    title: str
    is_marked: bool
    """Whether the title is bold or a link, or is set off from the text by a dash, a colon or an id."""


@functools.lru_cache(maxsize=256)
def label_and_title(heading: str) -> tuple[str, str]:
    """How the note numbers a heading ("增量 2", "3"), and its words without numbering, tags, stars or ids."""
    heading = heading[_after_tags(heading) :][:2000]
    text = undecorated(plain(without_pointers(heading)))
    label = ""
    if numbered := ENTRY_LABEL.match(narrow(text)):
        label, text = numbered[0], re.sub(r"^ ?\[[^\[\]]*\]", "", text[numbered.end() :])
    elif number := _NUMBERING.match(narrow(text)):
        label, text = number[number.lastindex or 0], text[number.end() :]
    text = _OCCASION.sub("", text)
    name, start = split_label(text)
    if field_of(name) in (Field.TITLE, Field.LINK):
        text = text[start:]
    text = _FILING_TAG.sub(" ", text).strip() or text.strip("【】")
    return label, " ".join(without_ids(text).split()).lstrip(_EDGES + ".)").rstrip(_EDGES)


def title_of(heading: str) -> str:
    return label_and_title(heading)[1]


def lead_of(text: str) -> Lead:
    """Where the title of a list entry or paragraph ends."""
    start = _after_tags(text)
    marked = _BOLD.match(text, start) or LINK.match(text, start)
    if marked and (title := title_of(text[: marked.end()]).rstrip(".。")):
        end = _after_references(text, marked.end())
        separator = _SEPARATOR.match(text, end)
        is_apart = separator or marked[0].rstrip("*_").endswith((":", "：", ".", "。"))
        rest = separator.end() if separator else end
        return Lead(end, rest if is_apart or not has_words(_BRACKETS.sub("", text[end:])) else 0, title, True)
    if quoted := _QUOTED_TITLE.match(text, start):
        return Lead(_after_references(text, quoted.end()), 0, title_of(quoted[1]), True)
    return _unmarked_lead(text)


def is_plain_label(title: str) -> bool:
    """Whether it is a few everyday words, as a section's name is: "Quick hits", "气象"."""
    words = title.split()
    is_short = len(words) <= 3 if title.isascii() else len(title) <= 8 and not re.search("[A-Za-z]", title)
    return is_short and "".join(words).isalpha() and not any(map(is_coined, words))


def undecorated(text: str) -> str:
    """Without emoji, stars and star counts."""
    return (text if text.isascii() else _DECORATION.sub("", text)).strip()


def without_ids(text: str) -> str:
    """Plain text without its ids and addresses, or the brackets that held them."""
    bare = text
    for mention in reversed(id_like(text)):
        bare = f"{bare[: mention.start]} {bare[mention.end :]}"
    bare = URL.sub("", bare) if "://" in bare else bare
    return bare if bare == text and "()" not in text else _HOLLOW.sub("", _HOLLOW.sub("", bare))


def without_pointers(text: str) -> str:
    """Without the links that only point: "[PDF](…)", "[back](#top)"."""
    text = _ANCHOR.sub("", text) if "<a " in text else text
    return LINK.sub(lambda link: "" if is_pointer(link) else link[0], text) if "](" in text else text


def is_pointer(link: re.Match[str]) -> bool:
    return link["target"].startswith("(#") or only_points(link["text"])


@functools.lru_cache(maxsize=256)
def only_points(link_text: str) -> bool:
    words = plain(link_text).strip("[] ").lower()
    if words in _POINTER_WORDS or not _WORDS.search(words) or not _WORDS.search(without_ids(words)):
        return True
    return field_of(words) is not None or field_of(split_label(words)[0]) is Field.SOURCE


def has_words(text: str) -> bool:
    """Whether it says anything beside links, ids, images and tags."""
    if _OPENS_WITH_WORD.match(text) or (len(text) > 400 and text[0] not in "![<h"):
        return True
    return bool(_WORDS.search(without_ids(plain(without_pointers(_CODE.sub("", text))))))


def _after_tags(text: str) -> int:
    tags = _TAGS.match(text)
    return tags.end() if tags else 0


def _after_references(text: str, end: int) -> int:
    """Past a bracket that holds the id or the link of what stands before it."""
    while (bracket := LINK.match(text, end + 1) or _BRACKETS.match(text, end)) and (
        id_like(bracket[0]) or "://" in bracket[0]
    ):
        end = bracket.end()
    return end


def _unmarked_lead(text: str) -> Lead:
    opening = text[: 4 * _LONGEST_TITLE]
    spans = split_sentences(opening)
    end = next((end for _, end in spans if has_words(opening[:end])), len(opening))
    masked = LINK.sub(lambda link: "X" * len(link[0]), opening)
    dash = next((dash for dash in _DASH.finditer(masked, 0, end) if title_of(opening[: dash.start()])), None)
    if dash and not (dash[0] == "\n" and opening[dash.end() :].lstrip()[:1].islower()):
        head = title_of(opening[: dash.start()])
        if not STATEMENT.search(head):
            return Lead(dash.start(), dash.end(), head, True)
    sentence = title_of(opening[:end])
    name = _opening_name(opening[:end], sentence)
    if not STATEMENT.search(sentence) and len(sentence) <= _LONGEST_TITLE and not _runs_on(opening[:end], name):
        is_bare = not has_words(text[end:]) and not sentence.endswith(".")
        return Lead(end, end if is_bare else 0, sentence.removesuffix(".").rstrip(_EDGES), name is not None)
    return Lead(end, 0, name or _shortened(sentence), name is not None)


def _opening_name(raw: str, sentence: str) -> str | None:
    """The name before a colon, or before the id: "Kestrel (arXiv:…) halves…"."""
    text = plain(without_pointers(raw))
    mentions = id_like(text)
    before = title_of(text[: mentions[0].start].rstrip("(（[ ")) if mentions else ""
    if before and (short_name(f"{before}:") or is_title_case(before)) and not STATEMENT.search(before):
        return before
    return short_name(sentence) if re.search("[:：]", sentence[:50]) else None


def _runs_on(raw: str, name: str | None) -> bool:
    """Whether a sentence goes on after the id, so that what stands before the id is its subject."""
    mentions = id_like(raw)
    return bool(name and mentions and len(_WORDS.findall(raw[mentions[0].end :].partition(")")[2])) > 3)


def _shortened(sentence: str) -> str:
    """A statement as its own title: whole if it is short, else up to a comma or a word's end."""
    limit = 140 if sentence.isascii() else 70
    if len(sentence) <= limit:
        return sentence.rstrip(".。")
    clause = re.search(r"[，；]|[,;] ", sentence[limit // 4 : limit])
    return sentence[: limit // 4 + clause.start()] if clause else re.sub(r" \S{0,20}$", "", sentence[:limit]) + "…"
