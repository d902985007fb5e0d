"""From bytes as people save them to text."""

import re
import stat
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from predigest.models.errors import SourceError
from predigest.text.markdown.comments import without_comments

LARGEST_FILE = 20 * 1024 * 1024
LINE_END = re.compile(r"\r{0,2}\n|\r")
BRIEF_MARK = "<!-- predigest brief"
PROSE = (".md", ".markdown", ".txt")
"""The files that may hold private comments, and may be a brief of ours."""

# Each further code page makes the guess worse. Big5 would take one in nine GBK notes that have only a word of Chinese.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]
# One long sample. Of several short ones, some fall inside a base64 picture, and UTF-8 then loses to Windows-1252.
_SAMPLE = 8192
# Chinese with Markdown and Latin names in it looks garbled to the library, which refuses some at its default of 0.2.
_MOST_GARBLED = 0.3
_BRIEF_COMMENT = re.compile(rf"^({BRIEF_MARK}[^>\n]*+>?)", re.MULTILINE)


class Decoded(NamedTuple):
    text: str
    encoding: str
    """The Python codec in which to add text to the file, as in "utf_8", "utf_16" or "gb18030"."""


def decode(data: bytes) -> Decoded:
    """The text with its own line ends and no byte order mark. Raises SourceError."""
    # A note may quote "charset=latin-1" without being in it, so what the text declares does not count.
    match = from_bytes(
        data, steps=1, chunk_size=_SAMPLE, cp_isolation=_ENCODINGS, threshold=_MOST_GARBLED, preemptive_behaviour=False
    ).best()
    if match is None:
        raise SourceError("binary content, or text in an unknown encoding; save it as UTF-8")
    return Decoded(str(match).removeprefix("\ufeff"), "utf_8" if match.encoding == "ascii" else match.encoding)


def read_bytes(path: Path, megabytes: int = LARGEST_FILE >> 20) -> bytes:
    """The error names the cause; the caller knows the file."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise SourceError("not a regular file")
        if status.st_size > megabytes << 20:
            raise SourceError(f"larger than the limit of {megabytes} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise SourceError(f"cannot be read: {error.strerror}") from error


def read_text(path: Path) -> str:
    """The file's text, as `text_of` gives it. Raises SourceError."""
    return text_of(path.name, read_bytes(path))


def text_of(name: str, data: bytes) -> str:
    """With LF line ends. Private comments are dropped here, so that nothing further on can quote or send them."""
    text = decode(data).text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not is_prose(name):
        return text
    # The comment that marks a brief as ours stays.
    pieces = _BRIEF_COMMENT.split(text) if BRIEF_MARK in text else [text]
    pieces[::2] = map(without_comments, pieces[::2])
    return "".join(pieces)


def is_prose(name: str) -> bool:
    return name.lower().endswith(PROSE)
