"""From the model's answers to findings. The model only points; every word of a finding is cut by code."""

from collections.abc import Iterator, Sequence

from predigest.models.findings import Finding, Ruling, Side, severity_of
from predigest.models.rulings import ClaimRuling, Rulings, SourceFault
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import distinct, excerpt, finding
from predigest.verifier.meaning.likeness import telling
from predigest.verifier.meaning.request import Entry, Source


def ruling_on(entry: Entry, source: Source, reply: Rulings) -> Ruling:
    """Code's ruling with the model's. A claim that the reply leaves out keeps code's, with its hints."""
    answers = [answer for answer in reply.rulings if answer.claim == entry.number]
    ruling = entry.ruling
    if ruling.errors and (working := tuple(sum_ for answer in answers for sum_ in answer.working)):
        ruling = check_claim(entry.claim.model_copy(update={"working": working}))
    judged = [found for answer in answers for found in _findings(answer, entry, source)]
    if ruling.errors:
        judged = [found for found in judged if found.kind != "number-unsupported"]
    # A fault of a source is told once, with the first claim about it.
    faults = [found for fault in reply.faults if entry is source.entries[0] for found in _faults(fault, source)]
    return Ruling(
        findings=tuple(distinct([*ruling.findings, *judged])),
        hints=() if answers else ruling.hints,
        source_findings=tuple(distinct([*ruling.source_findings, *faults])),
        numbers=ruling.numbers,
        confirmed=ruling.confirmed or bool(answers),
    )


def approves(reply: Rulings, entry: Entry) -> bool | None:
    """None if the reply leaves the claim out."""
    verdicts = [answer.verdict for answer in reply.rulings if answer.claim == entry.number]
    return all(v == "supported" or severity_of(v) == "caution" for v in verdicts) if verdicts else None


def _findings(answer: ClaimRuling, entry: Entry, source: Source) -> Iterator[Finding]:
    if answer.verdict == "supported":
        return
    is_error = severity_of(answer.verdict) == "error"
    # A quotation is what the source says, whatever the model makes of it; and a question needs no caution.
    if (is_error and entry.ruling.confirmed) or (not is_error and entry.claim.role != "statement"):
        return
    sentences = _pointed_at(answer.sentences, source) or _pointed_at(entry.cites[::-1], source)
    words = _cut(answer.words, entry.text)
    # Of several sentences, the one that is most like the words in doubt, or else like the claim.
    doubted, claimed = telling(words), telling(entry.text)
    nearest = max(sentences, key=lambda s: (len(telling(s) & doubted), len(telling(s) & claimed)), default="")
    given = Side(text=excerpt(nearest, max(nearest.find(words), 0)))
    yield finding(answer.verdict, f"judged-{answer.verdict}", words=words, given=given)


def _faults(fault: SourceFault, source: Source) -> Iterator[Finding]:
    sentences = _pointed_at(fault.sentences, source)
    if sentences and fault.kind == "to-confirm":
        yield finding(fault.kind, "judged-availability", given=_side(sentences[0]))
    elif len(sentences) > 1:
        yield finding(fault.kind, "judged-self-contradiction", said=_side(sentences[0]), given=_side(sentences[1]))
    elif sentences:
        yield finding(fault.kind, "judged-own-contradiction", said=_side(sentences[0]))


def _pointed_at(numbers: Sequence[int], source: Source) -> list[str]:
    return [source.sentences[number] for number in dict.fromkeys(numbers) if number in source.sentences]


def _cut(words: str, claim: str) -> str:
    """The model's words if they stand in the claim, and otherwise the claim."""
    words = " ".join(words.split())
    return excerpt(words if words and words in claim else claim).rstrip(".。")


def _side(sentence: str) -> Side:
    return Side(text=excerpt(sentence))
