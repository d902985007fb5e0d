"""Verifying rows of {id, source, claim}, with no workspace."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from predigest.llm.connect import Models
from predigest.models.findings import Claim, Ruling
from predigest.models.rulings import Verification, Verifications
from predigest.text.language import language_of
from predigest.verifier.findings import in_language
from predigest.verifier.meaning.judge import Outcome, Verifier

_SHAPE = 'a row is {"id": …, "source": "…", "claim": "…"}'


class _Row(NamedTuple):
    id: str | int
    claim: Claim


def verify_rows(rows: Iterable[str | Mapping[str, object]], models: Models | None = None) -> Verifications:
    """Each row is a mapping or a line of JSON. A malformed row and a failed request are problems, not exceptions."""
    valid: list[_Row] = []
    problems: list[str] = []
    for line, row in enumerate(rows, 1):
        try:
            if not isinstance(row, str) or row.strip():
                valid.append(_parse(row, line))
        except ValueError as error:
            problems.append(f"line {line}: {error}")
    outcomes = Verifier(models).rule([row.claim for row in valid])
    causes = Counter(cause for outcome in outcomes if models and (cause := _why_unjudged(outcome)))
    problems += [f"{count} of {len(valid)} claims were not judged by the model: {why}" for why, count in causes.items()]
    results = (_result(row, outcome.ruling) for row, outcome in zip(valid, outcomes, strict=True))
    return Verifications(results=tuple(results), problems=tuple(problems))


def _parse(row: object, line: int) -> _Row:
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
    claim = Claim(text=_text(fields, "claim"), evidence=_text(fields, "source"))
    return _Row(_encodable(id) if isinstance(id, str) else id, claim)


def _text(fields: Mapping[str, object], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f'"{name}" is missing, empty or not a string')
    return _encodable(value)


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no output can hold."""
    return text.encode(errors="replace").decode()


def _why_unjudged(outcome: Outcome) -> str | None:
    if outcome.failure:
        return str(outcome.failure)
    return "its reply left them out" if outcome.ruling.verdict == "unconfirmed" else None


def _result(row: _Row, ruling: Ruling) -> Verification:
    language = language_of(row.claim.text)
    return Verification(
        id=row.id,
        verdict=ruling.verdict,
        findings=in_language((*ruling.findings, *ruling.hints), language),
        numbers=ruling.numbers,
        source_findings=in_language(ruling.source_findings, language),
    )
