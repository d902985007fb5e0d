"""What an entry's addresses lead to, and what its badges say."""

import re
from typing import NamedTuple

from predigest.filing.form.dates import Found, find_date, find_preprint, find_venue
from predigest.filing.form.neighbours import Neighbours, Written, role_of
from predigest.filing.form.parts import Field, literal
from predigest.filing.form.words import with_id
from predigest.text.ids import find_ids
from predigest.text.names import name_key, short_name
from predigest.text.repositories import repository_of

_ALT = re.compile(r"""(?<=!\[)[^\]]*|(?<=alt=["'])[^"']*""", re.IGNORECASE)
# A static badge spells its words in its address, before its colour. A live one names a repository.
_BADGE_WORDS = re.compile(r"(?<=/badge/)[^?\")<>\n]*?(?=-[^-?\s\"')]*(?:[?\"')>]| +[\"'/>]| \w+=))")
_REPOSITORY = re.compile(r"(?:/github/[a-z-]+/|[?&]repos?=)([\w.-]+/[\w.-]+?)(?=\.svg|[?&\s\"')])")
_COUNT = re.compile(r"(?<![0-9A-Za-z%])[0-9]")


class Target(NamedTuple):
    field: Field
    patterns: tuple[str, ...] = ()
    own_address: str | None = None
    is_repeat: bool = False
    """An earlier link of the entry leads there too."""


_OTHERS: dict[Field | None, Target] = {
    "code": Target("code", ("{code}",)),
    "project": Target("project", ("{project}",)),
    "other": Target("other"),
}
"""What a link may lead to, beside the paper."""


class Links:
    """Takes an entry's links in their order."""

    def __init__(self, entry: Written) -> None:
        self._id = entry.arxiv_id
        self._has_id_link = bool(self._id and re.search(rf"://\S*{re.escape(self._id)}", entry.text))
        self._paper: str | None = None
        """The first address of the paper itself. A paper that is not on arXiv has no other."""

    def target(self, address: str, role: Field | None, *, is_title: bool) -> Target:
        """`role` is what the link's text, its label or its column announces."""
        if self._id and self._id in address:
            if not _is_service(address, self._id):
                return _OTHERS["other"]
            return self._by_id(address, with_id(address.partition("?")[0] if find_ids(address) else address, self._id))
        is_first = not self._has_id_link and self._paper is None
        if is_title:
            return _OTHERS["code"] if repository_of(address) and not is_first else self._to_paper(address)
        return _OTHERS.get(role) or self._by_address(address, is_first=is_first)

    def _by_address(self, address: str, *, is_first: bool) -> Target:
        if repository_of(address):
            return _OTHERS["code"]
        if address == self._paper or (is_first and not find_ids(address)):
            return self._to_paper(address)
        return _OTHERS["project" if ".github.io" in address else "other"]

    def _to_paper(self, address: str) -> Target:
        is_repeat, self._paper = self._paper is not None, self._paper or address
        return Target("link", ("{url}",), is_repeat=is_repeat)

    def _by_id(self, address: str, pattern: str) -> Target:
        if self._paper in (None, address):
            return self._to_paper(address)._replace(own_address=pattern)
        return Target("link", (pattern,))


def _is_service(address: str, arxiv_id: str) -> bool:
    """Whether a site answers there for any id. A file that is named for the id was written by the keeper."""
    is_file = re.search(rf"{re.escape(arxiv_id)}\S*\.(?!pdf)[a-z]{{2,4}}$", address)
    return "://" in address and not repository_of(address) and not is_file


def badge_words(image: str) -> str:
    match = _BADGE_WORDS.search(image) or _ALT.search(image)
    return match[0].replace("%20", " ") if match else ""


def read_badge(image: str, entry: Written, title: str, neighbours: Neighbours, *, is_linked: bool) -> Found:
    """The field that a picture shows. One that shows none is a link's text, if other entries have it too."""
    whole = Found(0, len(image), "other", (), None)
    if repository := _REPOSITORY.search(image):
        pattern = literal(image).replace(repository[1], "{repository}")
        return whole._replace(field="code", patterns=(pattern,))
    words = _BADGE_WORDS.search(image)
    if entry.arxiv_id and entry.arxiv_id in image:
        # A figure that is named for the id is the keeper's own file.
        is_by_id = not find_venue(words[0].replace(entry.arxiv_id, ""), entry.month) if words else "badge" in image
        return whole._replace(field="link", patterns=(with_id(image, entry.arxiv_id),)) if is_by_id else whole
    if words and (found := _field_in(words[0], entry, title, is_linked=is_linked)):
        patterns = (_badge_pattern(image, words, found, pattern, neighbours) for pattern in found.patterns)
        return whole._replace(field=found.field, patterns=tuple(patterns), value=found.value)
    if is_linked and _only_points(image, neighbours):
        return whole._replace(field="link", patterns=("{preprint}" * ("arxiv" in image.lower()) + literal(image),))
    return whole


def _only_points(image: str, neighbours: Neighbours) -> bool:
    """A badge may also tag its paper, or count its stars."""
    if not (words := _BADGE_WORDS.search(image)):
        return neighbours.share(image) and not find_date(image, ())
    return bool(role_of(badge_words(image)) or neighbours.nearly_all_have(image)) and not _COUNT.search(words[0])


def _field_in(words: str, entry: Written, title: str, *, is_linked: bool) -> Found | None:
    month = entry.month
    preprint = find_preprint(words, month)
    if preprint and is_linked and len(preprint.patterns) == 2:  # With no date, it only says where the link leads.
        return None
    # "Conference-ICLR2024" has a label before the venue.
    label = re.match(r"[A-Za-z]+-(?=[A-Za-z])|", words)
    at = label.end() if label else 0
    if not preprint and (venue := find_venue(" " * at + words[at:], month)):
        return venue
    if found := preprint or find_date(words, month):
        return found
    is_name = name_key(words.replace("%20", "")) == name_key(short_name(title) or "\0")
    return Found(0, len(words), "name", ("{name}",), short_name(title)) if is_name else None


def _badge_pattern(image: str, words: re.Match[str], found: Found, pattern: str, neighbours: Neighbours) -> str:
    """The picture with the pattern for its words. Of the rest of them, such as "-oral", only a shared label stays."""
    label = words[0][: found.start]
    label *= label.endswith("-") and neighbours.share(f"/badge/{label}")
    alt = _ALT.search(image)
    value = words[0][found.start :].lower()
    is_value = alt and any(word.lower() in value for word in re.findall(r"\w{2,}", alt[0]))
    before, after = (
        _ALT.sub(pattern if is_value else r"\g<0>", literal(text))
        for text in (image[: words.start()], image[words.end() :])
    )
    return before + literal(label) + pattern.replace("}", ":badge}").replace(" ", "%20") + after
