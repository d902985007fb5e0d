"""Recording a column, and measuring one."""

import logging
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from evals.cases import Case, read_yaml
from evals.cassette import Cassette, Exchange, write_cassette
from evals.columns import Column
from evals.deck import NOWHERE, Stale, offline, recording, replaying
from evals.figures import Figure, tally
from evals.report import Result
from evals.running import Outcome, run_case
from evals.scoring import score
from predigest.llm.endpoint import choose_endpoints
from predigest.models.errors import PredigestError
from predigest.models.increments import BUILT_IN

log = logging.getLogger(__name__)


class StaleCassettes(Exception):
    """Says which, why, and how to record them again."""


@dataclass(frozen=True)
class Harness:
    cassettes: Path
    """Holds <column>/<case>.yaml."""
    options: Sequence[str] = ()
    """Those that chose the folders, for the commands in messages."""

    def columns(self) -> list[str]:
        return [BUILT_IN, *sorted({path.parent.name for path in self.cassettes.glob("*/*.yaml")})]

    def path(self, column: str, case: Case) -> Path:
        return self.cassettes / column / f"{case.name}.yaml"

    def orphans(self, cases: Sequence[Case]) -> list[Path]:
        return sorted(path for path in self.cassettes.glob("*/*.yaml") if path.stem not in {c.name for c in cases})

    def record(self, name: str, column: Column, base_url: str, case: Case) -> None:
        """The cassette is replaced only by a recording that replays, so an outage is never kept as a result."""
        settings = column.as_settings(base_url, keyless=False)
        if not (endpoints := choose_endpoints(settings, column.model, base_url)):
            raise PredigestError("--record needs --model")
        log.info("recording %s", self.path(name, case))
        with recording(endpoints[0].credentials.removed_from) as exchanges:
            live = run_case(case, settings)
        cassette = Cassette(column=column, exchanges=tuple(exchanges))
        try:
            _replay(case, cassette)
            if exchanges and all(exchange.status != 200 for exchange in exchanges):
                raise Stale("the endpoint rejected every request")
        except Stale as error:
            cause = next(iter(live.problems), error)
            raise PredigestError(f"{self.path(name, case)} was not written, as it would not replay: {cause}") from None
        write_cassette(self.path(name, case), cassette)

    def replay(self, name: str, case: Case) -> tuple[Outcome, Sequence[Exchange]]:
        if name == BUILT_IN:
            with offline():
                return run_case(case, None), ()
        path = self.path(name, case)
        try:
            if not path.exists():
                raise Stale("it has not been recorded")
            cassette = read_yaml(path, Cassette)
            return _replay(case, cassette), cassette.exchanges
        except Stale as error:
            where = shlex.join([*self.options, "--name", name, "--case", case.name])
            command = f"python -m evals --record {where} {self._column(name, case).options()}"
            raise StaleCassettes(f"{path} is stale: {error}\n  Record it again: {command}") from None

    def measure(self, name: str, cases: Sequence[Case]) -> Result:
        marks, exchanges, stale = [], list[Exchange](), []
        for case in cases:
            try:
                outcome, traffic = self.replay(name, case)
            except StaleCassettes as error:
                stale.append(str(error))
                continue
            marks += [mark._replace(what=f"{case.name}: {mark.what}") for mark in score(case, outcome, traffic)]
            exchanges += traffic
        if stale:
            raise StaleCassettes("\n".join(stale))
        cost = {
            "cost: requests": Figure(count=len(exchanges), better="lower"),
            "cost: prompt bytes": Figure(count=sum(exchange.prompt_bytes for exchange in exchanges), better="lower"),
        }
        answerers = ["no model"] if name == BUILT_IN else [self._column(name, case).answered_by for case in cases]
        mistakes = tuple(mark for mark in marks if mark.is_wrong and mark.better)
        answered_by = "; ".join(dict.fromkeys(answerers))
        return Result(name=name, answered_by=answered_by, figures=tally(marks) | cost, mistakes=mistakes)

    def _column(self, name: str, case: Case) -> Column:
        """As the case's own cassette has it, or else a neighbour."""
        path = self.path(name, case)
        return read_yaml(path if path.exists() else min(path.parent.glob("*.yaml")), Cassette).column


def _replay(case: Case, cassette: Cassette) -> Outcome:
    with replaying(cassette.exchanges):
        return run_case(case, cassette.column.as_settings(NOWHERE, keyless=True))
