"""Which arXiv id is an item's own, and which name goes with an id."""

import re
from collections.abc import Sequence

from predigest.models.notes import Passage
from predigest.text import lang
from predigest.text.ids import ArxivId, find_ids, id_like, id_month, other_ids
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import Link, links_in
from predigest.text.names import name_key, names_in, opening_name, same_title, short_name
from predigest.text.stories import is_release_note
from predigest.workspace.notes.labels import Field, field_of, is_generic_title, under
from predigest.workspace.notes.titles import has_words, is_pointer, is_statement, title_of

CARD_NAME = re.compile(r"(?<![\w.-])[0-9]{1,6}-(?P<month>[0-9]{4})[-.](?P<number>[0-9]{4,5})(?![0-9])", re.ASCII)
"""A paper card's name spells its id: "17-2603-01234"."""

_ID_SHAPED = re.compile(r"[0-9]{4}\.[0-9]{4,5}(?:v[0-9]+)?")
_CLAUSE_END = re.compile(r"[.!?;,] |[。！？；，;]")
_NAME_WORD = r"(?:[A-Z0-9][\w.+/-]*|[a-z][\w.+/-]*[A-Z0-9][\w.+/-]*|[a-z]+[.-][a-z]+)"
_NEXT_NAME_WORD = rf"(?::? (?:{lang.pattern('identity.joining')} ){{0,2}}{_NAME_WORD})"
_NAME_BEFORE = re.compile(
    rf"(?<![\w.+/-])({_NAME_WORD}{_NEXT_NAME_WORD}{{0,16}})[\"”》]? ?(?:[(\[,:—–-] ?)?$", re.ASCII
)
_NAME_AFTER = re.compile(r" ?(?:[(=:|]|[—–-]{1,2})? ?([^()\[\]·,;|=。—]{2,160})")
_VENUE_OR_VERSION = re.compile(r"(?:[A-Z][A-Za-z]{1,9} ?'?)?(?:19|20)[0-9]{2}\b|v[0-9]|arxiv", re.IGNORECASE)
_LONGEST_SHORT_NOTE = 3000
_LONGEST_LINK = 600
_MOST_WORDS_AFTER_CUE = 4


def declared_id(heading: Passage, fields: Sequence[Passage]) -> ArxivId | None:
    """The id that an id field, the heading or a lone link presents as the item's own, even an impossible one."""
    for field in under(fields, Field.ID):
        if mentions := ids_in_field(field):
            return mentions[0]
    mentions = id_like(heading.text)
    if mentions and not _is_cited_in_title(heading.text, mentions[0]):
        return mentions[0]
    return _only([mention for field in under(fields, Field.LINK) for mention in id_like(field.text)])


def named_id(title: str, fields: Sequence[Passage]) -> ArxivId | None:
    """The id that alone opens the line below the title, or that the text gives to the very name in the title."""
    opened = [field for field in fields if _opens_with_id(field.text)]
    if len(opened) == 1 and opened[0] is fields[0] and not (is_generic_title(title) or is_release_note(title)):
        return find_ids(opened[0].text[:200])[0]
    for field in fields:
        for mention in find_ids(field.text)[:20]:
            if _is_same_name(name_before(field.text, mention), title):
                return mention
    return None


def implied_id(title: str, fields: Sequence[Passage]) -> ArxivId | None:
    """The one id of a short note that is not brought in as another paper's. A release only cites papers."""
    is_long = sum(len(field.text) for field in fields) > _LONGEST_SHORT_NOTE
    if is_long or is_release_note(title) or any(map(_denies_id, under(fields, Field.ID))):
        return None
    texts = [field.text for field in fields if field_of(field.label) is not Field.REMARK]
    return _only(
        [
            mention
            for n, text in enumerate(texts)
            for mention in id_like(text)
            if _fits_title(title, text, mention, is_first=n == 0) and not _is_cited(text, mention)
        ]
    )


def card_id(path: str) -> str | None:
    """The id in a paper card's file name."""
    name = CARD_NAME.match(path.rpartition("/")[2])
    id = f"{name['month']}.{name['number']}" if name else ""
    return id if id_month(id) else None


def ids_in_field(field: Passage) -> list[ArxivId]:
    """The ids in an id field, where the label says what the value is, so that the value need not."""
    text = narrow(field.text).strip("*` ")
    is_presented = "arxiv" in field.label or _ID_SHAPED.fullmatch(text)
    foreign = {id.partition(":")[2] for id in other_ids(text)}
    return [mention for mention in id_like(f"arXiv:{text}" if is_presented else text) if mention.id not in foreign]


def names_by_id(text: str) -> dict[str, str]:
    """Each id with the name or title beside it, or ""."""
    names: dict[str, str] = {}
    for mention in find_ids(text):
        names[mention.id] = names.get(mention.id) or name_for(text, mention)
    return names


def name_for(text: str, mention: ArxivId) -> str:
    """The name on either side of an id, or "": as `name_before`, else "ID (Kestrel)" or "ID — Kestrel"."""
    return name_before(text, mention) or _name_after(text, mention)


def name_before(text: str, mention: ArxivId) -> str:
    """The name in "Kestrel (ID)" or "[Kestrel](ID)", or ""."""
    link = _link_around(text, mention)
    if link and not is_pointer(link) and not link.text.islower():
        return title_of(link.text)
    run = _NAME_BEFORE.search(_words_before(text, link.start if link else mention.start))
    # The run of capitals may begin in an earlier sentence, or with a word that only opens this one.
    words = title_of(run[1].rpartition(". ")[2]) if run else ""
    names = names_in(f"({words})")
    if not names or _VENUE_OR_VERSION.fullmatch(words) or words.endswith(".") or field_of(words):
        return ""
    return words[words.index(names[0]) :]


def presented_name(sentence: str) -> str:
    """The name of the one paper that a sentence presents: "The best thing I read was Kestrel (ID)"."""
    mentions = find_ids(sentence)
    if len(mentions) != 1 or _is_cited(sentence, mentions[0]) or not is_statement(sentence):
        return ""
    name = name_before(sentence, mentions[0])
    ends_description = any(
        sentence[cue.end() :].lstrip().startswith(name) for cue in lang.cue("identity.describing").finditer(sentence)
    )
    return "" if " " in name or name.removesuffix("s").isupper() or ends_description else name


def _name_after(text: str, mention: ArxivId) -> str:
    link = _link_around(text, mention)
    start, end = (link.start, link.end) if link else (mention.start, mention.end)
    if _words_before(text, start).endswith("("):
        return ""
    # The "x" keeps what follows the id from being read as the mark of a list entry.
    run = _NAME_AFTER.match(narrow(plain(f"x{text[end : end + 300]}")), 1)
    name = title_of(run[1]) if run else ""
    return name if name[:1].isascii() and names_in(f"({name[:40]})") and not _VENUE_OR_VERSION.match(name) else ""


def _link_around(text: str, mention: ArxivId) -> Link | None:
    """Only the text near the id is parsed, since a passage may hold thousands of ids."""
    start = max(0, mention.start - _LONGEST_LINK)
    for link in links_in(text[start : mention.end + _LONGEST_LINK]):
        if link.start <= mention.start - start < link.end:
            return link._replace(start=start + link.start, end=start + link.end)
    return None


def _words_before(text: str, position: int) -> str:
    """As plain text, and within the table cell."""
    return narrow(plain(text[max(0, position - 200) : position].rpartition("|")[2]))


def _only(mentions: list[ArxivId]) -> ArxivId | None:
    return mentions[0] if len({mention.id for mention in mentions}) == 1 else None


def _is_same_name(name: str, title: str) -> bool:
    if not name:
        return False
    return same_title(name, title) or name_key(short_name(name) or name) == name_key(short_name(title) or "")


def _opens_with_id(text: str) -> bool:
    """Whether the line's one id stands first, or after a label with no colon: "Paper https://arxiv.org/abs/…"."""
    mentions = find_ids(text[:200])
    if len(mentions) != 1:
        return False
    before = text[: mentions[0].start].strip()
    return not before or field_of(before) in (Field.ID, Field.LINK)


def _denies_id(field: Passage) -> bool:
    """Whether it is "arXiv: none" or "arXiv: —"."""
    return field.text.startswith(("—", "–", "-")) or bool(lang.cue("identity.none").match(field.text))


def _fits_title(title: str, text: str, mention: ArxivId, *, is_first: bool) -> bool:
    """Whether the name that the text gives to the id, if any, may be what the title is about."""
    name = name_before(text, mention)
    if not name:
        return True
    if not short_name(title) and (title.startswith(name) or (is_first and plain(text).startswith(name))):
        return True
    if opening_name(title):
        return False
    return names_in(title) == [name] or (is_first and _only_labels(title)) or _is_presented(text, mention)


def _only_labels(title: str) -> bool:
    """Whether it says what kind of note follows ("Correction"), or is too short to say more."""
    return len(title) <= 4 or bool(lang.cue("identity.follow_up").fullmatch(title))


def _is_presented(text: str, mention: ArxivId) -> bool:
    """Whether its sentence says that the paper is new or was read, or goes on to say what the paper shows."""
    before = text[max(0, mention.start - 60) : mention.start].replace("。", ".").rpartition(".")[2]
    after = text[mention.end : mention.end + 20].lstrip(")） ")
    return bool(lang.cue("identity.presenting").search(before) or lang.cue("identity.reporting").match(after))


def _is_cited(text: str, mention: ArxivId) -> bool:
    return _after_citing_word(text, mention) is not None


def _is_cited_in_title(title: str, mention: ArxivId) -> bool:
    """In "Eviction using entropy (ID)" no other work is named, so the id is the title's own."""
    cited = _after_citing_word(title, mention)
    if cited is None:
        return False
    return not has_words(cited) or bool(name_before(title, mention) or lang.cue("identity.other_work").search(cited))


def _after_citing_word(text: str, mention: ArxivId) -> str | None:
    """If the id closely follows a word that brings in another paper, the words between the two."""
    before = text[max(0, mention.start - 80) : mention.start]
    if before.endswith("](") and "[" not in before[1:]:  # All of it is a link's text, so a title.
        return None
    clause = _CLAUSE_END.split(before)[-1]
    cues = [cue for cue in lang.cue("identity.citing").finditer(clause) if _stands_apart(cue)]
    if not cues:
        return None
    lead_in, word, between = clause[: cues[-1].start()], cues[-1][0], clause[cues[-1].end() :]
    is_in_title = "[" in lead_in or (word.istitle() and len(lead_in) > 2)
    return None if is_in_title or len(between.split()) > _MOST_WORDS_AFTER_CUE else between


def _stands_apart(word: re.Match[str]) -> bool:
    """Whether it is no part of a compound such as "like-for-like". A script without blanks does not show that."""
    return not word[0].isascii() or word.string[word.end() : word.end() + 1] in (" ", ":")
