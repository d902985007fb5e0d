"""Turns what the model submitted for one item into a draft that holds only verified wording."""

from predigest.extract import builtin
from predigest.extract.desk import Desk
from predigest.extract.wording import Referee, Wording, one_line
from predigest.history.facts import EVENTS, changes_between, event_fact
from predigest.models.drafts import Draft, Rejected
from predigest.models.findings import Claim, Evidence, Finding
from predigest.models.increments import Aspect, Placement, Relation, Statement
from predigest.models.replies import MOST_POINTS, Cited, Point, Submission
from predigest.text.markup import plain

_TELLING_START = 24


class Proposal:
    """A submission whose pointers have been resolved to sentences, lines and sections."""

    def __init__(self, submission: Submission, desk: Desk) -> None:
        self.submission, self._desk = submission, desk
        self._excerpt = desk.items[submission.item]
        points = submission.points[:MOST_POINTS]
        cited = [*submission.claim.evidence, *(number for point in points for number in point.evidence)]
        context = desk.context(submission.item, cited)
        self.facts: list[tuple[Aspect, Wording]] = [("claim", self._fact(submission.claim, context))]
        self.facts += [(point.aspect, self._fact(point, context)) for point in points if point.text.strip()]
        lines = tuple(desk.lines(submission.relation.lines))
        self.relation = self._judgement(submission.relation.text, lines)
        self.question = self._judgement(submission.question, lines)
        self.new_section = self._judgement(submission.new_section, lines)

    @property
    def wordings(self) -> list[Wording]:
        return [
            *(wording for _, wording in self.facts),
            *filter(None, (self.relation, self.question, self.new_section)),
        ]

    def _fact(self, cited: Cited | Point, context: str) -> Wording:
        text = one_line(cited.text)
        sentences = self._desk.sentences(self.submission.item, cited.evidence) if text else []
        claim = Claim(text=text, evidence="\n".join(sentence.text for sentence in sentences), context=context)
        return Wording(claim, tuple(sentence.evidence() for sentence in sentences))

    def _judgement(self, text: str | None, lines: tuple[Evidence, ...]) -> Wording | None:
        """It may draw on the whole item, the cited lines and the document's headings."""
        if not (text := one_line(text or "")):
            return None
        candidate, document = self._excerpt.standing.candidate, self._desk.library.document
        sources = [sentence.text for sentence in self._excerpt.sentences] + [plain(line.quote) for line in lines]
        sources += [f"{section.ref} {section.heading}" for section in document.sections]
        sources += [f"arXiv:{candidate.arxiv_id}"] if candidate.arxiv_id else []
        return Wording(Claim(text=text, evidence="\n".join(sources), judgement=True), lines)

    def draft(self, referee: Referee, reader: str) -> Draft | None:
        """None when a known paper turns out to have no news. A withheld claim gives way to the source's own words."""
        passed = [wording for wording in self.wordings if not referee.errors(wording)]
        facts = [(aspect, wording) for aspect, wording in self.facts if wording in passed]
        has_claim = bool(facts) and facts[0][0] == "claim"
        standing = self._excerpt.standing
        changes = standing.changes
        if standing.novelty != "new" and not (standing.is_update or standing.replaces):
            # Figures, versions and venues are compared by code, but an event may take a reader to tell.
            if has_claim and not changes and self.submission.change in EVENTS:
                changes = changes_between(standing.known, [event_fact(self.submission.change, facts[0][1].claim.text)])
            if not (has_claim and changes):
                return None

        quoted = builtin.quote(standing, self._desk.library.affinity, self.submission.fit)
        rulings = [(referee.ruling(wording), wording) for _, wording in self.facts]
        findings = [self._locate(f, w) for r, w in rulings if w in passed for f in r.findings]
        findings += [self._locate(f, w) for r, w in rulings for f in r.source_findings]
        statements = [Statement(aspect=a, text=w.claim.text, evidence=w.evidence, quoted=False) for a, w in facts]
        numbers = [number for ruling, wording in rulings if wording in passed for number in ruling.numbers]
        if not has_claim:
            statements = [*quoted.statements[: 1 if facts else None], *statements]
            told = [statement.text for statement in statements]
            numbers += [number for number in quoted.numbers if any(number.text in text for text in told)]
            findings += [f for f in quoted.findings if any(f.quotes == s.evidence for s in statements)]

        def kept(wording: Wording | None) -> str | None:
            return wording.claim.text if wording and wording in passed else None

        relation = quoted.relation
        if self.relation and self.relation in passed:
            relation = Relation(text=self.relation.claim.text, lines=self.relation.evidence)
        return Draft(
            reader=reader,
            fit=self.submission.fit,
            statements=tuple(statements),
            numbers=tuple(numbers),
            relation=relation,
            sections=self._sections(quoted.sections),
            new_section=kept(self.new_section),
            question=kept(self.question),
            changes=changes,
            findings=tuple(findings),
            rejected=tuple(
                Rejected(text=w.claim.text, findings=referee.errors(w)) for w in self.wordings if w not in passed
            ),
        )

    def _locate(self, finding: Finding, wording: Wording) -> Finding:
        """At the sentences that its message quotes, which may be none that the claim cites."""
        quoted = [s.evidence() for s in self._excerpt.sentences[1:] if s.text[:_TELLING_START] in finding.message]
        return builtin.locate(finding, tuple(quoted) or wording.evidence[::-1])

    def _sections(self, by_similarity: tuple[Placement, ...]) -> tuple[Placement, ...]:
        library, candidate = self._desk.library, self._excerpt.standing.candidate
        sections = library.document.sections
        lines = [sections[n - 1].line for n in dict.fromkeys(self.submission.sections) if 1 <= n <= len(sections)]
        lines = [line for line in lines if line not in library.affinity.question_lists]
        return tuple(library.affinity.placement(line, candidate) for line in lines[:3]) or by_similarity
