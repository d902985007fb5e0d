"""The names of systems, told by their shape, and whether two titles are one."""

import functools
import re
import unicodedata

from predigest.text import lang
from predigest.text.language import UNSPACED, UNSPACED_LETTER
from predigest.text.matching import any_case
from predigest.text.quantities.labels import parts_of

_COMMON_WORDS = frozenset(lang.words("names.common"))
_LONGEST_NAME = 5
_LONGEST_GAP = 8

_TOKEN = rf"[^\W_{UNSPACED}]++(?:[-._][^\W_{UNSPACED}]++){{0,6}}\+{{0,2}}"
_WORD = re.compile(_TOKEN)
_VERSION = re.compile(r"[vV][0-9][\w.]*|[0-9]{1,2}\.[0-9]{1,2}(?:\.[0-9]+)?")
_SEPARATOR = re.compile(r"：|:(?![0-9/])| ?[—–]{1,2} | ?——| -{1,2} | ?[(（]")
_BRACKETED = re.compile(r"\W{0,6}\[([^\[\]]{2,40})\]")
_INTRODUCED = re.compile(rf"{any_case('names.introduces')} ?({_TOKEN})[,，]")
_NOT_KEY = re.compile(r"\bv(?=[0-9])|[^\w+.]|_|(?<![0-9])\.|\.(?!v?[0-9])")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)*|\b[IVX]{1,4}\b")


@functools.lru_cache(maxsize=4096)
def short_name(title: str) -> str | None:
    """The name that a title starts with. It is the whole name, so a project's news is not taken for the project."""
    title = title[:300].strip()
    if bracketed := _BRACKETED.match(title):
        return bracketed[1].strip()
    head, *rest = _SEPARATOR.split(title, maxsplit=1)
    if unspaced := UNSPACED_LETTER.search(head):
        # Before such words, a name with a version is what the news is about, and one without is only its project.
        words = head[: unspaced.start()].split()
        head = " ".join(words)
        return head if any(map(_VERSION.fullmatch, words[1:])) and _is_a_name(head, is_set_off=True) else None
    return head if _is_a_name(head, is_set_off=bool(rest)) else None


def _is_a_name(head: str, *, is_set_off: bool) -> bool:
    """Several words make a name if punctuation sets them off, one of them is coined, or they end in a version."""
    words = head.split()
    if not _has_shape_of_name(head) or words[0].lower() in _COMMON_WORDS:
        return False
    if len(words) == 1:
        return True
    is_marked = is_set_off or (len(words) <= 3 and any(map(is_coined, words))) or bool(_VERSION.fullmatch(words[-1]))
    return is_marked and all(map(_fits_in_name, words))


def _has_shape_of_name(head: str) -> bool:
    is_short = 2 <= len(head) <= 48 and len(head.split()) <= _LONGEST_NAME
    return is_short and any(map(str.isalpha, head)) and head[-1] not in "?!"


@functools.lru_cache(maxsize=1024)
def introduced_name(text: str) -> str | None:
    """The name that an abstract gives its subject, where the title has none: "We propose KestrelKV, a …"."""
    found = _INTRODUCED.search(text)
    return found[1] if found and is_coined(found[1]) and not found[1].removesuffix("s").isupper() else None


def names_in(text: str) -> list[str]:
    """Runs of coined or capitalised words: "AMPD", "llama.cpp", "Prefix Sliding", "Kestrel v0.3"."""
    names = (text[run[0].start() : run[-1].end()] for run in _runs(text) if _stands_as_name(run))
    return list(dict.fromkeys(name for name in names if len(name) > 1))


def _runs(text: str) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    for word in _WORD.finditer(text):
        if runs and _goes_on(runs[-1][-1], word):
            runs[-1].append(word)
        elif _is_name_word(word[0]):
            runs.append([word])
    return runs


def _goes_on(last: re.Match[str], word: re.Match[str]) -> bool:
    """Whether a word belongs to the name that ends, so far, with another."""
    if word.start() - last.end() > _LONGEST_GAP:
        return False
    gap = word.string[last.end() : word.start()]
    is_joined = gap == " " or (gap[1:-1] in lang.words("names.inside") and word[0].istitle())
    return is_joined and (_is_name_word(word[0]) or bool(_VERSION.fullmatch(word[0])))


def _stands_as_name(run: list[re.Match[str]]) -> bool:
    if len(run) > 1:
        return len(run) <= _LONGEST_NAME
    return is_coined(run[0][0]) or not _opens_sentence(run[0])


def opening_name(text: str) -> str:
    """The name that a text starts with, or "". Between spaced words, a capital alone makes none."""
    names = names_in(text[:80])
    if names and text.startswith(names[0]) and (not names[0].istitle() or UNSPACED_LETTER.search(text[:80])):
        return names[0]
    return (short_name(text) or "") if " " in text or ":" in text else ""


def is_title_case(text: str) -> bool:
    long_words = [word for word in text.split() if len(word) > 4]
    is_capitalised = 5 * sum(map(str.islower, long_words)) < len(long_words)
    return len(long_words) > 1 and is_capitalised and not UNSPACED_LETTER.search(text)


@functools.lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """A key that is the same for "EAGLE-3", "Eagle3" and "eagle 3", and for "v0.3" and "0.3"."""
    return _NOT_KEY.sub("", unicodedata.normalize("NFKC", name).casefold())


def same_title(a: str, b: str) -> bool:
    """Whether titles are equal but for case, punctuation, a slip, a name in front or a cut-off end."""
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
    """Whether no dictionary spells a word so: a capital inside it, a digit among letters, a dot or a short tail."""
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
    is_joining = word in lang.words("names.joining")
    return not word.islower() or is_joining or is_coined(word) or bool(_VERSION.fullmatch(word))


def _opens_sentence(word: re.Match[str]) -> bool:
    """Whether the start of a sentence explains the word's capital."""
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
