"""The files that a brief cites."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from predigest.audit.parsing.lines import Line
from predigest.text import lang
from predigest.text.dates import Stamp, find_stamp
from predigest.text.markdown.links import without_addresses
from predigest.workspace.notes.readers import SUFFIXES

_ENDING = f"(?:{'|'.join(map(re.escape, SUFFIXES))})"
# Some scripts run on without spaces, so a letter beyond ASCII is part of a name only after a slash, dash or underscore.
_BARE = r"[\w./*-]{1,300}?(?:(?<=[/_-])(?u:[^\W\x00-\x7f][\w./-]{0,100}?))??"
_CITED = re.compile(
    rf"`(?P<spanned>[^`\n]{{1,300}}?{_ENDING})(?::(?P<at>[0-9]{{1,7}}))?`"
    rf"|(?<![\w./*-])(?P<bare>{_BARE}{_ENDING})(?::(?P<line>[0-9]{{1,7}}))?(?![a-z])",
    re.ASCII,
)
_ENTRY = re.compile(
    rf"[ ,，(（]{{0,2}}{lang.pattern('audit.entry')} ?([0-9]{{1,3}})(?=[)）]? ?(?:[;；。]|\.?$|arxiv))", re.IGNORECASE
)


@dataclass(frozen=True)
class Citation:
    line: Line
    name: str
    """As written: a path, or a file's name alone."""
    target_line: int | None
    entry_number: str | None
    """The 2 of "item 2" after the name, if it is the only one."""

    @property
    def file_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def stamp(self) -> Stamp | None:
        return find_stamp(self.file_name)


def citations_in(line: Line) -> Iterator[Citation]:
    """Each file that the line names. Web addresses and patterns such as `*.md` are none."""
    text = without_addresses(line.raw.replace("**", " ").replace("\\_", "_"), " ")
    for match in _CITED.finditer(text):
        name, at = match["spanned"] or match["bare"], match["at"] or match["line"]
        if "*" not in name and not name.startswith((".md", "-")):
            entry = _ENTRY.match(text, match.end())
            yield Citation(line, name.removeprefix("./"), int(at) if at else None, entry[1] if entry else None)


def cites_a_file(line: Line) -> bool:
    return any(citations_in(line))
