"""not-new: called new, but in the living document or in an earlier brief."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.audit import wording
from predigest.audit.currency import is_document_newer
from predigest.audit.entries import Entry
from predigest.audit.lines import Line
from predigest.audit.net_new import called_new, called_new_in_passing
from predigest.audit.subject import Subject
from predigest.history.summaries import Reported
from predigest.models.findings import Finding
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name
from predigest.verifier.findings import as_caution, side


class CalledNew(NamedTuple):
    line: Line
    arxiv_id: str | None
    titles: tuple[str, ...]


def known_papers(brief: Subject) -> Iterator[Finding]:
    """Only an id in a list of new ones is exact. A name may be a namesake's, and a write-up need not mean new."""

    def paper(handle: str, line: Line, arxiv_id: str | None) -> CalledNew:
        titles = tuple(item.title for item in brief.items if item.arxiv_id == arxiv_id) if arxiv_id else (handle,)
        return CalledNew(line, arxiv_id, titles)

    listed = _listed(brief)
    implied = {arxiv_id: (line, arxiv_id) for arxiv_id, line in _implied(brief).items() if arxiv_id not in listed}
    for found in already_known(brief, [paper(handle, *place) for handle, place in (listed | implied).items()]):
        is_exact = any(arxiv_id in listed for arxiv_id in found.facts.ids) and found.reason != "in-document-by-name"
        yield found if is_exact else as_caution(found)


def already_known(brief: Subject, papers: Sequence[CalledNew]) -> Iterator[Finding]:
    """Each paper once, where it is first called new."""
    if not papers:
        return
    reported: dict[str, Reported] = {}
    for entry in brief.around.reported_before(brief.date) if brief.date else ():
        reported.setdefault(entry.arxiv_id or entry.name_key or entry.title_key, entry)
    # Our record settles what was new: the document may have taken it in since, and days may be run out of order.
    record = brief.record
    seen = {name_key(i.arxiv_id or i.title) for i in (record.increments if record else ()) if i.novelty == "new"}
    for line, arxiv_id, titles in papers:
        handle = arxiv_id or next(iter(titles), "")
        if name_key(handle) in seen:
            continue
        seen.add(name_key(handle))
        name = next(filter(None, map(short_name, titles)), None)
        facts = {"name": " ".join(filter(None, (arxiv_id, name))) or handle, "ids": tuple(filter(None, [arxiv_id]))}
        earlier = reported.get(arxiv_id or name_key(handle)) or (
            reported.get(name_key(name)) if name and arxiv_id else None
        )
        if earlier and not (record and not earlier.arxiv_id):
            yield brief.fault("not-new", "in-earlier-brief", line, expected=earlier.date, **facts)
        elif (index := brief.around.index) and (anchor := index.anchors.find(arxiv_id, titles, name)):
            place = index.anchors.quote(anchor)
            text = plain(place.quote)
            start = max(text.find(name or arxiv_id or ""), 0)
            reason = "in-document" if anchor.by_id or not arxiv_id else "in-document-by-name"
            found = brief.fault("not-new", reason, line, place, given=side(text, place, start, start), **facts)
            yield as_caution(found) if is_document_newer(brief) else found


def _listed(brief: Subject) -> dict[str, tuple[Line, str | None]]:
    """By id, or by title for what has none: where it is first listed as new."""
    entries = {line.number: entry for entry in brief.entries for line in entry.lines}
    claims: dict[str, tuple[Line, str | None]] = {}
    for listed in called_new(brief):
        entry = entries.get(listed.line.number) if listed.is_row else None
        if entry and _is_update(entry):
            continue
        ids = listed.ids() if not entry or len(entry.lines) == 1 else list(filter(None, [entry.item.arxiv_id]))
        for arxiv_id in ids:
            claims.setdefault(arxiv_id, (listed.line, arxiv_id))
        if entry and not ids:
            claims.setdefault(entry.item.title, (listed.line, None))
    return claims


def _implied(brief: Subject) -> dict[str, Line]:
    """The ids that are called new in passing, or written up as if they were."""
    implied: dict[str, Line] = {}
    for line, arxiv_id in () if brief.source.is_our_brief else called_new_in_passing(brief):
        implied.setdefault(arxiv_id, line)
    for entry in brief.entries:
        if entry.item.arxiv_id and _is_offered_as_new(brief, entry, entry.item.arxiv_id):
            implied.setdefault(entry.item.arxiv_id, entry.lines[0])
    return implied


def _is_offered_as_new(brief: Subject, entry: Entry, arxiv_id: str) -> bool:
    """A main increment is news, unless something in the brief admits that the paper is known. Ours always say."""
    head = entry.lines[0]
    parts = [line.text for line in (*head.headings[1:], head)]
    is_main = any(map(wording.INCREMENTS.search, parts)) and not any(map(wording.ADJACENT.search, parts))
    if brief.source.is_our_brief or not is_main or len(entry.lines) < 2:
        return False
    name = short_name(entry.item.title) or arxiv_id
    about = [*entry.lines, *(line for line in brief.lines if arxiv_id in line.text or name in line.text)]
    texts = {part.text for line in about for part in (line, *line.headings[1:])}
    return not any(wording.UPDATE.search(text) or wording.FAMILIAR.search(text) for text in texts)


def _is_update(entry: Entry) -> bool:
    """A write-up that says so. A row of the net-new list is counted, whatever it adds."""
    return len(entry.lines) > 1 and bool(wording.UPDATE.search(entry.lines[0].text))
