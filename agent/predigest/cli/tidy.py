"""`predigest tidy`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, Exit, TopicNames, WorkspaceDir
from predigest.cli.output import counted, finding_line, print_json, print_lines, tally, warn

if TYPE_CHECKING:
    from predigest.models.tidy import Tidy


def command(
    topics: TopicNames = None,
    diff: Annotated[bool, typer.Option("--diff", help="Print only the diff that mends the safe findings.")] = False,
    apply: Annotated[
        bool, typer.Option("--apply", help="Write that diff, and print the findings that are left.")
    ] = False,
    workspace: WorkspaceDir = HERE,
    as_json: AsJson = False,
) -> None:
    """Find faults in the living document itself.

    It finds papers that are listed twice, wrong ids and links, withdrawn papers, and preprints that now have a venue.
    A finding is printed as path:line: kind: message. No model is used.

    Exits 1 if there is an error, 0 if there are only cautions, and 3 if a document or a look-up failed.
    """
    results = service.tidy(workspace, topics=topics or (), apply=apply)
    for result in results:
        _print(result, workspace, as_json=as_json, diff=diff)
    if any(result.partial for result in results):
        raise typer.Exit(Exit.PARTLY_DONE)
    if any(finding.severity == "error" for result in results for finding in result.findings):
        raise typer.Exit(Exit.FOUND_ERROR)


def _print(result: "Tidy", workspace: Path, *, as_json: bool, diff: bool) -> None:
    if as_json:
        print_json(result)
    elif diff:
        sys.stdout.buffer.write(result.data)
    else:
        print_lines(finding_line(workspace / (found.path or ""), found) for found in result.findings)
    sys.stdout.flush()
    warn(*(f"{result.topic}: {notice}" for notice in result.notices))
    typer.echo(f"{result.topic}: {_summary(result)}", err=True)


def _summary(result: "Tidy") -> str:
    counts, mended = tally(result.findings), counted(len(result.mended), "finding")
    if result.applied:
        return f"mended {mended}; left: {counts}"
    offer = f"; a diff mends {mended}: `predigest tidy --diff` prints it, and `--apply` writes it"
    return counts + offer * bool(result.mended)
