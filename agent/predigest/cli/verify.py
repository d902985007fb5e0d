"""`predigest verify`."""

import logging
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, Exit, ModelName, NoModel, WorkspaceDir
from predigest.models.errors import PredigestError, SourceError

if TYPE_CHECKING:
    from predigest.models.rulings import Verification

log = logging.getLogger(__name__)


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help='A JSONL file, or "-" for standard input.')],
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Check claims against their sources.

    Each line is {"id": …, "source": "…", "claim": "…"}. A claim is supported, unsupported, or unconfirmed: a
    paraphrase that passed the checks of code and that only a model could confirm. No workspace is needed.

    Exits 1 if a claim is unsupported, and 3 if a row is malformed or the model failed.
    """
    from predigest.service import verify

    verified = verify(_read(file).split("\n"), workspace=workspace, model=model, base_url=base_url, no_model=no_model)
    for line in (result.model_dump_json() for result in verified.results) if as_json else _readable(verified.results):
        print(line)
    for problem in verified.problems:
        log.warning("%s: %s", "standard input" if file == "-" else file, problem)
    if verified.problems:
        raise typer.Exit(Exit.PARTLY_DONE)
    if any(result.verdict == "unsupported" for result in verified.results):
        raise typer.Exit(Exit.FOUND_ERROR)


def _read(file: str) -> str:
    from predigest.workspace.files.decoding import encoding_of, read_text

    if file == "-":
        data = sys.stdin.buffer.read()
        return data.decode(encoding_of(data), errors="replace")
    try:
        return read_text(Path(file))
    except SourceError as error:
        raise PredigestError(f"{file}: {error}") from error


def _readable(results: Sequence["Verification"]) -> Iterator[str]:
    from predigest.text.markdown.inline import printable

    for result in results:
        lines = [f"{result.id}: {result.verdict}"]
        for where, findings in (("", result.findings), ("in the source, ", result.source_findings)):
            for found in findings:
                lines.append(f"  {where}{found.kind} ({found.severity}): {found.message}")
                lines += [f"    {found.settle}"] if found.settle else []
        yield from map(printable, lines)
    counts = Counter(result.verdict for result in results)
    yield ", ".join(f"{counts[verdict]} {verdict}" for verdict in ("supported", "unsupported", "unconfirmed"))
