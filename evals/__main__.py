"""`python -m evals`."""

import argparse
import logging
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from evals.cases import Case, read_cases
from evals.columns import new_column
from evals.figures import falls, read_figures, write_figures
from evals.harness import Harness, StaleCassettes
from evals.report import Result, as_json, as_markdown
from predigest.models.errors import PredigestError
from predigest.models.increments import BUILT_IN

_HERE = Path(__file__).parent


def main(arguments: Sequence[str] | None = None) -> int:
    """0: all is well. 1: a cassette is stale or a figure fell. 2: it could not run."""
    options = _parser().parse_args(arguments)
    try:
        problems = _run(options)
    except (PredigestError, OSError) as error:
        print(f"evals: {error}", file=sys.stderr)
        return 2
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(bool(problems))


def _parser() -> argparse.ArgumentParser:
    about = "Measure the built-in reader and each recorded model on labelled cases, offline. See docs/evals.md."
    parser = argparse.ArgumentParser(prog="python -m evals", description=about)
    add = parser.add_argument
    add("--cases", type=Path, metavar="DIR", help="your own cases; their figures are kept in DIR/figures.json")
    add("--cassettes", type=Path, metavar="DIR", help="by default cassettes/, or that folder inside --cases")
    add("--case", action="append", default=[], metavar="NAME", help="only this case; may be repeated")
    add("--name", metavar="COLUMN", help="only this column; with --record, the column to write")
    add("--json", action="store_true", help="print one JSON object a column")
    add("--details", action="store_true", help="list each mistake below the table")
    add("--update", action="store_true", help="rewrite the committed figures")
    add = parser.add_argument_group("recording").add_argument
    add("--record", action="store_true", help="ask a live model, and write its cassettes")
    add("--model", metavar="NAME")
    add("--base-url", metavar="URL")
    add("--answered-by", metavar="TEXT", help="what really answered, if not just the model")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="such as limits.workers=1; may be repeated")
    return parser


def _run(options: argparse.Namespace) -> list[str]:
    is_whole = not (options.record or options.case or options.name)
    if options.update and not is_whole:
        raise PredigestError("--update takes every case and column; run it without --record, --case and --name")
    cases = _chosen(read_cases(options.cases or _HERE / "cases"), options.case)
    folders = [f"--{name}={folder}" for name in ("cases", "cassettes") if (folder := getattr(options, name))]
    harness = Harness(options.cassettes or (options.cases or _HERE.parent) / "cassettes", folders)
    results, problems = [], []
    for column in _columns(options, harness, cases):
        try:
            results.append(harness.measure(column, cases))
        except StaleCassettes as error:
            problems.append(str(error))
    if results:
        print(*as_json(results) if options.json else as_markdown(results, details=options.details), sep="\n")
    if not is_whole:
        return problems
    problems += [f"{path} is unused, as no case has its name: delete it" for path in harness.orphans(cases)]
    return problems or _hold((options.cases or _HERE) / "figures.json", results, update=options.update)


def _chosen(cases: list[Case], names: list[str]) -> list[Case]:
    known = [case.name for case in cases]
    if unknown := next((name for name in names if name not in known), None):
        raise PredigestError(f"there is no case {unknown!r}; choose from {', '.join(known)}")
    return [case for case in cases if case.name in (names or known)]


def _columns(options: argparse.Namespace, harness: Harness, cases: list[Case]) -> list[str]:
    """Those to measure, recorded first if that was asked for."""
    if options.record:
        return [BUILT_IN, _record(options, harness, cases)]
    if options.model or options.base_url or options.answered_by or options.set:
        raise PredigestError("--model, --base-url, --answered-by and --set go with --record")
    if options.name and options.name not in harness.columns():
        raise PredigestError(f"there is no column {options.name!r}; choose from {', '.join(harness.columns())}")
    return [options.name] if options.name else harness.columns()


def _record(options: argparse.Namespace, harness: Harness, cases: list[Case]) -> str:
    if not (options.model and options.base_url):
        raise PredigestError("--record needs --model and --base-url")
    name: str = options.name or re.sub(r"[^\w.-]+", "-", options.model).strip(".-")
    if name == BUILT_IN or not re.fullmatch(r"\w[\w.-]*", name):
        raise PredigestError(f"{name!r} cannot name a column; give --name one word other than {BUILT_IN}")
    column = new_column(options.model, options.base_url, options.answered_by, options.set)
    for case in cases:
        harness.record(name, column, options.base_url, case)
    return name


def _hold(path: Path, results: list[Result], *, update: bool) -> list[str]:
    figures = {result.name: result.figures for result in results}
    if update:
        write_figures(path, figures)
    fallen = list(falls(figures, read_figures(path))) if path.exists() else []
    return fallen and [*fallen, f"These are worse than {path}. If that is intended, run again with --update."]


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s", level=logging.ERROR)
    logging.getLogger("evals").setLevel(logging.INFO)
    sys.exit(main())
