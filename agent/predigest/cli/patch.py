"""`predigest patch`."""

import sys
from typing import Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, REF, AsJson, BriefDate, Exit, TopicName, WorkspaceDir
from predigest.cli.output import print_json, warn


def command(
    refs: Annotated[list[str] | None, REF] = None,
    pending: Annotated[bool, typer.Option("--pending", help='Add the earlier days\' "file now" increments.')] = False,
    section: Annotated[
        str | None, typer.Option("--section", metavar="SECTION", help="File here: a ref, a heading or part of one.")
    ] = None,
    new_section: Annotated[
        str | None,
        typer.Option("--new-section", metavar="HEADING", help="Make this section, inside --section if given."),
    ] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Write the change to the document too.")] = False,
    topic: TopicName = None,
    date: BriefDate = None,
    workspace: WorkspaceDir = HERE,
    as_json: AsJson = False,
) -> None:
    """Print a diff that files increments in the living document.

    Pipe it to `git apply`, or add --apply. With no REF, it holds those marked "file now".
    """
    patch = service.patch(
        refs or (),
        workspace=workspace,
        topic=topic,
        date=date,
        pending=pending,
        section=section,
        new_section=new_section,
    )
    warn(*patch.notices)
    if apply and (patch := service.apply(patch, workspace=workspace)).applied:
        warn(f"filed {len(patch.increments)} in {', '.join(patch.paths)}")
    if as_json:
        print_json(patch)
    else:
        sys.stdout.buffer.write(patch.data)
    if patch.unplaced:
        raise typer.Exit(Exit.PARTLY_DONE if patch.increments else Exit.COULD_NOT_RUN)
