"""`predigest fetch`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, Exit, WorkspaceDir
from predigest.cli.output import counted, print_json, print_lines
from predigest.cli.progress import showing_progress

if TYPE_CHECKING:
    from predigest.models.fetch import FetchResult


def command(
    since: Annotated[str | None, typer.Option(metavar="DAY", help="Reach back to this day, to fill a gap.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Ask the sources and count, but write nothing.")] = False,
    workspace: WorkspaceDir = HERE,
    as_json: AsJson = False,
) -> None:
    """Fill the inbox from arXiv and feeds.

    The sources are those of the [fetch] table in predigest.toml. No model is used.
    """
    with showing_progress(only_on_a_terminal=True):
        results = service.fetch(workspace, since=since, dry_run=dry_run)
    done = sum(result.is_done for result in results)
    if as_json:
        print_json(*results)
    else:
        print_lines(line for result in results for line in _lines(result))
        total = f"{done} of {counted(len(results), 'source')} read in full, {_counts(results)}"
        print(f"{total} (dry run: nothing written)" if dry_run else total)
    if done < len(results):
        raise typer.Exit(Exit.PARTLY_DONE)


def _lines(result: "FetchResult") -> Iterator[str]:
    outcome: list[str] = [] if result.status == "ok" else [result.status]
    if result.fetched:
        outcome.append(_counts([result]))
    yield f"{result.source}: {', '.join(outcome)}"
    if result.reason:
        yield f"  {result.reason}"
    if result.note:
        yield f"  wrote {result.note}"


def _counts(results: Sequence["FetchResult"]) -> str:
    def total(field: str) -> int:
        return sum(getattr(result, field) for result in results)

    others = [f"{total(field)} {field}" for field in ("duplicate", "older", "unreadable") if total(field)]
    return f"{total('fetched')} fetched = " + " + ".join([f"{total('new')} new", *others])
