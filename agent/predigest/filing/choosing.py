"""Which increments a patch holds, and why the others are left out."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.history.anchors import Anchors
from predigest.history.evidence import is_rewritten
from predigest.history.following import followed
from predigest.history.store import Store
from predigest.history.withdrawals import withdrawn_keys
from predigest.models.document import LivingDocument
from predigest.models.increments import Increment
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.sources import read_source

_MOST_LISTED = 8


class Offer(NamedTuple):
    """An increment that could be filed, with the date of the brief that gave it its number."""

    date: dt.date
    increment: Increment

    def __str__(self) -> str:
        return f"#{self.increment.number} of {self.date} ({self.increment.name or self.increment.title})"


class Chooser:
    """Chooses among the increments of one day's brief, and those of earlier days that are still followed."""

    def __init__(self, workspace: Workspace, store: Store, document: LivingDocument, date: dt.date | None) -> None:
        brief = store.choose(date).brief
        self._workspace, self._store, self._date = workspace, store, brief.date
        self._anchors = Anchors(document)
        self._dismissed = {dismissal.increment for dismissal in store.dismissals().dismissals}
        self._today = [Offer(brief.date, increment) for increment in brief.increments]
        written_again = {increment.id for increment in brief.increments}
        earlier = followed(store, brief.date, workspace.settings.brief.follow_days)
        self._earlier = [Offer(day, increment) for day, increment in earlier if increment.id not in written_again]
        lifted = {increment.id for increment in brief.lifted}
        self._lifted = [offer for offer in self._earlier if offer.increment.id in lifted]

    def choose(self, named: Sequence[Offer], *, pending: bool) -> tuple[list[Offer], list[str]]:
        """Returns the offers to file and the notices for the editor. With none named, it takes the day's "file now"."""
        unnamed = [*(self._earlier if pending else ()), *(() if named else (*self._lifted, *self._today))]
        chosen, notices = {}, []
        for offer in self._to_file(unnamed):
            if doubt := self._doubt(offer):
                notices.append(f"{offer} is left out: {doubt}; name it to file it anyway")
            else:
                chosen[offer.increment.id] = offer
        for offer in named:
            if obstacle := self._obstacle(offer.increment):
                notices.append(f"{offer} is left out: {obstacle}")
            else:
                chosen[offer.increment.id] = offer
                notices += [f"warning: {offer} is withdrawn or retracted"] if self._is_withdrawn(offer) else []
        if not chosen and not named:
            notices += [self._why_nothing(), *self._what_to_check(), *self._what_is_pending()]
        # Oldest first, so that a paper stands in the document before its update looks for it.
        return sorted(chosen.values(), key=lambda offer: offer.date), notices

    def _to_file(self, offers: list[Offer]) -> list[Offer]:
        return [offer for offer in offers if offer.increment.action == "file" and not self._obstacle(offer.increment)]

    def _obstacle(self, increment: Increment) -> str | None:
        """Returns why it cannot be filed even when it is named."""
        if increment.id in self._dismissed:
            return f"it was dismissed; `predigest dismiss --undo {increment.id}` takes that back"
        anchor = self._anchors.of(increment)
        return f"it is already in {anchor.path}, at line {anchor.file_line}" if anchor else None

    def _doubt(self, offer: Offer) -> str | None:
        """Returns what has come to speak against it since it was marked "file now"."""
        increment = offer.increment
        if self._is_withdrawn(offer):
            return "a later note says that it was withdrawn"
        later = [i for day, i in (*self._earlier, *self._today) if day > offer.date and i.key == increment.key]
        if any(other.risk == "high" for other in later):
            return "a later note contradicts it"
        paths = sorted({piece.path for piece in increment.evidence})
        items = [item for path in paths for item in read_source(self._workspace, path).items]
        return "its note no longer holds what it quotes" if is_rewritten(increment.evidence, items) else None

    def _is_withdrawn(self, offer: Offer) -> bool:
        return offer.increment.key in withdrawn_keys(self._store.increments_since(offer.date))

    def _why_nothing(self) -> str:
        brief = f"the brief of {self._date}"
        if any(increment.action == "file" for _, increment in self._today):
            return f'nothing to file: all that {brief} marks "file now" is in the document or dismissed'
        return f'nothing to file: {brief} marks no increment "file now"'

    def _what_to_check(self) -> Iterator[str]:
        unfiled = [i for _, i in self._today if i.tier != "more" and not self._obstacle(i)]
        if to_check := [increment for increment in unfiled if increment.action == "check"] or unfiled:
            listed = ", ".join(f"#{i.number} {i.name or i.title}" for i in to_check[:_MOST_LISTED])
            ref = str(to_check[0].number) + ("" if self._date == self._store.dates()[-1] else f" --date {self._date}")
            yield f"to check first: {listed}; try `predigest explain {ref}`, then `predigest patch {ref}`"

    def _what_is_pending(self) -> Iterator[str]:
        if waiting := [offer for offer in self._to_file(self._earlier) if not self._is_withdrawn(offer)]:
            yield f"earlier days have {len(waiting)} to file; --pending adds them"
