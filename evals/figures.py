"""Counts with their intervals, and the committed figures that they must not fall below."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import RootModel, computed_field

from evals.cases import read_yaml
from predigest.models.base import Record
from predigest.models.findings import Finding
from predigest.workspace.files.atomic import write_atomically

Better = Literal["higher", "lower"] | None

_Z = 1.959964


class Mark(NamedTuple):
    """One observation of one measure."""

    measure: str
    hit: bool
    what: str
    better: Better = "higher"
    is_share: bool = True
    """False where only hits are observed, so that there is no total."""

    @property
    def is_wrong(self) -> bool:
        return self.hit != (self.better == "higher")


class Figure(Record):
    count: int
    total: int | None = None
    """None for an amount, such as requests."""
    better: Better = None

    @property
    def value(self) -> float:
        return self.count / (self.total or 1)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's, at 95%."""
        if not self.total:
            return None
        spread = _Z * math.sqrt(self.count * (1 - self.value) + _Z**2 / 4)
        low, high = ((self.count + _Z**2 / 2 + side) / (self.total + _Z**2) for side in (-spread, spread))
        return round(abs(low), 3), round(high, 3)

    def __str__(self) -> str:
        return f"{self.count:,}" if self.total is None else f"{self.count}/{self.total}"


Figures = dict[str, dict[str, Figure]]
"""By column, then by measure."""


def false_alarms(group: str, what: str, findings: Sequence[Finding]) -> Iterator[Mark]:
    """Of the findings against one sound thing."""
    yield Mark(f"{group}: false alarms", bool(findings), what, "lower")
    for kind, message in {finding.kind: finding.message for finding in findings}.items():
        yield Mark(f"{group}: false alarms, {kind}", True, message, "lower", is_share=False)


def tally(marks: Iterable[Mark]) -> dict[str, Figure]:
    groups: dict[str, list[Mark]] = {}
    for mark in marks:
        groups.setdefault(mark.measure, []).append(mark)
    return {
        measure: Figure(
            count=sum(mark.hit for mark in group),
            total=len(group) if group[0].is_share else None,
            better=group[0].better,
        )
        for measure, group in groups.items()
    }


def falls(figures: Figures, committed: Figures) -> Iterator[str]:
    for column, floors in committed.items():
        if column not in figures:
            yield f"{column}: the column has figures but no cassettes"
            continue
        for measure, floor in floors.items():
            now = figures[column].get(measure, Figure(count=0))
            if {"higher": now.value < floor.value, "lower": now.value > floor.value, None: False}[floor.better]:
                yield f"{column}: {measure} went from {floor} to {now}"


def read_figures(path: Path) -> Figures:
    return read_yaml(path, RootModel[Figures]).root


def write_figures(path: Path, figures: Figures) -> None:
    """One line a measure, so that a diff shows what moved."""

    def block(measures: dict[str, Figure]) -> str:
        fields = {name: figure.model_dump(exclude={"interval"}) for name, figure in measures.items()}
        return ",\n".join(f"    {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())

    columns = (f"  {json.dumps(column)}: {{\n{block(measures)}\n  }}" for column, measures in figures.items())
    write_atomically(path, "{\n" + ",\n".join(columns) + "\n}\n")
