"""One text of the model's, with the sentences and lines that it cites: all that it is checked against."""

from collections.abc import Sequence
from dataclasses import dataclass

from predigest.extract.excerpts import Excerpt
from predigest.extract.tools import Tools
from predigest.models.document import label_of
from predigest.models.findings import Claim, Evidence, Role
from predigest.text.markdown.inline import plain

_MOST_SUMS = 6


@dataclass(frozen=True, eq=False)
class Wording:
    tools: Tools
    item: int | None
    cited: tuple[int, ...]
    line_numbers: tuple[int, ...]
    claim: Claim
    evidence: tuple[Evidence, ...]
    """The item's sentences, as code cut them."""
    lines: tuple[Evidence, ...]
    """Those of the living document."""


def wording_of(
    tools: Tools,
    item: int | None,
    role: Role,
    text: str,
    cited: Sequence[int],
    lines: Sequence[int] = (),
    working: Sequence[str] = (),
) -> Wording:
    """Pointers to what does not exist are dropped."""
    sentences, quoted, excerpt = tools.sentences(item, cited), tools.lines(lines), tools.items.get(item or 0)
    claim = Claim(
        text=one_line(text),
        role=role,
        evidence="\n\n".join(sentence.text for sentence in sentences),
        document="\n\n".join(_in_its_section(tools, number, line) for number, line in quoted.items()),
        title=_title(excerpt, text) if excerpt else "",
        context="\n\n".join(sentence.text for sentence in excerpt.sentences) if excerpt else "",
        working=tuple(working[:_MOST_SUMS]),
        is_ours=True,
    )
    evidence = tuple(sentence.evidence() for sentence in sentences)
    return Wording(tools, item, tuple(cited), tuple(quoted), claim, evidence, tuple(quoted.values()))


def _title(excerpt: Excerpt, text: str) -> str:
    """With the item's id, if the text gives it."""
    title, arxiv_id = excerpt.sentences[0].text, excerpt.compared.candidate.arxiv_id
    return f"{title}\n\narXiv:{arxiv_id}" if arxiv_id and arxiv_id in text else title


def _in_its_section(tools: Tools, number: int, line: Evidence) -> str:
    section = tools.library.document.section_at(number)
    if section is None:
        return plain(line.quote)
    return f"{label_of(section)}: {plain(line.quote)}"


def one_line(text: str) -> str:
    return " ".join(text.split())
