"""The case format: a folder with `case.yaml`, and the workspace that its labels are about."""

import datetime as dt
import re
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ValidationError

from predigest.models.errors import PredigestError
from predigest.models.findings import Kind
from predigest.models.settings import Table

Shape = TypeVar("Shape", bound=BaseModel)
Novelty = Literal["new", "update", "pending", "known"]

_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class Label(Table):
    """What a careful editor makes of one on-topic item."""

    name: str
    """Words of its title."""
    id: str | None = None
    novelty: Annotated[tuple[Novelty, ...], _ONE_OR_MORE]
    section: Annotated[tuple[str, ...], _ONE_OR_MORE] = ()
    numbers: tuple[float, ...] = ()
    faults: tuple[Kind, ...] = ()
    tolerated: tuple[Kind, ...] = ()
    """Findings that are neither required nor false alarms."""

    @property
    def is_increment(self) -> bool:
        return not {"new", "update"}.isdisjoint(self.novelty)


class Day(Table):
    date: dt.date
    since: dt.date | None = None
    items: tuple[Label, ...] = ()
    off_topic: tuple[str, ...] = ()
    """Words of each title."""


class Claims(Table):
    source: str
    sound: tuple[str, ...] = ()
    faulty: dict[Kind, str] = {}


class Plant(Table):
    at: str
    """Text of the line that holds the fault."""
    kind: Kind


class FaultyBrief(Table):
    file: str
    faults: tuple[Plant, ...] = ()


class Question(Table):
    ref: str
    date: dt.date
    text: str
    answer: str | None = None
    """Text that a right answer holds; None when the sources do not answer it."""


class Labels(Table):
    about: str
    example: bool = False
    topic: str | None = None
    days: tuple[Day, ...] = ()
    traps: tuple[re.Pattern[str], ...] = ()
    claims: tuple[Claims, ...] = ()
    audits: tuple[FaultyBrief, ...] = ()
    questions: tuple[Question, ...] = ()


class Case(Table):
    folder: Path
    labels: Labels

    @property
    def name(self) -> str:
        return self.folder.name

    def claim_rows(self) -> list[tuple[str, str, Kind | None]]:
        """Source, claim and planted fault. Sorted by wording, so that a claim's place tells a model nothing."""
        rows: list[tuple[str, str, Kind | None]] = []
        for group in self.labels.claims:
            faults = dict.fromkeys(group.sound) | {text: kind for kind, text in group.faulty.items()}
            rows += [(group.source, text, faults[text]) for text in sorted(faults)]
        return rows

    def lines_of(self, brief: FaultyBrief) -> list[str]:
        return (self.folder / brief.file).read_text(encoding="utf-8").split("\n")


def read_cases(folder: Path) -> list[Case]:
    cases = [Case(folder=path.parent, labels=read_yaml(path, Labels)) for path in sorted(folder.glob("*/case.yaml"))]
    if not cases:
        raise PredigestError(f"{folder} holds no case; a case is a folder with a case.yaml (see docs/evals.md)")
    for case in cases:
        if problem := _problem(case):
            raise PredigestError(f"{case.folder / 'case.yaml'}: {problem}")
    return cases


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    except ValidationError as error:
        raise PredigestError(f"{path}: {first_problem(error)}") from error
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise PredigestError(f"{path}: {' '.join(str(error).split())}") from error


def first_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")


def _problem(case: Case) -> str | None:
    labels = case.labels
    if (labels.audits or labels.questions) and not labels.days:
        return "audits and questions need at least one day"
    if labels.days and not (labels.example or (case.folder / "workspace").is_dir()):
        return "days need a folder named workspace beside this file"
    for brief in labels.audits:
        if not (case.folder / brief.file).is_file():
            return f"there is no file {brief.file}"
        for plant in brief.faults:
            if sum(plant.at in line for line in case.lines_of(brief)) != 1:
                return f"{plant.at!r} must stand on exactly one line of {brief.file}"
    return None
