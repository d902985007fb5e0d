"""From bytes as people save them to text."""

import codecs
import os
import re
import stat
from pathlib import Path

from predigest.models.errors import SourceError
from predigest.text.language import HAN
from predigest.text.markdown.comments import without_comments

LARGEST_FILE = 20 * 1024 * 1024
BRIEF_MARK = "<!-- predigest brief"
PROSE = (".md", ".markdown", ".txt")

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_SEAL = re.compile(rf"^({BRIEF_MARK}[^>\n]*+>?)", re.MULTILINE)
_SAMPLE = 65536
_START = 4096
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NOT_HAN = re.compile(f"[^{HAN}]+")
_HIGH_PAIR = re.compile(rb"[\x80-\xff]{2}")


def read_text(path: Path) -> str:
    """The file's text with LF line ends. The error names the cause; the caller knows the file.

    Private comments are dropped here, so that nothing further on can quote or send them.
    """
    data = _read(path, None)
    text = _decode(data)
    start = text[:_SAMPLE]
    if data.startswith(b"%PDF-") or len(_CONTROL.findall(start)) > max(2, len(start) // 100):
        raise SourceError("binary content, not text")
    return _public(path, text)


def read_start(path: Path) -> str:
    """Enough of the file to hold its front matter or fields."""
    return _public(path, _decode(_read(path, _START)))


def encoding_of(data: bytes) -> str:
    """The name of a Python codec."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(sample) // 200, 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError as error:
        line_start = data.rfind(b"\n", max(0, error.start - _START), error.start) + 1
        return "utf-8" if _is_damaged_utf8(data) else _legacy_encoding(data[line_start : error.start + _SAMPLE])
    return "utf-8"


def _read(path: Path, size: int | None) -> bytes:
    try:
        status = os.stat(path)  # noqa: PTH116
        if not stat.S_ISREG(status.st_mode):
            raise SourceError("not a regular file")
        if size is None and status.st_size > LARGEST_FILE:
            raise SourceError(f"larger than the limit of {LARGEST_FILE >> 20} MB; split it")
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise SourceError(f"cannot be read: {error.strerror}") from error


def _decode(data: bytes) -> str:
    text = data.decode(encoding_of(data), errors="replace").lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _public(path: Path, text: str) -> str:
    """The comment that marks a brief as ours stays."""
    if not path.name.lower().endswith(PROSE):
        return text
    pieces = _SEAL.split(text) if BRIEF_MARK in text else [text]
    pieces[::2] = map(without_comments, pieces[::2])
    return "".join(pieces)


def _is_damaged_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return text.count("\ufffd") * 5 < beyond_ascii


def _legacy_encoding(sample: bytes) -> str:
    """Western text often decodes as GB18030 too, but then to characters that nobody writes."""
    try:
        han = _NOT_HAN.sub("", codecs.getincrementaldecoder("gb18030")().decode(sample))
        if len(han.encode("gb2312", errors="ignore")) / 2 >= 0.8 * len(han):
            return "gb18030"
    except UnicodeDecodeError:
        pass
    if len(_HIGH_PAIR.findall(sample)) * 50 < len(sample):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=["gb18030", "big5", "cp932", "euc_kr", "cp1252"]).best()
    return best.encoding if best else "gb18030"
