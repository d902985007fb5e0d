"""A passage cut into fields, each under the label that the note gives it.

No cut is made inside struck-out text: with its marks parted, it would read as something that the note says.
"""

import re
from collections.abc import Iterator

from predigest.models.notes import Passage
from predigest.text.markdown.inline import blank_struck, plain
from predigest.workspace.notes.labels import Field, field_of, split_label
from predigest.workspace.notes.titles import has_words

TABLE = "table"
"""The label of a passage that is a whole Markdown table."""

OF_THE_AUTHOR = (Field.REMARK, Field.SOURCE, Field.METADATA)
"""What stands under one of these keeps its label: a "Result:" under "My take" is still the author's remark."""

_FLAT_LIST = re.compile(r"^[-•] |[:：]\*{0,2} [-•] ")
_FLAT_BULLET = re.compile(r"(?:^|(?<![0-9]) | (?=. [^0-9]))[-•] ")
_NEXT_FIELD = re.compile(r"(?<=[\s|｜·;；])(?=[*_]{0,2}[^\W\d_][^:：\n]{0,24}(?:：|:[*_]{0,2}\s))")
_REMARK_ON_ID = re.compile(r"[(（][^()（）;；]{0,200}[)）]|[;；].*", re.DOTALL)
_ADDRESS_OR_ID = re.compile(r"://|[0-9]\.[0-9]{4}|/[0-9]{7}")
_PERSON = r"[*_]?[A-Z][\w.'-]{0,20}(?: [A-Z][\w.'-]{0,20}){1,3}"
_AUTHORS = re.compile(rf".{{1,40}} et[. ]al\.?|(?:{_PERSON}(?:, ?(?:and )?| and |[*_]?$)){{2,}}")
_MOST_COLONS = 40


def labelled(passage: Passage, inherited: str = "") -> Iterator[Passage]:
    """The passage without its label, cut where a flattened line goes on with a bullet or another field."""
    text = passage.text
    label, start = ("", 0) if text.startswith(("- ", "• ")) else split_label(text)
    if field_of(label) not in (None, Field.CONTENT) and (cut := _next_field(text, start)):
        yield from labelled(part_of(passage, 0, cut), inherited)
        yield from labelled(part_of(passage, cut), inherited)
        return
    if field_of(label) is Field.ID and _says_more(text[start:]):
        label, start = "", 0
    yield from _bullets(part_of(passage, start, label=_label_under(inherited, label) or _label_by_shape(text)))


def part_of(passage: Passage, start: int, end: int | None = None, label: str | None = None) -> Passage:
    """A slice of the passage, stripped, that knows its own line."""
    text = passage.text[start:end].lstrip()
    start = (len(passage.text) if end is None else end) - len(text)
    return Passage(
        line=passage.line + (0 if passage.is_unescaped else passage.text.count("\n", 0, start)),
        text=text.rstrip(),
        label=passage.label if label is None else label,
        is_unescaped=passage.is_unescaped,
    )


def is_field_line(text: str) -> bool:
    """Whether it is one line of a form ("Authors: …"), or a label alone."""
    label, start = split_label(text)
    if field_of(label) is Field.ID:
        return not _says_more(text[start : _next_field(text, start)])
    return bool(label) or field_of(plain(text[:40])) is not None


def is_author_line(text: str) -> bool:
    """Whether it is nothing but people's names."""
    return len(text) < 1000 and bool(_AUTHORS.fullmatch(text))


def _label_under(outer: str, own: str) -> str:
    return outer if not own or field_of(outer) in OF_THE_AUTHOR else own


def _label_by_shape(text: str) -> str:
    if "," in text and is_author_line(text):
        return "authors"
    return "link" if _ADDRESS_OR_ID.search(text) and text[0] != "!" and not has_words(text) else ""


def _bullets(value: Passage) -> Iterator[Passage]:
    """The entries of a list that was flattened onto one line; any other value as it is, unless it is empty."""
    visible = blank_struck(value.text)
    if "\n" in value.text or not _FLAT_LIST.search(visible):
        yield from [value] if value.text else []
        return
    edges = [0, *(edge for mark in _FLAT_BULLET.finditer(visible) for edge in mark.span()), len(visible)]
    for bullet in (value.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)):
        label, start = split_label(bullet)
        if text := bullet[start:].strip():
            yield value.model_copy(update={"text": text, "label": _label_under(value.label, label)})


def _next_field(text: str, start: int) -> int | None:
    """Where a second field begins on the line. Forms are short, so only the start of the text is searched."""
    if text.count(":") + text.count("：") > _MOST_COLONS:
        return None
    places = (place.start() for place in _NEXT_FIELD.finditer(blank_struck(text), start + 1, start + 600))
    return next((place for place in places if split_label(text, place)[0]), None)


def _says_more(value: str) -> bool:
    """Whether "arXiv:…" opens a title or a sentence, rather than standing as a field."""
    is_arxiv_id = value[:1].isdigit() and not value.startswith("10.")
    return is_arxiv_id and has_words(_REMARK_ON_ID.sub("", value))
