"""The files that a brief cites."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.audit.lines import Line
from predigest.text.dates import find_stamp
from predigest.text.language import HAN
from predigest.text.markdown.inline import URL

_ENDING = r"\.(?:md|markdown|txt|jsonl?)"
# Chinese runs on without spaces, so it is part of a name only after a slash, dash or underscore.
_BARE = rf"[\w./*-]{{1,300}}?(?:(?<=[/_-])[{HAN}][\w./{HAN}-]{{0,100}}?)??"
_CITED = re.compile(
    rf"`(?P<spanned>[^`\n]{{1,300}}?{_ENDING})(?::(?P<at>[0-9]{{1,7}}))?`"
    rf"|(?<![\w./*-])(?P<bare>{_BARE}{_ENDING})(?::(?P<line>[0-9]{{1,7}}))?(?![a-z])",
    re.ASCII,
)
_ENTRY = re.compile(r"[ ,，(（]{0,2}(?:条目|item|entry) ?([0-9]{1,3})(?=[)）]? ?(?:[;；。]|\.?$|arxiv))", re.IGNORECASE)


class Citation(NamedTuple):
    name: str
    """As written: a path, or a file's name alone."""
    target_line: int | None
    line: Line
    entry_number: str | None
    """The 2 of "条目 2" or "item 2" after the name, if it is the only one."""

    @property
    def file_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def is_stamped(self) -> bool:
        return find_stamp(self.file_name) is not None


def citations_in(line: Line) -> Iterator[Citation]:
    text = URL.sub(" ", line.raw.replace("**", " ").replace("\\_", "_"))
    for match in _CITED.finditer(text):
        name, at = match["spanned"] or match["bare"], match["at"] or match["line"]
        if "*" not in name and not name.startswith((".md", "-")):
            entry = _ENTRY.match(text, match.end())
            yield Citation(name.removeprefix("./"), int(at) if at else None, line, entry[1] if entry else None)
