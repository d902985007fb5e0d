"""A living document's bytes with lines added, and the unified diff that adds them."""

import codecs
import difflib
import io
import re
from typing import NamedTuple

from predigest.models.errors import PredigestError
from predigest.workspace.files.decoding import decode

_LINE_END = re.compile(rb"(\r\r\n|\r\n|\r|\n)")
_NO_FINAL_END = b"\n\\ No newline at end of file\n"


class Insertion(NamedTuple):
    after: int
    """The line that it follows."""
    lines: list[str]
    changed: tuple[tuple[int, str], ...] = ()
    """Lines that are replaced, with their numbers."""


class EditedFile:
    """Works on bytes, so the lines that were there keep their encoding, their line ends and the byte order mark."""

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.encoding = codecs.lookup(decode(data).encoding).name
        if self.encoding.startswith(("utf-16", "utf-32")):
            raise PredigestError(
                f"{path} is in {self.encoding.upper()}, which git treats as binary and cannot patch; save it as UTF-8"
            )
        self._before = data
        pieces = _LINE_END.split(data)
        self._lines, self._ends = pieces[::2], pieces[1::2]

    def lines(self) -> list[str]:
        lines = [line.decode(self.encoding, errors="replace") for line in self._lines]
        return [lines[0].lstrip("\ufeff"), *lines[1:]]

    def insert(self, insertion: Insertion) -> None:
        """What the encoding lacks is written as a character reference."""
        after, lines, changed = insertion
        for number, line in changed:
            self._lines[number - 1] = line.encode(self.encoding, errors="xmlcharrefreplace")
        end = self._ends[min(after, len(self._ends)) - 1] if self._ends else b"\n"
        self._lines[after:after] = [line.encode(self.encoding, errors="xmlcharrefreplace") for line in lines]
        self._ends[after - 1 : after - 1] = [end] * len(lines)

    def header(self) -> str:
        """It has no `diff --git` line: with one, git skips the file when the workspace is a repository's subfolder."""
        tab = "\t" if " " in self.path else ""
        return f"--- a/{self.path}{tab}\n+++ b/{self.path}{tab}\n"

    def hunks(self) -> bytes:
        after = b"".join(line + end for line, end in zip(self._lines, [*self._ends, b""], strict=True))
        old, new = io.BytesIO(self._before).readlines(), io.BytesIO(after).readlines()
        lines = list(difflib.diff_bytes(difflib.unified_diff, old, new))[2:]
        return b"".join(line if line.endswith(b"\n") else line + _NO_FINAL_END for line in lines)
