"""Bytes as editors save them. Every paper here is invented."""

import base64
import random

import pytest

from predigest.workspace.files.decoding import decode, read_text

ENGLISH = "# Kestrel\n\nZoë’s café test – it is 2× faster than a “naïve” draft.\n"
CHINESE = "# Kestrel：分页草稿\n\n这个系统把 KV 缓存分页，延迟降低了 31%，代码已经开源。\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SAVED = [
    *(pytest.param(ENGLISH, encoding, id=f"en-{encoding}") for encoding in [*UNICODE, "cp1252"]),
    *(pytest.param(CHINESE, encoding, id=f"zh-{encoding}") for encoding in [*UNICODE, "gb18030", "gbk"]),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("copies", [1, 500])
@pytest.mark.parametrize(("text", "encoding"), SAVED)
def test_short_and_long_files_read_as_they_were_written(write, text, encoding, copies, newline):
    assert read_text(write("a.md", (text * copies).replace("\n", newline).encode(encoding))) == text * copies


@pytest.mark.parametrize(("text", "encoding"), [(CHINESE, "gb18030"), (CHINESE, "utf-8"), (ENGLISH, "cp1252")])
def test_the_encoding_gives_the_same_bytes_back(text, encoding):
    data = text.replace("\n", "\r\n").encode(encoding)
    decoded = decode(data)
    assert decoded.text.encode(decoded.encoding) == data


@pytest.mark.parametrize("data", [b"", b"# Drafts\n"])
def test_any_text_may_be_added_to_an_ascii_file(data):
    assert decode(data).encoding == "utf_8"


def test_a_note_that_mentions_a_charset_is_not_taken_to_be_in_it():
    text = "The feed says charset=windows-1252, and is 2× slower.\n"
    assert decode(text.encode()).text == text


PICTURE = f"![](data:image/png;base64,{base64.b64encode(random.Random(0).randbytes(3000)).decode()})"


@pytest.mark.parametrize(
    "odd", ["🚀 ✅ ⚠️", "Привет, こんにちは, مرحبا, αβγ", PICTURE], ids=["emoji", "scripts", "base64"]
)
def test_utf_8_that_holds_more_than_prose_is_still_utf_8(odd):
    text = f"# Kestrel\n\nIt’s 2× faster.\n\n\x1b[31m2× faster\x1b[0m\n\n{odd}"
    assert decode(text.encode()) == (text, "utf_8")
