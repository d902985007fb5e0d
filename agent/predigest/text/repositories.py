"""Addresses on code hosts."""

import re

CODE_HOST = r"(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org|gitee\.com|gitcode\.com)"
_NOT_OWNERS = "(?:orgs|users|topics|features|sponsors|collections|marketplace|apps|settings|explore|user-attachments)"
"""What a host's own pages have where a repository's address has its owner."""
_REPOSITORY = re.compile(
    rf"(?:https?://)?(?:www\.)?{CODE_HOST}/(?!{_NOT_OWNERS}/)(?P<owner>\w[\w.-]{{0,99}})/(?P<name>[\w.-]{{1,100}})(?![\w.-])",
    re.IGNORECASE | re.ASCII,
)


def repository_of(url: str) -> str | None:
    """The "owner/name" of an address on a code host, whatever page of the repository it leads to."""
    found = _REPOSITORY.match(url.strip())
    name = found["name"].rstrip(".").removesuffix(".git") if found else ""
    return f"{found['owner']}/{name}" if found and name else None
