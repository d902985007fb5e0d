"""The figures as a Markdown table, and as JSON."""

import json
from collections.abc import Iterator, Sequence

from evals.figures import Figure, Mark
from predigest.models.base import Record

_GROUPS = (
    "increments",
    "novelty",
    "numbers",
    "sections",
    "sources",
    "statements",
    "verify",
    "check",
    "explain",
    "cost",
)


class Result(Record):
    """One column, measured."""

    name: str
    answered_by: str
    figures: dict[str, Figure]
    mistakes: tuple[Mark, ...]


def as_markdown(results: Sequence[Result], *, details: bool) -> Iterator[str]:
    measures = {measure for result in results for measure in result.figures}
    yield _row("measure", *(result.name for result in results))
    yield _row("---", *("---" for _ in results))
    for measure in sorted(measures, key=lambda measure: (_GROUPS.index(measure.partition(":")[0]), measure)):
        yield _row(measure, *(_cell(result.figures.get(measure)) for result in results))
    yield "\nIn brackets: the Wilson 95% interval.\n"
    yield from (f"- {result.name}: {result.answered_by}" for result in results)
    for result in results if details else ():
        yield f"\nMistakes of {result.name}:\n"
        yield from (f"- {mark.measure} — {_printable(mark.what)}" for mark in result.mistakes)


def as_json(results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        mistakes = [{"measure": mark.measure, "what": mark.what} for mark in result.mistakes]
        yield json.dumps(result.model_dump(mode="json") | {"mistakes": mistakes}, ensure_ascii=False)


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _cell(figure: Figure | None) -> str:
    if figure is None:
        return "–"
    if figure.interval is None:
        return str(figure)
    low, high = figure.interval
    return f"{figure} = {figure.value:.0%} ({low * 100:.0f}–{high:.0%})"


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
