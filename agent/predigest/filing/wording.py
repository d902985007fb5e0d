"""What an increment says once it stands in the living document: as fields for a list's form, or as a line of prose."""

import datetime as dt
from dataclasses import dataclass

from predigest.brief.showing.escaping import escape, link
from predigest.brief.view.increments import identifier, statement_text
from predigest.brief.view.paper import filled_in
from predigest.filing.reference import Reference
from predigest.messages import Words
from predigest.models.increments import Increment, Statement
from predigest.text.authors import Authors
from predigest.text.names import name_key
from predigest.text.venues import read_venue

_SENTENCE_ENDS = tuple(".!?。！？…")
_MOST_FINDINGS = 2


@dataclass(frozen=True)
class Wording:
    increment: Increment
    date: dt.date
    """Of the increment's brief."""
    words: Words
    """In the document's language."""

    def reference(self) -> Reference:
        increment = self.increment
        # What a list says of a paper is its claim. Doubts go only where a column or a label asks for them.
        statements = {statement.aspect: [self._plain(statement)] for statement in reversed(increment.statements[1:])}
        claim = [self._plain(statement) for statement in increment.statements[:1]]
        prose = {
            "summary": self.summary() if increment.changes else claim,
            "problem": statements.get("problem", []),
            "method": statements.get("method", []),
            "result": statements.get("result", claim),
            "caveat": self._doubts(),
            "question": self.question(),
        }
        return Reference(
            title=increment.title,
            name=increment.name if increment.arxiv_id else None,
            arxiv_id=increment.arxiv_id,
            version=increment.arxiv_version,
            url=increment.url or (increment.arxiv_id and f"https://arxiv.org/abs/{increment.arxiv_id}"),
            authors=Authors(increment.authors, increment.more_authors) if increment.authors else None,
            published=increment.published.timetuple()[:3] if increment.published else (),
            venue=read_venue(increment.venue or ""),
            code_url=increment.code_url,
            project_url=increment.project_url,
            prose={field: self.sentences(sentences) for field, sentences in prose.items()},
            filed=self.date,
        )

    def entry(self, *, bold: bool, linked: bool) -> str:
        """Returns a whole list entry or paragraph, its title set as its neighbours' are."""
        lead = self.title(short=not linked, bold=bold, linked=linked) + self.words.aside(self.citation(linked=linked))
        is_own_title = not self.increment.arxiv_id and name_key(self.increment.claim) == name_key(self.increment.title)
        return self._whole(lead, self.summary()[1:] if is_own_title else self.summary())

    def update(self) -> str:
        """Returns the line for directly below the entry that it updates."""
        return self._whole(escape(self.update_lead()) + self.words.aside(self.citation(linked=False)), self.summary())

    def update_lead(self) -> str:
        name = self.increment.name or self.increment.title
        return self.words.listed([f"{self.words.say('brief.update')} {self.date}", name])

    def title(self, *, short: bool, bold: bool, linked: bool) -> str:
        """News has no id by which a later run could know it, so it gets its whole title, in bold."""
        increment = self.increment
        text = increment.name if short and increment.name and increment.arxiv_id else increment.title
        if not text[:1].isalpha():  # "2.5 …" or "# …" would open a heading or a list.
            text = self.words.quoted(text)
        text = link(text, increment.url if linked else None)
        return f"**{text}**" if bold or not increment.arxiv_id else text

    def citation(self, *, linked: bool) -> str:
        """Returns the id, or else the address, or else the note. `linked` says that the title has the address."""
        increment = self.increment
        if increment.arxiv_id:
            return identifier(increment)
        parts = [escape(other) for other in increment.other_ids]
        if not increment.url:
            parts.append(escape(f"{increment.evidence[0].path}:{increment.evidence[0].line}"))
        elif not linked:
            parts.append(link(self.words.say("brief.link"), increment.url))
        return self.words.clauses(parts)

    def summary(self) -> list[str]:
        """Returns the main statements, and for an update, what changed."""
        statements = self._main_statements()
        return [*dict.fromkeys(map(self._said, statements)), *self._other_changes(statements)]

    def _doubts(self) -> list[str]:
        findings = self.increment.findings[:_MOST_FINDINGS]
        limits = (statement for statement in self.increment.statements[1:] if statement.aspect == "limit")
        return [*map(self._said, limits), *(finding.worded(with_places=False) for finding in findings)]

    def caveat(self) -> list[str]:
        doubts = self._doubts()
        return [self.words.say("filing.caveat", text=self.sentences(doubts))] if doubts else []

    def question(self) -> list[str]:
        if not (question := self.increment.question):
            return []
        return [self.words.labelled(self.words.say("brief.question", number=question.number), question.text)]

    def sentences(self, parts: list[str]) -> str:
        full_stop = self.words.say("punctuation.full-stop")
        ended = (part if part.rstrip("”").endswith(_SENTENCE_ENDS) else part + full_stop for part in parts)
        return self.words.say("punctuation.sentence-gap").join(ended)

    def _main_statements(self) -> list[Statement]:
        """Returns the claim, the first result if the claim has no figure, and one for each figure that changed."""
        increment = self.increment
        chosen = list(increment.statements[:1])
        if not any(number.text in increment.claim for number in increment.numbers):
            chosen += [statement for statement in increment.statements[1:] if statement.aspect == "result"][:1]
        for figure in (change.now for change in increment.changes if change.kind == "figure"):
            chosen += [statement for statement in (*chosen, *increment.statements) if figure in statement.text][:1]
        return chosen

    def _other_changes(self, said: list[Statement]) -> list[str]:
        """Returns a sentence on a new version, and on each event that the statements do not tell of."""
        events = [change for change in self.increment.changes if change.kind not in ("figure", "reread")]
        untold = [c for c in events if c.kind == "version" or not any(c.now in statement.text for statement in said)]
        changed = self.words.clauses(self.words.say(f"brief.change-{c.kind}", now=c.now) for c in untold)
        return [self.words.labelled(self.words.say("brief.what-changed"), changed)] if changed else []

    def _plain(self, statement: Statement) -> str:
        return statement.text + filled_in(statement, self.words)

    def _said(self, statement: Statement) -> str:
        return statement_text(statement, self.words)

    def _whole(self, lead: str, summary: list[str]) -> str:
        return self.words.labelled(lead, escape(self.sentences([*summary, *self.caveat(), *self.question()])))
