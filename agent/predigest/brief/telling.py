# BRIDGE: use predigest.messages.Words, predigest.brief.view and predigest.brief.showing.summary
from collections.abc import Iterable

from predigest.brief.view.accounts import untold_reason
from predigest.brief.view.increments import identifier, increment_view, statement_text
from predigest.brief.view.status import _tier_counts, status_of
from predigest.messages import Words, has_message
from predigest.models.brief import Brief, SourceReport
from predigest.models.findings import Finding
from predigest.models.increments import Increment, Statement


class Teller:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.words = brief, Words(brief.language)
        self.aside, self.identifier = self.words.aside, identifier

    def say(self, key: str, **fields: object) -> str:
        return self.words.say(f"brief.{key}" if has_message(f"brief.{key}") else f"punctuation.{key}", **fields)

    def join(self, parts: Iterable[str | None], mark: str = "semicolon") -> str:
        return self.say(mark).join(filter(None, parts))

    def statement(self, statement: Statement) -> str:
        return statement_text(statement, self.words)

    def message(self, finding: Finding) -> str:
        return finding.worded(with_places=False)

    def headline(self) -> str:
        return status_of(self.brief, self.words).headline

    def tier(self, tier: str) -> list[Increment]:
        return [increment for increment in self.brief.increments if increment.tier == tier]

    def tier_counts(self) -> str:
        return _tier_counts(self.brief, self.words)

    def action(self, increment: Increment) -> str:
        return increment_view(self.brief, increment).action.text

    def unreadable(self) -> list[SourceReport]:
        return [s for s in self.brief.sources if s.status == "failed" and untold_reason(self.brief, s)]
