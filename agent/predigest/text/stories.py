"""What tells that two pieces of news with different titles are one: the release that they announce, or their page."""

import re

from predigest.text.markdown.inline import narrow
from predigest.text.names import name_key
from predigest.text.terms import COMMONPLACE, terms
from predigest.text.versions import versions_in

_ANNOUNCES = re.compile(
    r"\b(?:announc(?:ing|ed|es)|introducing|released?|launch(?:ed|es)?|ship(?:s|ped)|is|has|been|now|just|out|here"
    r"|available|official(?:ly)?|stable|new|notes|trying|hands-on|with|first look|at)\b"
    r"|正式|版本?|发布|上线|推出|开源|更新|说明|来了|试用|初?体验|上手|[已了]",
    re.IGNORECASE | re.ASCII,
)
_RELEASE_NOTE = re.compile(r"(?:release notes|changelog|发布说明|更新日志|[0-9] ?(?:正式)?发布)$", re.IGNORECASE)
_SUBTITLE = re.compile(r"[:,，(!—–]| - ")
_ADDRESS = re.compile(r"https?://(?:www\.)?(?P<host>[^/?#]+)(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?")
_TRACKING = ("utm_", "ref=", "spm=", "from=", "source=")
_CODE_HOSTS = ("github.com", "gitlab.com", "gitee.com", "codeberg.org", "huggingface.co", "pypi.org")
_INDEX = re.compile(r"(?:blog|news|releases|latest|changelog|docs|issues|pulls|posts|index|readme)(?:\.[a-z]+)?")


def release_of(title: str) -> str:
    """One key for "Kestrel 2.1 is out" and "试用 Kestrel v2.1.0". It is "" for "Kestrel 2.1 leaks memory"."""
    head = _SUBTITLE.split(narrow(title[:200]), maxsplit=1)[0]
    version = next(versions_in(head), None)
    if version is None or any(map(str.isalnum, _ANNOUNCES.sub("", f"{head[: version.start]} {head[version.end :]}"))):
        return ""
    number = re.sub(r"(?:\.0)+$", "", ".".join(map(str, version.parts)))
    return f"{name_key(version.system)} {number}"


def is_release_note(title: str) -> bool:
    """A paper may have a version too, but then it has a subtitle."""
    return bool(_RELEASE_NOTE.search(title)) or (":" not in narrow(title) and bool(release_of(title)))


def page_of(url: str | None) -> str:
    """One key for the spellings of a page's address. It is "" for a site, a project or an index, whose news changes."""
    if not (address := _ADDRESS.match((url or "").lower())):
        return ""
    parts = [part for part in address["path"].split("/") if part]
    query = sorted(pair for pair in (address["query"] or "").split("&") if pair and not pair.startswith(_TRACKING))
    is_home = len(parts) <= (2 if address["host"] in _CODE_HOSTS else 0) or _INDEX.fullmatch(parts[-1])
    return "" if is_home and not query else "/".join([address["host"], *parts, *query])


def share_a_word(title: str, other: str) -> bool:
    """Two notes that cite one page may still take different stories from it."""
    return not (set(terms(title)) - COMMONPLACE).isdisjoint(terms(other))
