"""How much each neighbour's proposal counts, and which one wins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from predigest.filing.form.template import Template
from predigest.filing.reference import Reference
from predigest.text.names import short_name

Weights = dict[Template, float]

_FADING = 0.9
"""What a neighbour's vote counts, against that of the one before it. A keeper's habits change."""


def nearness(templates: Sequence[Template]) -> Weights:
    """The other lists of the document together count for less than two entries of the list's own."""
    return {
        template: _FADING**distance * (0.2 if template.entry.is_elsewhere else 1)
        for distance, template in enumerate(templates)
        if template.slots("title")
    }


def weights_of(templates: Sequence[Template], paper: Reference) -> Weights:
    """A neighbour counts for less if it is far off, badly marked up, or another kind of paper."""
    is_named = bool(paper.name) or ": " in paper.title
    weights = nearness(templates)
    for alike in (
        {template for template in weights if template.is_sound},
        {template for template in weights if _is_named(template) == is_named},
        {template for template in weights if bool(template.entry.arxiv_id) == bool(paper.arxiv_id)},
    ):
        doubt = 0.1 if len(alike) > 2 else 0.5  # One or two that are alike may be the odd ones.
        weights = {template: weight * (1 if template in alike else doubt) for template, weight in weights.items()}
    return weights


def _is_named(template: Template) -> bool:
    return template.shows("name") or ": " in template.title or bool(short_name(template.title))


def chosen(proposals: Iterable[tuple[str, float]]) -> str:
    """The text with the most weight behind it. Its white space is settled last."""
    votes: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for text, weight in proposals:
        votes[without_blanks(text)][text] += weight
    spellings = max(votes.values(), key=lambda spellings: sum(spellings.values()))
    return max(spellings, key=spellings.__getitem__)


def without_blanks(text: str) -> str:
    return "".join(text.split())
