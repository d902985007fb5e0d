"""What tells that two pieces of news with different titles are one: the release that they announce, or their page."""

import re

from predigest.text.lang import cue
from predigest.text.markdown.inline import narrow
from predigest.text.matching import cue_before
from predigest.text.names import name_key
from predigest.text.terms import topic_of
from predigest.text.versions import versions_in

_SUBTITLE = re.compile(r"[:,，(!—–]| - ")
_ADDRESS = re.compile(r"https?://(?:www\.)?(?P<host>[^/?#]+)(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?")
_TRACKING = ("utm_", "ref=", "spm=", "from=", "source=")
_CODE_HOSTS = ("github.com", "gitlab.com", "gitee.com", "codeberg.org", "huggingface.co", "pypi.org")
_INDEXES = ("blog", "news", "releases", "latest", "changelog", "docs", "issues", "pulls", "posts", "index", "readme")


def release_of(title: str) -> str:
    """One key for "Kestrel 2.1 is out" and "Trying Kestrel v2.1.0", and "" for "Kestrel 2.1 leaks memory"."""
    head = _SUBTITLE.split(narrow(title[:200]), maxsplit=1)[0]
    version = next(versions_in(head), None)
    if version is None:
        return ""
    rest = cue("news.released", "news.announcing").sub("", f"{head[: version.start]} {head[version.end :]}")
    if any(map(str.isalnum, rest)):
        return ""
    parts = list(version.parts)
    while len(parts) > 1 and not parts[-1]:
        parts.pop()
    return f"{name_key(version.system)} {'.'.join(map(str, parts))}"


def is_release_note(title: str) -> bool:
    """Whether a title announces a release. A paper may have a version too, but then it has a subtitle."""
    return bool(cue_before("news.release_note", title)) or (":" not in narrow(title) and bool(release_of(title)))


def page_of(url: str | None) -> str:
    """One key for the spellings of an address, and "" for a site, a project or an index, whose news changes."""
    if not (address := _ADDRESS.match((url or "").lower())):
        return ""
    host, parts = address["host"], list(filter(None, address["path"].split("/")))
    query = sorted(pair for pair in (address["query"] or "").split("&") if pair and not pair.startswith(_TRACKING))
    return "" if _is_home(host, parts) and not query else "/".join([host, *parts, *query])


def _is_home(host: str, path: list[str]) -> bool:
    return len(path) <= (2 if host in _CODE_HOSTS else 0) or path[-1].rsplit(".", 1)[0] in _INDEXES


def share_a_word(title: str, other: str) -> bool:
    """Whether two titles share a telling word. Two notes that cite one page may take different stories from it."""
    return bool(topic_of(title) & topic_of(other))
