"""Verifying rows of {id, source, claim}, with no workspace."""

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from predigest.llm.errors import ModelError
from predigest.models.base import Language
from predigest.models.findings import Claim, Ruling
from predigest.models.rulings import Verification, Verifications
from predigest.text.language import language_of
from predigest.verifier.claims import check_claim
from predigest.verifier.docket import Pending, batches, tokens_of
from predigest.verifier.judge import judge_batch

if TYPE_CHECKING:
    from predigest.llm.connect import Models

_SHAPE = 'a row is {"id": …, "source": "…", "claim": "…"}'


class _Row(NamedTuple):
    id: str | int
    claim: Claim
    language: Language


def verify_rows(rows: Iterable[str | Mapping[str, object]], models: "Models | None" = None) -> Verifications:
    """Each row is a mapping or a line of JSON. A malformed row and a failed request are problems, not exceptions."""
    valid: list[_Row] = []
    problems: list[str] = []
    for line, row in enumerate(rows, 1):
        try:
            if not isinstance(row, str) or row.strip():
                valid.append(_parse(row, line))
        except ValueError as error:
            problems.append(f"line {line}: {error}")
    rulings = [check_claim(row.claim, row.language) for row in valid]
    judged, failures = _judge(valid, rulings, models) if models else ({}, [])
    results = (_result(row, judged.get(place, rulings[place])) for place, row in enumerate(valid))
    return Verifications(results=tuple(results), problems=(*problems, *failures))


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
    return _Row(_encodable(id) if isinstance(id, str) else id, claim, language_of(claim.text))


def _text(fields: Mapping[str, object], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f'"{name}" is missing, empty or not a string')
    return _encodable(value)


def _encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no output can hold."""
    return text.encode(errors="replace").decode()


def _judge(rows: list[_Row], rulings: list[Ruling], models: "Models") -> tuple[dict[int, Ruling], list[str]]:
    """The model's rulings on the claims that code left open, by place, and why some have none."""
    pending: dict[Language, list[Pending]] = {}
    for place, (row, ruling) in enumerate(zip(rows, rulings, strict=True)):
        if ruling.verdict == "unconfirmed":
            pending.setdefault(row.language, []).append(Pending(place, row.claim, ruling))
    model = models.verifier
    jobs = [(batch, language) for language in pending for batch in batches(pending[language], model.room, language)]
    results = models.map(lambda job: judge_batch(job[0], model, job[1]), jobs, lambda job: tokens_of(*job))
    judged: dict[int, Ruling] = {}
    causes: dict[str, int] = {}
    for (batch, _), result in zip(jobs, results, strict=True):
        if not isinstance(result, ModelError):
            judged |= result
        for place, _, ruling in batch:
            if judged.get(place, ruling).verdict == "unconfirmed":
                cause = str(result) if isinstance(result, ModelError) else _why_unanswered(place in judged)
                causes[cause] = causes.get(cause, 0) + 1
    return judged, [f"{count} of {len(rows)} claims left unconfirmed: {cause}" for cause, count in causes.items()]


def _why_unanswered(was_sent: bool) -> str:
    return "the model's reply left them out" if was_sent else "the source is too long for the model; cite less of it"


def _result(row: _Row, ruling: Ruling) -> Verification:
    return Verification(
        id=row.id,
        verdict=ruling.verdict,
        findings=ruling.findings,
        numbers=ruling.numbers,
        source_findings=ruling.source_findings,
    )
