"""`predigest verify`."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir
from predigest.cli.output import print_json, print_lines, warn

if TYPE_CHECKING:
    from predigest.models.rulings import Verification


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help='A JSONL file, or "-" for standard input.')],
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Check claims against their sources.

    Each line is {"id": …, "source": "…", "claim": "…"}. In place of "source", "source_file" names a paper in PDF, HTML,
    Markdown or text, from FILE's folder. A claim is supported, unsupported, or unconfirmed: a paraphrase that passed
    the checks of code and that only a model could confirm. No workspace is needed.

    Exits 1 if a claim is unsupported, and 3 if a row is malformed, its file cannot be read or the model failed.
    """
    name, rows = ("standard input", sys.stdin.buffer.read()) if file == "-" else (file, Path(file))
    verified = service.verify(rows, workspace=workspace, model=model, base_url=base_url, no_model=no_model)
    if as_json:
        print_json(*verified.results)
    else:
        print_lines(_lines(verified.results))
    warn(*(f"{name}: {problem}" for problem in verified.problems))
    if verified.problems:
        raise typer.Exit(Exit.PARTLY_DONE)
    if any(result.verdict == "unsupported" for result in verified.results):
        raise typer.Exit(Exit.FOUND_ERROR)


def _lines(results: Sequence["Verification"]) -> Iterator[str]:
    for result in results:
        yield f"{result.id}: {result.verdict}"
        for where, findings in (("", result.findings), ("in the source, ", result.source_findings)):
            for found in findings:
                yield f"  {where}{found.kind} ({found.severity}): {found.message}"
                if found.settle:
                    yield f"    {found.settle}"
        yield from _from_the_paper(result)
    counts = Counter(result.verdict for result in results)
    yield ", ".join(f"{counts[verdict]} {verdict}" for verdict in ("supported", "unsupported", "unconfirmed"))


def _from_the_paper(result: "Verification") -> Iterator[str]:
    """The best passage, where the source is long enough for it to have a place."""
    from predigest.brief.view.paper import place_in_paper, quoted_from_paper
    from predigest.messages import DEFAULT_LANGUAGE, Words

    words = Words(DEFAULT_LANGUAGE)
    if result.evidence and place_in_paper(result.evidence[0], words):
        quoted = " ".join(quote.quote for quote in result.evidence) if not result.findings else ""
        named = (number for number in result.numbers if number.baseline and number.baseline in quoted)
        yield from (f"  {number.text} is measured against {number.baseline}" for number in named)
        yield from [f"  conditions: {result.conditions}"] if result.conditions else ()
        yield f"  {quoted_from_paper(result.evidence[:1], words)}"
