"""One text of the model's, with the sentences and lines that it cites: all that it is checked against."""

from collections.abc import Sequence
from dataclasses import dataclass

from predigest.extract.desk import Desk
from predigest.models.findings import Claim, Evidence, Role
from predigest.text.markup import plain

_MOST_SUMS = 6


@dataclass(frozen=True, eq=False)
class Wording:
    desk: Desk
    item: int | None
    cited: tuple[int, ...]
    line_numbers: tuple[int, ...]
    claim: Claim
    evidence: tuple[Evidence, ...]
    """The item's sentences, as code cut them."""
    lines: tuple[Evidence, ...]
    """Those of the living document."""


def wording_of(
    desk: Desk,
    item: int | None,
    role: Role,
    text: str,
    cited: Sequence[int],
    lines: Sequence[int] = (),
    working: Sequence[str] = (),
) -> Wording:
    """Pointers to what does not exist are dropped."""
    document, sentences, quoted = desk.library.document, desk.sentences(item, cited), desk.lines(lines)
    told = desk.items[item].sentences if item in desk.items else ()
    arxiv_id = desk.items[item].standing.candidate.arxiv_id if item in desk.items else None
    entries = ((document.section_at(number), plain(line.quote)) for number, line in quoted.items())
    claim = Claim(
        text=one_line(text),
        role=role,
        evidence="\n\n".join(sentence.text for sentence in sentences),
        document="\n\n".join(f"{s.ref} {s.heading}: {entry}" if s else entry for s, entry in entries),
        title="\n\n".join([told[0].text, *([f"arXiv:{arxiv_id}"] if arxiv_id and arxiv_id in text else [])])
        if told
        else "",
        context="\n\n".join(sentence.text for sentence in told),
        working=tuple(working[:_MOST_SUMS]),
        is_ours=True,
    )
    evidence = tuple(sentence.evidence() for sentence in sentences)
    return Wording(desk, item, tuple(cited), tuple(quoted), claim, evidence, tuple(quoted.values()))


def one_line(text: str) -> str:
    return " ".join(text.split())
