"""Where in an entry the aligner is."""

import re

from predigest.filing.form.neighbours import Written, role_of
from predigest.filing.form.parts import Field, Part

_CELL_START = re.compile(r"\||<t[dh]\b", re.IGNORECASE)


class Cursor:
    """The column and the label that the aligner is under."""

    def __init__(self, entry: Written) -> None:
        self._columns = entry.columns or ()
        self.column = 0 if entry.has_bars and not entry.text.lstrip().startswith("|") else -1
        self.label = ""
        self.is_empty = True
        """No value has come yet under the label, or else in the cell."""

    @property
    def role(self) -> Field | None:
        return role_of(self.label or (self._columns[self.column] if 0 <= self.column < len(self._columns) else ""))

    @property
    def place(self) -> str:
        return self.label or (str(self.column) if self.column >= 0 else "")

    def cross(self, edge: Part) -> None:
        """A label reaches over a line break only if its value has not begun."""
        if edge.kind == "wall":
            cells = len(_CELL_START.findall(edge.text))
            self.column, self.label, self.is_empty = self.column + cells, "", bool(cells)
        elif not self.is_empty:
            self.label = ""
