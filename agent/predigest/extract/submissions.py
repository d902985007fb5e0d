"""What the model submitted for one item, and the draft that is left of it after verification."""

from collections.abc import Iterable, Iterator

from predigest.extract import builtin
from predigest.extract.cited_text import CitedText, cited_text
from predigest.extract.tools import Tools
from predigest.extract.verification import CheckedText, CheckedTexts
from predigest.history.facts import EVENTS, changes_between, event_fact
from predigest.llm.errors import ModelError
from predigest.models.drafts import Draft, Rejected
from predigest.models.findings import Finding, Role
from predigest.models.increments import Aspect, Change, Placement, Relation, Statement
from predigest.models.replies import MOST_POINTS, Cited, Judgement, Point, Submission
from predigest.text.sentences import is_question
from predigest.verifier.findings import located

_LONGEST_HEADING_BYTES = 60
_MOST_SECTIONS = 3


class UnverifiedDraft:
    """A submission whose pointers have been resolved to sentences and lines. None of its texts may be shown yet."""

    def __init__(self, submission: Submission, tools: Tools) -> None:
        self._submission, self._tools = submission, tools
        self._excerpt = tools.items[submission.item]
        points = [point for point in submission.points[:MOST_POINTS] if point.text.strip()]
        self._facts: list[tuple[Aspect, CitedText]] = [("claim", self._fact(submission.claim))]
        self._facts += [(point.aspect, self._fact(point)) for point in points]
        heading = Judgement(evidence=submission.claim.evidence, lines=[], text=submission.new_section or "")
        self._relation = self._judgement("judgement", submission.relation)
        self._question = self._judgement("question", submission.question)
        self._heading = self._judgement("heading", heading)

    @property
    def texts(self) -> list[CitedText]:
        """All that has to be verified, the main claim first."""
        return [*(text for _, text in self._facts), *filter(None, (self._relation, self._question, self._heading))]

    def verified(self, checked: CheckedTexts, reader: str) -> Draft | ModelError | None:
        """The draft of what passed; an error if a text could not be verified; None for a known paper with no news."""
        own = [checked[text] for text in self.texts]
        if failure := next((one.failure for one in own if one.failure), None):
            return failure
        compared, claim = self._excerpt.compared, own[0]
        changes = compared.changes
        if builtin.has_no_news(compared) and not (changes := self._changes_seen_by_the_model(claim)):
            return None
        quoted = builtin.quoted_draft(compared, self._tools.knowledge.ranker, self._submission.fit)
        # A reading whose main claim failed is not trusted with the rest: the item stays in the source's own words.
        draft = quoted if claim.errors else self._in_the_models_words(quoted, checked)
        findings = (
            *draft.findings,
            *(found for one in own for found in self._located(one.ruling.source_findings, one)),
        )
        rejected = tuple(Rejected(text=one.text.claim.text, findings=one.errors) for one in own if one.errors)
        return draft.model_copy(
            update={"reader": reader, "changes": changes, "findings": findings, "rejected": rejected}
        )

    def _fact(self, cited: Cited | Point) -> CitedText:
        evidence = cited.evidence if cited.text.strip() else ()
        return cited_text(self._tools, self._submission.item, "statement", cited.text, evidence, working=cited.working)

    def _judgement(self, role: Role, judgement: Judgement | None) -> CitedText | None:
        if not judgement or not _suits(role, judgement.text):
            return None
        return cited_text(self._tools, self._submission.item, role, judgement.text, judgement.evidence, judgement.lines)

    def _changes_seen_by_the_model(self, claim: CheckedText) -> tuple[Change, ...]:
        """Figures, versions and venues are compared by code, but it may take a reader to notice an event."""
        compared, change = self._excerpt.compared, self._submission.change
        if claim.errors:
            return ()
        # What only the paper tells of is no news of the day.
        if not compared.changes and change in EVENTS and claim.text.evidence:
            return changes_between(compared.known, [event_fact(change, claim.text.claim.text)])
        return compared.changes

    def _in_the_models_words(self, quoted: Draft, checked: CheckedTexts) -> Draft:
        """The texts that passed. The built-in reader's draft fills in for a relation or sections that are missing."""
        facts = [(aspect, checked[text]) for aspect, text in self._facts if not checked[text].errors]
        relation = _passed(self._relation, checked)
        question = _passed(self._question, checked)
        heading = _passed(self._heading, checked)
        return Draft(
            fit=self._submission.fit,
            statements=tuple(_statement(aspect, one) for aspect, one in facts),
            numbers=tuple(number for _, one in facts for number in one.ruling.numbers),
            relation=_relation(relation) if relation else quoted.relation,
            sections=self._sections(otherwise=() if heading else quoted.sections),
            new_section=heading.claim.text if heading else None,
            question=question.claim.text if question else None,
            findings=tuple(found for _, one in facts for found in self._located(one.ruling.findings, one)),
        )

    def _located(self, findings: Iterable[Finding], checked: CheckedText) -> Iterator[Finding]:
        """Each finding placed at the sentences that it quotes, which the text itself may not cite.

        For a text that rests on the paper alone, the place is the item's title.
        """
        title = (self._excerpt.sentences[0].evidence(),) if checked.text.paper else ()
        for found in findings:
            sides = [side.text.strip("…") for side in (found.facts.said, found.facts.given) if side]
            quoted = [s.evidence() for s in self._excerpt.sentences[1:] if any(side in s.text for side in sides)]
            yield located(found, quoted or checked.text.evidence[::-1] or title)

    def _sections(self, otherwise: tuple[Placement, ...]) -> tuple[Placement, ...]:
        """The sections that the model named, of those that exist and take new entries."""
        knowledge = self._tools.knowledge
        sections = knowledge.document.sections
        named = [sections[n - 1] for n in dict.fromkeys(self._submission.sections) if 1 <= n <= len(sections)]
        usable = [section for section in named if not section.is_closed][:_MOST_SECTIONS]
        return knowledge.ranker.placements(usable, self._excerpt.compared.candidate) or otherwise


def _suits(role: Role, text: str) -> bool:
    """A question and a heading are not marked as judgement in the brief, so neither may be an assertion."""
    if role == "question":
        return is_question(text)
    return bool(text.strip()) and (role != "heading" or len(text.encode()) <= _LONGEST_HEADING_BYTES)


def _passed(text: CitedText | None, checked: CheckedTexts) -> CitedText | None:
    """The text as it was last written, if that passed and still suits its role."""
    if text is None or checked[text].errors:
        return None
    last = checked[text].text
    return last if _suits(last.claim.role, last.claim.text) else None


def _statement(aspect: Aspect, checked: CheckedText) -> Statement:
    text = checked.text
    return Statement(
        aspect=aspect,
        text=text.claim.text,
        evidence=text.evidence,
        quoted=False,
        working=checked.working,
        paper=text.paper,
    )


def _relation(text: CitedText) -> Relation:
    return Relation(text=text.claim.text, lines=text.lines, evidence=text.evidence, paper=text.paper)
