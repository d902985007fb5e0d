"""What an increment says once it stands in the living document. All that is returned is one line of Markdown."""

from dataclasses import dataclass

from predigest.brief.markdown import escape, link
from predigest.brief.telling import Teller
from predigest.messages import say
from predigest.models.increments import Aspect, Increment, Statement
from predigest.text.names import name_key

_SENTENCE_ENDS = tuple(".!?。！？…")
_MOST_FINDINGS = 2


@dataclass(frozen=True)
class Wording:
    increment: Increment
    tell: Teller
    """Of the increment's brief, in the document's language."""

    def entry(self, *, bold: bool, linked: bool) -> str:
        """A whole list entry or paragraph, its subject set as its neighbours' are."""
        lead = self.subject(short=not linked, bold=bold, linked=linked) + self.tell.aside(self.citation(linked=linked))
        is_own_title = not self.increment.arxiv_id and name_key(self.increment.claim) == name_key(self.increment.title)
        return self._led(lead, skip=int(is_own_title))

    def update(self) -> str:
        """For directly below the entry that it updates."""
        return self._led(self.update_lead() + self.tell.aside(self.citation(linked=False)))

    def update_lead(self) -> str:
        increment = self.increment
        subject = escape(increment.name or increment.title)
        return self.tell.join([f"{self.tell.say('update')} {self.tell.brief.date}", subject], "comma")

    def subject(self, *, short: bool, bold: bool, linked: bool) -> str:
        """News has no id by which a later run could know it, so it gets its whole title, in bold."""
        increment = self.increment
        text = increment.name if short and increment.name and increment.arxiv_id else increment.title
        if not text[:1].isalpha():  # "2.5 …" or "# …" would open a heading or a list.
            text = self.tell.say("quoted", text=text)
        text = link(text, increment.url if linked else None)
        return f"**{text}**" if bold or not increment.arxiv_id else text

    def citation(self, *, linked: bool) -> str:
        """The id, or else the address, or else the note. `linked` says that the subject has the address already."""
        increment = self.increment
        if increment.arxiv_id:
            return self.tell.identifier(increment)
        parts = [escape(other) for other in increment.other_ids]
        if not increment.url:
            parts.append(escape(f"{increment.evidence[0].path}:{increment.evidence[0].line}"))
        elif not linked:
            parts.append(link(self.tell.say("link"), increment.url))
        return self.tell.join(parts)

    def summary(self) -> list[str]:
        """The claim, and the first result if the claim has no figure. An update adds what changed."""
        increment = self.increment
        has_figure = any(number.text in increment.claim for number in increment.numbers)
        results = [] if has_figure else [s for s in increment.statements[1:] if s.aspect == "result"]
        said = [*increment.statements[:1], *results[:1]]
        for figure in (change.now for change in increment.changes if change.kind == "figure"):
            said += [s for s in (*said, *increment.statements) if figure in s.text][:1]
        events = [c for c in increment.changes if c.kind not in ("figure", "reread")]
        events = [c for c in events if c.kind == "version" or not any(c.now in statement.text for statement in said)]
        changed = self.tell.join(self.tell.say(f"change-{c.kind}", now=escape(c.now)) for c in events)
        news = [self.tell.join([self.tell.say("what-changed"), changed], "colon")] if changed else []
        return [*dict.fromkeys(map(self._said, said)), *news]

    def points(self, aspect: Aspect) -> list[str]:
        return [self._said(statement) for statement in self.increment.statements[1:] if statement.aspect == aspect]

    def caveat(self) -> list[str]:
        parts = [
            *self.points("limit"),
            *(escape(self.tell.message(f)) for f in self.increment.findings[:_MOST_FINDINGS]),
        ]
        return [say("filing.caveat", self.tell.brief.language, text=self.sentences(parts))] if parts else []

    def question(self) -> list[str]:
        if not (question := self.increment.question):
            return []
        return [self.tell.say("question", number=question.number) + self.tell.say("colon") + escape(question.text)]

    def sentences(self, parts: list[str]) -> str:
        language = self.tell.brief.language
        ended = (
            part if part.rstrip("”").endswith(_SENTENCE_ENDS) else part + say("punctuation.full-stop", language)
            for part in parts
        )
        return say("punctuation.sentence-gap", language).join(ended)

    def _said(self, statement: Statement) -> str:
        return escape(self.tell.statement(statement))

    def _led(self, lead: str, skip: int = 0) -> str:
        said = [*self.summary()[skip:], *self.caveat(), *self.question()]
        return self.tell.join([lead, self.sentences(said)], "colon")
