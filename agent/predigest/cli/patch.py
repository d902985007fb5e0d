"""`predigest patch`."""

import json
import sys
from typing import Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, BriefDate, Exit, ModelName, NoModel, TopicName, WorkspaceDir


def command(
    refs: Annotated[
        list[str] | None,
        typer.Argument(metavar="REF", help="An increment's number, id or name, or its paper's arXiv id."),
    ] = None,
    pending: Annotated[bool, typer.Option("--pending", help='Add the earlier days\' "file now" increments.')] = False,
    section: Annotated[
        str | None, typer.Option("--section", metavar="SECTION", help="File here: a ref, a heading or part of one.")
    ] = None,
    topic: TopicName = None,
    date: BriefDate = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Print a diff that files increments in the living document.

    Pipe it to `git apply`. With no REF, it holds those marked "file now".
    """
    from predigest.filing.patch import make_patch
    from predigest.history.period import read_day
    from predigest.workspace.files.layout import open_workspace

    day = read_day(date) if date else None
    patch = make_patch(open_workspace(workspace), refs or (), topic=topic, date=day, pending=pending, section=section)
    if as_json:
        first, paths = patch.files[0], [file.path for file in patch.files]
        about = {"topic": patch.topic, "path": first.path, "paths": paths, "encoding": first.encoding}
        result = {"increments": patch.filed, "unplaced": patch.unplaced, "diff": patch.text()}
        print(json.dumps(about | result, ensure_ascii=False))
    else:
        sys.stdout.buffer.write(patch.data())
    if patch.unplaced:
        raise typer.Exit(Exit.PARTLY_DONE if patch.filed else Exit.COULD_NOT_RUN)
