"""Where a paper was published. A venue is known by its shape and by the words around it, never by a list of names."""

import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from predigest.text import lang
from predigest.text.dates import MONTH
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import without_addresses
from predigest.text.names import name_key


class Venue(NamedTuple):
    name: str
    """A workshop or a side track says so: "ICLR Workshop", "ACL Findings"."""
    year: int | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.year}" if self.year else self.name


_MOST_CHARACTERS = 2000
_LONGEST_MENTION = 300
_LONGEST_NAME = 90

_FULL_YEAR = r"(?:19|20)[0-9]{2}"
_YEAR = re.compile(rf"(?<![0-9.:/-]){_FULL_YEAR}(?![0-9]|\.[0-9]{{4}})")
_YEAR_AFTER = rf"(?:[ ,-]{{0,2}}'?(?P<year>{_FULL_YEAR})|(?: ?'|-| )?(?P<short>[1-3][0-9]))(?![0-9A-Za-z]|\.[0-9])"
_PLAIN_WORD = rf"(?i:{lang.pattern('venues.distinction', 'venues.side_track', 'venues.none')})"
_ACRONYM = rf"(?!{_PLAIN_WORD})(?:[0-9]?[A-Z][a-z]{{0,8}}[0-9&]?|[a-z])[A-Z][A-Za-z]{{0,10}}(?:[0-9][A-Za-z]{{1,8}})?"
_ACRONYMS = rf"(?<![A-Za-z0-9])(?P<name>{_ACRONYM}(?:[ /-]{_ACRONYM}){{0,2}})"
_DATED = re.compile(rf"{_ACRONYMS}(?: (?i:{lang.pattern('venues.side_track')}))?{_YEAR_AFTER}(?P<part> {_ACRONYM}\b)?")
_BRACKETED = re.compile(rf"\({_ACRONYMS}(?:{_YEAR_AFTER})?\)")
_WORD = rf"(?!{MONTH}|(?i:{lang.pattern('venues.distinction', 'venues.volume')}))[A-Z][A-Za-z&/-]{{0,30}}\.?"
_JOINING = rf"(?:,? (?:(?:{lang.pattern('venues.joining')}|&) ){{1,2}}| (?:[0-9]{{1,3}}[a-z]{{2}} )?)"
_SPELLED_OUT = re.compile(
    rf"(?P<name>{_ACRONYM}(?![ A-Za-z&/-])|{_WORD}(?:{_JOINING}{_WORD}){{0,14}})(?:{_YEAR_AFTER})?"
)
_LEAD_IN = re.compile(rf"(?:[\W_]|{_FULL_YEAR}|[0-9]{{1,3}}(?-i:[a-z]{{2}})\b|{lang.pattern('venues.lead_in')})*", re.I)
_SENTENCE_END = re.compile(r"[;。!\n]|(?:(?<=[0-9)])|(?<=[a-z]{6})|(?<=[A-Z]{3})|(?<=[a-z][A-Z])|(?<=ges))\.(?: |$)")
_COUNTS = r"(?:[0-9]{1,3} [a-z]{1,12}[,.] ){0,4}"
_SAID_BEFORE = re.compile(rf"(?i:{lang.pattern('venues.before')})")
_SAID_AFTER = re.compile(rf"(?i:{lang.pattern('venues.after')})")


def read_venue(text: str) -> Venue | None:
    """The venue in a field that is meant to hold one. A preprint server is none, and nor is a mere submission."""
    text = _cleaned(text)[:_LONGEST_MENTION]
    if cue := _SAID_BEFORE.search(text):
        text = text[cue.end() :]
    return None if lang.cue("venues.undecided").search(text) else _venue_in(text)


def accepted_venue(text: str, *names: str) -> Venue | None:
    """The venue that a text says took this paper, which it may call by one of its `names`, and no other paper."""
    if not (_SAID_BEFORE.search(text) or _SAID_AFTER.search(text)):
        return None
    sentences = _SENTENCE_END.split(_cleaned(text))
    return next(filter(None, (_accepted_in(sentence.strip(), names) for sentence in sentences)), None)


def venue_in_comment(comment: str, *names: str) -> Venue | None:
    """The venue in a comment on a paper, where a name and a year alone say enough: "9 pages, ICML 2026"."""
    text = _cleaned(comment)
    rests = [rest for sentence in _SENTENCE_END.split(text) for rest in _from_each_clause(sentence)]
    if venue := next(filter(None, (_accepted_in(rest, names) for rest in rests)), None):
        return venue
    if lang.cue("venues.undecided", "venues.other_work").search(text):
        return None
    named = next((rest for rest in rests if _is_only_a_venue(rest.partition(",")[0])), None)
    return _venue_in(named[:_LONGEST_MENTION], text) if named else None


def names_venue(text: str, venue: str) -> bool:
    """Whether a text has the venue's name in any spelling, be it in a badge's address: "ICLR2026", "ICLR'26"."""
    read = read_venue(venue)
    words = [word for word in re.findall(r"[^\W_]+", read.name if read else venue) if not word.islower()]
    acronyms = [word for word in words if re.fullmatch(_ACRONYM, word)]
    is_short = len(words) <= 3 and acronyms
    runs = re.findall(r"[^\W_]+", text.replace("%20", " "))
    written = {name_key(word) for run in runs for word in (run, run.rstrip(string.digits), run.strip(string.digits))}
    return bool(words) and all(name_key(word) in written for word in (acronyms[-1:] if is_short else words))


def _from_each_clause(sentence: str) -> Iterator[str]:
    """The sentence from each of its first commas on, until another paper comes into it."""
    other = lang.cue("venues.other_work", "identity.citing").search(sentence)
    commas = re.finditer(r", ?|\. ", sentence[: other.start() if other else _LONGEST_MENTION][:_LONGEST_MENTION])
    return (sentence[start:].strip() for start in (0, *(comma.end() for comma in commas)))


def _cleaned(text: str) -> str:
    return narrow(plain(without_addresses(text[:_MOST_CHARACTERS]))).replace("’", "'").replace("‘", "'")


def _accepted_in(sentence: str, names: tuple[str, ...]) -> Venue | None:
    before = _SAID_BEFORE.search(sentence)
    if before and _is_this_paper(sentence[: before.start()], names):
        mention = sentence[before.end() :][:_LONGEST_MENTION]
        venue = _venue_in(lang.cue("venues.undecided", "venues.other_work").split(mention)[0])
        return venue if venue and (venue.year or _needs_no_year(venue, before[0], mention)) else None
    after = _SAID_AFTER.search(sentence)
    if not after or lang.cue("venues.undecided", "venues.other_work", "grammar.negation").search(sentence):
        return None
    start = list(re.finditer(rf"^|,|{lang.pattern('venues.by')}", sentence[: after.start()].rstrip(", (")))[-1]
    mention = sentence[start.end() :].strip()
    is_named = _DATED.match(mention) or start[0].strip(",")
    return _venue_in(mention) if is_named and _is_this_paper(sentence[: start.end()].rstrip(), names) else None


def _needs_no_year(venue: Venue, cue: str, mention: str) -> bool:
    """False for "It appears in LLMs", and for "It is accepted by the LLM if it matches"."""
    rest = mention.partition(venue.name)[2].lstrip()
    goes_on = " " not in venue.name and re.match("[a-z]", rest) and not lang.cue("venues.lead_in").match(rest)
    return not goes_on and not lang.cue("venues.everyday").match(cue)


def _is_this_paper(words: str, names: tuple[str, ...]) -> bool:
    """Whether the words that open a sentence name nothing but the paper: "This work has been", or none at all."""
    words = re.sub(rf"^{_COUNTS}", "", f"{words} ")
    for name in sorted(names, key=len, reverse=True):
        opening, found, rest = words.rpartition(name)
        if found and not lang.cue("identity.citing", "venues.other_work").search(opening):
            words = re.sub(r"^ ?\([^()]*\)", "", rest)
    return not any(map(str.isalpha, lang.cue("venues.this_paper", "venues.distinction", "venues.by").sub("", words)))


def _is_only_a_venue(clause: str) -> bool:
    """Whether it is a name and a year, with no more than a distinction or a track; or a meeting's full name."""
    if lang.cue("venues.meeting").search(clause):
        return bool(_SPELLED_OUT.match(_without_lead_in(clause)) and (_YEAR.search(clause) or _DATED.search(clause)))
    rest, found = _DATED.subn("", clause, count=1)
    rest = lang.cue("venues.distinction", "venues.side_track", "venues.lead_in").sub("", rest)
    return bool(found) and not any(map(str.isalpha, rest))


def _without_lead_in(mention: str) -> str:
    lead_in = _LEAD_IN.match(mention)
    return mention[lead_in.end() if lead_in else 0 :]


def _venue_in(mention: str, context: str = "") -> Venue | None:
    """The venue that the words open with, by its short name if they give one. `context` may tell of a side track."""
    words = _without_lead_in(mention)
    if not (opening := _SPELLED_OUT.match(words) or _DATED.match(words)):
        return None
    found = _DATED.search(words) or _BRACKETED.search(words) or opening
    name = found["name"].rstrip(".-/")
    if not 1 < len(name) <= _LONGEST_NAME or lang.cue("venues.none").match(name):
        return None
    if found.groupdict().get("part") and not lang.cue("venues.side_track").search(mention):
        name += found["part"]
    return Venue(_with_track(name, context or mention), _year_of(found, mention))


def _year_of(found: re.Match[str], mention: str) -> int | None:
    """Two digits after a name may be a journal's volume, so a whole year anywhere goes before them."""
    if whole := _YEAR.search(found["year"] or mention):
        return int(whole[0])
    return 2000 + int(found["short"]) if found["short"] else None


def _with_track(name: str, mention: str) -> str:
    """A workshop or a side track never passes for its conference. "Name @ Conference" is a workshop."""
    tracks: dict[str, str] = lang.mapping("venues.tracks")
    said = lang.cue("venues.side_track").search(mention)
    word = said[0].lower() if said else "@" if "@" in mention else ""
    track = next((track for opening, track in tracks.items() if word.startswith(opening)), None)
    return f"{name} {track}" if track and not lang.cue("venues.side_track").search(name) else name
