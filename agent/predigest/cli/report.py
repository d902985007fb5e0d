"""`predigest report`."""

from pathlib import Path
from typing import Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, Exit, WorkspaceDir
from predigest.cli.output import print_json, warn


def command(
    out: Annotated[
        Path | None, typer.Option("--out", metavar="DIR", help="Where to write; by default .predigest/report.")
    ] = None,
    workspace: WorkspaceDir = HERE,
    as_json: AsJson = False,
) -> None:
    """Write the briefs as static HTML. Prints the path of its index.html."""
    report = service.report(workspace, out=out)
    warn(*(f"left out: {problem}" for problem in report.problems))
    if as_json:
        print_json(report)
    else:
        print(report.index)
    if report.problems:
        raise typer.Exit(Exit.PARTLY_DONE)
