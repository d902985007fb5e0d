"""An increment's whole case, as a person reads it."""

from collections.abc import Iterable, Iterator

from predigest.brief.view.findings import finding_view
from predigest.brief.view.increments import increment_view
from predigest.brief.view.paper import lines_from_paper
from predigest.brief.view.places import document_paths, in_document
from predigest.brief.view.provenance import note_numbers
from predigest.brief.view.status import dotted
from predigest.explainer.lines import citation_lines, finding_lines, paper_lines, relevance_lines
from predigest.explainer.terminal import Line, line
from predigest.history.withdrawals import is_withdrawal
from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.document import label_of
from predigest.models.explanation import Check, Explanation
from predigest.models.findings import Evidence
from predigest.models.increments import BUILT_IN, Increment

_MENTIONS_SHOWN = 8


class IncrementText:
    """Each private method gives the lines under one heading. What the brief says too comes from the brief's view."""

    def __init__(self, explanation: Explanation, increment: Increment, brief: Brief) -> None:
        self._explanation, self._increment, self._brief = explanation, increment, brief
        self._view = increment_view(brief, increment)
        self._words = Words(explanation.language)
        self._colon = self._words.say("punctuation.colon")
        self._citations = {(c.path, c.line, c.quote): c for c in explanation.citations}

    def head(self) -> Iterator[Line]:
        increment, view, say = self._increment, self._view, self._words.say
        facts = dotted(
            say("explain.in-brief", topic=self._brief.topic, date=self._brief.date),
            say(f"explain.tier-{view.tier}"),
            increment.id,
            view.link if increment.arxiv_id else view.url,
            *increment.other_ids,
        )
        yield line("", (f"#{view.number} {view.title}", "bold"), " ", (view.stars.earned, "yellow"))
        yield line("", (facts, "dim"))
        if view.details:
            yield line("", dotted(*(detail.url or detail.text for detail in view.details)))
        yield line("", say("brief.risk"), self._colon, f"{view.risk.signed} → {view.action.text}")

    def lines(self) -> Iterator[Line]:
        """The head, then each part that has something to say."""
        parts = {
            "explain.statements": self._statements(),
            "explain.full-text": self._full_text(),
            "explain.why-picked": self._relevance(),
            "brief.relation": self._relation(),
            "brief.nearest": self._nearest(),
            "brief.discovery": self._discovery(),
            "explain.checks": (shown for check in self._explanation.checks for shown in self._check(check)),
            "explain.withheld-wording": self._withheld(),
            "explain.why-new": self._novelty(),
            "explain.why-sections": self._sections(),
            "explain.why-rating": self._rating(),
            "explain.history": self._history(),
        }
        yield from self.head()
        for heading, part in parts.items():
            if body := list(part):
                yield from (line(), line("", (self._words.say(heading), "bold")), *body)

    def _statements(self) -> Iterator[Line]:
        words = self._words
        for statement in self._increment.statements:
            aspect = words.say(f"brief.aspect-{statement.aspect}")
            if statement.quoted:
                yield line("  ", (aspect, "bold"), (words.aside(words.say("explain.own-words")), "dim"))
            else:
                yield line("  ", (aspect, "bold"), self._colon, statement.text)
            yield from (line("    ", working) for working in statement.working)
            yield from self._cited("    ", statement.evidence)
            yield from paper_lines("    ", statement.paper, words)
        if self._view.is_title_only:
            yield line("  ", self._view.claim.text)
            yield from self._cited("    ", self._view.claim.evidence)

    def _full_text(self) -> Iterator[Line]:
        increment = self._increment
        for label, text in lines_from_paper(increment, increment.statements, self._words):
            yield line("  ", (label, "bold"), self._colon, text)

    def _relevance(self) -> Iterator[Line]:
        if not (relevance := self._increment.relevance):
            return
        say = self._words.say
        if relevance.included:
            yield line("  ", say("explain.picked-included"))
        if relevance.author:
            yield line("  ", say("explain.picked-author", name=relevance.author))
        if self._increment.reader != BUILT_IN:
            yield line("  ", say("explain.picked-by", reader=self._increment.reader))
        yield from relevance_lines(relevance, self._words)
        yield from self._cited("    ", relevance.nearest, in_context=False)

    def _relation(self) -> Iterator[Line]:
        if relation := self._view.relation:
            yield line("  ", relation.text)
            yield from self._cited("    ", relation.evidence)
            yield from paper_lines("    ", relation.paper, self._words)

    def _nearest(self) -> Iterator[Line]:
        """A record of the first release has no relevance, under which the nearest entries are otherwise shown."""
        if not self._increment.relevance:
            for entry in self._view.nearest:
                yield from self._cited("  ", entry.evidence)

    def _discovery(self) -> Iterator[Line]:
        words, numbers = self._words, note_numbers(self._increment)
        for seen in self._increment.sightings:
            repeats = seen.repeats and words.say("explain.repeats", path=seen.repeats)
            yield line(f"  {numbers[seen.path]}. ", (f"{seen.path}:{seen.line}", "cyan"), words.aside(repeats))
        for chain in self._view.discovery:
            yield line("  ", " → ".join(chain))
        yield line("  ", words.say("brief.credibility"), self._colon, self._view.credibility)

    def _check(self, check: Check) -> Iterator[Line]:
        say = self._words.say
        name = say(f"explain.check-{check.name}")
        if not check.ran:
            unreachable = check.name == "paper" and self._increment.paper_check == "not-checked"
            why = say("explain.skipped-paper-unreachable" if unreachable else f"explain.skipped-{check.name}")
            yield line("  - ", (name + self._words.aside(say("explain.not-run", why=why)), "dim"))
        elif check.name == "paper":
            yield line("  · ", name, self._colon, say(f"explain.compared-{self._increment.paper_check}"))
        elif not check.findings:
            yield line("  ✓ ", name, self._colon, (say("explain.nothing-found"), "green"))
        else:
            yield line("  ✗ ", (name, "bold"))
        for finding in check.findings:
            yield from finding_lines("      ", finding)
            yield from (line("      ", (place, "cyan")) for place in finding_view(finding).places)

    def _withheld(self) -> Iterator[Line]:
        for withheld in self._explanation.withheld:
            yield line("  ✗ ", self._words.quoted(withheld.text))
            for finding in withheld.findings:
                yield from finding_lines("      ", finding)

    def _novelty(self) -> Iterator[Line]:
        increment, words = self._increment, self._words
        if increment.novelty == "new":
            key = "explain.new-paper" if increment.arxiv_id else "explain.new-news"
            yield line("  ", words.say(key, document=words.listed(document_paths(self._brief)), id=increment.arxiv_id))
        else:
            yield line("  ", words.say("brief.update"), self._colon, self._view.changes)
            yield from self._cited("    ", filter(None, [increment.known_at]))

    def _sections(self) -> Iterator[Line]:
        increment, words = self._increment, self._words
        if increment.new_section:
            yield line("  ", self._view.section)
        for number, place in enumerate(increment.sections, 1):
            shared = words.say("explain.shared-terms", terms=words.listed(place.terms)) if place.terms else None
            why = words.say("explain.its-home") if increment.known_at and number == 1 else shared
            about = words.clauses([in_document(self._brief, place.path, place.line), why])
            yield line(f"  {number}. ", label_of(place), (words.aside(about), "dim"))
        how = "explain.by-likeness" if increment.reader == BUILT_IN else "explain.by-reader"
        yield line("  ", words.say(how if increment.sections else "brief.no-section", reader=increment.reader))

    def _rating(self) -> Iterator[Line]:
        increment, view, words = self._increment, self._view, self._words
        kinds = words.listed(dict.fromkeys(finding.kind for finding in increment.findings))
        why: str = "file-title" if increment.action == "file" and increment.risk != "low" else increment.action
        why = "withdrawn" if is_withdrawal(increment) else why
        yield line("  ", (view.stars.earned, "yellow"), self._colon, view.stars.reasons)
        yield line("  ", view.risk.signed, self._colon, words.say(f"explain.because-{increment.risk}", kinds=kinds))
        yield line("  ", (view.action.text, "bold"), self._colon, words.say(f"explain.action-{why}"))
        if question := view.question:
            yield line("  ", words.say("brief.question", number=question.number), self._colon, question.text)
            yield from [line("    ", view.beside_question)] if view.beside_question else ()

    def _history(self) -> Iterator[Line]:
        events, words = self._explanation.history, self._words
        unshown = [event for event in events if event.kind == "mentioned"][:-_MENTIONS_SHOWN]
        for event in (event for event in events if event not in unshown):
            told = words.labelled(words.say(f"explain.event-{event.kind}", place=event.place), event.detail)
            yield line("  ", (str(event.date or words.say("explain.now")), "dim"), "  ", told)
        if unshown:
            yield line("  ", words.say("explain.events-unshown", count=len(unshown)))

    def _cited(self, margin: str, evidence: Iterable[Evidence], *, in_context: bool = True) -> Iterator[Line]:
        for piece in evidence:
            citation = self._citations[piece.path, piece.line, piece.quote]
            yield from citation_lines(margin, citation, self._words, in_context=in_context)
