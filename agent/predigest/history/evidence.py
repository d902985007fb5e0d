"""What earlier increments quoted, held against the notes as they are read today."""

from collections.abc import Iterable, Sequence

from predigest.history.summaries import Reported
from predigest.models.findings import Evidence
from predigest.models.notes import Item
from predigest.text.stories import release_of


def is_rewritten(evidence: Iterable[Evidence], items: Iterable[Item]) -> bool:
    """True when a quoted note is among the items and none of them holds the quote. A note that is gone says nothing."""
    texts: dict[str, str] = {}
    for item in items:
        texts[item.path] = texts.get(item.path, "") + _text_of(item)
    return any(piece.path in texts and _squeezed(piece.quote) not in texts[piece.path] for piece in evidence)


def with_earlier_reports(items: Sequence[Item], quoted: Sequence[tuple[Reported, str]]) -> list[Item]:
    """The items of one file, each marked with the reports that quoted it and no other item of the file.

    News has no id. So this is how it is recognised when its title is edited, or a later release splits its note anew.
    """
    if not quoted:
        return list(items)
    texts = [_text_of(item) for item in items]
    keys: dict[int, list[str]] = {}
    for report, quote in quoted:
        sought = _squeezed(quote)
        holders = [index for index, text in enumerate(texts) if sought in text]
        if len(holders) == 1 and not _is_another_release(items[holders[0]], report):
            keys.setdefault(holders[0], []).append(report.key)
    return [
        item.model_copy(update={"reported_as": tuple(keys[index])}) if index in keys else item
        for index, item in enumerate(items)
    ]


def _is_another_release(item: Item, report: Reported) -> bool:
    """A file that is overwritten with each release may say the same of each."""
    return bool(report.release) and release_of(item.title) not in ("", report.release)


def _text_of(item: Item) -> str:
    return _squeezed("".join(part.text for part in (item.heading, *item.passages, *item.remarks)))


def _squeezed(text: str) -> str:
    return "".join(text.split())
