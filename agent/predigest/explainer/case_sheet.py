"""An increment's whole case, as a person reads it."""

from collections.abc import Iterable, Iterator

from predigest.brief.telling import Teller
from predigest.explainer.showing import citation_lines, finding_lines, relevance_told
from predigest.explainer.terminal import Line, line
from predigest.explainer.words import WORDS
from predigest.models.brief import Brief
from predigest.models.explanation import Check, Explanation
from predigest.models.findings import Evidence
from predigest.models.increments import BUILT_IN, Increment

_MENTIONS_SHOWN = 8


class CaseSheet:
    def __init__(self, case: Explanation, increment: Increment, brief: Brief) -> None:
        self._case, self._increment, self._tell = case, increment, Teller(brief)
        self._citations = {(c.path, c.line, c.quote): c for c in case.citations}
        self._colon = self._say("colon")

    def lines(self) -> Iterator[Line]:
        yield from self.head()
        relation = self._increment.relation
        is_worded = relation and relation.text
        parts = {
            "statements": self._statements(),
            "why-picked": self._relevance(),
            "relation" if is_worded else "nearest": self._relation()
            if is_worded or not self._increment.relevance
            else (),
            "discovery": self._discovery(),
            "checks": (shown for check in self._case.checks for shown in self._check(check)),
            "withheld-wording": self._withheld(),
            "why-new": self._novelty(),
            "why-sections": self._sections(),
            "why-rating": self._rating(),
            "history": self._history(),
        }
        for heading, part in parts.items():
            if body := list(part):
                yield from (line(), line("", (self._say(heading), "bold")), *body)

    def head(self) -> Iterator[Line]:
        increment, tell = self._increment, self._tell
        yield line("", (f"#{increment.number} {increment.title}", "bold"), " ", ("★" * increment.stars, "yellow"))
        facts = [
            self._say("in-brief", topic=self._case.topic, date=self._case.date),
            self._say(f"its-tier-{increment.tier}"),
            increment.id,
            tell.identifier(increment) if increment.arxiv_id else increment.url,
            *increment.other_ids,
        ]
        yield line("", (" · ".join(filter(None, facts)), "dim"))
        yield line(
            "", f"{self._say('risk')}{self._colon}{self._say(f'risk-{increment.risk}')} → {tell.action(increment)}"
        )

    def _statements(self) -> Iterator[Line]:
        for statement in self._increment.statements:
            aspect = self._say(f"aspect-{statement.aspect}")
            if statement.quoted:
                yield line("  ", (aspect, "bold"), (self._tell.aside(self._say("own-words")), "dim"))
            else:
                yield line("  ", (aspect, "bold"), self._colon, statement.text)
            yield from (line("    ", working) for working in statement.working)
            yield from self._cited("    ", statement.evidence)
        if not self._increment.statements:
            yield line("  ", self._say("reason-title-only"))
            yield from self._cited("    ", self._increment.evidence)

    def _relevance(self) -> Iterator[Line]:
        if not (relevance := self._increment.relevance):
            return
        if relevance.included:
            yield line("  ", self._say("picked-included"))
        if relevance.author:
            yield line("  ", self._say("picked-author", name=relevance.author))
        if self._increment.reader != BUILT_IN:
            yield line("  ", self._say("picked-by", reader=self._increment.reader))
        yield line("  ", relevance_told(relevance, self._case.language))
        if relevance.nearest:
            yield line("  ", self._say("nearest"), self._colon)
            yield from self._cited("    ", relevance.nearest, in_context=False)

    def _relation(self) -> Iterator[Line]:
        if relation := self._increment.relation:
            if relation.text:
                yield line("  ", relation.text)
            yield from self._cited("    " if relation.text else "  ", (*relation.evidence, *relation.lines))

    def _discovery(self) -> Iterator[Line]:
        increment, tell = self._increment, self._tell
        for sighting in increment.sightings:
            repeats = self._say("repeats", path=sighting.repeats) if sighting.repeats else None
            number = tell.paths(increment).index(sighting.path) + 1
            yield line(f"  {number}. ", (f"{sighting.path}:{sighting.line}", "cyan"), tell.aside(repeats))
        for chain in tell.discovery(increment):
            yield line("  ", " → ".join(chain))
        yield line("  ", self._say("credibility"), self._colon, tell.credibility(increment))

    def _check(self, check: Check) -> Iterator[Line]:
        name = self._say(f"check:{check.name}")
        if not check.ran:
            unreachable = check.name == "paper" and self._increment.paper_check == "not-checked"
            why = self._say("skipped:paper-unreachable" if unreachable else f"skipped:{check.name}")
            yield line("  - ", (name + self._tell.aside(self._say("not-run", why=why)), "dim"))
        elif check.name == "paper":
            yield line("  · ", name, self._colon, self._say("paper-compared"))
        elif not check.findings:
            yield line("  ✓ ", name, self._colon, (self._say("nothing-found"), "green"))
        else:
            yield line("  ✗ ", (name, "bold"))
        for finding in check.findings:
            yield from finding_lines("      ", finding)
            yield from (line("      ", (place, "cyan")) for place in self._tell.places(finding))

    def _withheld(self) -> Iterator[Line]:
        for withheld in self._case.withheld:
            yield line("  ✗ ", self._say("quoted", text=withheld.text))
            for finding in withheld.findings:
                yield from finding_lines("      ", finding)

    def _novelty(self) -> Iterator[Line]:
        increment = self._increment
        if increment.novelty == "new":
            key = "new-paper" if increment.arxiv_id else "new-news"
            yield line(
                "  ",
                self._say(key, document=self._tell.join(self._tell.document_paths(), "comma"), id=increment.arxiv_id),
            )
        else:
            yield line("  ", self._say("update"), self._colon, self._tell.changes(increment))
            yield from self._cited("    ", filter(None, [increment.known_at]))

    def _sections(self) -> Iterator[Line]:
        increment, tell = self._increment, self._tell
        if increment.new_section:
            yield line("  ", self._say("new-section", heading=increment.new_section))
        for number, placement in enumerate(increment.sections, 1):
            is_home = increment.known_at is not None and number == 1
            shared = self._say("shared-terms", terms=tell.join(placement.terms, "comma")) if placement.terms else None
            why = tell.join(
                [tell.in_document(placement.path, placement.line), self._say("its-home") if is_home else shared]
            )
            yield line(f"  {number}. ", tell.section(placement), (tell.aside(why), "dim"))
        how = "by-likeness" if increment.reader == BUILT_IN else "by-reader"
        yield line("  ", self._say(how if increment.sections else "no-section", reader=increment.reader))

    def _rating(self) -> Iterator[Line]:
        increment, tell = self._increment, self._tell
        kinds = tell.join(dict.fromkeys(finding.kind for finding in increment.findings), "comma")
        risk = self._say(f"because-{increment.risk}", kinds=kinds)
        yield line("  ", ("★" * increment.stars, "yellow"), self._colon, tell.star_reasons(increment))
        yield line("  ", self._say(f"risk-{increment.risk}"), self._colon, risk)
        why = "why-file-title" if increment.action == "file" and increment.risk != "low" else f"why-{increment.action}"
        yield line("  ", (tell.action(increment), "bold"), self._colon, self._say(why))
        if question := increment.question:
            yield line("  ", self._say("question", number=question.number), self._colon, question.text)

    def _history(self) -> Iterator[Line]:
        unshown = [event for event in self._case.history if event.kind == "mentioned"][:-_MENTIONS_SHOWN]
        for event in (event for event in self._case.history if event not in unshown):
            told = self._say(f"event-{event.kind}", place=event.place)
            detail = f"{self._colon}{event.detail}" if event.detail else ""
            yield line("  ", (str(event.date or self._say("now")), "dim"), "  ", told, detail)
        if unshown:
            yield line("  ", self._say("events-unshown", count=len(unshown)))

    def _cited(self, margin: str, evidence: Iterable[Evidence], *, in_context: bool = True) -> Iterator[Line]:
        for piece in evidence:
            citation = self._citations[piece.path, piece.line, piece.quote]
            shown = citation if in_context else citation.model_copy(update={"before": "", "after": ""})
            yield from citation_lines(margin, shown, self._case.language)

    def _say(self, key: str, **fields: object) -> str:
        return WORDS[key].say(self._case.language, **fields)
