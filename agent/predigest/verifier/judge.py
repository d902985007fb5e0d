"""The model pass. It sees only claims and their sources; it can add findings, and never lift one."""

from collections.abc import Sequence

from predigest.llm.errors import TooLong
from predigest.llm.model import Model
from predigest.models.base import Language
from predigest.models.findings import Claim, Finding, Kind, Ruling, severity_of
from predigest.models.rulings import ClaimRuling, Rulings, SourceFault
from predigest.text.language import Phrase
from predigest.text.sentences import is_question
from predigest.verifier.claims import check_claim
from predigest.verifier.docket import Entry, Exhibit, Pending, batches, exhibits_of, messages_for
from predigest.verifier.findings import excerpt, finding

_REASONS: dict[Kind, Phrase] = {
    "wrong-subject": Phrase("The result is another system's or metric's", "该结果属于另一个系统或指标"),
    "reversed": Phrase("The source has it the other way", "与来源的说法相反"),
    "qualifier-dropped": Phrase("The source says it with a reservation", "来源对此有限定"),
    "baseline-mismatch": Phrase("The source has another comparator or other conditions", "比较对象或条件与来源不符"),
    "not-entailed": Phrase("The source does not say this", "来源没有这样说"),
    "self-contradiction": Phrase("The source contradicts itself", "来源自相矛盾"),
    "conditions-missing": Phrase("The figure comes without its conditions", "该数字没有给出测量条件"),
    "to-confirm": Phrase("This needs confirming", "此说法有待确认"),
}
_QUESTIONS: dict[Kind, Phrase] = {
    "self-contradiction": Phrase("Which statement does the paper itself bear out?", "原始论文支持哪一种说法？"),
    "conditions-missing": Phrase("On which model, hardware and workload?", "是在什么模型、硬件和负载上测得的？"),
    "to-confirm": Phrase("Does the paper or its repository bear this out?", "原始论文或代码仓库能否证实？"),
}
_QUOTED = Phrase("{reason}: “{given}”", "{reason}：“{given}”")
_BESIDE = Phrase("{message}, against “{other}”", "{message}，对照“{other}”")
_JUDGED = Phrase("{message} (the model's judgement: {note})", "{message}（模型的判断：{note}）")
_LONGEST_NOTE = 300


def judge_claims(claims: Sequence[Claim], model: Model | None, language: Language) -> list[Ruling]:
    """Code first, then the model. The source's own sentences are sent too, since they may need a caution.

    A fault of a source is among the `source_findings` of one claim about it. Raises ModelError.
    """
    rulings = [check_claim(claim, language) for claim in claims]
    pending = [
        Pending(place, claim, ruling)
        for place, (claim, ruling) in enumerate(zip(claims, rulings, strict=True))
        if not claim.judgement and ruling.verdict != "unsupported"
    ]
    judged: dict[int, Ruling] = {}
    if model and pending:
        for batch in batches(pending, model.room, language):
            judged |= judge_batch(batch, model, language)
    return [judged.get(place, ruling) for place, ruling in enumerate(rulings)]


def judge_batch(batch: Sequence[Pending], model: Model, language: Language) -> dict[int, Ruling]:
    """The rulings by place. A claim that is too long even alone and without its context gets none."""
    exhibits = exhibits_of(batch)
    try:
        reply = model.ask(messages_for(exhibits, language), Rulings, stage="verify")
    except TooLong:
        half, first = len(batch) // 2, batch[0]
        if half:
            return judge_batch(batch[:half], model, language) | judge_batch(batch[half:], model, language)
        bare = first._replace(claim=first.claim.model_copy(update={"context": ""}))
        return judge_batch([bare], model, language) if first.claim.context else {}
    return {
        entry.pending.place: _ruling(entry, exhibit, reply, language)
        for exhibit in exhibits
        for entry in exhibit.entries
    }


def _ruling(entry: Entry, exhibit: Exhibit, reply: Rulings, language: Language) -> Ruling:
    ruling = entry.pending.ruling
    answers = {answer.verdict: answer for answer in reply.rulings if answer.claim == entry.number}
    added = [_finding(answer, entry, exhibit, language) for answer in answers.values()]
    # A quotation is what the source says, whatever the model makes of it.
    findings = [found for found in added if found and not (ruling.confirmed and found.severity == "error")]
    faults = {(fault.kind, fault.sentence): fault for fault in reply.faults if fault.sentence in exhibit.sentences}
    is_first = entry is exhibit.entries[0]
    source_findings = [_source_finding(fault, entry, exhibit, language) for fault in faults.values() if is_first]
    return Ruling(
        findings=(*ruling.findings, *findings),
        source_findings=(*ruling.source_findings, *source_findings),
        numbers=ruling.numbers,
        confirmed=ruling.confirmed or (bool(answers) and all(found.severity != "error" for found in findings)),
    )


def _finding(answer: ClaimRuling, entry: Entry, exhibit: Exhibit, language: Language) -> Finding | None:
    if answer.verdict == "supported":
        return None
    given = exhibit.sentences.get(answer.sentence) or entry.pending.claim.evidence
    quotes = [entry.text, given] if severity_of(answer.verdict) == "error" else [given]
    return _worded(answer.verdict, _checked(answer.note, entry, language), quotes, language)


def _source_finding(fault: SourceFault, entry: Entry, exhibit: Exhibit, language: Language) -> Finding:
    numbers = dict.fromkeys(number for number in (fault.sentence, fault.other) if number in exhibit.sentences)
    quotes = [exhibit.sentences[number] for number in numbers]
    return _worded(fault.kind, _checked(fault.note, entry, language), quotes, language)


def _worded(kind: Kind, note: str | None, quotes: list[str], language: Language) -> Finding:
    """An error's note is given as the model's view, and a caution's note is the question that settles it."""
    is_error = severity_of(kind) == "error"
    message = _QUOTED.say(language, reason=_REASONS[kind].say(language), given=excerpt(quotes[0]))
    for other in quotes[1:]:
        message = _BESIDE.say(language, message=message, other=excerpt(other))
    if note and is_error:
        message = _JUDGED.say(language, message=message, note=note.rstrip(".。"))
    settle = _QUESTIONS[kind].say(language) if kind in _QUESTIONS else None
    return finding(kind, message, settle=note if note and not is_error and is_question(note) else settle)


def _checked(note: str, entry: Entry, language: Language) -> str | None:
    """The model's own words reach the brief, so they too may hold nothing that the source does not."""
    note, claim = " ".join(note.split()), entry.pending.claim
    if not note or len(note) > _LONGEST_NOTE or not note.isprintable():
        return None
    remark = Claim(text=note, evidence=f"{claim.evidence}\n\n{claim.context}", context=claim.text, judgement=True)
    return note if check_claim(remark, language).confirmed else None
