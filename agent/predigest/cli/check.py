"""`predigest check`."""

from pathlib import Path
from typing import Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, TopicName, WorkspaceDir
from predigest.cli.output import finding_line, print_json, print_lines, tally, warn


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A brief, in Markdown or plain text.")],
    topic: TopicName = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Audit anyone's brief against the workspace.

    It checks ids, novelty, counts, the window and figures, and each claim against the note that it cites. A finding is
    printed as path:line: kind: message.

    Exits 1 if there is an error, 0 if there are only cautions, and 3 if the model failed.
    """
    audit = service.check(file, workspace=workspace, topic=topic, model=model, base_url=base_url, no_model=no_model)
    # An editor opens the path as it is printed.
    file = file if file.exists() else workspace / file
    if as_json:
        print_json(audit)
    else:
        print_lines(finding_line(file, finding) for finding in audit.findings)
    warn(*audit.notices)
    typer.echo(f"{file}: {tally(audit.findings)}", err=True)
    if audit.partial:
        raise typer.Exit(Exit.PARTLY_DONE)
    if any(finding.severity == "error" for finding in audit.findings):
        raise typer.Exit(Exit.FOUND_ERROR)
