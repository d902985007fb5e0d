"""An entry among paragraphs or bullets that tell of papers in their own words: a sentence with its citation."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from predigest.filing.diff import Splice
from predigest.filing.place.page import Page
from predigest.filing.wording import Wording
from predigest.text.markdown import Block, parse
from predigest.workspace.notes.titles import has_words

_COUNTER = re.compile(r"[0-9]+|[a-g①-⑲]")
_LEADING_LINK = re.compile(r"[^\w\[]{0,8}\[[^\n]{1,400}?\]\(http")
"""A link at the start of an entry, perhaps after a tag such as "[12 Aug]"."""


class Prose:
    def __init__(self, page: Page) -> None:
        self._page, self._lines = page, page.lines
        # A heading without marks must not pass for a list entry or a paragraph.
        labels = {section.line for section in page.sections} - {entry.line for entry in page.entries}
        parsed = parse(
            "\n".join("" if n in labels and "|" not in line else line for n, line in enumerate(page.lines, 1))
        )
        self._text, self._blocks = parsed.text, parsed.blocks

    def is_empty(self, first: int, last: int) -> bool:
        return all(block.kind == "heading" or not has_words(block.text) for block in self._between(first, last))

    def adding(self, wording: Wording, first: int, last: int) -> Splice:
        """Joins the list on these lines; else their paragraphs; else it starts a list."""
        blocks = self._between(first, last)
        if bullets := _outer_bullets(blocks):
            entry = self._marker_after(bullets) + _entry(wording, bullets)
            is_loose = len(bullets) > 1 and not self._lines[bullets[-1].line - 2].strip()
            return self._spaced(self._end_of_item(bullets[-1]), ["", entry] if is_loose else [entry])
        paragraphs = self._paragraphs(blocks)
        end = max(
            (block.end_line for block in blocks if block.kind == "table"), default=self.end_of_heading(first, last)
        )
        return self._spaced(paragraphs[-1].end_line if paragraphs else end, ["", self.first(wording, first, last)])

    def first(self, wording: Wording, first: int, last: int) -> str:
        """The entry that opens a part like the one on these lines."""
        blocks = self._between(first, last)
        bullets, paragraphs = _outer_bullets(blocks), self._paragraphs(blocks)
        return _entry(wording, paragraphs) if paragraphs and not bullets else f"- {_entry(wording, bullets)}"

    def updating(self, wording: Wording, line: int) -> Splice:
        """Tells the news directly below the entry on that line: a nested bullet below a bullet, or a paragraph."""
        block = next((b for b in reversed(self._blocks) if b.line <= line <= b.end_line), None)
        if block is None or block.kind != "bullet":
            return self._spaced(_last_line(block) if block else line, ["", wording.update()])
        indent = re.sub(r"[^\s>]", " ", self._opening(block))
        marker = block.marker if block.marker in "-*+" else "-"
        return self._spaced(self._end_of_item(block), [f"{indent}{marker} {wording.update()}"])

    def end_of_heading(self, line: int, last: int) -> int:
        """Its last line, counting an underline or an anchor that stands directly below it."""
        while line < last and self._lines[line].strip():
            line += 1
        return line

    def _between(self, first: int, last: int) -> list[Block]:
        return [block for block in self._blocks if first <= block.end_line and block.line <= last]

    def _opening(self, bullet: Block) -> str:
        """A list entry's indent, its marker and the space after it, without a checkbox."""
        before = self._text[self._text.rfind("\n", 0, bullet.start) + 1 : bullet.start]
        from_marker = before.lstrip("> \t\u3000")
        if not from_marker:  # A number may stand alone on its line, above its text.
            return f"{bullet.marker} "
        return before.removesuffix(from_marker[len(bullet.marker) :].lstrip())

    def _marker_after(self, bullets: list[Block]) -> str:
        """The last entry's opening with the next number, unless the list repeats one, as in "1. 1. 1."."""
        opening = self._opening(bullets[-1])
        if len(bullets) > 1 and bullets[-2].marker == bullets[-1].marker:
            return opening
        return _COUNTER.sub(lambda n: str(int(n[0]) + 1) if n[0].isdecimal() else chr(ord(n[0]) + 1), opening, count=1)

    def _end_of_item(self, bullet: Block) -> int:
        """The last line of a list entry and of all that is indented below it."""
        last = bullet
        for block in self._blocks[self._blocks.index(bullet) + 1 :]:
            if not block.lists or block.depth <= bullet.depth:
                break
            last = block
        return _last_line(last)

    def _paragraphs(self, blocks: list[Block]) -> list[Block]:
        """The paragraphs of prose above the first horizontal rule. What stands below one is a footer."""
        paragraphs = [block for block in blocks if block.kind == "text" and not block.marker and has_words(block.text)]
        for number, (above, below) in enumerate(pairwise(paragraphs), 1):
            if any(line.strip() in ("---", "***", "___") for line in self._lines[above.end_line : below.line - 1]):
                return paragraphs[:number]
        return paragraphs

    def _spaced(self, after: int, lines: list[str]) -> Splice:
        """A blank line keeps what follows from running into the entry, unless that is the rest of its list."""
        after = self._page.past_comment(after)
        goes_on = bool(lines[0]) and any(b.line == after + 1 and b.kind == "bullet" for b in self._blocks)
        return self._page.after(after, lines + [""] * (not self._page.is_blank(after + 1) and not goes_on))


def _outer_bullets(blocks: list[Block]) -> list[Block]:
    """The list entries that are neither nested nor footnotes."""
    bullets = [block for block in blocks if block.kind == "bullet" and not block.marker.startswith("[^")]
    return [block for block in bullets if block.depth <= bullets[0].depth]


def _entry(wording: Wording, neighbours: list[Block]) -> str:
    texts = [block.text for block in neighbours]
    return wording.entry(
        bold=_mostly(texts, lambda text: text.startswith("**")), linked=_mostly(texts, _LEADING_LINK.match)
    )


def _mostly(texts: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


def _last_line(block: Block) -> int:
    """A block of code ends a line below its text, at the fence."""
    return block.end_line + (block.kind == "code")
