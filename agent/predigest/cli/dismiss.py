"""`predigest dismiss`."""

from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import HERE, REF, AsJson, BriefDate, TopicName, WorkspaceDir
from predigest.cli.output import print_json, print_lines

if TYPE_CHECKING:
    from predigest.models.decision import Decision


def command(
    refs: Annotated[list[str], REF],
    why: Annotated[str | None, typer.Option(metavar="TEXT", help="The reason, which `explain` will give.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take a dismissal back.")] = False,
    topic: TopicName = None,
    date: BriefDate = None,
    workspace: WorkspaceDir = HERE,
    as_json: AsJson = False,
) -> None:
    """Say no to increments: they return only with new evidence.

    They leave the follow-up and the patch. Nothing is written unless every REF is found. No model is used.
    """
    decisions = service.dismiss(refs, workspace=workspace, topic=topic, date=date, why=why, undo=undo)
    if as_json:
        print_json(*decisions)
    else:
        print_lines(map(_line, decisions))


def _line(decision: "Decision") -> str:
    if decision.dismissed:
        outcome = "dismissed" if decision.changed else "dismissed already"
    else:
        outcome = "restored" if decision.changed else "was not dismissed"
    reason = f" ({decision.why})" if decision.why else ""
    return f"{outcome}: {decision.increment} {decision.title}{reason}"
