"""Cuts an entry's own characters into walls, line breaks, groups and text, so that they can be put together again.

The document's parse says what an entry means. This keeps how it is spelled, down to its blanks and its unclosed tags.
"""

import re
from collections.abc import Sequence

from predigest.filing.form.parts import ADDRESS, Kind, Part
from predigest.text.markdown.links import addresses_in

Span = tuple[int, int]

_MARKER = r"(?:[-*+•][ \t]++|[0-9]{1,4}(?:[.)][ \t]++|、)|#{1,6}[ \t]++)"
_OPENING = re.compile(rf"[ \t>]*+{_MARKER}?(?:\[[ xX]\] (?!\())?")
_TARGET = r"\([ \t]*+(?P<target>(?:[^()\s]|\([^()\s]{0,200}\)){0,2000}+)(?:\s++\"[^\"\n]{0,300}\")?[ \t]*+\)"
_CODE_BLOCK = r"(?<!\S)(?:```|~~~)[^`\n]*+\n.*?(?:```|~~~|\Z)|<pre\b.*?(?:</pre>|\Z)"
_TOKENS = {
    "foreign": rf"<!--.*?(?:-->|\Z)|{_CODE_BLOCK}|\[\[[^\[\]]*+\]\](?!\()",
    "image": r"!\[[^\[\]\n]{0,300}+\]\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}+\)|<img\b[^<>]{0,2000}+>",
    "wall": r"\s*+(?=</?t[dhr]\b[^<>]{0,500}+>)(?:<(?:/t[dhr]|tr)\b[^<>]*+>\s*+)*+(?:<t[dh]\b[^<>]*+>\s*+)?",
    "bar": r"[ \t]*+\|[ \t]*+",
    "break": rf"[ \t]*+(?:(?:</?br ?/?>|\\?\n[ \t>]*+{_MARKER}?)[ \t]*+(?:•[ \t]*+)?)++",
    "link_end": rf"\]{_TARGET}",
    "autolink": r"<https?://[^<>\s]{1,2000}+>",
    "tag": r"</?(?P<name>[a-z][a-z0-9]{0,9})(?:\s[^<>]{0,2000}+)?/?>",
    "text": r"\\.|(?<=[a-z])\(s\)|\$[^$\n]{1,200}\$|&#?\w{1,10};|(?<=[^\W_])_++(?=[^\W_])|(?<= )\*(?= )",
    "mark": r"\*{1,3}|_{1,3}|`++|~~|[\"“”《》\[\]()（）【】]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()), re.IGNORECASE | re.DOTALL)
_DEEPEST = 12
_HREF = re.compile(r"""href\s*=\s*["']?\s*([^"'\s<>]*)""", re.IGNORECASE)
_OPENERS = {"]": "[", ")": "(", "）": "（", "】": "【", "”": "“", "》": "《"}
_KINDS: dict[str, Kind] = {"image": "image", "autolink": "address", "break": "break"}


def without_markup(text: str) -> str:
    """The text with blanks for its tags, pictures and addresses, so that offsets stay."""
    hidden = ("foreign", "image", "wall", "break", "link_end", "autolink", "tag")
    shown = _TOKEN.sub(lambda m: " " * len(m[0]) if m.lastgroup in hidden or m[0][0] == "&" else m[0], text)
    for address in addresses_in(shown):
        shown = shown[: address.start] + " " * len(address.text) + shown[address.end :]
    return shown


def parts_of(text: str, titles: Sequence[Span], *, has_bars: bool) -> tuple[list[Part], bool]:
    """The entry's parts, and whether all its marks are paired. Each span of its title is one slot."""
    tree = _Tree(text, has_bars)
    position = match.end() if (match := _OPENING.match(text)) else 0
    position = min([position, *(start for start, _ in titles)])
    tree.add("wall", 0, position)
    for start, end in titles:
        tree.read(position, start)
        tree.add("slot", start, end)
        position = end
    tree.read(position, len(text))
    tree.close_all(len(text))
    return tree.parts, tree.is_paired


class _Tree:
    def __init__(self, text: str, has_bars: bool) -> None:
        self._text, self._has_bars = text, has_bars
        self.parts: list[Part] = []
        self.is_paired = True
        self._open: list[tuple[str, int]] = []
        """Each mark that waits for its pair, with its index in `parts`."""

    def add(self, kind: Kind, start: int, end: int) -> None:
        last = self.parts[-1] if self.parts else None
        if last and last.kind == kind == "text":
            start = self.parts.pop().start
        self.parts.append(Part(kind, start, end, self._text[start:end]))

    def read(self, start: int, end: int) -> None:
        """Takes the marks, and the text between them. A bare address is one part, though it may hold marks."""
        addresses = [(start + found.start, start + found.end) for found in addresses_in(self._text[start:end])]
        while start < end:
            token = _TOKEN.search(self._text, start, end)
            first, last = token.span() if token else (end, end)
            address = next((span for span in addresses if start <= span[0] < first), None)
            first, last = address or (first, last)
            if start < first:
                self.add("text", start, first)
            if address:
                self.add("address", first, last)
            elif token:
                self._take(token)
            start = last

    def _take(self, token: re.Match[str]) -> None:
        kind, (start, end) = str(token.lastgroup), token.span()
        if kind == "wall" or (kind == "bar" and self._has_bars):
            self.close_all(start)
            self.add("wall", start, end)
        elif kind == "link_end":
            self._close_link(token)
        elif kind == "tag":
            self._take_tag(token)
        elif kind == "mark":
            self._take_mark(token[0], start, end)
        elif kind == "foreign":  # A comment, a block of code such as BibTeX, or a link to a note.
            self.parts.append(Part("slot", start, end, token[0], "other"))
        else:
            self.add(_KINDS.get(kind, "text"), start, end)

    def _take_mark(self, mark: str, start: int, end: int) -> None:
        waiting = [name for name, _ in self._open]
        if len(mark) == 3 and mark not in waiting and mark[0] in waiting:  # It closes both bold and italics.
            inner = waiting[-1] if waiting[-1] in (mark[0], mark[:2]) else mark[0]
            self._take_mark(inner, start, start + len(inner))
            self._take_mark(mark[len(inner) :], start + len(inner), end)
        elif _OPENERS.get(mark, mark) in waiting and mark not in _OPENERS.values():
            self._close(_OPENERS.get(mark, mark), start, end)
        elif mark in _OPENERS:
            self._stray(start, end)
        else:
            self._begin(mark, start, end)

    def _take_tag(self, token: re.Match[str]) -> None:
        name = f"<{token['name'].lower()}"
        if not token[0].startswith("</"):
            self._begin(name, *token.span())
        elif self._close(name, *token.span()) is None:
            self._stray(*token.span())

    def _close_link(self, token: re.Match[str]) -> None:
        start, end = token.span()
        if link := self._close("[", start, end):
            link.address = token["target"].strip("<>")
            link.closer = self._text[start : token.start("target")] + ADDRESS + self._text[token.end("target") : end]
        else:
            self._stray(start, end)

    def _begin(self, name: str, start: int, end: int) -> None:
        if len(self._open) >= _DEEPEST:
            self._stray(start, end)
            return
        self._open.append((name, len(self.parts)))
        self.add("gap", start, end)

    def _stray(self, start: int, end: int) -> None:
        """A mark without its pair is a slip of one neighbour's, and is not copied."""
        self.is_paired = False
        self.parts.append(Part("slot", start, end, self._text[start:end], "other"))

    def _close(self, name: str, start: int, end: int) -> Part | None:
        if all(name != waiting for waiting, _ in self._open):
            return None
        while self._open[-1][0] != name:
            self._give_up()
        at = self._open.pop()[1]
        opener, *children = self.parts[at:]
        group = Part("group", opener.start, end, self._text[opener.start : end], children=children)
        group.opener, group.closer = opener.text, self._text[start:end]
        if name == "<a" and (href := _HREF.search(opener.text)):
            group.address = href[1]
            group.opener = opener.text[: href.start(1)] + ADDRESS + opener.text[href.end(1) :]
        self.parts[at:] = [group]
        return group

    def _give_up(self) -> None:
        name, at = self._open.pop()
        if name not in ("<p", "<li"):  # HTML closes these by itself.
            self.is_paired = False
            self.parts[at].kind, self.parts[at].field = "slot", "other"
        else:
            self.parts[at].kind = "wall"

    def close_all(self, end: int) -> None:
        """Ends what is still open at a wall. A browser ends a link there too."""
        while self._open:
            if self._open[-1][0] == "<a":
                self._close("<a", end, end)
            else:
                self._give_up()
