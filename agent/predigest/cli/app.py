"""The `predigest` command: its subcommands, and the edge where errors become one line."""

import importlib
import logging
import os
import sys

import typer

from predigest.cli.options import Exit
from predigest.models.errors import PredigestError, SourceError

COMMANDS = ("init", "run", "explain", "patch", "dismiss", "report", "check", "verify", "fetch", "doctor")

app = typer.Typer(
    help="Read a team's daily notes and write a verified brief of what is new for a living document.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.callback()
def _group() -> None:
    pass


for _name in COMMANDS:
    if os.path.exists(os.path.join(os.path.dirname(__file__), _name + ".py")):  # noqa
        app.command(_name)(importlib.import_module(f"predigest.cli.{_name}").command)


def main() -> None:
    logging.basicConfig(format="predigest: %(message)s", level=logging.WARNING)
    try:
        app(prog_name="predigest")
    except (PredigestError, SourceError) as error:
        print(f"predigest: {error}", file=sys.stderr)
        sys.exit(Exit.COULD_NOT_RUN)
