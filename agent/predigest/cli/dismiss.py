"""`predigest dismiss`."""

from typing import Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, BriefDate, ModelName, NoModel, TopicName, WorkspaceDir
from predigest.models.errors import PredigestError

_TOLD = {
    (True, True): "dismissed",
    (True, False): "dismissed already",
    (False, True): "restored",
    (False, False): "was not dismissed",
}
"""By whether it is dismissed now, and whether that is a change."""


def command(
    refs: Annotated[
        list[str],
        typer.Argument(metavar="REF", help="An increment's number, id or name, or its paper's arXiv id."),
    ],
    why: Annotated[str | None, typer.Option(metavar="TEXT", help="The reason, which `explain` will give.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take a dismissal back.")] = False,
    topic: TopicName = None,
    date: BriefDate = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Say no to increments: they return only with new evidence.

    They leave the follow-up and the patch. Nothing is written unless every REF is found. No model is used.
    """
    from predigest.dismissing import dismiss
    from predigest.explainer.terminal import printable_json
    from predigest.history.period import read_day
    from predigest.text.markdown.inline import printable
    from predigest.workspace.files.layout import open_workspace

    if undo and why:
        raise PredigestError("--why gives the reason for a dismissal, and --undo takes one back; give one of them")
    day = read_day(date) if date else None
    for decision in dismiss(open_workspace(workspace), refs, topic=topic, date=day, why=why, undo=undo):
        told = f"{_TOLD[decision.dismissed, decision.changed]}: {decision.increment} {decision.title}"
        reason = f" ({decision.why})" if decision.why else ""
        print(printable_json(decision.model_dump_json()) if as_json else printable(told + reason))
