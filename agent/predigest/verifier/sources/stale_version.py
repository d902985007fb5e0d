"""A result that was measured on a version far behind the document's."""

from collections.abc import Iterator, Sequence

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text.lang import cue
from predigest.text.markdown.inline import plain
from predigest.text.matching import cue_after, cue_before
from predigest.text.quantities.scanning import find_quantities
from predigest.text.versions import Version, versions_in
from predigest.verifier.findings import finding, side
from predigest.verifier.sources.notes import DocumentIndex, Notes


def stale_versions(notes: Notes) -> Iterator[Finding]:
    return stale_among([sentences for _, sentences in notes.by_item], notes.index)


def stale_among(items: Sequence[Sequence[Sentence]], index: DocumentIndex) -> Iterator[Finding]:
    """One finding for each old version. Each item is given as its sentences, the title first."""
    if not index.versions:
        return
    reported = set()
    for sentences in items:
        # A release note compares the new version with old ones on purpose.
        released = _current(list(versions_in(sentences[0].text)), index)
        for sentence in sentences:
            versions = [version for version in versions_in(sentence.text) if version.key in index.versions]
            current = released | _current(versions, index)
            for old in versions:
                if old.key not in current and (old.key, old.parts) not in reported and _is_measured(sentence.text, old):
                    reported.add((old.key, old.parts))
                    yield _stale(sentence, old, index)


def _current(versions: Sequence[Version], index: DocumentIndex) -> set[str]:
    """The systems that are named at a version near the document's, or beyond it."""
    return {v.key for v in versions if v.key in index.versions and not v.is_far_behind(index.versions[v.key][0])}


def _is_measured(text: str, version: Version) -> bool:
    """Whether a sentence gives the version as what a result was measured on, and not as history or a minimum."""
    is_history = cue_before("versions.history_before", text, version.start)
    if is_history or cue_after("versions.history_after", text, version.end) or text[version.end :].lstrip()[:1] == "+":
        return False
    return bool(cue("versions.measured").search(text)) or any(quantity.unit for quantity in find_quantities(text))


def _stale(sentence: Sentence, old: Version, index: DocumentIndex) -> Finding:
    new, place = index.versions[old.key]
    line = plain(place.quote)
    return finding(
        "stale-version",
        "old-system-version",
        sentence.evidence(),
        place,
        name=new.system,
        words=old.text,
        expected=new.text,
        said=side(sentence.text, sentence, old.start, old.end),
        given=side(line, place, new.start, new.end),
    )
