"""Whether a second listing can go without loss."""

import re
import unicodedata

from predigest.models.document import Entry
from predigest.text.ids import find_ids
from predigest.text.markdown.links import addresses_in, without_addresses
from predigest.tidying.links import address_key
from predigest.tidying.survey import Survey

_NUMBER_IN_LIST = re.compile(r"\s*+(?:[-*+]\s++)?(?:[0-9]{1,4}[.)]\s|\|?\s*+[0-9]{1,3}\.?\s*+\||\[[0-9]{1,3}\]\s)")
_BETWEEN_PHRASES = re.compile(r"[][()<>|*`\"“”:;,!\n]|\.(?![0-9])|(?<!\S)[-+](?!\S)")


def only_repeats(second: Entry, first: Entry, survey: Survey) -> bool:
    """Whether each phrase, mark and address of the second is the first's too, and both stand under one year."""
    section = survey.document.section_at(first.line)
    if not section or second.section_line != first.section_line or second.line <= first.end_line:
        return False
    if any(first.line < line < second.line for _, line in section.years):
        return False
    said, said_first = (_said(entry, survey.written) for entry in (second, first))
    return said <= said_first | {phrase.partition("#v")[0] for phrase in said_first}


def _said(entry: Entry, lines: list[str]) -> set[str]:
    """From the file's own lines, since a comment or a badge says something too."""
    text = "\n".join(lines[entry.line - 1 : entry.end_line])
    text = text[number.end() :] if (number := _NUMBER_IN_LIST.match(text)) else text
    words = unicodedata.normalize("NFKC", without_addresses(text, "|")).casefold()
    phrases = {" ".join(phrase.split()) for phrase in _BETWEEN_PHRASES.split(words)}
    return phrases - {""} | {_destination(address.target) for address in addresses_in(text)}


def _destination(address: str) -> str:
    """A paper's page and its PDF on arXiv are one. A link to a version says more than one without."""
    paper = next(iter(find_ids(address)), None)
    if not paper or (paper.start, paper.end) != (0, len(address)) or "arxiv.org" not in address:
        return address_key(address)
    return f"{paper.id}#v{paper.version}" if paper.version else paper.id
