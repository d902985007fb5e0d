"""An entry whose parts are aligned with its paper's fields, so that another paper's can take their place."""

from dataclasses import dataclass

from predigest.filing.form.neighbours import Written
from predigest.filing.form.parts import Field, Notation, Part, walk


@dataclass(frozen=True, eq=False)
class Template:
    entry: Written
    parts: list[Part]
    is_sound: bool
    """Its title was found, and its marks are paired."""

    def slots(self, *fields: Field) -> list[Part]:
        return [part for part in walk(self.parts) if part.field in fields]

    def shows(self, field: Field) -> bool:
        """Whether it has a value there. "arXiv" is no venue."""
        return any(not (slot.is_blank or slot.is_preprint) for slot in self.slots(field))

    @property
    def is_marked_preprint(self) -> bool:
        return any(slot.is_preprint for slot in self.slots("venue"))

    @property
    def notation(self) -> Notation:
        return "html" if self.entry.is_html else "markdown"

    @property
    def title(self) -> str:
        return ": ".join(str(slot.value) for slot in self.slots("title"))
