"""An entry as it is written, and what the entries around it have in common."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from predigest.filing.form.parts import Field
from predigest.text import lang
from predigest.text.ids import id_month
from predigest.workspace.notes.labels import Field as NoteField
from predigest.workspace.notes.labels import field_of, label_key

_ROLES: tuple[Field, ...] = (
    *("title", "name", "authors", "date", "venue", "link", "code", "project"),
    *("summary", "problem", "method", "result", "caveat", "question", "other"),
)
_ROLE_OF_FIELD: dict[NoteField | None, Field] = {
    NoteField.TITLE: "title",
    NoteField.ID: "link",
    NoteField.LINK: "link",
    NoteField.DATE: "date",
    NoteField.FILED: "filed",
    NoteField.CATEGORY: "other",
    NoteField.FORM: "other",
    NoteField.METADATA: "other",
}


class Written(NamedTuple):
    """An entry's own characters, with what the document's parse knows of it."""

    text: str
    title: str
    arxiv_id: str | None = None
    columns: tuple[str, ...] | None = None
    """For a table's row, the header over each of its cells."""
    is_numbered: bool = False
    is_elsewhere: bool = False
    """It stands in another list of the document."""

    @property
    def month(self) -> tuple[int, ...]:
        month = id_month(self.arxiv_id or "")
        return (month.year, month.month) if month else ()

    @property
    def has_bars(self) -> bool:
        """Whether it is a row of a Markdown table."""
        return self.columns is not None and not re.search(r"<t[dh]\b", self.text, re.IGNORECASE)

    @property
    def is_html(self) -> bool:
        """Whether Markdown means nothing in it."""
        return self.text.lstrip().startswith("<") and "](" not in self.text and "**" not in self.text


class Neighbours:
    """What recurs among entries may belong to their form. What stands in one alone belongs to its paper."""

    def __init__(self, entries: Sequence[Written]) -> None:
        self._texts = [entry.text for entry in entries]

    def share(self, text: str) -> bool:
        return self._count(text) >= min(2, len(self._texts))

    def repeat(self, text: str, times: int = 1) -> bool:
        """Whether it stands in so many other entries too. Unlike `share`, it is not true of all in a lone entry."""
        return self._count(text) > times

    def nearly_all_have(self, text: str) -> bool:
        return self._count(text) >= max(2, 0.8 * len(self._texts))

    def _count(self, text: str) -> int:
        return sum(text in entry for entry in self._texts)


@functools.lru_cache(maxsize=4096)
def role_of(label: str) -> Field | None:
    """What a header, a label or a link's text announces. Of several words, each must be known: "Date read" is not."""
    if role := _role(label):
        return role
    roles = {_role(word) for word in re.split(r"[\W_]+", label) if word}
    if None in roles or len(roles) == 1:
        return roles.pop() if len(roles) == 1 else None
    return next((role for role in ("venue", "title") if role in roles), None) or (
        "code" if roles == {"code", "link"} else None
    )


def _role(label: str) -> Field | None:
    key = label_key("".join(c if c.isalnum() or c in ";#" else " " for c in label.replace("(s)", "")))
    return _roles_by_key().get(key) or _ROLE_OF_FIELD.get(field_of(key))


@functools.cache
def _roles_by_key() -> dict[str, Field]:
    return {label_key(word): role for role in _ROLES for word in lang.words(f"filing.headers.{role}")}
