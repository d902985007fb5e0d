"""Where a text names a system, and which of the names each passage is about."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from predigest.text import cues
from predigest.text.language import HAN
from predigest.text.terms import STOP_WORDS

_WORD = r"(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*+(?:[-_@.][A-Za-z0-9]++){0,6}+"
_QUOTED = rf"(?<=[「“])[{HAN}]{{2,6}}(?=[」”])"
_CANDIDATE = re.compile(f"{_WORD}|{_QUOTED}")
_COMMON_NOUN = re.compile(r"[A-Z][a-z-]*(?:ion|ity|cy|ing|ment|[ae]nce|ly|put|ed|ory|age|ive|al|time)")
_ACTS = re.compile(
    rf"['’]s|[ ]?[{HAN}:(]|,|[ ](?:[A-Z]{{2,5}}[ ])?(?:[a-z]+(?:s|ed)|can|also|only|system|method|model)\b"
)
_DOES = re.compile(
    r",?[ ](?:[a-z]+ly[ ])?(?!(?:falls|drops|rises|goes|stays|remains|across|less)\b)(?:[a-z]{3,}s|has)\b"
)
_A_THING_DOES = re.compile(rf"[ ][a-z]{{3,}}(?:{_DOES.pattern})")
_NAME_GOES_ON = re.compile(r"(?:[A-Z][A-Z0-9]|[ ][A-Z])[\w-]*[ ]$", re.ASCII)
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:\n-])[ \"“]*$")
_AS_A_PLACE = re.compile("[ ]?(?:[上下中时里]|相比|相较)")
_CLOSED_PLACE = re.compile("^.*[上下中时里]")
_CLAUSE_STARTS = re.compile(rf"{cues.CLAUSE_BREAK.pattern}|\.[ ]|\bthat[ ]", re.IGNORECASE)
_AFTER_A_RESULT = re.compile(r"[ $][0-9][0-9.,]*+[^,]*+,?(?:[ ]and[ ])?$")
_LONGEST_LEAD = 40


class Mention(NamedTuple):
    start: int
    end: int
    name: str


def mentions_in(folded: str) -> list[Mention]:
    """The words that look like names."""
    return [Mention(*word.span(), word[0]) for word in _CANDIDATE.finditer(folded) if _is_name(word)]


def _is_name(word: re.Match[str]) -> bool:
    name, text = word[0], word.string
    if not name.isascii():
        return True
    if len(name) < 2 or name.lower() in STOP_WORDS:
        return False
    if name.islower():
        return bool(re.fullmatch(r"[a-z]{3,}\.[a-z]{2,3}", name))
    if not name[1:].islower() or not name.replace("-", "").isalpha():
        return True
    if not _OPENS_SENTENCE.search(text[max(word.start() - 4, 0) : word.start()]):
        return True
    # Any word has a capital at the start of a sentence, so there a name must also behave as one.
    is_aside = text.startswith(",", word.end()) and not text.startswith(
        (", a ", ", an ", ", the ", ", which"), word.end()
    )
    is_plural = re.search("[^su]s$", name) and not _DOES.match(text, word.end())
    return not (is_aside or is_plural or _COMMON_NOUN.fullmatch(name)) and bool(_ACTS.match(text, word.end()))


def is_abbreviation(name: str) -> bool:
    """Metrics, formats and hardware are mostly written so: TTFT, FP16, H100s, MoE."""
    letters = re.sub("[^A-Za-z]", "", name.removesuffix("s"))
    return name.isascii() and (letters.isupper() or len(letters) <= 3 or "@" in name)


def subjects_in(folded: str, mentions: Iterable[Mention]) -> Iterator[Mention]:
    """The names that open a clause as its subject."""
    last = -1
    for mention in mentions:
        if not _behaves_as_system(folded, mention):
            continue
        lead = _CLAUSE_STARTS.split(folded[max(mention.start - _LONGEST_LEAD, 0) : mention.start])[-1]
        is_aside = _is_listed(folded, mention) or _AS_A_PLACE.match(folded, mention.end)
        if not is_aside and last < mention.start - len(lead) and _may_precede_subject(lead):
            last = mention.start
            yield mention


def _is_listed(folded: str, mention: Mention) -> bool:
    """After "and", a name opens a clause only if a result came before: "Foo takes 9 ms and Bar takes 4 ms"."""
    if folded.endswith(" and ", 0, mention.start):
        is_clause = folded.endswith(", and ", 0, mention.start) or _DOES.match(folded, mention.end)
        return not (is_clause and _AFTER_A_RESULT.search(folded, max(mention.start - 30, 0), mention.start))
    return folded.endswith(("、", "、 ", "("), 0, mention.start)


def _behaves_as_system(folded: str, mention: Mention) -> bool:
    """A coined word always does. "Japanese" or "TTFT" must be followed by what follows a subject."""
    if is_abbreviation(mention.name):
        return bool(_DOES.match(folded, mention.end))
    is_named_thing = _A_THING_DOES.match(folded, mention.end)
    return not mention.name.istitle() or bool(_ACTS.match(folded, mention.end) or is_named_thing)


def _may_precede_subject(lead: str) -> bool:
    """A few words that make the name neither a condition, nor a comparator, nor the end of a longer name."""
    if len(lead.split()) > 3 or re.search("[0-9]", lead) or _NAME_GOES_ON.search(lead):
        return False
    return not (cues.PREPOSITION.search(_CLOSED_PLACE.sub("", lead)) or cues.COMPARATOR_AFTER.search(lead))
