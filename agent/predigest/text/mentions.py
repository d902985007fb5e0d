"""Where running text names a system, a metric or a piece of hardware."""

import re
from typing import NamedTuple

from predigest.text.lang import cue
from predigest.text.language import UNSPACED
from predigest.text.matching import any_case, cue_after
from predigest.text.terms import STOP_WORDS

_WORD = r"(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*+(?:[-_@.][A-Za-z0-9]++){0,6}+"
_QUOTED = rf"(?<=[「“])[{UNSPACED}]{{2,6}}(?=[」”])"
_CANDIDATE = re.compile(f"{_WORD}|{_QUOTED}")
_ACTS = re.compile(rf"[ ]?[{UNSPACED}:(]|,|[ '’]{any_case('names.acts')}")


class Mention(NamedTuple):
    start: int
    end: int
    name: str


def mentions_in(folded: str) -> list[Mention]:
    """The words that look like names."""
    return [Mention(*word.span(), word[0]) for word in _CANDIDATE.finditer(folded) if _is_name(word)]


def is_abbreviation(name: str) -> bool:
    """Whether a name is written as metrics, formats and hardware mostly are: TTFT, FP16, H100s, MoE."""
    letters = "".join(filter(str.isalpha, name.removesuffix("s")))
    return name.isascii() and (letters.isupper() or len(letters) <= 3 or "@" in name)


def acts(folded: str, end: int) -> bool:
    """Whether the word that ends here is followed by what follows the subject of a sentence."""
    return bool(_ACTS.match(folded, end))


def _is_name(word: re.Match[str]) -> bool:
    name = word[0]
    if not name.isascii():
        return True
    if len(name) < 2 or name.lower() in STOP_WORDS:
        return False
    if name.islower():
        stem, _, ending = name.partition(".")  # As in "tern.cpp".
        return len(stem) > 2 and len(ending) in (2, 3) and (stem + ending).isalpha()
    is_capitalised = name[1:].islower() and name.replace("-", "").isalpha()
    return not (is_capitalised and _opens_sentence(word)) or _behaves_as_name(word)


def _opens_sentence(word: re.Match[str]) -> bool:
    before = word.string[max(word.start() - 4, 0) : word.start()].rstrip(' "“')
    return not before or before[-1] in ".!?:\n-"


def _behaves_as_name(word: re.Match[str]) -> bool:
    """Any word has a capital at the start of a sentence, so there its form and what follows it must tell."""
    text, end = word.string, word.end()
    is_adverb = text.startswith(",", end) and not cue_after("names.apposition", text, end + 1)
    is_plural = cue("names.plural").fullmatch(word[0]) and not cue_after("names.does", text, end)
    return not (is_adverb or is_plural or cue("names.noun").fullmatch(word[0])) and acts(text, end)
