"""`predigest check`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, TopicName, WorkspaceDir

log = logging.getLogger(__name__)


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
    from predigest.service import check
    from predigest.text.markdown.inline import printable

    audit = check(file, workspace=workspace, topic=topic, model=model, base_url=base_url, no_model=no_model)
    # An editor opens the path as it is printed.
    file = file if file.exists() else workspace / file
    if as_json:
        print(audit.model_dump_json())
    for finding in () if as_json else audit.findings:
        print(f"{file}:{finding.line}: {finding.kind}: {'(caution) ' * finding.is_guess}{printable(finding.message)}")
    for notice in audit.notices:
        log.warning("%s", notice)
    errors = sum(finding.severity == "error" for finding in audit.findings)
    typer.echo(f"{file}: {_counted(errors, 'error')}, {_counted(len(audit.findings) - errors, 'caution')}", err=True)
    raise typer.Exit(Exit.PARTLY_DONE if audit.partial else Exit.FOUND_ERROR if errors else Exit.DONE)


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"
