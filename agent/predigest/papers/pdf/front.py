"""What a paper's first page says of it: the title, the abstract and arXiv's stamp."""

import re
from collections.abc import Sequence
from itertools import dropwhile, groupby, takewhile

from predigest.models.papers import PaperPassage
from predigest.papers.parts import is_named
from predigest.papers.pdf.blocks import Block, Body
from predigest.papers.pdf.headings import letters
from predigest.papers.pdf.shapes import Page
from predigest.text import lang
from predigest.text.ids import ArxivId, find_ids

_LABEL = re.compile(rf"\W?(?i:{lang.pattern('paper.abstract')}) ?(?:[-—–:：.\]】]+ ?|(?=[A-Z]))")
_LAST_MARKS = re.compile(r"(?:\^\d|[*∗†‡ ])+$")
_SHORTEST_ABSTRACT = 250
"""In bytes, where nothing says that it is one."""


def stamp_on(page: Page) -> ArxivId | None:
    """The id that runs up the margin. One in the text is only cited."""
    turned = (line.text for line in page.lines if line.style.is_turned and line.text.startswith("arXiv:"))
    return next((id for text in turned for id in find_ids(text)), None)


def title_blocks(blocks: list[Block], body: Body) -> list[Block]:
    """The largest words before the running text, or else the first bold ones."""
    top = takewhile(lambda block: len(block.lines) < 5 or not block.is_prose, blocks)
    worded = [block for block in top if block.word_count]
    size = max((block.size for block in worded), default=0)
    if size < 1.1 * body.size:
        return [block for block in worded[:3] if block.lines[0].is_bold and block.is_prose][:1]
    first, *rest = dropwhile(lambda block: block.size < size, worded)
    title = [first]
    for block in rest:
        if block.size < size or not 0 < block.box.top - title[-1].box.bottom < 0.9 * size:
            break
        title.append(block)
    return title


def title_of(printed: str, stated: str, first: Page) -> str:
    """The file's own title keeps the case of small capitals and the name in a logo, but may be a template's."""
    printed, stated = _LAST_MARKS.sub("", printed[:500]), " ".join(stated.split())
    is_printed = letters(stated) in letters(" ".join(line.text for line in first.lines[:12]))
    is_plain = stated.isprintable() and "\\" not in stated
    return stated if letters(stated) and is_plain and is_printed and letters(printed) in letters(stated) else printed


def abstract_of(passages: Sequence[PaperPassage], *, is_paper: bool) -> str:
    """What stands under its heading or after its label, or else a paper's first long paragraph."""
    prose = [passage for passage in passages if passage.header is None]
    if not is_paper and _has_several(prose):
        return ""
    front = [passage for passage in prose if passage.page in (1, 2)]
    long = (passage.text for passage in front if is_paper and _is_long(passage, _SHORTEST_ABSTRACT))
    return _headed(front) or _labelled(front) or next(long, "")


def _has_several(prose: list[PaperPassage]) -> bool:
    """A digest has the abstracts of several papers. A paper may have one in each of two languages."""
    names = [label[0] for passage in prose if (label := _LABEL.match(passage.text))]
    names += (
        name for name, _ in groupby(passage.section or "" for passage in prose) if is_named(name, "paper.abstract")
    )
    return len(names) > len(set(names))


def _headed(front: list[PaperPassage]) -> str:
    """Keywords and footnotes stand under the heading too."""
    headed = list(takewhile(_is_in_abstract, dropwhile(lambda passage: not _is_in_abstract(passage), front)))
    return " ".join(passage.text for passage in (list(takewhile(_is_long, headed))[:4] or headed[:1]))


def _labelled(front: list[PaperPassage]) -> str:
    return next((passage.text[label.end() :] for passage in front if (label := _LABEL.match(passage.text))), "")


def _is_in_abstract(passage: PaperPassage) -> bool:
    return is_named(passage.section or "", "paper.abstract")


def _is_long(passage: PaperPassage, shortest: int = 100) -> bool:
    return len(passage.text.encode()) >= shortest and passage.text.endswith((".", "。"))
