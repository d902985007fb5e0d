"""What a brief says of the files that were read: what came of each, and the new cards and the work queue."""

import posixpath
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from predigest.brief.view.places import Placed
from predigest.messages import Words
from predigest.models.brief import Brief, Outcome, SourceReport

_LISTED_FILES = 8
"""A folder with more files than this gets one line."""
_OUTCOMES = (*get_args(Outcome), "read-before")


class Cards(NamedTuple):
    relevant: tuple[Placed, ...]
    others: str
    """How many there are, and in which categories."""
    queue: tuple[Placed, ...]
    """Each entry with its heading in the queue."""


def cards_of(brief: Brief, words: Words) -> Cards | None:
    counts = brief.other_cards
    categories = words.listed(f"{name or words.say('brief.no-category')} {count}" for name, count in counts.items())
    cards = Cards(
        relevant=tuple(Placed(c.path, c.title + words.aside(words.listed([c.category, c.form]))) for c in brief.cards),
        others=f"{sum(counts.values())}{words.aside(categories)}" if counts else "",
        queue=tuple(Placed(entry.heading, entry.title + words.aside(entry.arxiv_id)) for entry in brief.queue),
    )
    return cards if any(cards) else None


def source_lines(brief: Brief, words: Words) -> tuple[Placed, ...]:
    """A line for each file, but one for all the files of a crowded folder that fared alike."""
    groups: dict[tuple[str, str | None], list[SourceReport]] = {}
    for source in brief.sources:
        fault = None if source.status in ("used", "nothing") else source.reason or source.status
        groups.setdefault((posixpath.dirname(source.path), fault), []).append(source)
    lines = []
    for (folder, _), sources in groups.items():
        if len(sources) > _LISTED_FILES:
            lines.append(Placed(f"{folder}/", _what_came_of(brief, sources, read_counts(sources, words), words)))
        else:
            lines += [Placed(s.path, _what_came_of(brief, [s], _outcomes([s], words), words)) for s in sources]
    return tuple(lines)


def read_counts(sources: Sequence[SourceReport], words: Words) -> str:
    """How many items the files hold, and what became of them."""
    items, files = sum(source.items for source in sources), len(sources)
    counts = words.say(
        "brief.read-counts",
        items=words.say("brief.item" if items == 1 else "brief.items", count=items),
        files=words.say("brief.file" if files == 1 else "brief.files", count=files),
    )
    return counts + words.aside(_outcomes(sources, words))


def untold_reason(brief: Brief, source: SourceReport) -> str | None:
    """Why it could not be read, unless a notice says so already."""
    return source.reason if source.reason and source.reason not in " ".join(brief.notices) else None


def _outcomes(sources: Sequence[SourceReport], words: Words) -> str:
    totals: Counter[str] = Counter()
    for source in sources:
        totals.update(source.outcomes)
    return words.listed(words.say(f"brief.outcome-{name}", count=totals[name]) for name in _OUTCOMES if name in totals)


def _what_came_of(brief: Brief, sources: Sequence[SourceReport], counts: str, words: Words) -> str:
    """What went wrong with these files, their counts, and the written-out increments that they gave."""
    paths = {source.path for source in sources}
    given = (i for i in brief.increments if i.tier != "more" and any(seen.path in paths for seen in i.sightings))
    numbers = words.listed(f"#{increment.number}" for increment in given)
    gave = numbers and words.say("brief.gave", numbers=numbers)
    return words.clauses([_fault(brief, sources[0], words), counts, gave]) or words.say("brief.source-empty")


def _fault(brief: Brief, source: SourceReport, words: Words) -> str | None:
    if source.status == "unsupported":
        return source.reason or words.say("brief.source-unsupported")
    if source.status in ("failed", "unread"):
        return words.say(f"brief.source-{source.status}") + words.aside(untold_reason(brief, source))
    return None
