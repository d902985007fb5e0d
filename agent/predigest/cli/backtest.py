"""`predigest backtest`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from predigest import service
from predigest.cli.options import HERE, AsJson, TopicNames, WorkspaceDir
from predigest.cli.output import counted, print_json, print_lines
from predigest.cli.progress import showing_progress

if TYPE_CHECKING:
    from predigest.models.backtest import Backtest


def command(topics: TopicNames = None, workspace: WorkspaceDir = HERE, as_json: AsJson = False) -> None:
    """Measure how well the papers that you filed would have been picked.

    It hides the entries of the inbox's papers, and replays their days. No model is used, and nothing is written.
    """
    with showing_progress(only_on_a_terminal=True):
        results = service.backtest(workspace, topics=topics or ())
    if as_json:
        print_json(*results)
    else:
        print_lines([line for result in results for line in ("", *_lines(result))][1:])


def _lines(result: "Backtest") -> Iterator[str]:
    from predigest.models.backtest import FEWEST

    if result.kept is None:
        yield f"{result.topic}: too few papers to tell."
        yield f"The document holds {result.added} of the inbox's papers, and a backtest takes {FEWEST}."
        yield "File some more, or fetch the weeks in which you did: `predigest fetch --since DAY`."
        return
    days = counted(result.days, "day")
    yield f"{result.topic}: the document holds {result.added} papers from {days} of the inbox. Had it lacked them:"
    shares = {
        "kept": result.kept,
        "written out": result.written,
        "among the main increments": result.main,
        "given the right section first": result.section,
    }
    for name, share in shares.items():
        yield f"  {round((share or 0) * result.added):4} {share:5.0%}  {name}"
    yield f"Increments in those briefs: {result.increments}."
    yield f'Marked "file now": {result.to_file}, of which you filed {result.filed}.'
    yield "Missed:" if result.missed else "None was missed."
    for paper in result.missed:
        yield f"  {paper.arxiv_id or '':10}  {paper.title}"
