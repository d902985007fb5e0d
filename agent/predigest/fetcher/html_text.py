"""A post's HTML as plain text, one block a line."""

from html.parser import HTMLParser

_BLOCKS = frozenset(
    "address article aside blockquote br dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li "  # noqa: SIM905
    "ol p pre section summary table tr ul".split()
)
_UNSEEN = frozenset({"script", "style", "svg", "template"})
_BEFORE = {"li": "- ", "td": " | ", "th": " | ", "sup": "^"}
"""What keeps a tag's meaning once it is gone: 10<sup>6</sup> is not 106."""


def text_of_html(html: str) -> str:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    lines = (" ".join(line.split()).removeprefix("| ") for line in "".join(reader.parts).split("\n"))
    return "\n".join(line for line in lines if line not in ("", "-"))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._unseen = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen += tag in _UNSEEN
        if tag in _BLOCKS and self.parts[-1:] != [_BEFORE["li"]]:
            self.parts.append("\n")
        if tag in _BEFORE:
            self.parts.append(_BEFORE[tag])

    def handle_endtag(self, tag: str) -> None:
        if tag in _UNSEEN:
            self._unseen = max(0, self._unseen - 1)
        elif tag in _BLOCKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        after_bullet = self.parts[-1:] == [_BEFORE["li"]]
        if not self._unseen and not (after_bullet and data.isspace()):
            self.parts.append(data.replace("\n", " "))
