"""The options that several commands share, and the exit statuses."""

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
BriefDate = Annotated[str | None, typer.Option("--date", metavar="DAY", help="The brief of this day, not the latest.")]

HERE = Path()
