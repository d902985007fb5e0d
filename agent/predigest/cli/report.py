"""`predigest report`."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir

log = logging.getLogger(__name__)


def command(
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="Where to write; by default .predigest/report.")
    ] = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Write the briefs as static HTML. Prints the path of its index.html."""
    from predigest.brief.report import write_report
    from predigest.workspace.files.layout import open_workspace

    report = write_report(open_workspace(workspace), out.expanduser() if out else None)
    for problem in report.problems:
        log.warning("left out: %s", problem)
    result = {"index": str(report.index_page), "briefs": report.briefs, "problems": report.problems}
    print(json.dumps(result, ensure_ascii=False) if as_json else report.index_page)
    if report.problems:
        raise typer.Exit(Exit.PARTLY_DONE)
