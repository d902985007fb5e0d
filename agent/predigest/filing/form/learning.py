"""A form, learned from the entries nearest to a place. Each proposes the new entry after its own pattern, and they vote."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from predigest.filing.form.aligning import Template, template_of
from predigest.filing.form.filling import SPELLINGS, Habits, fill, filled_pattern, values_of
from predigest.filing.form.grafting import graft, in_place_of
from predigest.filing.form.neighbours import Neighbours, Written
from predigest.filing.form.parts import PROSE, Field, Part, walk
from predigest.filing.form.people import AuthorStyle
from predigest.filing.form.titles import title_spans
from predigest.filing.reference import Reference
from predigest.messages import Words
from predigest.text.markdown.spans import with_replaced
from predigest.text.names import short_name

OPTIONAL: tuple[Field, ...] = ("venue", "project", "code")
"""An entry without one of these says nothing against it: its paper may have none."""

_FADING = 0.9
"""What a neighbour's vote counts, against that of the one before it. A keeper's habits change."""
_DOUBTED = 0.1
_PLAIN: dict[Field, tuple[str, ...]] = {
    "name": ("{name}",),
    "authors": ("{authors}",),
    "date": ("{year}-{month}",),
    "filed": ("{filed_year}-{filed_month}-{filed_day}",),
    "venue": ("{venue} {venue_year}", "{venue}"),
    "link": ("arXiv:{id}", "<{url}>"),
    "code": ("<{code}>",),
    "project": ("<{project}>",),
    **{field: (f"{{{field}}}",) for field in PROSE},
}
"""How a field is written under its header or label, where no entry has it yet."""


class Form:
    def __init__(self, entries: Sequence[Written], words: Words, further: Sequence[Written] = ()) -> None:
        """`entries` are the neighbours, nearest first. Those `further` off only lend parts that none of these has."""
        self._neighbours = Neighbours([*entries, *further])
        self._words = words
        self._templates = [self.read(entry) for entry in entries]
        self._further = further

    def read(self, entry: Written) -> Template:
        return template_of(entry, self._neighbours)

    @property
    def has_summary(self) -> bool:
        summaries = sum(any(slot.field in PROSE for slot in walk(template.parts)) for template in self._templates)
        return 2 * summaries > len(self._templates)

    def entry_for(self, paper: Reference) -> str | None:
        """The paper's entry. None if no neighbour's title can be found in it."""
        paper, habits = self._with_address(paper), self._habits(paper)
        bare = replace(paper, venue=None, code_url=None, project_url=None)
        weights = self._weights(self._templates, paper)
        if not weights:
            return None
        # First they agree on all that any paper has. Then those who agree say where the rest goes.
        frames = {template: _spelling(fill(_without_preprint(template), bare, habits)) for template, _ in weights}
        frame = _chosen((frames[template], weight) for template, weight in weights)
        agreeing = [(template, weight) for template, weight in weights if frames[template] == frame]
        best = max(_room(template, paper) for template, _ in agreeing)
        voters = [(template, weight) for template, weight in agreeing if _room(template, paper) == best]
        text = _chosen((fill(template, paper, habits), weight * _fit(template, paper)) for template, weight in voters)
        return self._completed(self.written(text, paper, voters[0][0].entry), paper).text

    def amended(self, entry: Written, paper: Reference) -> str:
        """The entry with each of the paper's venue, project page and code that it lacks, and that it has a place for."""
        paper = self._with_address(paper)
        for field in OPTIONAL:
            entry = self._with(field, entry, paper)
        return entry.text

    def _completed(self, entry: Written, paper: Reference) -> Written:
        blanks = [slot.field for slot in walk(self.read(entry).parts) if slot.is_blank and slot.field]
        for field in dict.fromkeys([*OPTIONAL, *blanks]):
            entry = self._with(field, entry, paper)
        return entry

    def _with(self, field: Field, entry: Written, paper: Reference) -> Written:
        habits = self._habits(paper)
        values = values_of(paper, habits) | ({"authors": AuthorStyle().written(paper.authors)} if paper.authors else {})
        plain = filled_pattern(_PLAIN.get(field, ()), values, "html" if entry.is_html else "markdown")
        target = self.read(entry)
        if plain is None or target.shows(field) or _holds(entry, field, paper):
            return entry
        proposals = self._grafts(self._templates, field, target, paper)
        proposals = proposals or self._grafts(list(map(self.read, self._further)), field, target, paper)
        if proposals:
            return entry._replace(text=_chosen(proposals))
        if not (slot := next(iter(target.slots(field)), None)):
            return entry
        text = filled_pattern(slot.patterns, values, slot.notation) or plain
        return entry._replace(text=with_replaced(entry.text, [in_place_of(slot, text, entry.text)]))

    def _grafts(
        self, templates: list[Template], field: Field, target: Template, paper: Reference
    ) -> list[tuple[str, float]]:
        proposals = []
        for template, weight in self._weights(templates, paper):
            if template.shows(field) and template.entry.columns == target.entry.columns:
                donor = self.read(self.written(fill(template, paper, self._habits(paper)), paper, template.entry))
                if donor.shows(field) and (text := graft(donor, target, field)):
                    proposals.append((text, weight))
        return proposals

    def written(self, text: str, paper: Reference, like: Written) -> Written:
        """The paper's new text as an entry, to be read like any other."""
        entry = like._replace(text=text, title=paper.title, arxiv_id=paper.arxiv_id)
        return entry if title_spans(entry) or not paper.name else entry._replace(title=paper.name)

    def _weights(self, templates: Sequence[Template], paper: Reference) -> list[tuple[Template, float]]:
        """A neighbour counts for less if it is far off, badly marked up, or another kind of paper."""
        is_named = bool(paper.name) or ": " in paper.title
        weights = {
            template: _FADING**distance for distance, template in enumerate(templates) if template.slots("title")
        }
        for alike in (
            {template for template in weights if template.is_sound},
            {template for template in weights if _is_named(template) == is_named},
            {template for template in weights if bool(template.entry.arxiv_id) == bool(paper.arxiv_id)},
        ):
            # One or two that are alike may be the odd ones.
            doubt = _DOUBTED if len(alike) > 2 else 0.5
            weights = {template: weight * (1 if template in alike else doubt) for template, weight in weights.items()}
        return list(weights.items())

    def _with_address(self, paper: Reference) -> Reference:
        """A paper on arXiv is linked as most of its neighbours there are, also after the pattern of one that is not."""
        links = (slot for template in self._templates for slot in template.slots("link") if slot.address)
        patterns = Counter(slot.patterns[0] for slot in links if slot.patterns[1:] == ("{url}",))
        usual = [pattern for pattern, _ in patterns.most_common(1)]
        url = filled_pattern(usual, values_of(paper, Habits("")), "address")
        return replace(paper, url=url or paper.url)

    def _habits(self, paper: Reference) -> Habits:
        slots = [slot for template in self._templates for slot in walk(template.parts)]
        signs: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for slot in slots:
            if slot.is_blank:
                signs[slot.place][slot.text] += 1
        keys = Counter(key for slot in slots for key in set(re.findall(r"{(?:filed_)?(\w+)", "".join(slot.patterns))))
        return Habits(
            link_text="arXiv" if paper.arxiv_id else self._words.say("brief.link"),
            blanks={place: counts.most_common(1)[0][0] for place, counts in signs.items()},
            usual={key: max(spellings, key=keys.__getitem__) for key, spellings in SPELLINGS.items()},
        )


def _is_named(template: Template) -> bool:
    return template.shows("name") or ": " in template.title or bool(short_name(template.title))


def _without_preprint(template: Template) -> Template:
    def without(part: Part) -> Part:
        patterns = () if part.is_preprint else part.patterns
        return replace(part, patterns=patterns, children=list(map(without, part.children)))

    return replace(template, parts=list(map(without, template.parts)))


def _known(paper: Reference) -> dict[Field, object]:
    return {"venue": paper.venue, "project": paper.project_url, "code": paper.code_url}


def _room(template: Template, paper: Reference) -> int:
    """How many of the paper's optional fields the neighbour has too."""
    return sum(bool(value) and template.shows(field) for field, value in _known(paper).items())


def _fit(template: Template, paper: Reference) -> float:
    """A neighbour with a venue cannot show what the list writes for a paper without one."""
    return _DOUBTED**3 if template.shows("venue") and not paper.venue else 1


def _holds(entry: Written, field: Field, paper: Reference) -> bool:
    """Whether the entry has the address already, under whatever name."""
    value = _known(paper).get(field)
    return isinstance(value, str) and value.partition("://")[2].rstrip("/").lower() in entry.text.lower()


def _spelling(text: str) -> str:
    return "".join(text.split())


def _chosen(proposals: Iterable[tuple[str, float]]) -> str:
    """The text with the most weight behind it. Blanks are settled last."""
    texts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for text, weight in proposals:
        texts[_spelling(text)][text] += weight  # type: ignore[assignment]
    return max(texts.values(), key=Counter.total).most_common(1)[0][0]
