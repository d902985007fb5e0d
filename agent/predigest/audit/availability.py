"""reversed and qualifier-dropped: whether code, weights or data are out, against what the cited notes say.

Notes and briefs often give this as a field ("Code: not yet available"), which is no sentence for the verifier.
"""

import re
from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.cited_notes import cited_notes
from predigest.audit.subject import Subject
from predigest.models.findings import Evidence, Finding, Kind
from predigest.text import cues
from predigest.text.language import Phrase
from predigest.text.markup import narrow, plain
from predigest.verifier.sides import side

_DIFFERS = Phrase("The brief says “{said}”, and the note says {given}", "简报写的是“{said}”，而笔记写的是{given}")
_THING = "|".join(f"(?:{thing.pattern})" for thing in wording.ARTEFACTS)
# Only a whole clause of these words counts, so "Basalt's code is out" and "once code is available" say nothing.
_STATEMENT = re.compile(
    rf"(?:^|[.,;:。(·|] ?|- |\b(?:and|but) |但)(?P<clause>(?:the |its |official |官方|论文|其)?"
    rf"(?P<things>(?:(?:{_THING})(?:, | and |[、和与及/])?){{1,4}})"
    rf"(?P<how>(?:[ :]|{wording.LINKING.pattern}|{wording.PROMISED.pattern}|{cues.NEGATION.pattern}){{0,12}})"
    rf"(?:{wording.RELEASED.pattern})(?P<tail> yet| now| soon| later)?)"
    r"(?= ?(?:[.,;。()·|]|- |$)| (?:at|and|but|on(?! request))\b)",
    re.IGNORECASE | re.ASCII,
)
_KINDS: dict[tuple[str, str], Kind] = {
    ("out", "not out"): "reversed",
    ("not out", "out"): "reversed",
    ("out", "promised"): "qualifier-dropped",
}


def wrong_availability(brief: Subject) -> Iterator[Finding]:
    """Silent where the notes say it both ways, or where it cannot be told which of their entries is meant."""
    for entry in brief.entries:
        said = [(line, *stance) for line in entry.lines if not line.is_remark for stance in _stances(line.own_words)]
        notes = cited_notes(brief, entry) if said else []
        if not all(note.neighbours or len(note.items) == 1 for note in notes):
            continue
        given = [
            (Evidence(path=item.path, line=passage.line, quote=passage.text), *stance)
            for note in notes
            for item in note.items
            for passage in (*item.passages, *item.remarks)
            for stance in _stances(narrow(plain(f"{passage.label}: {passage.text}")))
        ]
        for line, thing, state, clause in said:
            theirs = [
                (_KINDS.get((state, other)), place, words) for place, same, other, words in given if same is thing
            ]
            if theirs and all(kind for kind, _, _ in theirs) and (kind := theirs[0][0]):
                _, place, words = theirs[0]
                yield brief.fault(kind, _DIFFERS, line, place, said=clause, given=side(words, place, 0, 0))


def _stances(text: str) -> Iterator[tuple[re.Pattern[str], str, str]]:
    """Each thing, whether it is out, and the words that say so."""
    for match in _STATEMENT.finditer(text):
        how = f"{match['how']} {match['tail'] or ''}"
        state = "not out" if cues.NEGATION.search(how) else "promised" if wording.PROMISED.search(how) else "out"
        yield from ((thing, state, match["clause"]) for thing in wording.ARTEFACTS if thing.search(match["things"]))
