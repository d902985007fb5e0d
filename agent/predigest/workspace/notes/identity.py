"""Which arXiv id is an item's own, and which name goes with an id."""

import re
from collections.abc import Sequence

from predigest.models.notes import Passage
from predigest.text.ids import ArxivId, find_ids, id_like, other_ids
from predigest.text.markdown.inline import LINK, narrow, plain
from predigest.text.names import name_key, names_in, opening_name, same_title, short_name
from predigest.text.stories import is_release_note
from predigest.workspace.notes.labels import Field, field_of, is_generic_title
from predigest.workspace.notes.titles import STATEMENT, has_words, is_pointer, title_of

_CITING = re.compile(
    r"\b(?:compared?|than|vs\.?|versus|against|unlike|like|beats?|outperforms?|baselines?|builds? on|based on|extends?"
    r"|follow(?:s|ing|-up)|similar to|related|see also|cf\.?|cites?|uses?|using|supports?|implements?"
    r"|integrates?)(?= |:)|对比(?!学习)|相比|相较|优于|超过|基线|基于(?![^(（]{1,24}的)|类似|不同于|另见|参见"
    r"|\bthe \w{1,20} (?:of|from)(?= $)|[出取]自|思路来自|参考|照搬|实现了|这和|跟之前"
    r"|包括|去年|引用|沿用|采用|支持|集成|与|(?<!对)比(?![特例率重赛])",
    re.IGNORECASE,
)
_OTHER_WORK = re.compile(r"\b(?:prior|previous|earlier|their|original|paper|work)\b|此前|之前|前作|已有|[一这那]篇")
_PRESENTS = re.compile(r"(?:\b(?:new (?:paper|preprint)|read)\b|[读讲]了|[这一]篇|新论文)[^.。]*$", re.IGNORECASE)
_REPORTS = re.compile(r"[)）]* ?(?:(?:shows|argues|proposes|finds|offers|claims)\b|提出|发现)")
_CLAUSE_END = re.compile(r"[.!?;,] |[。！？；，;]")
_ID_SHAPED = re.compile(r"[0-9]{4}\.[0-9]{4,5}(?:v[0-9]+)?")
_NONE = re.compile(r"[无暂没—–-]|none|no\b|n/a", re.IGNORECASE)
_WORD = r"(?:[A-Z0-9][\w.+/-]*|[a-z][\w.+/-]*[A-Z0-9][\w.+/-]*|[a-z]+[.-][a-z]+)"
_NAME_BEFORE = re.compile(
    rf"(?<![\w.+/-])({_WORD}(?::? (?:(?:in|the|of|on|for|to|and|a|with|via) ){{0,2}}{_WORD}){{0,16}})"
    r"[\"”》]? ?(?:[(\[,:—–-] ?)?(?:编号 ?)?$",
    re.ASCII,
)
_NAME_AFTER = re.compile(r" ?(?:[(=:|]|[—–-]{1,2})? ?([^()\[\]·,;|=。—]{2,160})")
_OCCASION = re.compile(r"(?:[A-Z][A-Za-z]{1,9} ?'?)?(?:19|20)[0-9]{2}\b|v[0-9]|arxiv", re.IGNORECASE)
_SHORT_TEXT = 3000
_LABEL = re.compile(r".{0,4}|corrections?|errat(?:um|a)|follow-up|addendum", re.IGNORECASE)
"""A title that labels what follows ("新论文"), and is no subject."""


def declared_id(heading: Passage, fields: Sequence[Passage]) -> ArxivId | None:
    """The id that an id field, the heading or a lone link presents as the item's own, even an impossible one."""
    for field in fields:
        if field_of(field.label) is Field.ID and (mentions := ids_in_field(field)):
            return mentions[0]
    mentions = id_like(heading.text)
    if mentions and not _is_cited_in_title(heading.text, mentions[0]):
        return mentions[0]
    linked = [mention for f in fields if field_of(f.label) is Field.LINK for mention in id_like(f.text)]
    return linked[0] if len({mention.id for mention in linked}) == 1 else None


def named_id(title: str, fields: Sequence[Passage]) -> ArxivId | None:
    """The id that the text gives to the very name in the title, or that alone opens the line below it."""
    opened = [field for field in fields if _opens_with_id(field.text)]
    if len(opened) == 1 and opened[0] is fields[0] and not is_generic_title(title) and not is_release_note(title):
        return find_ids(opened[0].text[:200])[0]
    name = short_name(title)
    for field in fields:
        for mention in find_ids(field.text)[:20]:
            given = name_for(field.text, mention, before_only=True)
            if given and (same_title(given, title) or name_key(short_name(given) or given) == name_key(name or "")):
                return mention
    return None


def implied_id(title: str, fields: Sequence[Passage]) -> ArxivId | None:
    """The one id of a short note that is not brought in as another paper's. A release only cites papers."""
    if sum(len(field.text) for field in fields) > _SHORT_TEXT or is_release_note(title):
        return None
    if any(field_of(field.label) is Field.ID and _NONE.match(field.text) for field in fields):
        return None
    own: dict[str, ArxivId] = {}
    told = [field for field in fields if field_of(field.label) is not Field.REMARK]
    for field in told:
        for mention in id_like(field.text):
            name = name_for(field.text, mention, before_only=True)
            opens = field is told[0] and plain(field.text).startswith(name)
            fits = not name or (not short_name(title) and (opens or title.startswith(name)))
            if not fits and not opening_name(title):
                is_labelled = field is told[0] and _LABEL.fullmatch(title)
                fits = bool(is_labelled) or names_in(title) == [name] or _is_presented(field.text, mention)
            if fits and not _is_cited(field.text, mention):
                own.setdefault(mention.id, mention)
    return next(iter(own.values())) if len(own) == 1 else None


def presented_name(sentence: str) -> str:
    """The name of the one paper that a sentence presents: "The best thing I read was Kestrel (ID)"."""
    mentions = find_ids(sentence)
    if len(mentions) != 1 or _is_cited(sentence, mentions[0]) or not STATEMENT.search(sentence):
        return ""
    name = name_for(sentence, mentions[0], before_only=True)
    # "…for LLMs (ID)" and "…in Transformers (ID)" end a description.
    is_object = re.search(rf"(?:\b(?:in|for|of|on|with|to)|的) ?{re.escape(name)}", sentence)
    return "" if " " in name or name.removesuffix("s").isupper() or is_object else name


def ids_in_field(field: Passage) -> list[ArxivId]:
    """The label says what the value is, so the value need not."""
    text = narrow(field.text).strip("*` ")
    presented = "arxiv" in field.label or _ID_SHAPED.fullmatch(text)
    foreign = {id.partition(":")[2] for id in other_ids(text)}
    return [mention for mention in id_like(f"arXiv:{text}" if presented else text) if mention.id not in foreign]


def names_by_id(text: str) -> dict[str, str]:
    """Each id with the name or title beside it, or ""."""
    names: dict[str, str] = {}
    for mention in find_ids(text):
        names[mention.id] = names.get(mention.id) or name_for(text, mention)
    return names


def name_for(text: str, mention: ArxivId, *, before_only: bool = False) -> str:
    """ "Kestrel (ID)", "[Kestrel](ID)", "ID (Kestrel)" and "ID — Kestrel" all give "Kestrel"."""
    start, end = mention.start, mention.end
    for link in LINK.finditer(text, max(0, start - 600), end + 600):
        if link.start() <= start < link.end():
            if not is_pointer(link) and not link["text"].islower():
                return title_of(link["text"])
            start, end = link.span()
    before = narrow(plain(text[max(0, start - 200) : start].rpartition("|")[2]))
    if (match := _NAME_BEFORE.search(before)) and (name := _as_name(match[1])):
        return name
    match = (
        None
        if before_only or before.endswith("(")
        else _NAME_AFTER.match(narrow(plain(f"x{text[end : end + 300]}")), 1)
    )
    name = title_of(match[1]) if match else ""
    return name if name[:1].isascii() and names_in(f"({name[:40]})") and not _OCCASION.match(name) else ""


def _as_name(words: str) -> str:
    """Without the end of an earlier sentence, a list number or a word that only opens the sentence."""
    words = title_of(words.rpartition(". ")[2])
    names = names_in(f"({words})")
    if not names or _OCCASION.fullmatch(words) or words.endswith(".") or field_of(words):
        return ""
    return words[words.index(names[0]) :]


def _opens_with_id(text: str) -> bool:
    """After a label with no colon, if any: "论文 https://arxiv.org/abs/…"."""
    mentions = find_ids(text[:200])
    if len(mentions) != 1:
        return False
    before = text[: mentions[0].start].strip()
    return not before or field_of(before) in (Field.ID, Field.LINK)


def _is_presented(text: str, mention: ArxivId) -> bool:
    before, after = text[max(0, mention.start - 60) : mention.start], text[mention.end : mention.end + 20]
    return bool(_PRESENTS.search(before) or _REPORTS.match(after))


def _is_cited_in_title(title: str, mention: ArxivId) -> bool:
    """In "Eviction using entropy (ID)" no other work is named, so the id is the title's own."""
    cited = _as_cited(title, mention)
    if cited is None:
        return False
    return not has_words(cited) or bool(name_for(title, mention, before_only=True) or _OTHER_WORK.search(cited))


def _is_cited(text: str, mention: ArxivId) -> bool:
    return _as_cited(text, mention) is not None


def _as_cited(text: str, mention: ArxivId) -> str | None:
    """If the id closely follows a word that brings in another paper, the words between the two."""
    before = text[max(0, mention.start - 80) : mention.start]
    if before.endswith("](") and "[" not in before[1:]:
        return None
    clause = _CLAUSE_END.split(before)[-1]
    cues = list(_CITING.finditer(clause))
    if not cues or (cues[-1][0].istitle() and cues[-1].start() > 2) or "[" in clause[: cues[-1].start()]:
        return None
    between = clause[cues[-1].end() :]
    return between if len(between.split()) <= 4 else None
