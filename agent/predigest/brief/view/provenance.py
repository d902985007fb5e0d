"""Where an increment comes from: its notes, which of them repeat others, and how far it was checked."""

from collections.abc import Sequence
from typing import NamedTuple

from predigest.brief.view.paper import how_far_checked
from predigest.messages import Words
from predigest.models.findings import Evidence
from predigest.models.increments import BUILT_IN, Increment, Sighting


class NoteView(NamedTuple):
    mark: str
    """Its number, "(2) ", when the increment has several notes."""
    place: str
    label: str
    """What the note calls the item, unless that is only a number."""


def note_numbers(increment: Increment) -> dict[str, int]:
    """The number by which each of its notes is cited, by path."""
    paths = dict.fromkeys(sighting.path for sighting in increment.sightings)
    return {path: number for number, path in enumerate(paths, 1)}


def notes_of(increment: Increment) -> tuple[NoteView, ...]:
    first: dict[str, Sighting] = {}
    for sighting in increment.sightings:
        first.setdefault(sighting.path, sighting)
    return tuple(
        NoteView(f"({number}) " if len(first) > 1 else "", f"{s.path}:{s.line}", "" if s.label.isdigit() else s.label)
        for number, s in enumerate(first.values(), 1)
    )


def cited_lines(increment: Increment, evidence: Sequence[Evidence], words: Words) -> str:
    """The lines of the evidence, under the number of their note when there are several notes."""
    numbers = note_numbers(increment)
    parts = []
    for path in dict.fromkeys(piece.path for piece in evidence):
        lines = ", ".join(map(str, sorted({piece.line for piece in evidence if piece.path == path})))
        if path in numbers and len(numbers) > 1:
            parts.append(words.say("brief.source-lines", number=numbers[path], lines=lines))
        else:
            parts.append(words.say("brief.lines", lines=lines))
    return words.clauses(parts)


def credibility_of(increment: Increment, brief_reader: str, words: Words) -> str:
    numbers, independent = note_numbers(increment), increment.independent_sources
    echoes = {numbers[s.path]: numbers[s.repeats] for s in increment.sightings if s.repeats in numbers}
    stood_in = increment.reader == BUILT_IN and brief_reader != BUILT_IN
    return words.clauses(
        [
            words.say("brief.independent", count=independent) if independent > 1 else words.say("brief.one-source"),
            *(words.say("brief.echo", number=number, origin=origin) for number, origin in echoes.items()),
            how_far_checked(increment, words),
            words.say("brief.by-built-in") if stood_in else None,
        ]
    )


def discovery_of(increment: Increment) -> tuple[tuple[str, ...], ...]:
    """Chains of notes, the origin first. Only a citation makes a link: shared words may have a third origin."""
    origins = {s.path: s.repeats or s.cites[0] for s in reversed(increment.sightings) if s.cites}
    chains = []
    for path in note_numbers(increment):
        chain = [path]
        while (origin := origins.get(chain[0])) and origin not in chain:
            chain.insert(0, origin)
        if len(chain) > 1 and path not in origins.values():
            chains.append(tuple(chain))
    return tuple(chains)
