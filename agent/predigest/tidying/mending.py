"""The diff that mends the safe faults."""

import copy
import re
from collections.abc import Sequence

from predigest.filing.diff import NoPlace
from predigest.filing.editing import EditedDocument
from predigest.models.document import Entry
from predigest.models.patch import Patch
from predigest.tidying.faults import Correction, Fault, NewVenue, Removal

MOST_MENDS = 30
"""The document is parsed again after each, which takes up to a second for a long list."""


def mend(edited: EditedDocument, faults: Sequence[Fault]) -> tuple[list[Fault], Patch]:
    """Returns the faults that the patch mends. Its notices say why another that seemed safe is not among them."""
    mended: list[Fault] = []
    notices = []
    safe = sorted((fault for fault in faults if fault.mend), key=lambda fault: fault.finding.severity != "error")
    for fault in safe:
        if len(mended) == MOST_MENDS:
            notices.append(f"one diff mends at most {MOST_MENDS} findings; apply it, and run tidy again for the rest")
            break
        trial = copy.copy(edited)  # A correction takes several edits, and none stays unless all succeed.
        try:
            _edit(trial, fault)
        except NoPlace as error:
            notices.append(f"{fault.finding.path}:{fault.finding.line} is not mended: {error}")
        else:
            edited = trial
            mended.append(fault)
    return [fault for fault in faults if fault in mended], edited.patch(notices=notices)


def _edit(edited: EditedDocument, fault: Fault) -> None:
    match fault.mend:
        case Removal():
            edited.remove(fault.entry)
        case NewVenue(venue):
            edited.amend(fault.entry, venue=venue)
        case Correction() as correction:
            _correct(edited, fault.entry, correction)


def _correct(edited: EditedDocument, entry: Entry, correction: Correction) -> None:
    """Wherever the entry has the wrong id. A version goes with it, since that is the other paper's."""
    wrong = re.compile(rf"(?<![0-9]){re.escape(correction.wrong_id)}(?:v[0-9]+)?(?![0-9])")
    lines = {line: edited.original.lines[line - 1] for line in range(entry.line, entry.end_line + 1)}
    places = [(line, found[0]) for line, text in lines.items() for found in wrong.finditer(text)]
    if not places or len(places) != len(wrong.findall(entry.quote)):
        raise NoPlace("the id is in a link's definition, or in another entry of its line too; edit it by hand")
    for line, text in lines.items():
        if spans := [found.span() for found in wrong.finditer(text)]:
            old = text[spans[0][0] : spans[-1][1]]
            edited.replace(line, old, wrong.sub(correction.right_id, old))
