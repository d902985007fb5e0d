"""Puts one case through the real product, in a copy and at a fixed time. Nothing here judges the result."""

import dataclasses
import datetime as dt
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import time_machine

from evals.cases import Case, Day, FaultyBrief, Question
from predigest.audit.audit import audit_brief
from predigest.explainer.explain import explain_ref
from predigest.history.period import choose_period
from predigest.llm.connect import Models, connect
from predigest.models.audit import Audit
from predigest.models.base import Record
from predigest.models.brief import Brief
from predigest.models.errors import PredigestError
from predigest.models.explanation import Explanation
from predigest.models.rulings import Verifications
from predigest.models.settings import FetchSettings, Settings
from predigest.pipeline import run_topics
from predigest.starter import EXAMPLE_LAST_DAY, write_example
from predigest.verifier.rows import verify_rows
from predigest.workspace.files.decoding import decode
from predigest.workspace.files.layout import Workspace, open_workspace

_EVENING = dt.time(23)
_NO_DAY = dt.datetime(2027, 1, 1, tzinfo=dt.UTC)
"""The clock of a case that has only claims."""


class Outcome(Record):
    """What the product answered, in the order of the labels."""

    sources: tuple[str, ...] = ()
    """The text of each file of the workspace, before the first run."""
    briefs: tuple[Brief, ...] = ()
    verifications: Verifications = Verifications()
    audits: tuple[Audit, ...] = ()
    explanations: tuple[Explanation, ...] = ()
    """None without a model, which a question needs."""

    @property
    def problems(self) -> list[str]:
        notices = [notice for brief in self.briefs if brief.status == "partial" for notice in brief.notices]
        notices += [notice for audit in self.audits if audit.partial for notice in audit.notices]
        notices += [explanation.unanswered for explanation in self.explanations if explanation.unanswered]
        return [*notices, *self.verifications.problems]


def run_case(case: Case, column: Settings | None) -> Outcome:
    """With the model and limits of `column`, or else with the built-in reader."""
    with tempfile.TemporaryDirectory() as folder, time_machine.travel(_NO_DAY, tick=False) as clock:
        workspace = _copy(case, Path(folder), column)
        files = (path.read_bytes() for path in sorted(workspace.root.rglob("*")) if path.is_file())
        sources = tuple(decode(data).text for data in files)
        briefs = []
        for day in case.labels.days:
            clock.move_to(dt.datetime.combine(day.date, _EVENING, workspace.zone).timestamp())
            briefs.append(_run_day(case, day, workspace, column))
        rows = [{"source": source, "claim": claim} for source, claim, _ in case.claim_rows()]
        # These do not wait for each other, which saves rounds with a slow endpoint.
        with ThreadPoolExecutor(workspace.settings.limits.workers) as pool:
            verifications = pool.submit(verify_rows, rows, _models(column))
            audits = pool.map(lambda brief: _audit(case, brief, workspace, column), case.labels.audits)
            questions = case.labels.questions if column else ()
            explanations = pool.map(lambda question: _explain(case, question, workspace, column), questions)
            return Outcome(
                sources=sources,
                briefs=tuple(briefs),
                verifications=verifications.result(),
                audits=tuple(audits),
                explanations=tuple(explanations),
            )


def _copy(case: Case, root: Path, column: Settings | None) -> Workspace:
    """Nothing of this machine may reach a prompt: not its time zone, nor the times of a checkout's files."""
    if case.labels.example:
        write_example(root, EXAMPLE_LAST_DAY)
    elif case.labels.days:
        shutil.copytree(case.folder / "workspace", root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    workspace = open_workspace(root)
    written = (workspace.state_dir, workspace.briefs_dir)
    if not all(folder.resolve().is_relative_to(workspace.root) for folder in written):
        raise PredigestError(f"{case.folder}: its settings put briefs or state outside its workspace")
    zone = workspace.zone if workspace.settings.timezone else dt.UTC
    for day in case.labels.days[:1]:
        noon = dt.datetime.combine(day.date, dt.time(12), zone).timestamp()
        for path in root.rglob("*"):
            os.utime(path, (noon, noon))
    changes = {"fetch": FetchSettings(), "limits": (column or Settings()).limits}
    return dataclasses.replace(workspace, zone=zone, settings=workspace.settings.model_copy(update=changes))


def _models(column: Settings | None) -> Models | None:
    """Each command has its own, and so its own budget, as on the command line."""
    return connect(column, model=column.model.name, base_url=column.model.base_url, cache_dir=None) if column else None


def _run_day(case: Case, day: Day, workspace: Workspace, column: Settings | None) -> Brief:
    period = choose_period(workspace, None, day.since or day.date, day.date)
    [brief] = run_topics(workspace, [workspace.topic(case.labels.topic)], period, _models(column), dry_run=False)
    if brief.status == "failed":
        raise PredigestError(f"{case.folder}: the run of {day.date} failed: {'; '.join(brief.notices)}")
    return brief


def _audit(case: Case, brief: FaultyBrief, workspace: Workspace, column: Settings | None) -> Audit:
    copy = Path(shutil.copyfile(case.folder / brief.file, workspace.root / Path(brief.file).name))
    return audit_brief(copy, workspace, topic=workspace.topic(case.labels.topic).name, models=_models(column))


def _explain(case: Case, question: Question, workspace: Workspace, column: Settings | None) -> Explanation:
    topic, models = case.labels.topic, _models(column)
    return explain_ref(workspace, question.ref, topic=topic, date=question.date, question=question.text, models=models)
