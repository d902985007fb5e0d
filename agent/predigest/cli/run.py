"""`predigest run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, TopicNames, WorkspaceDir
from predigest.cli.output import print_json, print_lines, warn
from predigest.cli.progress import showing_progress

if TYPE_CHECKING:
    from predigest.models.brief import Brief


def command(
    topics: TopicNames = None,
    date: Annotated[str | None, typer.Option(metavar="DAY", help="Read one calendar day.")] = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="Read from this day or time.")] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Read up to this day or time.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the brief and write nothing.")] = False,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Write each topic's brief. With no window given, read all that is unread."""
    with showing_progress():
        briefs = service.run(
            workspace,
            topics=topics or (),
            date=date,
            since=since,
            until=until,
            dry_run=dry_run,
            notify=not dry_run,
            model=model,
            base_url=base_url,
            no_model=no_model,
        )
    for brief in briefs:
        _show(brief, workspace, in_full=dry_run, as_json=as_json)
    statuses = {brief.status for brief in briefs}
    if statuses == {"failed"}:
        raise typer.Exit(Exit.COULD_NOT_RUN)
    if statuses & {"partial", "failed"}:
        raise typer.Exit(Exit.PARTLY_DONE)


def _show(brief: "Brief", workspace: Path, *, in_full: bool, as_json: bool) -> None:
    from predigest.brief.showing.markdown import render_markdown
    from predigest.brief.showing.summary import summary_lines, warning_lines

    warn(*warning_lines(brief))
    if as_json:
        print_json(brief)
    elif brief.status == "failed":
        return
    elif in_full:
        print(render_markdown(brief))
    else:
        print_lines([*summary_lines(brief), f"  {workspace / (brief.path or '')}"])
