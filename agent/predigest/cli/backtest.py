"""`predigest backtest`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, ModelName, NoModel, WorkspaceDir

if TYPE_CHECKING:
    from predigest.models.backtest import Backtest


def command(
    topics: Annotated[
        list[str] | None, typer.Option("--topic", metavar="TOPIC", help="Only this topic; may be repeated.")
    ] = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Measure how well the papers that you filed would have been picked.

    It hides the entries of the inbox's papers, and replays their days. No model is used, and nothing is written.
    """
    from predigest.backtesting import backtest
    from predigest.explainer.terminal import printable_json
    from predigest.history.inbox import Inbox
    from predigest.text.markdown.inline import printable
    from predigest.workspace.files.layout import open_workspace

    opened = open_workspace(workspace)
    inbox = Inbox(opened)
    for number, topic in enumerate(opened.topics(topics or ())):
        result = backtest(topic, inbox)
        told = "\n" * bool(number) + "\n".join(map(printable, _lines(result)))
        print(printable_json(result.model_dump_json()) if as_json else told, flush=True)


def _lines(result: "Backtest") -> Iterator[str]:
    from predigest.models.backtest import FEWEST

    if result.kept is None:
        yield f"{result.topic}: too few papers to tell."
        yield f"The document holds {result.added} of the inbox's papers, and a backtest takes {FEWEST}."
        yield "File some more, or fetch the weeks in which you did: `predigest fetch --since DAY`."
        return
    days = f"{result.days} day{'s' * (result.days != 1)}"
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
