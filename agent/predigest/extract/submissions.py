"""What the model submitted for one item, and the draft that is left of it after verification."""

from collections.abc import Iterable

from predigest.extract import builtin
from predigest.extract.tools import Tools
from predigest.extract.verification import Checked, Verified
from predigest.extract.wording import Wording, wording_of
from predigest.history.facts import EVENTS, changes_between, event_fact
from predigest.llm.errors import ModelError
from predigest.models.drafts import Draft, Rejected
from predigest.models.findings import Finding, Role
from predigest.models.increments import Aspect, Placement, Relation, Statement
from predigest.models.replies import MOST_POINTS, Cited, Judgement, Point, Submission
from predigest.text.sentences import is_question
from predigest.verifier.findings import located

_LONGEST_HEADING = 60


class Proposal:
    """A submission whose pointers have been resolved to sentences and lines. None of its texts may be shown yet."""

    def __init__(self, submission: Submission, tools: Tools) -> None:
        self._submission, self._desk = submission, tools
        self._excerpt = tools.items[submission.item]
        points = [point for point in submission.points[:MOST_POINTS] if point.text.strip()]
        self._facts: list[tuple[Aspect, Wording]] = [("claim", self._fact(submission.claim))]
        self._facts += [(point.aspect, self._fact(point)) for point in points]
        heading = Judgement(evidence=submission.claim.evidence, lines=[], text=submission.new_section or "")
        self._relation = self._judgement("judgement", submission.relation)
        self._question = self._judgement("question", submission.question)
        self._heading = self._judgement("heading", heading)

    @property
    def wordings(self) -> list[Wording]:
        judgements = filter(None, (self._relation, self._question, self._heading))
        return [*(wording for _, wording in self._facts), *judgements]

    def _fact(self, cited: Cited | Point) -> Wording:
        evidence = cited.evidence if cited.text.strip() else ()
        return wording_of(self._desk, self._submission.item, "statement", cited.text, evidence, working=cited.working)

    def _judgement(self, role: Role, judgement: Judgement | None) -> Wording | None:
        if not judgement or not _fits(role, judgement.text):
            return None
        return wording_of(self._desk, self._submission.item, role, judgement.text, judgement.evidence, judgement.lines)

    def draft(self, verified: Verified, reader: str) -> Draft | ModelError | None:
        """An error if its texts could not be verified, and None when a known paper turns out to have no news."""
        texts = [verified[wording] for wording in self.wordings]
        if failure := next((text.failure for text in texts if text.failure), None):
            return failure
        compared, claim = self._excerpt.compared, texts[0]
        changes, change = compared.changes, self._submission.change
        if compared.novelty != "new" and not (compared.is_update or compared.replaces):
            # Figures, versions and venues are compared by code, but an event may take a reader to tell.
            if not changes and change in EVENTS:
                changes = changes_between(compared.known, [event_fact(change, claim.wording.claim.text)])
            if claim.errors or not changes:
                return None

        draft = builtin.quote(compared, self._desk.library.ranker, self._submission.fit)
        # A reading whose main claim failed is not trusted with the rest: the item stays in the source's own words.
        if not claim.errors:
            draft = self._worded(draft, verified)
        of_source = [found for text in texts for found in self._located(text.ruling.source_findings, text)]
        withheld = tuple(Rejected(text=text.wording.claim.text, findings=text.errors) for text in texts if text.errors)
        findings = (*draft.findings, *of_source)
        return draft.model_copy(
            update={"reader": reader, "changes": changes, "findings": findings, "rejected": withheld}
        )

    def _worded(self, quoted: Draft, verified: Verified) -> Draft:
        facts = [(aspect, verified[wording]) for aspect, wording in self._facts if not verified[wording].errors]
        relation, question, heading = (_passed(w, verified) for w in (self._relation, self._question, self._heading))
        return Draft(
            fit=self._submission.fit,
            statements=tuple(_statement(aspect, text) for aspect, text in facts),
            numbers=tuple(number for _, text in facts for number in text.ruling.numbers),
            relation=_relation(relation) if relation else quoted.relation,
            sections=self._sections(quoted.sections, is_new=heading is not None),
            new_section=heading.claim.text if heading else None,
            question=question.claim.text if question else None,
            findings=tuple(found for _, text in facts for found in self._located(text.ruling.findings, text)),
        )

    def _located(self, findings: Iterable[Finding], text: Checked) -> Iterable[Finding]:
        """Each at the sentences that it quotes, which may be none that the text cites."""
        for found in findings:
            sides = [side.text.strip("…") for side in (found.facts.said, found.facts.given) if side]
            quoted = [s.evidence() for s in self._excerpt.sentences[1:] if any(side in s.text for side in sides)]
            yield located(found, quoted or text.wording.evidence[::-1])

    def _sections(self, ranked: tuple[Placement, ...], *, is_new: bool) -> tuple[Placement, ...]:
        """The model's and no others. Where it names neither a section nor a new one, the ranker's."""
        library, candidate = self._desk.library, self._excerpt.compared.candidate
        sections = library.document.sections
        named = [sections[n - 1] for n in dict.fromkeys(self._submission.sections) if 1 <= n <= len(sections)]
        chosen = library.ranker.placements([section for section in named if not section.is_closed][:3], candidate)
        return chosen if chosen or is_new else ranked


def _fits(role: Role, text: str) -> bool:
    """A question and a heading are not marked as judgement in the brief, so neither may be an assertion."""
    if role == "question":
        return is_question(text)
    return bool(text.strip()) and (role != "heading" or len(text.encode()) <= _LONGEST_HEADING)


def _passed(wording: Wording | None, verified: Verified) -> Wording | None:
    text = verified[wording] if wording else None
    return (
        text.wording if text and not text.errors and _fits(text.wording.claim.role, text.wording.claim.text) else None
    )


def _statement(aspect: Aspect, text: Checked) -> Statement:
    said, evidence = text.wording.claim.text, text.wording.evidence
    return Statement(aspect=aspect, text=said, evidence=evidence, quoted=False, working=text.working)


def _relation(wording: Wording) -> Relation:
    return Relation(text=wording.claim.text, lines=wording.lines, evidence=wording.evidence)
