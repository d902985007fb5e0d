"""A line that heads a part of the document, and another one like it."""

import functools
import re
from dataclasses import dataclass

from predigest.filing.diff import NoPlace
from predigest.filing.place.page import Page
from predigest.text.markdown.inline import plain
from predigest.text.markdown.marks import NUMBER, marks_of
from predigest.workspace.document.parts import year_in
from predigest.workspace.notes.titles import undecorated

_MARK = re.compile(r"</?(?:details|summary|b|strong|h[1-6]|tr|td|th)\b[^<>]*>|\*\*|\|", re.IGNORECASE)
_ANCHOR = re.compile(r"""\s(?:id|name)=["'][^"']*["']""")
_UNDERLINE = re.compile(r"-{3,}|={3,}")
_OPENINGS = ("#", "**", "<summary", "<details", "<h", "<b>")
_LONGEST = 60


@dataclass(frozen=True)
class Label:
    page: Page
    line: int

    @property
    def text(self) -> str:
        return self.page.shown[self.line - 1].rstrip()

    @functools.cached_property
    def words(self) -> str:
        return undecorated(plain(_MARK.sub("", self.text[marks_of(self.text).end :]))).strip(" :：")

    @property
    def year(self) -> int | None:
        """If it names nothing but a time."""
        return year_in(self.words)

    @property
    def level(self) -> int:
        """A heading's level, and 0 for any other label."""
        return self.page.headings.get(self.line, 0)

    @property
    def end_line(self) -> int:
        """The last line under it, its subsections included."""
        own = [section.end_line for section in self.page.sections if section.line == self.line]
        later = (line - 1 for line, level in self.page.headings.items() if line > self.line and level <= self.level)
        return max([*own, next(later, len(self.page.lines)) if self.level else self.line])

    def ancestors(self) -> list["Label"]:
        """The headings that it stands under, the outermost first."""
        above = (Label(self.page, line) for line in reversed(self.page.headings) if line < self.line)
        parent = next((label for label in above if label.level < (self.level or 7)), None)
        return [*parent.ancestors(), parent] if parent else []

    def whole(self) -> str:
        """With the tag above it that opens its fold, and the line that underlines it."""
        below = "".join(self.page.shown[self.line : self.line + 1]).strip()
        is_underlined = bool(self.level and not marks_of(self.text).level and _UNDERLINE.fullmatch(below))
        return "\n".join(self.page.shown[self.page.with_its_fold(self.line) - 1 : self.line + is_underlined])

    def with_words(self, words: str) -> str:
        """A label in the same marks. This one's pictures, links and anchors are its own."""
        if self.page.listed_at(self.line):
            raise NoPlace("its sections are cells of a table; add the new one by hand")
        start = marks_of(self.text).end
        rest = self.text[start:]
        first = re.search(r"[^\W_]|$", _MARK.sub(lambda mark: " " * len(mark[0]), rest))
        cut = first.start() if first else 0
        opening, closing = ("".join(_MARK.findall(part)) for part in (rest[:cut], rest[cut:]))
        return self.whole().replace(self.text, self.text[:start] + _ANCHOR.sub("", opening) + words + closing)

    def next_number(self) -> str:
        """The number of the section after it, spelled as its own is."""
        number = NUMBER.match(self.words)
        if not number or not any(map(str.isdigit, number[0])):
            return ""
        return re.sub(r"[0-9]+(?=[^0-9]*$)", lambda last: str(int(last[0]) + 1), number[0])


def labels_in(page: Page, first: int, last: int) -> list[Label]:
    """The lines that are marked as a heading is, or name a year, and are no part of a listed paper."""
    listed = {line for entry in page.listed for line in range(entry.first, entry.last + 1)}
    labels = (Label(page, line) for line in range(first, last + 1) if line not in listed)
    return [label for label in labels if _is_label(label)]


def _is_label(label: Label) -> bool:
    text = label.text.lstrip()
    is_in_contents = "](#" in text and not label.level
    if is_in_contents or not 0 < len(label.words) <= _LONGEST:
        return False
    return text.startswith(_OPENINGS) or marks_of(text).is_bullet or label.year is not None
