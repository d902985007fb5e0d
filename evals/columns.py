"""A column of the report: a model, what answered for it, and the settings that it ran with."""

import json
import shlex
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from evals.cases import first_problem
from predigest.llm.providers import provider_at
from predigest.models.errors import PredigestError
from predigest.models.settings import Settings, Table

_TABLES = ("model", "limits")
_PATIENT: dict[str, dict[str, Any]] = {"model": {"timeout_seconds": 3600}, "limits": {"seconds": None}}
"""A replay takes no time, so a run's time limit could never be replayed."""
_NOT_STORED = {"model.name", "model.base_url", "limits.seconds"}


class Column(Table):
    model: str
    answered_by: str
    provider: str
    """Requests differ by provider, and a replay has no address to tell it from."""
    settings: dict[str, Any] = {}
    """As in predigest.toml, by dotted name."""

    def as_settings(self, base_url: str, *, keyless: bool) -> Settings:
        tables: dict[str, dict[str, Any]] = {name: dict(table) for name, table in _PATIENT.items()}
        tables["model"] |= {"name": self.model, "base_url": base_url, "provider": self.provider}
        for name, value in self.settings.items():
            table, _, key = name.partition(".")
            if table not in _TABLES or name in _NOT_STORED:
                raise PredigestError(f"a column cannot set {name}; see docs/evals.md for those that it can")
            tables[table][key] = value
        if keyless:
            tables["model"].pop("api_key_env", None)
        try:
            return Settings.model_validate(tables)
        except ValidationError as error:
            raise PredigestError(f"--set {first_problem(error)}") from error

    def options(self) -> str:
        """Those that record it again. The address is never stored, so it is left to a variable."""
        words = ["--model", self.model, "--answered-by", self.answered_by]
        for name, value in self.settings.items():
            words += ["--set", f"{name}={value if isinstance(value, str) else json.dumps(value)}"]
        return f'{shlex.join(words)} --base-url "$BASE_URL"'


def new_column(model: str, base_url: str, answered_by: str | None, assignments: Sequence[str]) -> Column:
    settings = {name: _value(text) for name, _, text in (assignment.partition("=") for assignment in assignments)}
    try:
        provider = provider_at(base_url)
    except ValueError as error:
        raise PredigestError("--base-url is not valid: write it like http://localhost:8080/v1") from error
    return Column(model=model, answered_by=answered_by or model, provider=provider, settings=settings)


def _value(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text
