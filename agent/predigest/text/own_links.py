"""The addresses that a text gives as a paper's own code or project page, as against those of what it only mentions."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import blank_struck, narrow, plain
from predigest.text.markdown.links import Link, addresses_in, replace_links
from predigest.text.names import name_key, names_in, names_it
from predigest.text.repositories import CODE_HOST, repository_of

Kind = Literal["code", "project"]


class Subject(NamedTuple):
    """The paper that a text is about."""

    title: str
    name: str | None = None
    arxiv_id: str | None = None


class OwnLink(NamedTuple):
    kind: Kind
    url: str


_MOST_CHARACTERS = 20_000
_MOST_ADDRESSES = 20
_LONGEST_CLAUSE = 300
_LONGEST_ADDRESS = 300
_PAGES = r"[a-z0-9-]{1,40}\.git(?:hub|lab)\.io"
_SCHEMELESS = re.compile(rf"(?<![\w/.@=-])(?=(?:www\.)?{CODE_HOST}/|{_PAGES}\b)", re.IGNORECASE | re.ASCII)
_PAGES_SITE = re.compile(rf"https?://{_PAGES}\b", re.IGNORECASE)
_ACCOUNT = re.compile(rf"https?://(?:www\.)?{CODE_HOST}", re.IGNORECASE)
_HREF = re.compile(r"\\href ?\{([^{}]{1,300})\} ?\{([^{}]{0,300})\}")
_URL = re.compile(r"\\url ?\{([^{}]{1,300})\}")
_ANCHOR = re.compile(r"<a [^<>]{0,100}?href=[\"']([^\"'<>]{1,300})[\"'][^<>]{0,100}>(.{0,400}?)</a>", re.IGNORECASE)
_IMAGE = re.compile(r"!\[([^\[\]]{0,100})\]\([^()]{0,400}\)|<img [^<>]{0,400}>")
_STOP = re.compile(r"[.!?;](?<!e\.g\.)(?<!i\.e\.)(?<! al\.)\s|[。！？；]|\n\n")
_HAS_ADDRESS = re.compile(r"://|\.(?:com|org)/|\.io\b")


def own_links(text: str, subject: Subject, label: Kind | None = None) -> Iterator[OwnLink]:
    """Each address that its sentence, its link's words or its field's `label` offers as the paper's."""
    if not _HAS_ADDRESS.search(text):
        return
    text = _as_prose(text[:_MOST_CHARACTERS], subject)
    last_end = 0
    for address in addresses_in(text)[:_MOST_ADDRESSES]:
        sentence = _STOP.split(text[max(0, address.start - _LONGEST_CLAUSE) : address.start])[-1]
        words = sentence[max(0, len(sentence) - (address.start - last_end)) :]
        after = _STOP.split(text[address.end : address.end + 40])[0]
        last_end = address.end
        kind = _kind_of(address.target, words, label, subject)
        if (
            kind
            and len(address.target) <= _LONGEST_ADDRESS
            and not _is_anothers(address.target, sentence, after, text, subject)
        ):
            yield OwnLink(kind, address.target)


def the_link(links: Iterable[OwnLink], kind: Kind, subject: Subject) -> str | None:
    """The one address of this kind. Of several, it is the one named after the paper, or the first of one owner's."""
    urls = list(dict.fromkeys(link.url for link in links if link.kind == kind))
    urls = [url for url in urls if repository_of(url)] or urls
    owners = {(repository_of(url) or url.split("/")[2]).partition("/")[0].lower() for url in urls}
    named = [url for url in urls if is_named_after(url, subject)]
    return next(iter(named or (urls if len(owners) == 1 else [])), None)


def is_named_after(url: str, subject: Subject) -> bool:
    repository = repository_of(url)
    return bool(repository and subject.name and name_key(repository.partition("/")[2]) == name_key(subject.name))


def _as_prose(text: str, subject: Subject) -> str:
    """The text with each link as its words and its bare address, and without the title, whose words are no cue."""
    text = _URL.sub(r" \1 ", _HREF.sub(r"[\2](\1)", _ANCHOR.sub(r"[\2](\1)", blank_struck(text))))
    text = _IMAGE.sub(lambda image: image[1] or "", text.replace("\\_", "_"))
    text = replace_links(text, lambda link: f"{'' if _is_wordless(link, subject) else link.text} {link.target} ")
    text = _SCHEMELESS.sub("https://", narrow(text))
    return text.replace(subject.title, " ") if " " in subject.title else text


def _is_wordless(link: Link, subject: Subject) -> bool:
    """Whether the link's text is only an address again, or the paper's title."""
    return bool(addresses_in(link.text) or (subject.arxiv_id and subject.arxiv_id in link.target))


def _kind_of(url: str, words: str, label: Kind | None, subject: Subject) -> Kind | None:
    """What the words before an address say that it leads to."""
    is_offered = bool(lang.cue("links.offered").search(words))
    # Without an offer, only a label just before the address counts: "Code: …".
    words = words if is_offered else " ".join(plain(words).split()[-4:])
    said = {kind for kind in get_args(Kind) if kind == label or lang.cue(f"links.{kind}").search(words)}
    if repository_of(url):
        return "code" if is_offered or said or is_named_after(url, subject) else None
    return _kind_elsewhere(url, said, is_offered=is_offered)


def _kind_elsewhere(url: str, said: set[Kind], *, is_offered: bool) -> Kind | None:
    """A site on a code host's pages is a project page, even if the code is said to be there."""
    if find_ids(url) or _ACCOUNT.match(url) or "." not in url.split("/")[2]:
        return None
    if "project" in said or (_PAGES_SITE.match(url) and (is_offered or said)):
        return "project"
    return "code" if said else None


def _is_anothers(url: str, sentence: str, after: str, text: str, subject: Subject) -> bool:
    """Whether the sentence doubts the address, or gives it to a baseline, a tool or another paper."""
    if lang.cue("links.doubt").search(f"{sentence} {after}"):
        return True
    if is_named_after(url, subject):
        return False
    if any(mention.id != subject.arxiv_id for mention in find_ids(sentence)):
        return True
    clause = sentence[max((ours.start() for ours in lang.cue("links.ours").finditer(sentence)), default=0) :]
    if lang.cue("links.borrowed").search(clause):
        return True
    name = (repository_of(url) or url).rstrip("/").rpartition("/")[2]
    return not names_it(subject.title, name) and _is_cited(name, clause, text)


def _is_cited(name: str, clause: str, text: str) -> bool:
    """Whether the name in an address is one that the text compares with or builds on, or that a third party holds."""
    introductions = (text[cue.end() : cue.end() + 80] for cue in lang.cue("names.introduces").finditer(text))
    if lang.cue("links.ours").search(clause) or any(names_it(words, name) for words in introductions):
        return False
    cues = lang.cue("links.borrowed", "identity.citing").finditer(text)
    cited = [word for cue in cues for word in text[cue.end() : cue.end() + 60].split()[:2]]
    return name_key(name) in map(name_key, (*cited, *names_in(f"({clause})")))
