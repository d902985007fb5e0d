"""The options that several commands share, and the exit statuses."""

import functools
import inspect
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import typer


class Exit(IntEnum):
    DONE = 0
    FOUND_ERROR = 1
    COULD_NOT_RUN = 2
    PARTLY_DONE = 3


WorkspaceDir = Annotated[Path, typer.Option("--workspace", "-w", metavar="DIR", help="The workspace's root folder.")]
ModelName = Annotated[str | None, typer.Option("--model", metavar="NAME", help="The model to use.")]
BaseUrl = Annotated[str | None, typer.Option("--base-url", metavar="URL", help="An OpenAI-compatible endpoint.")]
NoModel = Annotated[bool, typer.Option("--no-model", help="Use no model, whatever the settings name.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
TopicName = Annotated[str | None, typer.Option("--topic", metavar="TOPIC", help="Needed when there are several.")]
TopicNames = Annotated[
    list[str] | None, typer.Option("--topic", metavar="TOPIC", help="Only this topic; may be repeated.")
]
BriefDate = Annotated[str | None, typer.Option("--date", metavar="DAY", help="The brief of this day, not the latest.")]
REF = typer.Argument(metavar="REF", help="An increment's number, id or name, or its paper's arXiv id.")

HERE = Path()


def _common(
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """The options that every command accepts, so that a script can pass the same ones to all."""


def with_common_options(command: Callable[..., None]) -> Callable[..., None]:
    """Returns the command with the common options added. It is handed only those that it declares itself."""
    own, common = inspect.signature(command).parameters, inspect.signature(_common).parameters

    @functools.wraps(command)
    def call(**given: object) -> None:
        command(**{name: given[name] for name in own})

    parameters = [*(parameter for name, parameter in own.items() if name not in common), *common.values()]
    call.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return call
