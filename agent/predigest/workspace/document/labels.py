"""Tells a document's labels from its papers and its prose, by what stands under each."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from predigest.text.markdown.elements import lines_of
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
from predigest.workspace.document.runs import TITLE_WORDS, text_of, word_count

_EMOJI = re.compile(r"(?<!\w):[a-z0-9_+-]{1,40}:")
_LONGEST_LABEL = 100
_LONGEST_BODY = 20
_LOOK_AHEAD = 200
_DEEPEST = 9


def with_labels(parts: Sequence[Part]) -> list[Part]:
    """The parts, with a label in place of each listing that heads others."""
    headings = _heading_labels(parts)
    parts = [headings.get(n, part) for n, part in enumerate(parts)]
    folds: defaultdict[int, list[Listing]] = defaultdict(list)
    for listing in _listings(parts):
        for fold in listing.head.folds:
            folds[fold].append(listing)
    return [_unmarked_label(parts, n, folds) or part for n, part in enumerate(parts)]


def _heading_labels(parts: Sequence[Part]) -> dict[int, Label]:
    """By position, a label for each heading but those of single papers and those that are remarks with an address."""
    headings = {n: part for n, part in enumerate(parts) if isinstance(part, Listing) and part.head.kind == "heading"}
    papers = _paper_headings(parts, headings)
    texts = {n: _label_text(heading) for n, heading in headings.items()}
    years = {n: year for n, text in texts.items() if (year := year_in(text))}
    # Years that come again and again divide the subjects, whatever their level.
    lowered = years if len(set(years.values())) < len(years) else {}
    return {
        n: Label(texts[n], heading.head, heading.head.level + 0.5 * (n in lowered))
        for n, heading in headings.items()
        if n not in papers and not heading.is_remark
    }


def _paper_headings(parts: Sequence[Part], headings: dict[int, Listing]) -> set[int]:
    """The positions of the headings that are papers' titles. That takes a level at which most headings are."""
    bodies = {n: parts[n + 1 : end] for n, end in pairwise([*headings, len(parts)])}
    titles = {n for n, heading in headings.items() if _heads_one_paper(heading, bodies[n])}
    among_papers: list[int] = []
    for level in range(1, 7):
        peers = [n for n, heading in headings.items() if heading.head.level == level]
        if len(titles.intersection(peers)) > max(1, len(peers) / 2):
            among_papers += peers
    return {n for n in among_papers if n in titles or len(_ids_in([headings[n], *bodies[n]])) == 1}


def _heads_one_paper(heading: Listing, body: Sequence[Part]) -> bool:
    if heading.ids and heading.title.link and heading.is_paper:
        return True
    below = _listings(body)
    if len(below) < len(body) or len(body) > _LONGEST_BODY or len(_ids_in([heading, *below])) > 1:
        return False
    is_title = word_count(heading.text) > TITLE_WORDS or bool(heading.ids)
    return is_title and _cites_only_itself(heading, below)


def _cites_only_itself(heading: Listing, below: list[Listing]) -> bool:
    is_cited = "://" in heading.title.link or any(listing.addresses for listing in below)
    titles = (listing.title.text for listing in below if listing.is_paper and listing.is_listed_outright)
    return is_cited and all(title in heading.text for title in titles if word_count(title) > TITLE_WORDS)


def _unmarked_label(parts: Sequence[Part], at: int, folds: dict[int, list[Listing]]) -> Label | None:
    """A summary, a bullet or a bold line is a label if it cites nothing itself and papers stand under it."""
    part = parts[at]
    if not isinstance(part, Listing) or part.cites or part.head.kind == "row" or part.is_field:
        return None
    if not 0 < len(text := _label_text(part)) <= _LONGEST_LABEL:
        return None
    if part.head.kind == "summary" and part.head.folds:
        return _summary_label(text, part, folds[part.head.folds[-1]][1:])
    if part.head.kind == "item":
        return _bullet_label(text, part, _nested(part, parts, at + 1))
    return _line_label(text, part, _listings(parts[at + 1 : at + 2]))


def _summary_label(text: str, summary: Listing, inside: list[Listing]) -> Label | None:
    if not _holds_papers(inside, text):
        return None
    return Label(text, summary.head, SUMMARY + min(len(summary.head.folds), _DEEPEST), inside[-1].last)


def _bullet_label(text: str, bullet: Listing, below: list[Listing]) -> Label | None:
    if not _holds_papers([listing for listing in below if listing.cites or not listing.is_field], text):
        return None
    return Label(text, bullet.head, BULLET + min(bullet.head.level, _DEEPEST), below[-1].last)


def _line_label(text: str, line: Listing, following: list[Listing]) -> Label | None:
    if line.head.kind != "paragraph" or line.head.level or not (line.is_bold or year_in(text)):
        return None
    listed = [listing for listing in following if listing.title.is_marked or listing.head.kind != "paragraph"]
    return Label(text, line.head, BOLD_LINE) if is_housekeeping(text) or _holds_papers(listed, text) else None


def _nested(bullet: Listing, parts: Sequence[Part], start: int) -> list[Listing]:
    below = []
    for n in range(start, len(parts)):
        if not isinstance(part := parts[n], Listing) or not part.head.is_inside(bullet.head.level):
            break
        below.append(part)
    return below


def _holds_papers(listings: list[Listing], label: str) -> bool:
    """Whether the label names a category. Under a paper's own name stand only its links and its title."""
    papers = [listing for listing in listings[:_LOOK_AHEAD] if listing.is_paper and not listing.is_field]
    if len(_ids_in(listings[:_LOOK_AHEAD])) > 1 or len(papers) > 1:
        return True
    if not papers or papers[0].title.text.startswith(f"{label}:"):
        return False
    return papers[0].is_listed_outright or word_count(label) <= TITLE_WORDS + 1


def _label_text(listing: Listing) -> str:
    """The words of its first line. A link that opens the line is the label itself; a later one only leads back."""
    first = next(lines_of(listing.runs), [])
    own = next((run.link for run in first if any(map(str.isalpha, run.text))), "")
    runs = [run._replace(text=_EMOJI.sub("", run.text), link="" if run.link == own else run.link) for run in first]
    return text_of(runs).replace("()", "").strip(" :：")


def _listings(parts: Sequence[Part]) -> list[Listing]:
    return [part for part in parts if isinstance(part, Listing)]


def _ids_in(parts: Sequence[Part]) -> set[str]:
    return {id_ for listing in _listings(parts) for id_ in listing.ids}
