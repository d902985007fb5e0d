"""What is known of a paper, as plain values for an entry to be filled with."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field

from predigest.text.authors import Authors
from predigest.text.ids import id_month
from predigest.text.venues import Venue


@dataclass(frozen=True)
class Reference:
    title: str
    name: str | None = None
    arxiv_id: str | None = None
    version: int | None = None
    url: str | None = None
    authors: Authors | None = None
    published: tuple[int, ...] = ()
    """Its year, month and day, as far as they are known beside what the id says."""
    venue: Venue | None = None
    code_url: str | None = None
    project_url: str | None = None
    prose: Mapping[str, str] = field(default_factory=dict)
    """Plain text for a summary, a problem, a method, a result, a caveat or a question, by those names."""
    filed: dt.date | None = None

    @property
    def date(self) -> tuple[int, ...]:
        month = id_month(self.arxiv_id or "")
        return self.published or ((month.year, month.month) if month else ())
