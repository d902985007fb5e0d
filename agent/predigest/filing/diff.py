"""One file of a living document with its edits, and the unified diff that makes them."""

import codecs
import difflib
import io
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from predigest.models.errors import PredigestError
from predigest.workspace.files.decoding import LINE_END, decode

_NO_FINAL_END = b"\n\\ No newline at end of file\n"


class Splice(NamedTuple):
    """Text in place of a stretch of `EditedFile.text`."""

    start: int
    end: int
    text: str


class NoPlace(Exception):
    """The document has no place for a change. The message says why."""


class Line(NamedTuple):
    text: str
    end: str
    origin: object
    """Tells it from every other line, wherever it moves and however it is edited."""


@dataclass(frozen=True)
class EditedFile:
    """The lines that were there keep their encoding, their line ends and the byte order mark."""

    path: str
    before: bytes
    encoding: str
    mark: str
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, path: str, data: bytes) -> "EditedFile":
        encoding = codecs.lookup(decode(data).encoding).name
        if encoding.startswith(("utf-16", "utf-32")):
            raise PredigestError(
                f"{path} is in {encoding.upper()}, which git treats as binary and cannot patch; save it as UTF-8"
            )
        text = data.decode(encoding, errors="surrogateescape")
        mark = "\ufeff" * text.startswith("\ufeff")
        text = text.removeprefix(mark)
        ends = [*LINE_END.findall(text), ""]
        lines = (Line(line, end, object()) for line, end in zip(LINE_END.split(text), ends, strict=True))
        return cls(path, data, encoding, mark, tuple(lines))

    @property
    def text(self) -> str:
        """With LF line ends."""
        return "\n".join(line.text for line in self.lines)

    @property
    def after(self) -> bytes:
        text = self.mark + "".join(line.text + line.end for line in self.lines)
        return text.encode(self.encoding, errors="surrogateescape")

    def spliced(self, splices: Iterable[Splice]) -> "EditedFile":
        """The splices must not overlap. What the encoding lacks is written as a character reference."""
        text, lines = self.text, list(self.lines)
        usual_end = lines[0].end or "\n"
        for start, end, new in sorted(splices, key=lambda splice: splice[:2])[::-1]:
            new = new.encode(self.encoding, errors="xmlcharrefreplace").decode(self.encoding)
            first, last = text.count("\n", 0, start), text.count("\n", 0, end)
            before, after = (
                text[text.rfind("\n", 0, start) + 1 : start],
                lines[last].text[end - text.rfind("\n", 0, end) - 1 :],
            )
            made = [Line(part, lines[first].end or usual_end, object()) for part in (before + new + after).split("\n")]
            made[-1] = made[-1]._replace(end=lines[last].end)
            # Whole lines go in above the line that they start on. Anything else edits that line.
            is_above = not before and new[-1:] in ("", "\n") and after == lines[last].text
            kept, old = (-1, last) if is_above else (0, first)
            made[kept] = made[kept]._replace(origin=lines[old].origin)
            lines[first : last + 1] = made
        return replace(self, lines=tuple(lines))

    def header(self) -> str:
        """It has no `diff --git` line: with one, git skips the file when the workspace is a repository's subfolder."""
        tab = "\t" if " " in self.path else ""
        return f"--- a/{self.path}{tab}\n+++ b/{self.path}{tab}\n"

    def hunks(self) -> bytes:
        old, new = io.BytesIO(self.before).readlines(), io.BytesIO(self.after).readlines()
        lines = list(difflib.diff_bytes(difflib.unified_diff, old, new))[2:]
        return b"".join(line if line.endswith(b"\n") else line + _NO_FINAL_END for line in lines)
