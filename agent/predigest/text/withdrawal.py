"""Whether words say that a paper itself is withdrawn or retracted, and not a rival, a package or a submission."""

import functools
import re
from typing import NamedTuple

from predigest.text import lang
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import without_addresses

_MOST_CHARACTERS = 2000
_NAMED = "¤"
"""Stands for the paper's own title, name or id."""
_SENTENCE = re.compile(r"(?:[^.;!?。]|\.(?=\w))+[.;!?。]?")


class _Forms(NamedTuple):
    opening: re.Pattern[str]
    """With no subject, or only a pronoun: "8 pages, withdrawn", "It was retracted"."""
    stated: re.Pattern[str]
    """With the paper as the subject of a clause, or as what its authors withdraw."""
    mark: re.Pattern[str]
    tag: re.Pattern[str]


@functools.cache
def _forms() -> _Forms:
    """Compiled on first use, since most runs meet no withdrawal."""

    def any_of(name: str) -> str:
        return lang.pattern(f"withdrawal.{name}")

    paper = rf"(?:{any_of('paper')}|(?:the )?{_NAMED}(?:\W{{1,3}}{_NAMED}\)?)?(?: ?{any_of('noun')})?)"
    ends = rf"(?= ?(?:$|[^\w\s?-]|- |{any_of('sequel')}))(?![^,:]{{0,40}}{any_of('elsewhere')})"
    done = rf"(?:{any_of('auxiliary')} ?){{0,6}}{any_of('done')}{ends}"
    lead_in = rf"(?:\W|[0-9]{{1,3}} [a-z]{{1,12}},|[0-9]|{any_of('lead_in')}){{0,40}}"
    clause = rf"(?:^{lead_in}|[,:(\[—–] ?|{any_of('conjunction')} ?)"
    act = rf"{any_of('authors')}[^.]{{0,120}}?{any_of('act')} ?(?:{paper}|{any_of('pronoun')}){ends}"
    tag = rf"(?:{any_of('auxiliary')} ?)?{any_of('done')}(?: {any_of('noun')})?"
    forms = (
        rf"^{lead_in}(?:{any_of('it_was')} ?)?{done}",
        rf"{clause}{paper} ?{any_of('cause')}?{done}|{act}",
        rf"{any_of('done')}{ends}|{any_of('notice')}",
        rf"^\W{{0,3}}(?:{tag}|{any_of('notice')}) ?(?:[:：\])】）—–]|- )[ :：*]*|[ *]*[(\[（【—–] ?{tag}[)\]）】 *]*$",
    )
    return _Forms(*(re.compile(form, re.IGNORECASE) for form in forms))


def says_withdrawn(text: str, *names: str) -> bool:
    """Whether a comment or a sentence says so of the paper, which it may call by one of its `names`."""
    if not may_tell_of_withdrawal(text) or says_reinstated(text):
        return False
    text = narrow(plain(without_addresses(text[:_MOST_CHARACTERS])))
    for name in sorted(filter(None, names), key=len, reverse=True):
        text = re.sub(rf"(?:arXiv: ?)?{re.escape(narrow(name))}(?:v[0-9]+)?", _NAMED, text)
    return any(_is_said_in(sentence.strip()) for sentence in _SENTENCE.findall(text))


def _is_said_in(sentence: str) -> bool:
    found = _forms().opening.match(sentence) or _forms().stated.search(sentence)
    if not found or sentence.endswith("?"):
        return False
    # A negation in an earlier clause is the reason: "The proof does not hold, so we withdraw the paper."
    before = sentence[: found.end()]
    clause = lang.cue("withdrawal.conjunction").split(before.rpartition(",")[2])[-1]
    return not (lang.cue("withdrawal.unreal").search(before) or lang.cue("grammar.negation").search(clause))


def says_reinstated(text: str) -> bool:
    return bool(lang.cue("withdrawal.undone").search(text[:_MOST_CHARACTERS]))


def may_tell_of_withdrawal(text: str) -> bool:
    """Whether it has the mere word. Nearly no text has, which spares the closer look."""
    return any(stem in text.lower() for stem in lang.words("withdrawal.stems"))


def without_withdrawal_tag(title: str) -> str:
    """The title without a publisher's "RETRACTED:" before it, or a keeper's "(withdrawn)" after it."""
    return _forms().tag.sub("", title) if may_tell_of_withdrawal(title) else title


def marks_withdrawal(entry: str, title: str) -> bool:
    """Whether an entry of the document shows that its keeper knows of the withdrawal."""
    rest = entry.replace(without_withdrawal_tag(title), " ", 1)
    return bool(_forms().mark.search(narrow(plain(rest))))
