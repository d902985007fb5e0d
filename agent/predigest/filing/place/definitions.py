"""Links whose address is defined elsewhere: `[Title][label]`. A form is learned with their addresses written in."""

import re
from collections import Counter

from predigest.filing.diff import Splice
from predigest.filing.place.page import Page
from predigest.filing.reference import Reference
from predigest.text.ids import find_ids

_USE = re.compile(r"(\[(?:[^\[\]]|\[[^\[\]]*\])+\])\[([^\[\]\n]*)\]")
_WRITTEN_IN = re.compile(r'\]\((\S+) "\0"\)')
_DEFINITION = re.compile(r" {0,3}\[([^\[\]^]+)\]:\s*<?([^\s>]+)")


class Definitions:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._found = {n: match for n, line in enumerate(page.shown, 1) if (match := _DEFINITION.match(line))}
        self._addresses = {match[1].casefold(): match[2] for match in reversed(self._found.values())}

    def written_in(self, text: str) -> str:
        """The text with each such link as an inline one, and marked for `taken_out`."""

        def inline(use: re.Match[str]) -> str:
            address = self._addresses.get((use[2] or use[1][1:-1]).casefold())
            return f'{use[1]}({address} "\0")' if address else use[0]

        return _USE.sub(inline, text) if self._addresses else text

    def taken_out(self, text: str, paper: Reference, line: int) -> tuple[str, list[Splice]]:
        """The text with labels again, and the definitions of the new ones, among those that are next below `line`."""
        labels = {match[2]: match[1] for match in reversed(self._found.values())}
        new: list[str] = []
        for address in dict.fromkeys(_WRITTEN_IN.findall(text)):
            if address not in labels:
                labels[address] = self._label(
                    paper, {label.casefold() for label in (*self._addresses, *labels.values())}
                )
                new.append(f"[{labels[address]}]: {address}")
        text = _WRITTEN_IN.sub(lambda link: f"][{labels[link[1]]}]", text)
        if not new:
            return text, []
        last = next((n for n in self._found if n > line), max(self._found))
        while last + 1 in self._found:
            last += 1
        return text, [self._page.after(last, new)]

    def _label(self, paper: Reference, taken: set[str]) -> str:
        """The next number, the id or the name, as most labels are."""
        kind = Counter(map(_kind_of, self._addresses)).most_common(1)[0][0]
        if kind == "number":
            return str(max(int(label) for label in taken if label.isdecimal()) + 1)
        words = (paper.arxiv_id if kind == "id" else paper.name or paper.arxiv_id) or paper.title
        label = "-".join(re.findall(r"[\w.]+", words.lower())[:4])
        return next(free for free in (label, *(f"{label}-{n}" for n in range(2, len(taken) + 3))) if free not in taken)


def _kind_of(label: str) -> str:
    return "number" if label.isdecimal() else "id" if find_ids(label) else "name"
