"""Tells a document's labels from its papers and its prose, by what stands under each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from predigest.text.markdown.blocks import Block, lines_of
from predigest.workspace.document.citations import TITLE_WORDS, text_of, word_count
from predigest.workspace.document.joining import joined
from predigest.workspace.document.parts import (
    BOLD_LINE,
    BULLET,
    SUMMARY,
    Label,
    Listing,
    Part,
    is_housekeeping,
    year_in,
)
from predigest.workspace.document.splitting import split
from predigest.workspace.document.tables import table_parts

_EMOJI = re.compile(r"(?<!\w):[a-z0-9_+-]{1,40}:")
_LONGEST_LABEL = 100
_LONGEST_BODY = 20
_LOOK_AHEAD = 200


def parts_of(blocks: Sequence[Block]) -> list[Part]:
    parts: list[Part] = []
    for table, run in groupby(_without_strays(blocks), lambda block: block.table if block.kind == "row" else None):
        if table is None:
            parts += (part for block in run for part in split(block))
        else:
            parts += table_parts(list(run))
    return joined(_with_labels(_with_headings(parts)))


def _without_strays(blocks: Sequence[Block]) -> Iterator[Block]:
    """Text that was left between two rows would cut their table in two."""
    tables = [0, *(block.table for block in blocks), 0]
    for before, block, after in zip(tables, blocks, tables[2:], strict=False):
        if not (block.kind == "paragraph" and before == after != 0):
            yield block


def _with_headings(parts: list[Part]) -> list[Part]:
    """A heading is a label, unless the list gives each paper a heading, or it is a remark with an address."""
    places = [n for n, part in enumerate(parts) if isinstance(part, Listing) and part.head.kind == "heading"]
    bodies = {n: parts[n + 1 : end] for n, end in zip(places, [*places[1:], len(parts)], strict=False)}
    headings = {n: part for n in places if isinstance(part := parts[n], Listing)}
    papers = {n for n in places if _heads_one_paper(headings[n], bodies[n])}
    levels, of_papers = (
        Counter(h.head.level for h in headings.values()),
        Counter(headings[n].head.level for n in papers),
    )
    texts = {n: _label_text(heading) for n, heading in headings.items()}
    years = [year for text in texts.values() if (year := year_in(text))]
    found = list(parts)
    for n, heading in headings.items():
        level = heading.head.level
        is_among_papers = of_papers[level] > 1 and 2 * of_papers[level] > levels[level]
        is_paper = is_among_papers and (n in papers or len(_ids_in([heading, *bodies[n]])) == 1)
        if not is_paper and not any("://" in run.text for run in heading.runs):
            # Years that come again and again divide the subjects, whatever their level.
            is_lower = len(set(years)) < len(years) and year_in(texts[n]) is not None
            found[n] = Label(texts[n], heading.head, level + 0.5 * is_lower)
    return found


def _heads_one_paper(heading: Listing, body: list[Part]) -> bool:
    told = [part for part in body if isinstance(part, Listing)]
    if heading.ids and heading.title.link and word_count(heading.title.text) >= TITLE_WORDS:
        return True
    if len(told) < len(body) or len(body) > _LONGEST_BODY or len(_ids_in([heading, *told])) > 1:
        return False
    others = [part for part in told if part.is_paper and (part.title.link or part.head.kind == "row")]
    others = [part for part in others if word_count(part.title.text) > TITLE_WORDS]
    is_cited = bool(heading.title.link and "://" in heading.title.link) or any(part.addresses for part in told)
    is_title = word_count(heading.text) > TITLE_WORDS or bool(heading.ids)
    return is_cited and is_title and all(part.title.text in heading.text for part in others)


def _ids_in(parts: Sequence[Part]) -> set[str]:
    return {id_ for part in parts if isinstance(part, Listing) for id_ in part.ids}


def _label_text(listing: Listing) -> str:
    """A link to a place in the document is the label itself where nothing else is, and else leads back."""
    first = next(lines_of(listing.runs), [])
    worded = [run for run in first if any(map(str.isalpha, run.text))]
    own = worded[0].link if worded else ""
    runs = [run._replace(link="") if run.link == own else run for run in first]
    runs = [run._replace(text=_EMOJI.sub("", run.text)) for run in runs]
    return text_of(runs).replace("()", "").strip(" :：")


def _with_labels(parts: list[Part]) -> list[Part]:
    """A summary, a bold line or a bullet is a label if it cites nothing itself and papers stand under it."""
    found = list(parts)
    folds = _folds(parts)
    for n, part in enumerate(parts):
        if not isinstance(part, Listing) or part.cites or part.head.kind == "row" or part.is_field:
            continue
        if not 0 < len(text := _label_text(part)) <= _LONGEST_LABEL:
            continue
        block = part.head
        if block.kind == "summary":
            inside = folds.get(block.folds[-1], [])[1:] if block.folds else []
            if _holds_papers(inside, text) or any(
                other.head.kind == "item" and not other.cites for other in inside[:1]
            ):
                found[n] = Label(text, block, SUMMARY + min(len(block.folds), 9), inside[-1].blocks[-1])
        elif block.kind == "item" and (below := _nested(parts, n)):
            if _holds_papers([other for other in below if other.cites or not other.is_field], text):
                found[n] = Label(text, block, BULLET + min(block.level, 9), below[-1].blocks[-1])
        elif block.kind == "paragraph" and (part.is_bold or year_in(text)) and not block.level:
            following = [other for other in parts[n + 1 : n + 2] if isinstance(other, Listing)]
            is_listed = any(other.title.is_marked or other.head.kind != "paragraph" for other in following)
            if is_housekeeping(text) or (is_listed and _holds_papers(following, text)):
                found[n] = Label(text, block, BOLD_LINE)
    return found


def _folds(parts: list[Part]) -> dict[int, list[Listing]]:
    folds: dict[int, list[Listing]] = {}
    for part in parts:
        if isinstance(part, Listing):
            for fold in part.head.folds:
                folds.setdefault(fold, []).append(part)
    return folds


def _nested(parts: list[Part], at: int) -> list[Listing]:
    head = parts[at]
    level = head.head.level if isinstance(head, Listing) else 0
    below = []
    for n in range(at + 1, len(parts)):
        if not isinstance(part := parts[n], Listing) or not part.head.is_inside(level):
            break
        below.append(part)
    return below


def _holds_papers(listings: list[Listing], label: str) -> bool:
    """Under a paper's own name stand its links and at most one title, which is that paper's."""
    papers = [listing for listing in listings[:_LOOK_AHEAD] if listing.is_paper and not listing.is_field]
    if len(_ids_in(listings[:_LOOK_AHEAD])) > 1 or len(papers) > 1:
        return True
    if not papers or papers[0].title.text.startswith(f"{label}:"):
        return False
    return bool(papers[0].title.link) or papers[0].head.kind == "row" or word_count(label) <= TITLE_WORDS + 1
