"""Results go to stdout and warnings to stderr, without the characters by which a note could steer a terminal."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from predigest.models.base import Record
    from predigest.models.findings import Finding

log = logging.getLogger(__name__)

# JSON escapes the control characters of ASCII only.
_JSON_ESCAPES = {
    code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
}


def print_json(*records: "Record") -> None:
    for record in records:
        print(record.model_dump_json().translate(_JSON_ESCAPES), flush=True)


def print_lines(lines: Iterable[str]) -> None:
    from predigest.text.markdown.inline import printable

    for line in lines:
        print(printable(line))


def warn(*messages: str) -> None:
    from predigest.text.markdown.inline import printable

    for message in messages:
        log.warning("%s", printable(message))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def finding_line(file: Path, finding: "Finding") -> str:
    """As a compiler prints it, so that an editor opens the place."""
    return f"{file}:{finding.line}: {finding.kind}: {'(caution) ' * finding.is_guess}{finding.message}"


def tally(findings: Sequence["Finding"]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    counts = {"error": errors, "caution": len(findings) - errors}
    return ", ".join(counted(count, noun) if count else f"no {noun}s" for noun, count in counts.items())
