"""From the model's answers to findings. The model only points; every word of a finding is cut by code."""

from collections.abc import Iterator, Sequence

from predigest.models.findings import Finding, Ruling, Side, severity_of
from predigest.models.rulings import ClaimRuling, Rulings, SourceFault
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import distinct, excerpt, finding
from predigest.verifier.meaning.likeness import key_terms
from predigest.verifier.meaning.request import Entry, Source


def ruling_on(entry: Entry, source: Source, reply: Rulings) -> Ruling:
    """Code's ruling with the model's. A claim that the reply leaves out keeps code's, with its hints."""
    answers = [answer for answer in reply.rulings if answer.claim == entry.number]
    ruling = _with_working(entry, answers)
    judged = [found for answer in answers for found in _findings(answer, entry, source)]
    if ruling.errors:
        judged = [found for found in judged if found.kind != "number-unsupported"]
    # A fault of a source is told once, with the first claim about it.
    faults = _faults(reply.faults, source) if entry is source.entries[0] else ()
    return Ruling(
        findings=tuple(distinct([*ruling.findings, *judged])),
        hints=() if answers else ruling.hints,
        source_findings=tuple(distinct([*ruling.source_findings, *faults])),
        numbers=ruling.numbers,
        confirmed=ruling.confirmed or bool(answers),
    )


def _with_working(entry: Entry, answers: Sequence[ClaimRuling]) -> Ruling:
    """Code's ruling, made again if the model shows how a failed number was worked out."""
    working = tuple(expression for answer in answers for expression in answer.working)
    if entry.ruling.errors and working:
        return check_claim(entry.claim.model_copy(update={"working": working}))
    return entry.ruling


def approves(reply: Rulings, entry: Entry) -> bool | None:
    """Whether the model finds no error in a claim. None if the reply leaves it out."""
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
    words = words_in(answer.words, entry.text)
    # Of several sentences, the one that is most like the words in doubt, or else like the claim.
    doubted, claimed = key_terms(words), key_terms(entry.text)
    nearest = max(sentences, key=lambda s: (len(key_terms(s) & doubted), len(key_terms(s) & claimed)), default="")
    given = Side(text=excerpt(nearest, max(nearest.find(words), 0)))
    yield finding(answer.verdict, f"judged-{answer.verdict}", words=words, given=given)


def _faults(faults: Sequence[SourceFault], source: Source) -> Iterator[Finding]:
    for fault in faults:
        sides = [Side(text=excerpt(sentence)) for sentence in _pointed_at(fault.sentences, source)]
        if sides and fault.kind == "to-confirm":
            yield finding(fault.kind, "judged-availability", given=sides[0])
        elif len(sides) > 1:
            yield finding(fault.kind, "judged-self-contradiction", said=sides[0], given=sides[1])
        elif sides:
            yield finding(fault.kind, "judged-own-contradiction", said=sides[0])


def _pointed_at(numbers: Sequence[int], source: Source) -> list[str]:
    return [source.sentences[number] for number in dict.fromkeys(numbers) if number in source.sentences]


def words_in(words: str, claim: str) -> str:
    """The model's words if they stand in the claim, and otherwise the claim."""
    words = " ".join(words.split())
    return excerpt(words if words and words in claim else claim).rstrip(".。")
