"""Whether the living document has moved on since a brief was written."""

from predigest.audit.header import HEAD
from predigest.audit.subject import Subject
from predigest.text.dates import parse_date


def is_document_newer(brief: Subject) -> bool:
    """It is dated after the brief, or its date does not tell and it is not what the brief was made from."""
    document = brief.around.document
    if document is None or brief.date is None:
        return False
    if document.updated and document.updated != brief.date:
        return document.updated > brief.date
    if record := brief.record:
        return (record.document.version, record.document.id_count) != (document.version, len(document.ids))
    name = document.path.rpartition("/")[2]
    based_on = (parse_date(line.text.partition(name)[2][:40]) for line in brief.lines[:HEAD])
    seen = next(filter(None, based_on), None)
    return bool(seen and document.updated and seen < document.updated)
