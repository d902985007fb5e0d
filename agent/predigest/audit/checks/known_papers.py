"""not-new: called new, but in the living document or in an earlier brief."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief, ParsedIncrement, Part
from predigest.audit.parsing.new_papers import NewPaper
from predigest.audit.parsing.parts import increment_label
from predigest.history.summaries import Reported
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name
from predigest.verifier.findings import as_caution, side


def known_papers(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """Only an id in a list of new ones is exact. A name may be a namesake's, and a write-up need not mean new."""
    listed = [paper for paper in brief.new_papers if paper.is_listed]
    # Our own briefs list all that they call new.
    called_new = listed if brief.is_ours else [*brief.new_papers, *_written_up_as_new(brief)]
    listed_ids = {paper.arxiv_id for paper in listed}
    for found in already_known([_with_titles(paper, brief) for paper in called_new], brief, context):
        is_exact = listed_ids.intersection(found.facts.ids) and found.reason != "in-document-by-name"
        yield found if is_exact else as_caution(found)


def _with_titles(paper: NewPaper, brief: ParsedBrief) -> NewPaper:
    """The paper with every title that the brief gives its id."""
    titles = tuple(item.title for item in brief.items if item.arxiv_id == paper.arxiv_id)
    return replace(paper, titles=titles) if paper.arxiv_id else paper


def _written_up_as_new(brief: ParsedBrief) -> Iterator[NewPaper]:
    """A main increment is news, unless something in the brief admits that its paper is known."""
    for increment in brief.increments:
        arxiv_id = increment.item.arxiv_id
        if arxiv_id and _is_main_write_up(increment) and not _is_admitted(arxiv_id, increment, brief):
            yield NewPaper(increment.lines[0], arxiv_id, is_listed=False)


def _is_main_write_up(increment: ParsedIncrement) -> bool:
    head = increment.lines[0]
    label = increment_label(head.text)
    is_main = Part.INCREMENTS in head.within or Part.INCREMENTS.cue.search(label)
    is_adjacent = Part.ADJACENT in head.within or Part.ADJACENT.cue.search(head.text)
    return bool(is_main) and not is_adjacent and len(increment.lines) > 1


def _is_admitted(arxiv_id: str, increment: ParsedIncrement, brief: ParsedBrief) -> bool:
    name = short_name(increment.item.title) or arxiv_id
    about = [*increment.lines, *(line for line in brief.lines if arxiv_id in line.text or name in line.text)]
    return any(lang.cue("audit.new.admitted").search(part.text) for line in about for part in (line, *line.headings))


def already_known(papers: Sequence[NewPaper], brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """A finding for each of the papers that is known, where it first stands among them."""
    date = brief.header.date
    reported = _by_key(context.reported_before(date)) if papers and date else {}
    # Our record settles what was new: the document may have taken it in since, and days may be run out of order.
    recorded = context.record.increments if context.record else ()
    settled = {name_key(own.arxiv_id or own.title) for own in recorded if own.novelty == "new"}
    for paper in papers:
        if (key := name_key(paper.id_or_title)) not in settled:
            settled.add(key)
            if found := _in_earlier_brief(paper, reported, brief, context) or _in_document(paper, brief, context):
                yield found


def _by_key(reported: Iterable[Reported]) -> dict[str, Reported]:
    """The first report of each paper, by its id, else its name or title."""
    return {entry.arxiv_id or entry.name_key or entry.title_key: entry for entry in reversed(list(reported))}


def _in_earlier_brief(
    paper: NewPaper, reported: Mapping[str, Reported], brief: ParsedBrief, context: Context
) -> Finding | None:
    """Against a brief of ours only an id counts, since its run has weighed the names."""
    earlier = reported.get(paper.arxiv_id or name_key(paper.id_or_title))
    if earlier is None and paper.arxiv_id and paper.name:
        earlier = reported.get(name_key(paper.name))
    if earlier is None or (context.record and not earlier.arxiv_id):
        return None
    return brief.finding("not-new", "in-earlier-brief", paper.line, expected=earlier.date, **_facts(paper))


def _in_document(paper: NewPaper, brief: ParsedBrief, context: Context) -> Finding | None:
    index = context.index
    if index is None or not (anchor := index.anchors.find(paper.arxiv_id, paper.titles, paper.name)):
        return None
    place = index.anchors.quote(anchor)
    text = plain(place.quote)
    start = max(text.find(paper.name or paper.arxiv_id or ""), 0)
    reason = "in-document-by-name" if paper.arxiv_id and not anchor.by_id else "in-document"
    found = brief.finding("not-new", reason, paper.line, place, given=side(text, place, start, start), **_facts(paper))
    return as_caution(found) if context.is_document_newer else found


def _facts(paper: NewPaper) -> dict[str, object]:
    name = " ".join(filter(None, (paper.arxiv_id, paper.name))) or paper.id_or_title
    return {"name": name, "ids": (paper.arxiv_id,) if paper.arxiv_id else ()}
