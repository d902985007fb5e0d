"""What a reader is given."""

import functools
from dataclasses import dataclass

from predigest.workspace.files.decoding import text_of


@dataclass(frozen=True)
class Note:
    """One file of the inbox, or one paper card."""

    path: str
    """Relative to the workspace."""
    content: bytes | str
    """The file's bytes, or text that is already decoded."""
    is_card: bool = False
    """A card is about one paper, whatever sections it has."""

    @functools.cached_property
    def text(self) -> str:
        """Decoded, with LF line ends. Raises SourceError for binary content."""
        return self.content if isinstance(self.content, str) else text_of(self.path, self.content)
