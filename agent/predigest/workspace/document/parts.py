"""What a document is made of, before it is sorted into sections: labels, and the things that stand under them."""

import functools
import re
from dataclasses import dataclass

from predigest.text.dates import DATE
from predigest.text.ids import find_ids
from predigest.text.markdown.blocks import Block, Run
from predigest.text.quantities.labels import MONTHS
from predigest.workspace.document.citations import (
    TITLE_WORDS,
    Piece,
    addresses_in,
    field_in,
    text_of,
    title_in,
    word_count,
)
from predigest.workspace.notes.labels import label_key

SUMMARY, BOLD_LINE, BULLET, CATEGORY_ROW, CATEGORY_CELL = 10, 20, 21, 40, 41
"""The levels of the labels that are no headings."""

_HOUSEKEEPING = re.compile(
    r"(?:tableof)?contents?|toc|index|licen[cs]e|citations?|cite(?:us|this\w*)?|howto(?:cite|contribute|use)\w*"
    r"|contribut(?:e|ing|ors?|ions?|ionguide\w*)|download\w{0,8}|acknowledge?ments?|references|bibliography|changelog"
    r"|(?:star|version|revision)history|contact(?:us)?|sponsors?|maintainers?|disclaimer"
    r"|目录|许可证?|开源协议|版权\w{0,2}|引用|如何引用|贡献(?:者|指南)?|参与贡献|如何贡献|下载|致谢|参考(?:文献|资料)|更新(?:日志|记录)"
    r"|变更(?:日志|记录)|版本(?:历史|记录)|联系\w{0,2}|免责声明"
)
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
_OF_TIME = {"and", "or", "in", "before", "earlier", "older", "pre", "year", "papers", "年", "月", "以前", "之前", "及"}
_CALENDAR = frozenset((*_OF_TIME, *(name.lower()[:end] for name in MONTHS for end in (3, None))))


@dataclass(frozen=True)
class Label:
    """Whatever heads a part: a heading, a summary, a bold line, a category's bullet or cell."""

    text: str
    block: Block
    level: float
    """1 to 6 for a heading; the other kinds stand below those."""
    last: Block | None = None
    """The last block that it heads, where that is not up to the next label."""


@dataclass(eq=False)
class Listing:
    """The blocks of one paper, or one block of prose."""

    blocks: list[Block]
    runs: list[Run]
    """Those that tell of it: a row's are without its category, date and authors."""
    named_by: list[Run]
    """Those that its title is looked for in."""

    @classmethod
    def of(cls, block: Block) -> "Listing":
        return cls([block], block.runs, block.runs)

    @property
    def head(self) -> Block:
        return self.blocks[0]

    @functools.cached_property
    def title(self) -> Piece:
        return title_in(self.named_by)

    @functools.cached_property
    def text(self) -> str:
        text = text_of(self.runs)
        return text if self.title.text in text or len(self.title.text) < len(text) else self.title.text

    @functools.cached_property
    def addresses(self) -> list[str]:
        return addresses_in(run for block in self.blocks for run in block.runs)

    @functools.cached_property
    def ids(self) -> list[str]:
        written = "".join(run.text for block in self.blocks for run in block.runs)
        return list(dict.fromkeys(found.id for found in find_ids(" ".join([*self.addresses, written]))))

    @property
    def cites(self) -> bool:
        return bool(self.addresses or self.ids)

    @property
    def is_paper(self) -> bool:
        """Whether it cites something under a title of its own, unlike "Code: …" or a line of badges."""
        return self.cites and word_count(self.title.text) >= TITLE_WORDS

    @property
    def is_field(self) -> bool:
        """Whether it opens with a label such as "Authors:"."""
        return field_in("".join(run.text for run in self.runs[:4])) is not None

    @property
    def is_bold(self) -> bool:
        worded = [run for run in self.runs if any(map(str.isalnum, run.text))]
        return bool(worded) and all(run.bold for run in worded)

    def joined(self, other: "Listing") -> "Listing":
        joined = Listing([*self.blocks, *other.blocks], [*self.runs, Run("\n", 0), *other.runs], self.named_by)
        joined.title = self.title
        return joined


Part = Label | Listing


def is_housekeeping(label: str) -> bool:
    return bool(_HOUSEKEEPING.fullmatch(label_key(label).strip("!:.")))


def year_in(label: str) -> int | None:
    """The year of a label that is nothing but a time: "2025", "Jan 2025", "2023 and earlier"."""
    if not (years := _YEAR.findall(label)):
        return None
    words = re.findall(r"[a-z]{2,}|以前|之前|[^\W\da-z_]", DATE.sub("", label).lower())
    return max(map(int, years)) if _CALENDAR.issuperset(words) else None
