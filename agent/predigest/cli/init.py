"""`predigest init`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, BaseUrl, ModelName, NoModel, WorkspaceDir
from predigest.cli.output import print_json, print_lines

if TYPE_CHECKING:
    from predigest.models.set_up import NewWorkspace


def command(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="Where; by default, here.")] = None,
    example: Annotated[bool, typer.Option("--example", help="Three days of notes on invented papers.")] = False,
    topic: Annotated[str | None, typer.Option(metavar="TEXT", help="Start from a topic, in a few words.")] = None,
    document: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from your Markdown document.")] = None,
    categories: Annotated[
        list[str] | None, typer.Option("--arxiv", metavar="CATEGORY", help="An arXiv category to fetch, like cs.CL.")
    ] = None,
    feeds: Annotated[list[str] | None, typer.Option("--feed", metavar="URL", help="A feed to fetch.")] = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Set up a workspace for your document or topic, or the example.

    --model and --base-url go into a starter's settings.
    """
    new = service.init(
        folder or workspace,
        example=example,
        topic=topic,
        document=document,
        categories=categories or (),
        feeds=feeds or (),
        model=None if no_model else model,
        base_url=None if no_model else base_url,
    )
    if as_json:
        print_json(new)
    else:
        print_lines(_lines(new, example))


def _lines(new: "NewWorkspace", is_example: bool) -> Iterator[str]:
    root = new.workspace
    where = "" if root == HERE else f" -w {shlex.quote(str(root))}"
    if is_example:
        yield f"Wrote the example to {root}; its papers are invented."
    else:
        yield f"Wrote {', '.join(new.created)}."
    if is_example or new.can_fetch:
        yield "Next:"
    else:
        yield f"Next, put notes in {root / 'inbox'} or add sources under [fetch], and then:"
    if new.can_fetch:
        yield f"  predigest fetch{where}"
    yield f"  predigest run{where}"
