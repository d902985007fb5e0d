"""Verifying rows of {id, claim} with a `source` or a `source_file`, with no workspace."""

import functools
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from predigest.cache import Cache
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError
from predigest.models.errors import SourceError
from predigest.models.findings import Claim, Ruling
from predigest.models.papers import FullText, PaperPassage, PaperQuote
from predigest.models.rulings import Verification, Verifications
from predigest.papers.pieces import LONGEST_QUOTE
from predigest.papers.search import PaperIndex
from predigest.text.language import language_of
from predigest.verifier.claims import LONGEST_CLAIM
from predigest.verifier.findings import in_language
from predigest.verifier.meaning.judge import Verifier
from predigest.verifier.paper.by_code import MOST_QUOTES
from predigest.verifier.paper.judge import Point, rule_on_papers
from predigest.verifier.paper.whole import other_findings
from predigest.workspace.shelf import read_paper

_SHAPE = 'a row is {"id": …, "claim": "…"} with "source": "…" or "source_file": "…"'


class _Row(NamedTuple):
    line: int
    id: str | int
    claim: str
    source: str | PaperIndex


class _Answer(NamedTuple):
    row: _Row
    ruling: Ruling
    failure: ModelError | None
    evidence: Sequence[PaperQuote]
    conditions: str | None = None


def verify_rows(
    rows: Iterable[str | Mapping[str, object]],
    models: Models | None = None,
    *,
    folder: Path = Path(),
    cache: Cache | None = None,
) -> Verifications:
    """Each row is a mapping or a line of JSON, whose `source_file` is looked for from `folder`.

    A malformed row, a file that cannot be read and a failed request are problems, not exceptions.
    """
    open_paper = functools.cache(functools.partial(_open, folder, cache or Cache()))
    valid: list[_Row] = []
    problems: list[str] = []
    for line, row in enumerate(rows, 1):
        try:
            if not isinstance(row, str) or row.strip():
                valid.append(_parse(row, line, open_paper))
        except ValueError as error:
            problems.append(f"line {line}: {error}")
    answers = sorted([*_against_texts(valid, models), *_against_papers(valid, models)], key=lambda one: one.row.line)
    causes = Counter(cause for answer in answers if models and (cause := _why_unjudged(answer)))
    problems += [f"{count} of {len(valid)} claims were not judged by the model: {why}" for why, count in causes.items()]
    return Verifications(results=tuple(map(_result, answers)), problems=tuple(problems))


def _against_texts(rows: Sequence[_Row], models: Models | None) -> Iterator[_Answer]:
    claims = [(row, Claim(text=row.claim, evidence=row.source)) for row in rows if isinstance(row.source, str)]
    outcomes = Verifier(models).rule([claim for _, claim in claims])
    for (row, claim), outcome in zip(claims, outcomes, strict=True):
        yield _Answer(row, *outcome, _quotes(claim))


def _against_papers(rows: Sequence[_Row], models: Models | None) -> Iterator[_Answer]:
    points = [(row, Point(row.claim, row.source)) for row in rows if isinstance(row.source, PaperIndex)]
    for (row, point), ruled in zip(points, rule_on_papers([point for _, point in points], models), strict=True):
        findings = (*ruled.ruling.findings, *other_findings(point.text, point.paper, ruled))
        ruling = ruled.ruling.model_copy(update={"findings": findings})
        yield _Answer(row, ruling, ruled.failure, [piece.quote() for piece in ruled.pieces], ruled.conditions)


def _quotes(claim: Claim) -> list[PaperQuote]:
    """A short source is its own evidence."""
    if len(claim.evidence) <= LONGEST_QUOTE:
        return [PaperQuote(quote=claim.evidence.strip())]
    return _index_of_text(claim.evidence).search(claim.text, MOST_QUOTES)


@functools.lru_cache(maxsize=16)
def _index_of_text(source: str) -> PaperIndex:
    lines = enumerate(source.split("\n"), 1)
    return PaperIndex(FullText(passages=tuple(PaperPassage(text=text, line=number) for number, text in lines if text)))


def _open(folder: Path, cache: Cache, name: str) -> PaperIndex | str:
    """The paper, or why it cannot be read."""
    try:
        return PaperIndex(read_paper(folder / Path(name).expanduser(), cache))
    except (SourceError, ValueError, RuntimeError) as error:  # The last two: a name that is no path.
        return f"{name}: {error}"


def _parse(row: object, line: int, open_paper: Callable[[str], PaperIndex | str]) -> _Row:
    """A row without an id goes by its line number."""
    try:
        fields = json.loads(row) if isinstance(row, str) else row
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not JSON ({getattr(error, 'msg', 'too large')}); {_SHAPE}") from error
    if not isinstance(fields, Mapping):
        raise ValueError(f"not an object; {_SHAPE}")
    id = fields.get("id", line)
    if isinstance(id, bool) or not isinstance(id, str | int):
        raise ValueError('"id" must be a string or a whole number')
    id, claim = _encodable(id) if isinstance(id, str) else id, _text(fields, "claim")
    if fields.get("source") or not fields.get("source_file"):
        return _Row(line, id, claim, _text(fields, "source"))
    if len(claim) > LONGEST_CLAIM:
        raise ValueError(f'"claim" is longer than {LONGEST_CLAIM} characters; split it into sentences')
    if isinstance(paper := open_paper(_text(fields, "source_file")), str):
        raise ValueError(paper)
    return _Row(line, id, claim, paper)


def _text(fields: Mapping[str, object], name: str) -> str:
    value = str(path) if isinstance(path := fields.get(name), Path) and name == "source_file" else path
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f'"{name}" is missing, empty or not a string')
    return _encodable(value)


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no output can hold."""
    return text.encode(errors="replace").decode()


def _why_unjudged(answer: _Answer) -> str | None:
    if answer.failure:
        return str(answer.failure)
    return "its reply left them out" if answer.ruling.verdict == "unconfirmed" else None


def _result(answer: _Answer) -> Verification:
    language, ruling = language_of(answer.row.claim), answer.ruling
    return Verification(
        id=answer.row.id,
        verdict=ruling.verdict,
        findings=in_language((*ruling.findings, *ruling.hints), language),
        numbers=ruling.numbers,
        source_findings=in_language(ruling.source_findings, language),
        evidence=tuple(answer.evidence),
        conditions=answer.conditions,
    )
