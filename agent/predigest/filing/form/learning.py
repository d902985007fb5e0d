"""A form, learned from the entries nearest to a place. Each proposes the new entry after its own pattern."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

from predigest.filing.form.aligning import template_of
from predigest.filing.form.filling import escaped, fill, filled_pattern, values_of
from predigest.filing.form.grafting import graft, in_place_of
from predigest.filing.form.habits import habits_of
from predigest.filing.form.neighbours import Neighbours, Written
from predigest.filing.form.parts import PROSE, Field, Notation, Part, walk
from predigest.filing.form.people import AuthorStyle
from predigest.filing.form.positions import Positions
from predigest.filing.form.template import Template
from predigest.filing.form.titles import title_spans
from predigest.filing.form.voting import Weights, chosen, nearness, weights_of, without_blanks
from predigest.filing.reference import Reference
from predigest.messages import Words
from predigest.text.markdown.spans import with_replaced

_OPTIONAL: dict[Field, str] = {"venue": "venue", "project": "project_url", "code": "code_url"}
"""An entry without one of these says nothing against it, since its paper may have none. Each has its attribute."""

_STAND_IN = "Here stands the {} of this very paper."
"""Takes the place of prose until the vote is over, since that may hold what reads as a date, a venue or a link."""

_ADDRESSES = ("link", "code", "project")
_PLAIN: dict[Field, tuple[str, ...]] = {
    "name": ("{name}",),
    "authors": ("{authors}",),
    "date": ("{year}-{month}",),
    "filed": ("{filed_year}-{filed_month}-{filed_day}",),
    "venue": ("{venue} {venue_year}", "{venue}"),
    "link": ("{url}",),
    "code": ("{code}",),
    "project": ("{project}",),
    **{field: (f"{{{field}}}",) for field in PROSE},
}
"""How a field is written under its header or label, where no entry has it yet."""


class Form:
    def __init__(self, entries: Sequence[Written], words: Words, further: Sequence[Written] = ()) -> None:
        """`entries` are the neighbours, nearest first. Those `further` off only lend parts that none of these has."""
        self._neighbours = Neighbours([*entries, *further])
        templates = [template_of(entry, self._neighbours) for entry in entries]
        self._positions = Positions(templates)
        self.near = list(map(self._positions.explain, templates))
        self.words, self._further = words, further

    @functools.cached_property
    def further(self) -> list[Template]:
        return list(map(self.read, self._further))

    def read(self, entry: Written) -> Template:
        return self._positions.explain(template_of(entry, self._neighbours))

    def read_new(self, text: str, paper: Reference, like: Written) -> Template:
        """Reads the paper's new text as one more entry."""
        entry = like._replace(text=text, title=paper.title, arxiv_id=paper.arxiv_id)
        return self.read(entry if title_spans(entry) or not paper.name else entry._replace(title=paper.name))

    @property
    def has_summary(self) -> bool:
        own = [template for template in self.near if not template.entry.is_elsewhere]
        return 2 * sum(any(map(template.shows, PROSE)) for template in own) > len(own)

    def entry_for(self, paper: Reference) -> str | None:
        """The paper's entry. None if no neighbour's title can be found in it."""
        return _Vote(self, paper).entry() if nearness(self.near) else None

    def amended(self, entry: Written, paper: Reference) -> str:
        """The entry with the paper's venue, project page and code, as far as it lacks them and has a place for them."""
        return _Vote(self, paper).completed(self.read(entry), list(_OPTIONAL))


class _Vote:
    """The neighbours' vote on one paper's entry."""

    def __init__(self, form: Form, paper: Reference) -> None:
        self._form, self._weights = form, weights_of(form.near, paper)
        self._habits = habits_of(nearness(form.near), "arXiv" if paper.arxiv_id else form.words.say("brief.link"))
        address = filled_pattern([self._habits.address], values_of(paper, self._habits), "address")
        # A remark on one paper in ten is no summary, and doubts stand only beside a claim.
        headed = {slot.field for template in form.near for slot in template.slots("summary") if slot.is_blank}
        self._prose = {
            field: text for field, text in paper.prose.items() if text and (form.has_summary or field in headed)
        }
        self._paper = replace(
            paper, url=address or paper.url, prose={field: _STAND_IN.format(field) for field in self._prose}
        )

    def entry(self) -> str:
        """First they agree on what any paper has. Then those who agree say where the rest goes."""
        frames = {template: self._filled(_without_preprint(template), ()) for template in self._weights}
        frame = without_blanks(chosen((frames[template], weight) for template, weight in self._weights.items()))
        agreeing = [template for template in frames if without_blanks(frames[template]) == frame]
        entry = self._with_preprint(self._form.read_new(self._likeliest(agreeing), self._paper, agreeing[0].entry))
        blanks = [slot.field for slot in walk(entry.parts) if slot.is_blank and slot.field]
        text = self.completed(entry, list(dict.fromkeys([*_OPTIONAL, *blanks])))
        for field, prose in self._prose.items():
            text = text.replace(_STAND_IN.format(field), escaped(prose, entry.notation))
        return text

    def completed(self, entry: Template, fields: Sequence[Field]) -> str:
        for field in fields:
            if text := self._with(field, entry):
                entry = self._form.read(entry.entry._replace(text=text))
        return entry.entry.text

    def _filled(self, template: Template, optional: Sequence[Field]) -> str:
        """The paper after the template, with only these of its optional fields."""
        without = {attribute: None for field, attribute in _OPTIONAL.items() if field not in optional}
        return fill(template, replace(self._paper, **without), self._habits)  # type: ignore[arg-type]

    def _likeliest(self, templates: list[Template]) -> str:
        """The entry after those that are most like the paper in what they have. One alone may be the odd one."""
        proposals = {
            template: self._filled(template, list(filter(template.shows, _OPTIONAL))) for template in templates
        }
        winners = []
        for likeness in sorted(set(map(self._likeness, templates)), reverse=True):
            voters = [template for template in templates if self._likeness(template) == likeness]
            winners.append(chosen((proposals[template], self._weights[template]) for template in voters))
            if len(voters) > 1:
                return winners[-1]
        return winners[0]

    def _likeness(self, template: Template) -> tuple[bool, bool, int]:
        """A neighbour with a venue cannot show what the list writes for a paper without one."""
        known = [field for field, attribute in _OPTIONAL.items() if getattr(self._paper, attribute)]
        return template.is_sound, template.shows("venue") == ("venue" in known), sum(map(template.shows, known))

    def _with_preprint(self, entry: Template) -> Template:
        """Says "arXiv" where most neighbours without a venue do."""
        marked = sum(
            weight if template.is_marked_preprint else -weight
            for template, weight in self._weights.items()
            if template.entry.arxiv_id and not template.shows("venue")
        )
        is_wanted = marked > 0 and not self._paper.venue and not entry.is_marked_preprint
        text = self._grafted("venue", entry, self._weights, lambda t: t.is_marked_preprint) if is_wanted else None
        return self._form.read(entry.entry._replace(text=text)) if text else entry

    def _with(self, field: Field, entry: Template) -> str | None:
        """The entry with the field as the nearest entries that have it write it, or else in its empty place."""
        plain = self._plain(field, entry.notation)
        # It may have the address already, under another name.
        if plain is None or entry.shows(field) or (field in _ADDRESSES and _holds(entry, plain)):
            return None

        def shows(template: Template) -> bool:
            return template.shows(field)

        return (
            self._grafted(field, entry, self._weights, shows)
            or self._grafted(field, entry, weights_of(self._form.further, self._paper), shows)
            or self._in_its_empty_place(field, entry, plain)
        )

    def _plain(self, field: Field, notation: Notation) -> str | None:
        authors = {"authors": AuthorStyle().written(self._paper.authors)} if self._paper.authors else {}
        values = values_of(self._paper, self._habits) | authors
        return filled_pattern(_PLAIN.get(field, ()), values, "address" if field in _ADDRESSES else notation)

    def _in_its_empty_place(self, field: Field, entry: Template, plain: str) -> str | None:
        if not (slot := next(iter(entry.slots(field)), None)):
            return None
        if field in _ADDRESSES:
            words = self._habits.link_text if field == "link" else field.title()
            plain = f'<a href="{plain}">{words}</a>' if entry.notation == "html" else f"[{words}]({plain})"
        value = filled_pattern(slot.patterns, values_of(self._paper, self._habits), slot.notation) or plain
        return with_replaced(entry.entry.text, [in_place_of(slot, value, entry.entry.text)])

    def _grafted(
        self, field: Field, entry: Template, weights: Weights, has_it: Callable[[Template], bool]
    ) -> str | None:
        proposals = []
        for template, weight in weights.items():
            if has_it(template) and template.entry.columns == entry.entry.columns:
                donor = self._form.read_new(self._filled(template, list(_OPTIONAL)), self._paper, template.entry)
                if has_it(donor) and (text := graft(donor, entry, field)):
                    proposals.append((text, weight))
        return chosen(proposals) if proposals else None


def _holds(entry: Template, address: str) -> bool:
    own = address.partition("://")[2].rstrip("/").lower()
    return any(str(slot.value).rstrip("/").lower().endswith(own) for slot in walk(entry.parts))


def _without_preprint(template: Template) -> Template:
    def without(part: Part) -> Part:
        patterns = part.patterns[-1:] if "{link_text}" in part.patterns else ()
        return replace(
            part, patterns=patterns if part.is_preprint else part.patterns, children=list(map(without, part.children))
        )

    return replace(template, parts=list(map(without, template.parts)))
