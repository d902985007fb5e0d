"""`predigest init`."""

import datetime as dt
import json
import shlex
from pathlib import Path
from typing import Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, ModelName, NoModel, WorkspaceDir
from predigest.models.errors import PredigestError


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
    from predigest.starter import write_example, write_starter
    from predigest.workspace.files.layout import open_workspace

    root = folder or workspace
    if example and (topic or document or categories or feeds or model):
        raise PredigestError("--example is complete as it is, and takes no topic, document, source or model")
    named = {} if no_model else {key: value for key, value in (("name", model), ("base_url", base_url)) if value}
    if example:
        created = write_example(root, dt.datetime.now().astimezone().date())
    else:
        created = write_starter(root, topic, document, categories or (), feeds or (), named)
    if as_json:
        print(json.dumps({"workspace": str(root), "created": created}, ensure_ascii=False))
        return
    where = "" if root == HERE else f" -w {shlex.quote(str(root))}"
    fetch = open_workspace(root).settings.fetch
    print(f"Wrote the example to {root}; its papers are invented." if example else f"Wrote {', '.join(created)}.")
    if fetch.arxiv_queries or fetch.arxiv_categories or fetch.feeds:
        print(f"Next:\n  predigest fetch{where}")
    else:
        print("Next:" if example else f"Next, put notes in {root / 'inbox'} or add sources under [fetch], and then:")
    print(f"  predigest run{where}")
