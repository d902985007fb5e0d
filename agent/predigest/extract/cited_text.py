"""One text of the model's, with the sentences and lines that it cites: all that it is checked against."""

from collections.abc import Sequence
from dataclasses import dataclass

from predigest.extract.excerpts import Excerpt
from predigest.extract.tools import Tools
from predigest.models.document import LivingDocument, label_of
from predigest.models.findings import Claim, Evidence, Role
from predigest.models.papers import PaperQuote
from predigest.text.markdown.inline import plain

_MOST_SUMS = 6


@dataclass(frozen=True, eq=False)
class CitedText:
    tools: Tools
    """Those of the loop that wrote it, which give its numbers their meaning."""
    item: int | None
    cited: tuple[int, ...]
    """The numbers of the item's sentences and passages, as the model gave them."""
    line_numbers: tuple[int, ...]
    claim: Claim
    evidence: tuple[Evidence, ...]
    """The cited sentences, as code cut them."""
    lines: tuple[Evidence, ...]
    """The cited lines of the living document."""
    paper: tuple[PaperQuote, ...]
    """The cited passages of the item's paper."""


def cited_text(
    tools: Tools,
    item: int | None,
    role: Role,
    text: str,
    cited: Sequence[int],
    lines: Sequence[int] = (),
    working: Sequence[str] = (),
) -> CitedText:
    """The text with its numbers resolved to sentences, passages and lines. Those that point at nothing are dropped."""
    excerpt, document = tools.items.get(item or 0), tools.knowledge.document
    available = excerpt.sentences if excerpt else ()
    sentences = [available[number] for number in sorted(set(cited)) if 0 <= number < len(available)]
    paper = _passages(tools, item, cited)
    quoted = _document_lines(document, lines)
    claim = Claim(
        text=one_line(text),
        role=role,
        evidence="\n\n".join([*(sentence.text for sentence in sentences), *(passage.quote for passage in paper)]),
        document="\n\n".join(_with_its_section(document, number, line) for number, line in quoted.items()),
        title=_title(excerpt, text) if excerpt else "",
        context="\n\n".join(sentence.text for sentence in available),
        working=tuple(working[:_MOST_SUMS]),
        is_ours=True,
    )
    evidence = tuple(sentence.evidence() for sentence in sentences)
    return CitedText(tools, item, tuple(cited), tuple(quoted), claim, evidence, tuple(quoted.values()), paper)


def _passages(tools: Tools, item: int | None, cited: Sequence[int]) -> tuple[PaperQuote, ...]:
    passages = tools.passages.get(item or 0)
    return tuple(passages.cited(cited).values()) if passages else ()


def _document_lines(document: LivingDocument, numbers: Sequence[int]) -> dict[int, Evidence]:
    """The cited lines that exist and say something. The number of an entry's first line stands for the whole entry."""
    ends = {entry.line: entry.end_line for entry in document.entries} if numbers else {}
    lines = (n for n in dict.fromkeys(numbers) if 1 <= n <= len(document.lines))
    found = ((n, "\n".join(document.lines[n - 1 : ends.get(n, n)]).strip()) for n in lines)
    return {number: document.evidence(number, text) for number, text in found if plain(text)}


def _title(excerpt: Excerpt, text: str) -> str:
    """The item's title, with its arXiv id if the text gives that."""
    title, arxiv_id = excerpt.sentences[0].text, excerpt.compared.candidate.arxiv_id
    return f"{title}\n\narXiv:{arxiv_id}" if arxiv_id and arxiv_id in text else title


def _with_its_section(document: LivingDocument, number: int, line: Evidence) -> str:
    section = document.section_at(number)
    return f"{label_of(section)}: {plain(line.quote)}" if section else plain(line.quote)


def one_line(text: str) -> str:
    return " ".join(text.split())
