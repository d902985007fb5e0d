"""What a reader is given."""

import functools
from dataclasses import dataclass, field

from predigest.cache import Cache
from predigest.models.papers import FullText
from predigest.workspace.files.decoding import text_of
from predigest.workspace.files.papers import is_pdf, remembered_paper


@dataclass(frozen=True)
class Note:
    """One file of the inbox, or one paper card."""

    path: str
    """Relative to the workspace."""
    content: bytes | str
    """The file's bytes, or text that is already decoded."""
    is_card: bool = False
    """A card is about one paper, whatever sections it has."""
    cache: Cache = field(default_factory=Cache)

    @functools.cached_property
    def text(self) -> str:
        """Decoded, with LF line ends. Raises SourceError for binary content."""
        if isinstance(self.content, str):
            return self.content
        if is_pdf(self.path):
            return "\n".join([self.full_text.title, *(passage.text for passage in self.full_text.passages)])
        return text_of(self.path, self.content)

    @functools.cached_property
    def full_text(self) -> FullText:
        """Of a PDF. Raises SourceError."""
        data = self.content.encode() if isinstance(self.content, str) else self.content
        return remembered_paper(".pdf", data, self.cache)
