"""`predigest explain`."""

import contextlib
import functools
import logging
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from predigest.cli.options import HERE, AsJson, BaseUrl, BriefDate, Exit, ModelName, NoModel, TopicName, WorkspaceDir

if TYPE_CHECKING:
    import datetime as dt

    from predigest.explainer.explain import Case
    from predigest.llm.connect import Models
    from predigest.models.explanation import Explanation
    from predigest.workspace.files.layout import Workspace

log = logging.getLogger(__name__)

_FAREWELLS = ("exit", "quit", "退出")


def command(
    ref: Annotated[
        str, typer.Argument(metavar="REF", help="An increment's number, id or name, or its paper's arXiv id.")
    ],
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

    A QUESTION is answered from the item's notes and the living document, with citations, through the verifier.

    Exits 2 if REF is ambiguous or an unknown number or increment id, and 3 if the model gave no answer.
    """
    from predigest.explainer.explain import NO_MODEL, open_case
    from predigest.workspace.files.layout import open_workspace

    place, question = open_workspace(workspace), " ".join(words or ()).strip()
    case = open_case(place, ref, topic=topic, date=_day(date) if date else None)
    if not (question or chat):
        return _show_case(case, as_json)

    from predigest.llm.connect import connect

    # Each question gets its own limits, so that the time to think of the next one costs nothing.
    fresh = functools.partial(
        connect, place.settings, model=model, base_url=base_url, no_model=no_model, cache_dir=None
    )
    if fresh() is None:
        _show_case(case._replace(explanation=case.explanation.model_copy(update={"unanswered": NO_MODEL})), as_json)
        return log.warning("%s", NO_MODEL)
    if not _converse(place, case, question, fresh, chat=chat, as_json=as_json):
        raise typer.Exit(Exit.PARTLY_DONE)
    return None


def _day(text: str) -> "dt.date":
    from predigest.history.period import read_day

    return read_day(text)


def _converse(
    workspace: "Workspace",
    case: "Case",
    question: str,
    fresh: Callable[[], "Models | None"],
    *,
    chat: bool,
    as_json: bool,
) -> bool:
    """Whether every question got an answer."""
    from predigest.explainer.conversation import Conversation
    from predigest.text.markdown.inline import printable

    conversation = Conversation(workspace, case.explanation)
    failures = []

    def ask(question: str, *, is_first: bool) -> None:
        models = fresh()
        assert models, "the settings named a model a moment ago"
        result = conversation.ask(question, models)
        if is_first or as_json:
            _show_case(case._replace(explanation=result), as_json)
        else:
            _show_answer(result)
        if result.unanswered:
            failures.append(result.unanswered)
            log.warning("%s", printable(result.unanswered))

    with contextlib.suppress(KeyboardInterrupt) if chat else contextlib.nullcontext():
        if question:
            ask(question, is_first=True)
        else:
            _show_case(case, as_json)
        for follow_up in _questions(case.explanation) if chat else ():
            ask(follow_up, is_first=False)
    if chat and sys.stdin.isatty():
        print(file=sys.stderr)
    return not failures


def _questions(case: "Explanation") -> Iterator[str]:
    from predigest.explainer.words import WORDS

    is_typed = sys.stdin.isatty()
    edits = is_typed and sys.stdout.isatty()
    if is_typed:
        print(f"\n{WORDS['chat'].say(case.language)}", file=sys.stderr)
    if edits:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  It gives `input` line editing and a history.
    with contextlib.suppress(EOFError):
        while True:
            if is_typed and not edits:
                print("> ", end="", file=sys.stderr, flush=True)
            question = input("> " if edits else "").strip()
            if question.lower() in _FAREWELLS:
                return
            if question:
                yield question


def _show_case(case: "Case", as_json: bool) -> None:
    """With an answer, an increment's case shrinks to its head."""
    from predigest.explainer.case_sheet import CaseSheet
    from predigest.explainer.showing import absence_lines
    from predigest.explainer.terminal import printable_json, show

    explanation = case.explanation
    if as_json:
        return print(printable_json(explanation.model_dump_json()), flush=True)
    if explanation.increment and case.brief:
        sheet = CaseSheet(explanation, explanation.increment, case.brief)
        show(sheet.head() if explanation.answer else sheet.lines())
    else:
        show(absence_lines(explanation))
    return _show_answer(explanation)


def _show_answer(explanation: "Explanation") -> None:
    from predigest.explainer.showing import answer_lines
    from predigest.explainer.terminal import line, show

    if explanation.answer:
        show([line(), *answer_lines(explanation.answer)])
