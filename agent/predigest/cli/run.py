"""`predigest run`."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir

if TYPE_CHECKING:
    from predigest.models.brief import Brief

log = logging.getLogger(__name__)


def command(
    topics: Annotated[
        list[str] | None, typer.Option("--topic", metavar="TOPIC", help="Only this topic; may be repeated.")
    ] = None,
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
    from predigest.cli.progress import showing_progress
    from predigest.service import run

    with showing_progress():
        briefs = run(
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
        _warn(brief)
        if as_json:
            print(brief.model_dump_json())
        elif brief.status != "failed":
            print(_markdown(brief) if dry_run else _summary(brief, workspace))
    if all(brief.status == "failed" for brief in briefs):
        raise typer.Exit(Exit.COULD_NOT_RUN)
    if any(brief.status in ("partial", "failed") for brief in briefs):
        raise typer.Exit(Exit.PARTLY_DONE)


def _markdown(brief: "Brief") -> str:
    from predigest.brief.markdown import render_markdown

    return render_markdown(brief)


def _summary(brief: "Brief", workspace: Path) -> str:
    from predigest.brief.telling import Teller
    from predigest.text.markdown.inline import printable

    tell = Teller(brief)
    lines = [f"{brief.topic} {brief.date}: {tell.headline()}"]
    lines += [f"  {i.number}. {'★' * i.stars} {i.title} → {tell.action(i)}" for i in tell.tier("main")]
    if brief.increments:
        lines.append(f"  {tell.say('increments')}{tell.say('colon')}{tell.tier_counts()}")
    if brief.older_files_left:
        lines.append(f"  {tell.say('older-left', count=brief.older_files_left)}")
    return "\n".join(map(printable, [*lines, f"  {workspace / (brief.path or '')}"]))


def _warn(brief: "Brief") -> None:
    from predigest.brief.telling import Teller

    for notice in brief.notices:
        log.warning("%s: %s", brief.topic, notice)
    for source in Teller(brief).unreadable():
        log.warning("%s: %s: %s", brief.topic, source.path, source.reason)
