"""id-invalid: not an arXiv id, an impossible or future one, or one that the cited notes do not hold."""

import re
from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.cited_notes import cited_notes
from predigest.audit.lines import Line
from predigest.audit.lists import list_below
from predigest.audit.net_new import called_new
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.ids import find_ids, id_like, id_problem, other_ids
from predigest.verifier.exact.identifiers import id_faults
from predigest.verifier.findings import as_caution

_ID_SHAPED = re.compile(r"(?<![\w./-])[0-9]{4}\.[0-9]{3,7}(?=v[0-9]|(?![\w%×]|\.[0-9]))", re.ASCII)
_FULL_SHAPE = re.compile(r"(?<![\w./$-])[0-9]{4}\.[0-9]{5}(?![\w%×]|\.[0-9])", re.ASCII)
_OPAQUE = re.compile(
    r"\W{0,4}(?:[0-9]{1,3}\W{1,3})?((?=\w{0,9}[0-9]\w{0,9}[0-9A-Z])(?=\w{0,9}[a-z][0-9A-Z])[A-Za-z0-9]{10})\b", re.ASCII
)


def invalid_ids(brief: Subject) -> Iterator[Finding]:
    """Each once, where it first stands."""
    places: dict[str, Line] = {}
    for arxiv_id, line in sorted(_presented(brief), key=lambda pair: pair[1].number):
        places.setdefault(arxiv_id, line)
    for arxiv_id, line in places.items():
        faults = id_faults(arxiv_id, brief.today, brief.place(line))
        # That a word in a list is meant as an arXiv id is a guess, unless it has the mark or the shape of one.
        is_exact = _ID_SHAPED.fullmatch(arxiv_id) or any(found.id == arxiv_id for found in id_like(line.own_words))
        yield from faults if is_exact else map(as_caution, faults)
    yield from _absent_from_notes(brief)


def _presented(brief: Subject) -> Iterator[tuple[str, Line]]:
    """Whatever follows "arXiv:", is an item's own id, has an id's shape beside others, or is in a list of ids."""
    for line in brief.lines:
        yield from ((mention.id, line) for mention in id_like(line.own_words))
        yield from ((shaped, line) for shaped in _FULL_SHAPE.findall(line.own_words) if find_ids(line.own_words))
    for entry in brief.entries:
        if own := entry.item.arxiv_id:
            yield from ((own, line) for line in entry.lines if own in line.own_words)
    counted = [(listed.line, listed.text) for listed in called_new(brief) if _is_of_arxiv_ids(listed.line)]
    for place, lead in enumerate(brief.lines):
        if lead.leads_in and wording.ID_LIST.search(lead.text) and not wording.NOT_COUNTED.search(lead.text):
            counted += [(row, row.own_words) for row in list_below(brief.lines, place) if row.kind != "heading"]
    for line, text in counted:
        shaped = _ID_SHAPED.findall(text)
        yield from ((arxiv_id, line) for arxiv_id in shaped)
        if not wording.NOT_COUNTED.search(line.text):
            yield from ((foreign, line) for foreign in _foreign(text, line, stands_alone=not shaped))


def _is_of_arxiv_ids(line: Line) -> bool:
    return any(wording.ID_LIST.search(part.text) or wording.NEW.search(part.text) for part in (line, *line.headings))


def _foreign(text: str, line: Line, *, stands_alone: bool) -> list[str]:
    """The identifiers of other sites. Beside a row's arXiv id, one is that paper's second identifier."""
    is_counted = any(wording.ID_LIST.search(part.text) for part in (line, *line.headings))
    if not is_counted or not (stands_alone or text != line.text):
        return []
    opaque = _OPAQUE.match(text)
    return [foreign.partition(":")[2] for foreign in other_ids(text)] or ([opaque[1]] if opaque else [])


def _absent_from_notes(brief: Subject) -> Iterator[Finding]:
    document, inbox = brief.around.document, brief.around.inbox
    for entry in brief.entries:
        arxiv_id = entry.item.arxiv_id
        if not (arxiv_id and inbox) or id_problem(arxiv_id, brief.today) or not (notes := cited_notes(brief, entry)):
            continue
        held = {id_ for note in notes for item in note.source.items for id_ in (item.arxiv_id, *item.cited_ids)}
        if arxiv_id not in held and arxiv_id not in inbox.card_paths and not (document and arxiv_id in document.ids):
            line = next((line for line in entry.lines if arxiv_id in line.raw), entry.lines[0])
            names = ", ".join(note.source.path for note in notes)
            found = brief.fault("id-invalid", "id-not-in-notes", line, ids=(arxiv_id,), name=names)
            yield found if all(note.is_exact for note in notes) else as_caution(found)
