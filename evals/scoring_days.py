"""Holds each day's brief against that day's labels."""

import math
from collections.abc import Iterator, Sequence

from evals.cases import Day, Label
from evals.figures import Mark, false_alarms
from predigest.models.brief import Brief, Carried
from predigest.models.increments import BUILT_IN, Increment

_MATTERS_OF_JUDGEMENT = {"conditions-missing", "to-confirm"}
"""A reader may fairly ask these of any item."""


def score_days(days: Sequence[Day], briefs: Sequence[Brief]) -> Iterator[Mark]:
    reported: set[str] = set()
    for day, brief in zip(days, briefs, strict=True):
        found: dict[Label, Increment] = {}
        for increment in brief.increments:
            label = _label_of(increment, day)
            if label and label.novelty == ("pending",) and label.name not in reported:
                continue  # Its miss on an earlier day is counted already, and to this reader it is new.
            is_first = label is not None and found.setdefault(label, increment) is increment
            yield Mark("increments: precision", bool(is_first and label and label.is_increment), increment.title)
            yield Mark("increments: written by the model", increment.reader != BUILT_IN, increment.title, None)
        yield from _selection(day, brief, found)
        yield from _novelty(day, brief, found)
        for label, increment in found.items():
            if label.is_increment:
                yield from _write_up(label, increment)
                yield from _source_faults(label, increment, brief)
        reported |= {label.name for label in found}


def _label_of(entry: Increment | Carried, day: Day) -> Label | None:
    """By title before id, since a note may give one id to two papers."""
    if any(_is_titled(entry, words) for words in day.off_topic):
        return None
    by_id = (label for label in day.items if label.id and label.id == entry.arxiv_id)
    return next((label for label in day.items if _is_titled(entry, label.name)), next(by_id, None))


def _is_titled(entry: Increment | Carried, words: str) -> bool:
    return words.casefold() in entry.title.casefold()


def _selection(day: Day, brief: Brief, found: dict[Label, Increment]) -> Iterator[Mark]:
    wanted = [label for label in day.items if label.is_increment]
    yield from (Mark("increments: recall", label in found, label.name) for label in wanted)
    for words in day.off_topic:
        let_in = any(_is_titled(increment, words) for increment in brief.increments)
        yield Mark("increments: off-topic items let in", let_in, words, "lower")
    if not wanted:
        yield Mark("increments: quiet days left empty", not brief.increments, str(day.date))


def _novelty(day: Day, brief: Brief, found: dict[Label, Increment]) -> Iterator[Mark]:
    told: dict[Label | None, str] = {_label_of(carried, day): carried.novelty for carried in brief.carried}
    told.update((label, increment.novelty) for label, increment in found.items())
    for label, novelty in told.items():
        if label:
            yield Mark("novelty: right", novelty in label.novelty, f"{label.name} is called {novelty}")


def _write_up(label: Label, increment: Increment) -> Iterator[Mark]:
    values = [value for number in increment.numbers for value in number.values]
    for wanted in label.numbers:
        given = any(math.isclose(value, wanted) for value in values)
        yield Mark("numbers: key figures given", given, f"{label.name}: {wanted:g}")
    if label.section:
        refs = [section.ref for section in increment.sections]
        for top in (1, 3):
            right = not set(refs[:top]).isdisjoint(label.section)
            yield Mark(f"sections: top-{top}", right, f"{label.name}: {', '.join(refs)} for {label.section[0]}")


def _source_faults(label: Label, increment: Increment, brief: Brief) -> Iterator[Mark]:
    tabled = (row.finding for row in brief.contradictions if row.increment == increment.id)
    findings = [*increment.findings, *tabled]
    for fault in label.faults:
        for measure in ("sources: all faults caught", f"sources: caught, {fault}"):
            yield Mark(measure, any(finding.kind == fault for finding in findings), label.name)
    expected = {*label.faults, *label.tolerated, *_MATTERS_OF_JUDGEMENT}
    yield from false_alarms("sources", label.name, [finding for finding in findings if finding.kind not in expected])
