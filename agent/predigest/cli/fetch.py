"""`predigest fetch`."""

from typing import Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir
from predigest.models.errors import PredigestError

Since = Annotated[str | None, typer.Option("--since", metavar="DAY", help="Reach back to this day, to fill a gap.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Ask the sources and count, but write nothing.")]


def command(
    since: Since = None,
    dry_run: DryRun = False,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Fill the inbox from arXiv and feeds.

    The sources are those of the [fetch] table in predigest.toml. No model is used.
    """
    from predigest.fetcher.inbox import fill_inbox
    from predigest.fetcher.report import describe, summarise
    from predigest.workspace.files.layout import open_workspace
    from predigest.workspace.files.stamps import parse_date

    day = parse_date(since) if since is not None else None
    if since is not None and day is None:
        raise PredigestError(f"--since {since}: not a date; write it as 2026-08-09")
    reports = []
    for report in fill_inbox(open_workspace(workspace), since=day, dry_run=dry_run):
        typer.echo(report.model_dump_json() if as_json else describe(report))
        reports.append(report)
    if not as_json:
        typer.echo(summarise(reports, dry_run=dry_run))
    if not all(report.is_done for report in reports):
        raise typer.Exit(Exit.PARTLY_DONE)
