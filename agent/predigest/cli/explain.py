"""`predigest explain`."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from predigest import service
from predigest.cli.options import (
    HERE,
    REF,
    AsJson,
    BaseUrl,
    BriefDate,
    Exit,
    ModelName,
    NoModel,
    TopicName,
    WorkspaceDir,
)
from predigest.cli.output import print_json, warn

if TYPE_CHECKING:
    from predigest.models.explanation import Explanation


def command(
    ref: Annotated[str, REF],
    words: Annotated[
        list[str] | None, typer.Argument(metavar="QUESTION", help="In English or Chinese; needs a model.")
    ] = None,
    chat: Annotated[bool, typer.Option("--chat", help="Go on with follow-up questions.")] = False,
    topic: TopicName = None,
    date: BriefDate = None,
    workspace: WorkspaceDir = HERE,
    model: ModelName = None,
    base_url: BaseUrl = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Show what put an item in the brief, or kept it out.

    A QUESTION is answered from the item's notes, its paper and the living document, with citations, through the
    verifier. With no model, the paper's best passages are shown.

    Exits 2 if REF is ambiguous or an unknown number or increment id, and 3 if the model gave no answer.
    """
    question = " ".join(words or ()).strip()
    if not (question or chat):
        _show(service.explain(ref, workspace=workspace, topic=topic, date=date), workspace, as_json)
        return

    def follow_ups() -> Iterator[str]:
        if chat:
            yield from _follow_ups(case.language)

    turns = service.converse(
        ref,
        follow_ups(),
        first=question,
        workspace=workspace,
        topic=topic,
        date=date,
        model=model,
        base_url=base_url,
        no_model=no_model,
    )
    case = next(turns)
    if case.unanswered or not question:
        _show(case, workspace, as_json)
    has_failed = False
    with _until_interrupted() if chat else contextlib.nullcontext():
        for number, turn in enumerate(turns):
            _show(turn, workspace, as_json, with_case=bool(question) and number == 0)
            has_failed |= bool(turn.unanswered)
    if has_failed:
        raise typer.Exit(Exit.PARTLY_DONE)


@contextlib.contextmanager
def _until_interrupted() -> Iterator[None]:
    """Lets Ctrl-C end a chat as Ctrl-D does, and leaves the shell's prompt a line of its own."""
    with contextlib.suppress(KeyboardInterrupt):
        yield
    if sys.stdin.isatty():
        print(file=sys.stderr)


def _follow_ups(language: str) -> Iterator[str]:
    """Yields the questions on standard input, until it ends or the user says goodbye."""
    from predigest.messages import say
    from predigest.text import lang

    if sys.stdin.isatty():
        print(f"\n{say('explain.chat', language)}", file=sys.stderr)
    with contextlib.suppress(EOFError):
        while (question := _read_line().strip()).lower() not in lang.words("cli.farewells"):
            if question:
                yield question


def _read_line() -> str:
    """Prompts only a person, and never into a stdout that is piped."""
    if not sys.stdin.isatty():
        return input()
    if not sys.stdout.isatty():
        print("> ", end="", file=sys.stderr, flush=True)
        return input()
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  It gives `input` line editing and a history.
    return input("> ")


def _show(explanation: "Explanation", workspace: Path, as_json: bool, *, with_case: bool = True) -> None:
    from predigest.explainer.terminal import show
    from predigest.explainer.text import answer_lines, case_lines

    if as_json:
        print_json(explanation)
    elif with_case:
        topic, date = explanation.topic, explanation.date
        brief = service.read_brief(workspace, topic=topic, date=date) if explanation.increment else None
        show(case_lines(explanation, brief))
    else:
        show(answer_lines(explanation))
    if explanation.unanswered:
        warn(explanation.unanswered)
