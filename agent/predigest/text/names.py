"""The names of systems, told by their shape, and whether two titles are one."""

import functools
import re
import unicodedata

from predigest.text.language import HAN
from predigest.text.quantities.labels import parts_of

_COMMON = """
    a an the this that these those it its we our they their he she i you in on at of for to from with without by as and
    or but if when while where what which who why how is are was were be do does can not no all some any each both other
    another more most new also however here there then than so see using via towards toward beyond after before
    today yesterday note notes summary abstract introduction overview conclusion results method methods paper papers
    survey review position update updates news release blog talk report title part chapter section table figure
    announcing introducing rethinking revisiting understanding exploring first second finally unlike meanwhile
    separately
"""
_COMMON_WORDS = frozenset(_COMMON.split())
_JOINING_WORDS = frozenset({"in", "the", "of", "on", "for", "to", "and", "a"})
_LONGEST_NAME = 5

_TOKEN = r"[^\W_" + HAN + r"]++(?:[-._][^\W_" + HAN + r"]++){0,6}\+{0,2}"
_WORD = re.compile(_TOKEN)
_VERSION = re.compile(r"[vV][0-9][\w.]*|[0-9]{1,2}\.[0-9]{1,2}(?:\.[0-9]+)?")
_SEPARATOR = re.compile(r"：|:(?![0-9/])| ?[—–]{1,2} | ?——| -{1,2} | ?[(（]")
_BRACKETED = re.compile(r"\W{0,6}\[([^\[\]]{2,40})\]")
_INTRODUCED = re.compile(rf"(?:\b[Ww]e (?:propose|introduce|present) |(?:本文|我们|作者)提出了? ?)({_TOKEN})[,，]")
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_NOT_KEY = re.compile(r"[^\w+.]|_|(?<![0-9])\.|\.(?![0-9])")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)*|\b[IVX]{1,4}\b")


@functools.lru_cache(maxsize=4096)
def short_name(title: str) -> str | None:
    """The name that a title starts with. It is the whole name, so a project's news is not taken for the project."""
    title = title[:300].strip()
    if bracketed := _BRACKETED.match(title):
        return bracketed[1].strip()
    head, *rest = _SEPARATOR.split(title, maxsplit=1)
    if han := _HAN_CHARACTER.search(head):
        # "Kestrel 2.0 发布" names its subject; "vLLM 路线图" only names the project that the news is about.
        words = head[: han.start()].split()
        head, rest = " ".join(words), [head[han.start() :]]
        if not any(map(_VERSION.fullmatch, words[1:])):
            return None
    words = head.split()
    if not 0 < len(words) <= _LONGEST_NAME or len(head) > 48 or not any(map(str.isalpha, head)) or head[-1] in "?!":
        return None
    if len(words) == 1:
        return None if head.lower() in _COMMON_WORDS or len(head) < 2 else head
    if words[0].lower() in _COMMON_WORDS or not all(map(_fits_in_name, words)):
        return None
    return head if rest or (len(words) <= 3 and any(map(is_coined, words))) or _VERSION.fullmatch(words[-1]) else None


@functools.lru_cache(maxsize=1024)
def introduced_name(text: str) -> str | None:
    """The name that an abstract gives its subject, where the title has none: "We propose KestrelKV, a …"."""
    found = _INTRODUCED.search(text)
    return found[1] if found and is_coined(found[1]) and not found[1].removesuffix("s").isupper() else None


def names_in(text: str) -> list[str]:
    """Runs of coined or capitalised words: "AMPD", "llama.cpp", "Prefix Sliding", "Kestrel v0.3"."""
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(text):
        gap = text[runs[-1][-1].end() : word.start()] if runs and word.start() - runs[-1][-1].end() < 9 else ""
        joins = gap == " " or (gap == " in the " and word[0].istitle())
        if joins and (_is_name_word(word[0]) or _VERSION.fullmatch(word[0])):
            runs[-1].append(word)
        elif _is_name_word(word[0]):
            runs.append([word])
    names = (
        text[run[0].start() : run[-1].end()]
        for run in runs
        if len(run) <= _LONGEST_NAME and (len(run) > 1 or is_coined(run[0][0]) or not _opens_sentence(run[0]))
    )
    return list(dict.fromkeys(name for name in names if len(name) > 1))


def opening_name(text: str) -> str:
    """The name that a title or a sentence starts with, or "". A capital alone does not make one in English."""
    names = names_in(text[:80])
    if names and text.startswith(names[0]) and (not names[0].istitle() or _HAN_CHARACTER.search(text[:80])):
        return names[0]
    return (short_name(text) or "") if " " in text or ":" in text else ""


def is_title_case(text: str) -> bool:
    long_words = [word for word in text.split() if len(word) > 4]
    return (
        len(long_words) > 1
        and not _HAN_CHARACTER.search(text)
        and 5 * sum(map(str.islower, long_words)) < len(long_words)
    )


@functools.lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """The same for "EAGLE-3", "Eagle3" and "eagle 3", and for "v0.3" and "0.3"."""
    name = unicodedata.normalize("NFKC", name).casefold()
    return _NOT_KEY.sub("", re.sub(r"\bv(?=[0-9])", "", name))


def same_title(a: str, b: str) -> bool:
    """Equal but for case, punctuation, a slip, a name in front or a cut-off end. Other numbers make another title."""
    short, long = sorted((name_key(a), name_key(b)), key=len)
    if short == long or len(short) < 20:
        return short == long != ""
    if _subtitle(a) == name_key(b) or _subtitle(b) == name_key(a):
        return True
    if _NUMBER.findall(a) != _NUMBER.findall(b) and not any(t.endswith(("…", "...")) for t in (a, b)):
        return False
    if long.startswith(short) and len(short) >= max(30, 0.6 * len(long)):
        return True
    from rapidfuzz.distance import Levenshtein

    slips = len(short) // 30
    return Levenshtein.distance(short, long, score_cutoff=slips) <= slips


def _subtitle(title: str) -> str:
    return name_key(_SEPARATOR.split(title, maxsplit=1)[-1])


def is_coined(word: str) -> bool:
    """No dictionary spells a word so: a capital inside it, a digit among letters, a dot or a short tail."""
    if _VERSION.fullmatch(word) or not word[0].isalpha():
        return False
    parts = word.split("-")
    return (
        any(part[1:] != part[1:].lower() for part in parts)
        or any(map(str.isdigit, word))
        or (len(word) > 4 and "." in word.strip(".") and word != "et.al")
        or (len(parts) == 2 and len(parts[1]) == 1)
    )


def _is_name_word(word: str) -> bool:
    return word.lower() != "arxiv" and (is_coined(word) or (word[0].isupper() and word.lower() not in _COMMON_WORDS))


def _fits_in_name(word: str) -> bool:
    return not word.islower() or is_coined(word) or word in _JOINING_WORDS or bool(_VERSION.fullmatch(word))


def _opens_sentence(word: re.Match[str]) -> bool:
    """Whether English grammar alone explains the word's capital."""
    before = word.string[max(0, word.start() - 3) : word.start()].strip()
    after = word.string[word.end() : word.end() + 2]
    return (not before or before[-1] in ".!?:") and after[:1] == " " and after[1:].isascii() and after[1:].islower()


def names_it(text: str | None, name: str | None) -> bool:
    """Whether a text holds a name, whatever its case, hyphens and blanks."""
    wanted = parts_of(name or "")
    if not text or not name or not wanted or not name.isascii():
        return bool(text and name and name in text)
    parts = parts_of(text)
    return f" {' '.join(wanted)} " in f" {' '.join(parts)} " or (len(name) > 5 and "".join(wanted) in "".join(parts))
