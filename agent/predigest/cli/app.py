"""The `predigest` command: its subcommands, and the edge where errors become one line."""

import gc
import io
import logging
import os
import sys
from typing import Annotated

import typer

from predigest.cli import backtest, check, dismiss, doctor, explain, fetch, init, patch, report, run, tidy, verify
from predigest.cli.options import Exit, with_common_options
from predigest.models.errors import PredigestError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    context_settings={"max_content_width": 110},
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"predigest {version('predigest')}")
        raise typer.Exit


@app.callback()
def _group(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Read a team's daily notes and write a verified brief of what is new for a living document."""


# A command is the function `command` of the module that has its name. `--help` lists them in this order.
COMMANDS = init, run, explain, patch, dismiss, report, backtest, check, tidy, verify, fetch, doctor

for _module in COMMANDS:
    app.command(_module.__name__.rpartition(".")[2])(with_common_options(_module.command))


def main() -> None:
    gc.set_threshold(100_000)  # A run makes many records and few cycles, so frequent collections are wasted.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Cron's locale is often ASCII.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # The libraries' own logs repeat ours, and may quote a request.
    handler = logging.StreamHandler()
    handler.addFilter(logging.Filter("predigest"))
    logging.basicConfig(format="predigest: %(message)s", handlers=[handler])
    try:
        app(prog_name="predigest")
    except PredigestError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"cannot read the input or print the result: {error.strerror}")
    except Exception as error:
        if os.environ.get("PREDIGEST_DEBUG"):
            raise
        _fail(f"a bug of ours ({type(error).__name__}: {error}); PREDIGEST_DEBUG=1 shows where, for a report")
    finally:
        gc.freeze()  # The last collection would walk all that the run made, to free what the exit frees anyway.


def _fail(message: str) -> None:
    print(f"predigest: {' '.join(message.split())}", file=sys.stderr)
    sys.exit(Exit.COULD_NOT_RUN)
