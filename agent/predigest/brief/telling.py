"""The brief's facts as plain-text phrases, for the Markdown, the HTML and `explain` alike. Nothing here escapes."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from predigest.brief.words import WORDS
from predigest.models.brief import Brief, Carried, Contradiction, FollowUp, SourceReport, Unjudged
from predigest.models.document import label_of
from predigest.models.findings import Evidence, Finding
from predigest.models.increments import BUILT_IN, Increment, Placement, Statement, Tier
from predigest.text.markdown.inline import plain
from predigest.text.names import short_name

_LISTED_FILES = 8
"""A folder with more files than this gets one line."""
_LISTED_ROWS = 12
_ENTRY_CHARACTERS = 90
_TAG_IN_FRONT = re.compile(r"^[^\w\[]*(?:\[[^\]]{1,40}\]\s*(?=\w))?")


class SourceLine(NamedTuple):
    place: str
    """A file, or a folder that stands for many."""
    text: str


class Teller:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief

    def say(self, key: str, **fields: object) -> str:
        return WORDS[key].say(self.brief.language, **fields)

    def join(self, parts: Iterable[str | None], mark: str = "semicolon") -> str:
        return self.say(mark).join(filter(None, parts))

    def aside(self, text: str | None) -> str:
        return self.say("aside", text=text) if text else ""

    def counted(self, noun: str, count: int) -> str:
        return self.say(noun if count == 1 else f"{noun}s", count=count)

    # The day

    def tier(self, tier: Tier) -> list[Increment]:
        return [increment for increment in self.brief.increments if increment.tier == tier]

    def window(self) -> str:
        since, until = self.brief.window.since, self.brief.window.until
        hours = round((until.timestamp() - since.timestamp()) / 3600)
        offset = until.isoformat(timespec="seconds")[19:]
        return f"{since:%F %H:%M} → {until:%F %H:%M}" + self.aside(self.say("hours", hours=hours, offset=offset))

    def reader(self) -> str:
        name = self.brief.reader
        return self.say("reader-built-in") if name == BUILT_IN else self.say("reader-model", name=name)

    def headline(self) -> str:
        brief = self.brief
        actions = Counter(increment.action for increment in brief.increments if not self._decided(increment))
        decided = len(brief.increments) - actions.total()
        if brief.status == "failed":
            return self.say("day-failed")
        if actions["file"]:
            day = self.say("day-notable", count=actions["file"])
        elif actions["check"]:
            day = self.say("day-plain")
        elif brief.increments:
            day = self.say("day-done" if decided else "day-minor", count=decided)
        else:
            quiet = "day-unjudged" if brief.not_judged else "day-quiet" if brief.sources else "day-empty"
            day = "" if brief.status == "partial" else self.say(quiet)
        return f"{self.say('day-partial')} {day}".strip() if brief.status == "partial" else day

    def tier_counts(self) -> str:
        tiers = Counter(increment.tier for increment in self.brief.increments)
        updates = sum(increment.novelty == "update" for increment in self.brief.increments)
        counts = self.say("tier-counts", main=tiers["main"], adjacent=tiers["adjacent"], more=tiers["more"])
        return counts + self.aside(self.say("updates", count=updates) if updates else None)

    def read_counts(self, sources: Sequence[SourceReport]) -> str:
        items, files = self.counted("item", sum(s.items for s in sources)), self.counted("file", len(sources))
        return self.say("read-counts", items=items, files=files) + self.aside(self._outcomes(sources))

    def _outcomes(self, sources: Sequence[SourceReport]) -> str:
        totals: Counter[str] = Counter()
        for source in sources:
            totals.update(source.outcomes)
        ordered = sorted(totals, key=lambda outcome: list(WORDS).index(f"outcome-{outcome}"))
        return self.join((self.say(f"outcome-{outcome}", count=totals[outcome]) for outcome in ordered), "comma")

    def unreadable(self) -> list[SourceReport]:
        """The files with a fault of their own. A model's failures are told once, in a notice."""
        told = " ".join(self.brief.notices)
        return [s for s in self.brief.sources if s.status == "failed" and s.reason and s.reason not in told]

    def usage(self) -> str:
        usage = self.brief.usage
        if not usage.requests:
            return self.say("usage-none")
        stages = self.join((f"{name} {stage.requests}" for name, stage in usage.stages.items()), "comma")
        spent = self.say("usage", by_stage=self.aside(stages), **dict(usage))
        spent += self.aside(self.say("estimated") if usage.estimated else None)
        return self.join([spent, None if usage.cost is None else self.say("cost", cost=usage.cost)])

    # One increment

    def statement(self, statement: Statement) -> str:
        return self.say("quoted", text=statement.text) if statement.quoted else statement.text

    def claim(self, increment: Increment) -> str:
        return self.statement(increment.statements[0]) if increment.statements else self.say("reason-title-only")

    def takeaway(self, increment: Increment) -> str:
        """The claim, with the subject and the new version or venue that it does not name itself."""
        subject, claim = increment.name or increment.title, self.claim(increment)
        is_worded = increment.statements and not increment.statements[0].quoted
        is_named = subject in claim or (not increment.name and (is_worded or " ".join(subject.split()[:2]) in claim))
        takeaway = claim if is_named else f"{subject}{self.say('colon')}{claim}"
        untold = [c for c in increment.changes if c.kind in ("version", "venue") and c.now not in claim]
        return takeaway + self.aside(self.join(self.say(f"change-{c.kind}", now=c.now) for c in untold))

    def number_of(self, increment_id: str | None) -> str:
        return next((str(i.number) for i in self.brief.increments if i.id == increment_id), "—")

    def settle(self, row: Contradiction) -> str:
        """What was asked as an open question already is given by its number."""
        asked = (i.question for i in self.brief.increments if i.id == row.increment and i.question)
        return next((f"→ O{q.number}" for q in asked if q.text == row.finding.settle), row.finding.settle or "—")

    def message(self, finding: Finding) -> str:
        return finding.worded(with_places=False)

    def places(self, finding: Finding) -> list[str]:
        """One for each file that the finding quotes."""
        lines = {finding.path: finding.line}
        for quote in finding.quotes:
            lines.setdefault(quote.path, quote.line)
        return [f"{path}:{line}" if line else path for path, line in lines.items() if path]

    def cited(self, increment: Increment, evidence: Sequence[Evidence]) -> str:
        """The lines of the evidence, under the number of their source when there are several."""
        paths = self.paths(increment)
        parts = []
        for path in dict.fromkeys(piece.path for piece in evidence):
            lines = ", ".join(map(str, sorted({piece.line for piece in evidence if piece.path == path})))
            number = paths.index(path) + 1 if path in paths and len(paths) > 1 else None
            parts.append(self.say("source-lines" if number else "lines", number=number, lines=lines))
        return self.join(parts)

    def grounds(self, increment: Increment, statement: Statement) -> str:
        """Its lines, and the working for any figure that they do not state."""
        return self.join([self.cited(increment, statement.evidence), *statement.working])

    def paths(self, increment: Increment) -> list[str]:
        return list(dict.fromkeys(sighting.path for sighting in increment.sightings))

    def identifier(self, increment: Increment) -> str:
        return f"arXiv:{increment.arxiv_id}" + (f"v{increment.arxiv_version}" if increment.arxiv_version else "")

    def credibility(self, increment: Increment) -> str:
        paths = self.paths(increment)
        echoes = {s.path: s.repeats for s in increment.sightings if s.repeats in paths}
        independent = increment.independent_sources
        parts = [self.say("independent", count=independent) if independent > 1 else self.say("one-source")]
        parts += [
            self.say("echo", number=paths.index(p) + 1, origin=paths.index(o) + 1) for p, o in echoes.items() if o
        ]
        parts.append(self.say(f"paper-check-{increment.paper_check}"))
        if increment.reader == BUILT_IN != self.brief.reader:
            parts.append(self.say("by-built-in"))
        return self.join(parts)

    def discovery(self, increment: Increment) -> list[list[str]]:
        """Chains of notes, the origin first. Only a citation makes a link: shared words may have a third origin."""
        origins = {s.path: s.repeats or s.cites[0] for s in reversed(increment.sightings) if s.cites}
        chains = []
        for path in self.paths(increment):
            chain = [path]
            while (origin := origins.get(chain[0])) and origin not in chain:
                chain.insert(0, origin)
            if len(chain) > 1 and path not in origins.values():
                chains.append(chain)
        return chains

    def changes(self, increment: Increment) -> str:
        figures = self.join((change.now for change in increment.changes if change.kind == "figure"), "comma")
        parts = [
            self.say(f"change-{change.kind}", now=change.now)
            + self.aside(self.say("change-before", before=change.before) if change.before else None)
            for change in increment.changes
            if change.kind != "figure"
        ]
        parts += [self.say("change-figure", now=figures)] if figures else []
        history = [
            self.say("known-at", line=increment.known_at.line) if increment.known_at else None,
            self.say("first-reported", date=increment.first_reported) if increment.first_reported else None,
        ]
        return self.join(parts) + self.aside(self.join(history))

    def star_reasons(self, increment: Increment) -> str:
        return self.join((self.say(f"reason-{reason}") for reason in increment.star_reasons), "comma")

    def entry(self, line: Evidence) -> str:
        """Enough of a document's entry to recognise it, cut at a word. Of a table row, its name and fullest cell."""
        cells = [cell for cell in map(plain, line.quote.split("|")) if any(map(str.isalpha, cell))] or [""]
        fullest = max(cells, key=len)
        name = [cells[0]] if short_name(cells[0]) == cells[0] and cells[0] not in fullest else []
        text = self.join([*name, _TAG_IN_FRONT.sub("", fullest)], "colon")
        if len(text) > _ENTRY_CHARACTERS:
            text = re.sub(r"[!-~]*$", "", text[:_ENTRY_CHARACTERS]).rstrip() + "…"
        return self.say("quoted", text=text)

    def section(self, placement: Placement) -> str:
        return label_of(placement)

    def document_paths(self) -> list[str]:
        return [self.brief.document.path, *self.brief.document.other_paths]

    def in_document(self, path: str | None, line: int | None) -> str:
        """A line of the document, with its file where there are several."""
        return f"{path}:{line}" if path and self.brief.document.other_paths else f"L{line}"

    def document_lines(self, lines: Sequence[Evidence]) -> str:
        if self.brief.document.other_paths:
            return self.join((f"{line.path}:{line.line}" for line in lines), "comma")
        return self.say("document-lines", lines=", ".join(str(line.line) for line in lines))

    def best_section(self, increment: Increment) -> str:
        if increment.new_section:
            return self.say("new-section", heading=increment.new_section)
        return self.section(increment.sections[0]) if increment.sections else "—"

    def sections(self, increment: Increment) -> str:
        # A runner-up of the built-in reader's that shares one word with the item is chance.
        likely = [p for p in increment.sections[1:] if increment.reader != BUILT_IN or len(p.terms) > 1]
        sections = self.join(self._with_file(placement) for placement in (*increment.sections[:1], *likely))
        if increment.new_section:
            return self.join([self.best_section(increment), sections and self.say("new-section-or", sections=sections)])
        return sections or self.say("no-section")

    def _with_file(self, placement: Placement) -> str:
        return self.section(placement) + self.aside(placement.path if self.brief.document.other_paths else None)

    def _decided(self, increment: Increment) -> str | None:
        """What the editor did about it before a rerun."""
        if any(row.anchored and row.increment == increment.id for row in self.brief.follow_up):
            return self.say("action-filed")
        return self.say("action-dismissed") if increment.id in self.brief.dismissed else None

    def action(self, increment: Increment) -> str:
        if decided := self._decided(increment):
            return decided
        if increment.action != "check":
            return self.say(f"action-{increment.action}")
        key = f"check-{increment.findings[0].kind}"
        return self.say("action-check", what=self.say(key if key in WORDS else "check-other"))

    def withheld(self, increment: Increment) -> str | None:
        """Only the kinds: a finding's message quotes the wording that failed."""
        withheld = [entry for entry in self.brief.withheld if entry.increment == increment.id]
        kinds = self.join(dict.fromkeys(finding.kind for entry in withheld for finding in entry.findings), "comma")
        return self.say("withheld-why", count=len(withheld), kinds=kinds, number=increment.number) if withheld else None

    # Earlier things

    def carried(self, carried: Carried) -> str:
        place = " ".join(filter(None, (carried.section, self.in_document(carried.path, carried.line))))
        told = self.say(f"carried-{carried.novelty}", place=place, date=carried.first_reported)
        return self.join([told, self.say("id-offered") if carried.id_offered else None])

    def carried_in_full(self) -> list[Carried]:
        """Those that get a line; an id that the document could use always does."""
        carried = sorted((c for c in self.brief.carried if c.arxiv_id), key=lambda c: not c.id_offered)
        return [entry for index, entry in enumerate(carried) if index < _LISTED_ROWS or entry.id_offered]

    def not_judged(self) -> Sequence[Unjudged]:
        """Those that get a line."""
        return self.brief.not_judged[:_LISTED_ROWS]

    def card_categories(self) -> str:
        counts = self.brief.other_cards.items()
        return self.join((f"{category or self.say('no-category')} {count}" for category, count in counts), "comma")

    def follow_ups(self) -> list[FollowUp]:
        """All that were filed, then the pending ones that most need the editor."""
        rows = self._followed()
        pending = sorted((row for row in rows if not row.anchored), key=lambda row: row.action == "watch")
        return [*(row for row in rows if row.anchored), *pending[:_LISTED_ROWS]]

    def follow_ups_unshown(self) -> int:
        return len(self._followed()) - len(self.follow_ups())

    def _followed(self) -> list[FollowUp]:
        """A paper and its updates share a row: that of the one reported first."""
        return list({(row.arxiv_id or row.title, row.anchored): row for row in self.brief.follow_up}.values())

    def standing(self, row: FollowUp) -> str:
        place = " ".join(filter(None, (row.section, self.in_document(row.path, row.line))))
        return self.say("anchored", place=place) if row.anchored else self.say("pending-days", days=row.days)

    # Sources

    def source_lines(self) -> list[SourceLine]:
        """A line a file, but one for each crowded folder's like files."""
        groups: dict[tuple[str, str | None], list[SourceReport]] = {}
        for source in self.brief.sources:
            fault = source.reason or source.status if source.status not in ("used", "nothing") else None
            groups.setdefault((posixpath.dirname(source.path), fault), []).append(source)
        lines = []
        for (folder, _), sources in groups.items():
            if len(sources) > _LISTED_FILES:
                lines.append(SourceLine(f"{folder}/", self._source_text(sources, self.read_counts(sources))))
            else:
                lines += [SourceLine(source.path, self._source_text([source], None)) for source in sources]
        return lines

    def _source_text(self, sources: Sequence[SourceReport], counts: str | None) -> str:
        first, paths = sources[0], {source.path for source in sources}
        fault = None
        if first.status == "unsupported":
            fault = first.reason or self.say("source-unsupported")
        elif first.status in ("failed", "unread"):
            told = first.reason and first.reason in " ".join(self.brief.notices)
            fault = self.say(f"source-{first.status}") + self.aside(None if told else first.reason)
        written = [i for i in self.brief.increments if i.tier != "more" and not paths.isdisjoint(self.paths(i))]
        gave = self.say("gave", numbers=self.join((f"#{i.number}" for i in written), "comma")) if written else None
        return self.join([fault, counts or self._outcomes(sources), gave]) or self.say("source-empty")
