"""not-new: called new, but in the living document or in an earlier brief."""

from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.currency import is_document_newer
from predigest.audit.entries import Entry
from predigest.audit.lines import Line
from predigest.audit.net_new import called_new, called_new_in_passing
from predigest.audit.subject import Subject
from predigest.history.summaries import Reported
from predigest.models.findings import Finding
from predigest.text.language import Phrase
from predigest.text.markup import plain
from predigest.text.names import name_key, short_name
from predigest.verifier.sides import side

_IN_BRIEF = Phrase("{what} is called new, and the brief of {date} has it", "{what} 被称为新增，但 {date} 的简报已报过")
_IN_DOCUMENT = Phrase(
    "{what} is called new, and the document has it: {there}", "{what} 被称为新增，但活文档已有：{there}"
)
_BY_NAME = Phrase(
    "{what} is called new, and the document names it without its id: {there}",
    "{what} 被称为新增，但活文档已提到它（未给编号）：{there}",
)


def known_papers(brief: Subject) -> Iterator[Finding]:
    claims = _claims(brief)
    if not claims:
        return
    reported: dict[str, Reported] = {}
    for entry in brief.around.reported_before(brief.date) if brief.date else ():
        reported.setdefault(entry.arxiv_id or entry.name_key or entry.title_key, entry)
    # Our record settles what was new: the document may have taken it in since, and days may be run out of order.
    record = brief.record
    was_new = {name_key(i.arxiv_id or i.title) for i in (record.increments if record else ()) if i.novelty == "new"}
    for handle, (line, arxiv_id) in claims.items():
        if name_key(handle) in was_new:
            continue
        titles = tuple(item.title for item in brief.items if item.arxiv_id == arxiv_id) if arxiv_id else (handle,)
        name = next(filter(None, map(short_name, titles)), None)
        what = " ".join(filter(None, (arxiv_id, name))) or handle
        earlier = reported.get(arxiv_id or name_key(handle)) or (
            reported.get(name_key(name)) if name and arxiv_id else None
        )
        if earlier and not (record and not earlier.arxiv_id):
            yield brief.fault("not-new", _IN_BRIEF, line, what=what, date=earlier.date)
        elif (index := brief.around.index) and (anchor := index.anchors.find(arxiv_id, titles, name)):
            place = index.anchors.quote(anchor)
            text = plain(place.quote)
            start = max(text.find(name or arxiv_id or ""), 0)
            phrase = _IN_DOCUMENT if anchor.by_id or not arxiv_id else _BY_NAME
            found = brief.fault("not-new", phrase, line, place, what=what, there=side(text, place, start, start))
            yield found.model_copy(update={"severity": "caution"}) if is_document_newer(brief) else found


def _claims(brief: Subject) -> dict[str, tuple[Line, str | None]]:
    """By id, or by title for what has none: where it is first called new."""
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
    for line, arxiv_id in () if brief.source.is_our_brief else called_new_in_passing(brief):
        claims.setdefault(arxiv_id, (line, arxiv_id))
    for entry in brief.entries:
        if entry.item.arxiv_id and _is_offered_as_new(brief, entry, entry.item.arxiv_id):
            claims.setdefault(entry.item.arxiv_id, (entry.lines[0], entry.item.arxiv_id))
    return claims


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
