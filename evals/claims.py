"""Scores `verify` on labelled claims, and each of its hints: `python -m evals.claims FILE`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import predigest
from evals.figures import Mark, tally
from predigest.models.base import Record
from predigest.models.findings import Claim, severity_of
from predigest.models.rulings import Verification
from predigest.verifier.case import Case
from predigest.verifier.claims import HINTS, check_claim


class Labelled(Record):
    source: str
    claim: str
    supported: bool
    kind: str | None


def marks(row: Labelled, answer: Verification) -> Iterator[Mark]:
    is_rejected = answer.verdict == "unsupported"
    is_doubted = any(severity_of(finding.kind) == "error" for finding in answer.findings)
    if row.supported:
        yield Mark("true claims rejected", is_rejected, row.claim)
        yield Mark("true claims rejected or doubted", is_doubted, row.claim)
        return
    yield Mark("faults rejected", is_rejected, row.claim)
    yield Mark("faults called supported", answer.verdict == "supported", row.claim)
    yield Mark(f"rejected or doubted, {row.kind}", is_doubted, row.claim)
    if row.kind != "not-entailed":
        yield Mark("faults rejected or doubted, but for not-entailed", is_doubted, row.claim)
    if row.kind == "number-unsupported":
        yield Mark("wrong numbers rejected", is_rejected, row.claim)


def by_hint(rows: Sequence[Labelled]) -> Iterator[str]:
    """Of the claims that code does not reject, since only those get hints."""
    claims = ((Claim(text=row.claim, evidence=row.source), row.supported) for row in rows)
    cases = [(Case(claim), supported) for claim, supported in claims if check_claim(claim).verdict == "unconfirmed"]
    for hint in HINTS:
        doubts = Counter(supported for case, supported in cases if any(hint(case)))
        yield f"{hint.__name__}: {doubts[False]} catches, {doubts[True]} false doubts"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSONL of {source, claim, supported, kind}")
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    options = parser.parse_args(arguments)
    lines = options.file.read_text(encoding="utf-8").strip().split("\n")
    rows = [Labelled(**json.loads(line)) for line in lines]
    verified = predigest.verify(lines, model=options.model, base_url=options.base_url, no_model=not options.model)
    figures = tally(mark for row, answer in zip(rows, verified.results, strict=True) for mark in marks(row, answer))
    print(*(f"{name}: {figure}" for name, figure in sorted(figures.items())), *verified.problems, sep="\n")
    print(*(() if options.model else by_hint(rows)), sep="\n")


if __name__ == "__main__":
    main()
